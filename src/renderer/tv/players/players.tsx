import { useState, type ReactNode } from 'react';
import { checkName } from '../../../game/model/names';
import type { Game, PlayerId } from '../../../game/model/state';
import { isDry, playerOf, seated, wearsHelmet } from '../../../game/model/table';
import { inSentence, nameIn } from '../../../telling/names';
import { words } from '../../shared/words';
import { sendCommand } from '../connection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextEntry } from '../ui/text-entry';
import { GuestList, Regulars } from './guest-list';
import { PlayerDialog } from './player-dialog';

/** Anybody else who has left can join again under the same name. */
const GONE_SHOWN = 4;

interface PlayersProps {
  game: Game;
  regulars: string[];
  /** Back to the table, to see what changed. */
  onDone(): void;
  onClose(): void;
}

/** Coming and going in a running game. */
export function Players({ game, regulars, onDone, onClose }: PlayersProps): ReactNode {
  const [picked, setPicked] = useState<PlayerId | null>(null);
  const [adding, setAdding] = useState(false);
  const [newcomer, setNewcomer] = useState<string | null>(null);
  const names = seated(game).map((player) => player.name);
  const guests = seated(game).map((player) => ({
    id: player.id,
    name: player.name,
    look: player.look,
    hat: wearsHelmet(game, player.id) && game.rules.hat,
    tag:
      player.status === 'away'
        ? words.table.away
        : isDry(game, player) && !game.moderation.venue
          ? words.players.dryTag
          : undefined,
  }));

  function join(name: string, after?: PlayerId): void {
    sendCommand({ type: 'join', name, after: after === undefined ? null : playerOf(game, after).name });
    onDone();
  }

  function bringBack(player: string): void {
    sendCommand({ type: 'return', player });
    onDone();
  }

  function named(typed: string): void {
    const name = checkName(typed, names);
    if (names.length < 2) join(name);
    else setNewcomer(name);
  }

  return (
    <Dialog title={words.players.title} className="wide" onClose={onClose}>
      <Button className="big primary" first onPress={() => setAdding(true)}>
        {words.players.add}
      </Button>
      <GuestList guests={guests} onPick={setPicked} />
      <div className="options">
        {game.players
          .filter(({ status, isWithdrawn }) => status === 'gone' && !isWithdrawn)
          .slice(-GONE_SHOWN)
          .map(({ id, name }) => (
            <Button key={id} onPress={() => bringBack(name)}>
              {words.table.bringBack({ name: nameIn(game, id) })}
            </Button>
          ))}
      </div>
      {picked !== null && (
        <PlayerDialog game={game} player={playerOf(game, picked)} onDone={onDone} onClose={() => setPicked(null)} />
      )}
      {adding && (
        <Dialog title={words.players.add} onClose={() => setAdding(false)}>
          <TextEntry
            label={words.setUp.nameLabel}
            submitLabel={words.setUp.add}
            onSubmit={named}
            suggest={(typed) => <Regulars names={regulars} seated={names} typed={typed} onPick={named} />}
          />
        </Dialog>
      )}
      {newcomer !== null && (
        <Dialog
          title={words.players.after({ name: inSentence(newcomer) })}
          className="wide"
          onClose={() => setNewcomer(null)}
        >
          <GuestList guests={guests} onPick={(after) => join(newcomer, after)} />
        </Dialog>
      )}
    </Dialog>
  );
}
