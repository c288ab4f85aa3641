/** Holds each sender to what the commands' traits allow it. */
import type { Action } from '../game/model/moves';
import type { Player, PlayerId, Seat } from '../game/model/state';
import { weakest } from '../game/model/strength';
import { seated } from '../game/model/table';
import { traitsOf, type Verb } from '../game/model/traits';
import { awaited } from '../game/play/awaited';
import { pastRace } from '../game/play/game';
import { Fault, say } from '../telling/errors';
import { isAbandoned } from './play';
import type { Asker, Sender, Table } from './state';

/** The seat of a phone that has one. */
export function seatOf({ running }: Table, sender: Sender): Player | undefined {
  return running && sender.type === 'phone'
    ? seated(running.night.game).find(({ person }) => person === sender.person)
    : undefined;
}

type Care = Pick<Seat, 'dry' | 'limit' | 'strength'>;

/** Whether this would let a seat be told to drink more. A phone that has only claimed the seat may not do that. */
export function loosens(seat: Care, change: Partial<Care> | Action): boolean {
  const { dry = seat.dry, limit = seat.limit, strength = seat.strength } = change as Partial<Care>;
  const isStronger = weakest(strength, seat.strength) !== weakest(strength);
  return (seat.dry && !dry) || (limit ?? Infinity) > (seat.limit ?? Infinity) || isStronger;
}

/** Tells one source from another. The TV and the tray's keypad are one, since the same hands work both. */
export const sourceOf = (sender: Sender): string =>
  sender.type === 'phone' ? `phone ${sender.number}` : sender.type === 'tray' ? 'tv' : sender.type;

/** `about` is the player whom the command is about, if it is about one. */
export function isAllowed(table: Table, sender: Sender, verb: Verb, about?: PlayerId): boolean {
  const { from } = traitsOf({ type: verb });
  if (sender.type !== 'phone') return true;
  if (from === 'nobody' || sender.isRemote) return from !== 'nobody';
  const seat = seatOf(table, sender);
  if (!seat || !table.running) return false;
  if (from === 'captain') return sender.isCaptain === true;
  if (from === 'self') return about === seat.id;
  if (from !== 'asked') return from === 'table' && seat.status === 'present';
  const { game } = table.running.night;
  const next = ((verb === 'roll' || verb === 'off-table') && pastRace(game)) || game;
  return (awaited(next).on ?? next.roller) === seat.id;
}

export function mustBeAllowed({ table, world, sender }: Asker, verb: Verb, about?: PlayerId): void {
  if (!isAllowed(table, sender, verb, about)) throw new Fault(say.phoneRefusals.notYours);
  const isInPlay = table.running && !table.running.night.game.laps?.over && !isAbandoned(table, world);
  const needsPin = traitsOf({ type: verb }).needsPin && world.settings.pinGuardsNight && isInPlay;
  if (needsPin && (sender.type === 'tv' ? sender.isLocked : sender.type === 'phone' && !sender.isRemote))
    throw new Fault(say.host.locked);
}
