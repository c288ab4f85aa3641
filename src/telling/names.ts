import { letters } from '../game/model/names';
import type { Game, PlayerId } from '../game/model/state';
import { playerOf } from '../game/model/table';

const LONGEST_IN_A_SENTENCE = 14;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Thaana}\p{Script=Syriac}\p{Bidi_Control}]/u;

export function initialOf(name: string): string {
  return (letters(name)[0] ?? '').toUpperCase();
}

const isLong = (name: string, room = LONGEST_IN_A_SENTENCE): boolean =>
  name.length > room && letters(name).length > room;
const unbroken = (part: string[]): string => part.join('').trim().replaceAll(' ', '\u00a0');

/** How many letters the name starts with that another long name starts with too. */
function sharedStart(name: string, others: readonly string[], room: number): number {
  const own = letters(name.toLowerCase());
  const lengths = others
    .filter((other) => other !== name && isLong(other, room))
    .map((other) => letters(other.toLowerCase()))
    .map((other) => [...own, ''].findIndex((letter, place) => letter !== other[place]));
  return Math.max(0, ...lengths);
}

/** A long name loses its end, or its middle if only a later part tells it from another. `room` is in letters. */
function shortened(name: string, others: readonly string[], room = LONGEST_IN_A_SENTENCE): string {
  const all = letters(name);
  const half = Math.floor(room / 2);
  const shared = sharedStart(name, others, room);
  if (shared < room - 1) return `${unbroken(all.slice(0, room - 1))}…`;
  const wordStart = all.lastIndexOf(' ', shared) + 1;
  const from = shared - wordStart < half ? wordStart : Math.min(shared - 2, all.length - half);
  const rest = all.slice(from);
  const end = rest.length > half + 1 ? `${unbroken(rest.slice(0, half))}…` : unbroken(rest);
  return `${unbroken(all.slice(0, half - 1))}…${end}`;
}

/** A name fit for a sentence: cut if it would crowd the rest out, and fenced if it would turn the rest round. */
export function inSentence(name: string, others: readonly string[] = []): string {
  const cut = isLong(name) ? shortened(name, others) : name;
  return RIGHT_TO_LEFT.test(cut) ? `\u2068${cut}\u2069` : cut;
}

const namesAt = ({ players }: Game): string[] => players.map(({ name }) => name);

export function nameIn(game: Game, id: PlayerId): string {
  const { name } = playerOf(game, id);
  return inSentence(name, isLong(name) ? namesAt(game) : []);
}

/** For a seat or a button, which cuts a name at about `room` letters. The name is whole unless that would hide the difference. */
export function labelFor(name: string, others: readonly string[], room = LONGEST_IN_A_SENTENCE): string {
  return isLong(name, room) && sharedStart(name, others, room) >= room / 2 ? shortened(name, others, room) : name;
}

export const seatLabel = (game: Game, id: PlayerId, room?: number): string =>
  labelFor(playerOf(game, id).name, namesAt(game), room);
