/** The running night as it stood at some line of its journal, so that a start need not play all the lines before it. */
import { existsSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { version } from '../../../package.json';
import type { Game, Player } from '../../game/model/state';
import { Night } from '../../game/night/night';
import { MOST_MEGABYTES, readFileUpTo, replaceFile } from './files';
import type { Replayed } from './read-journal';

/** Only the build that wrote a checkpoint reads it. The name of a built file holds a hash of its code. */
const BUILD = `${version} ${basename(import.meta.url)} ${process.versions.v8}`;
const SEAL_BYTES = 4;

interface Contents {
  build: string;
  /** Of the journal's first `soundBytes` bytes. */
  journalCrc: number;
  replayed: Replayed & { night: Night };
  /** The players after each move that undo can reach. They are most of a checkpoint, and a start needs only the last. */
  players: Buffer[];
}

/** A copy of the night, with each move's game changed. */
function withGames(night: Night, change: (game: Game, place: number) => Game): Night {
  const { base, entries } = night.history;
  const history = { base, entries: entries.map((entry, place) => ({ ...entry, game: change(entry.game, place) })) };
  return Object.assign(Object.create(Night.prototype) as Night, night, { history });
}

function withPlayersOnFirstUse(game: Game, packed: Buffer): Game {
  let players: Player[] | undefined;
  return {
    ...game,
    get players() {
      return (players ??= deserialize(packed) as Player[]);
    },
  };
}

/** It can be thrown away at any time, so nothing that goes wrong with it is anybody's concern. */
export class Checkpoint {
  readonly path: string;

  constructor(dataDir: string) {
    this.path = join(dataDir, 'night.checkpoint');
  }

  get isThere(): boolean {
    return existsSync(this.path);
  }

  write(replayed: Contents['replayed'], journalCrc: number): void {
    const players = replayed.night.history.entries.map(({ game }) => serialize(game.players));
    const night = withGames(replayed.night, (game) => ({ ...game, players: [] }));
    const body = serialize({ build: BUILD, journalCrc, replayed: { ...replayed, night }, players } satisfies Contents);
    const seal = Buffer.alloc(SEAL_BYTES);
    seal.writeUInt32BE(crc32(body));
    try {
      replaceFile(this.path, Buffer.concat([seal, body]), 0o600);
    } catch {
      // The journal has everything, and the next start only takes longer.
    }
  }

  /** Undefined unless it is whole, and was made from the very bytes that this journal starts with. */
  readFor(journal: Buffer): Replayed | undefined {
    try {
      const bytes = readFileUpTo(this.path, MOST_MEGABYTES.journal);
      const body = bytes.subarray(SEAL_BYTES);
      if (bytes.readUInt32BE() !== crc32(body)) return undefined;
      const { build, journalCrc, replayed, players } = deserialize(body) as Contents;
      if (build !== BUILD || journalCrc !== crc32(journal.subarray(0, replayed.soundBytes))) return undefined;
      const night = withGames(replayed.night, (game, place) => withPlayersOnFirstUse(game, players[place] as Buffer));
      return { ...replayed, night };
    } catch {
      return undefined;
    }
  }

  /** It names the players, so it does not outlast their night. */
  remove(): void {
    for (const path of [this.path, `${this.path}.draft`]) rmSync(path, { force: true });
  }
}
