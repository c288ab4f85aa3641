import type { Action } from '../../src/game/model/moves';
import type { Game, PlayerId } from '../../src/game/model/state';
import { playerOf } from '../../src/game/model/table';
import type { GameCommand } from '../../src/game/night/commands';
import { Night } from '../../src/game/night/night';
import { awaited } from '../../src/game/play/awaited';
import { sheetNamed } from '../../src/game/rules/sheets';
import { nextMove } from '../../src/game/simulate/players';
import { Random } from '../../src/random/random';

const NAMES = 'Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lou Max Nia Oz Pip Quin Rae Sam Tess'.split(' ');

/** How often each of an undo, a spill and a die off the table comes up. */
const MISHAP_SHARE = 0.01;

export interface Turn {
  /** The game's step before it. */
  step: number;
  action: Action;
  command: GameCommand;
}

export function commandFor(game: Game, action: Action): GameCommand {
  const name = (id: PlayerId): string => playerOf(game, id).name;
  const { type } = action;
  if (type === 'roll') return action;
  if (type === 'undo' || type === 'off-table') return { type };
  if (type === 'give') return { type, to: action.to.map(name) };
  if ((type === 'last' || type === 'nominate' || type === 'spill') && action.player !== null)
    return { type, player: name(action.player) };
  throw new Error(`The guests have no way to say ${type}.`);
}

/** Seeded players. They keep a game of their own, so what they do never depends on what the host says. */
export class Guests {
  /** As a script or a `new-game` command has it. */
  readonly setUp: { rules: string; players: string[] };
  readonly night: Night;
  private readonly chance: Random;
  private readonly random: Random;

  constructor(seed: number, players = 6) {
    this.setUp = { rules: 'beer-helmet', players: NAMES.slice(0, players) };
    this.night = new Night({ rules: sheetNamed(this.setUp.rules), players: this.setUp.players, threeMan: null });
    this.chance = new Random(seed);
    this.random = new Random(seed + 1);
  }

  next(): Turn {
    return this.take(this.choose());
  }

  take(action: Action): Turn {
    const turn = { step: this.night.step, action, command: commandFor(this.night.game, action) };
    this.night.act(action, 0);
    return turn;
  }

  private choose(): Action {
    const { game, undoable } = this.night;
    const mishap = Math.floor(this.random.next() / MISHAP_SHARE);
    if (mishap === 0 && undoable) return { type: 'undo' };
    if (mishap === 1) return { type: 'spill', player: this.chance.pick(game.players).id };
    if (mishap === 2 && awaited(game).for === 'roll') return { type: 'off-table' };
    return nextMove(game, this.chance);
  }
}
