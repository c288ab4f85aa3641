/** Works out the one question that the table is asking, and what each of its choices does. */
import { FACES, type Face } from '../game/model/dice';
import type { Action } from '../game/model/moves';
import type { Game, PlayerId } from '../game/model/state';
import { isDry, playerOf, present, seated } from '../game/model/table';
import { traitsOf, type Verb } from '../game/model/traits';
import type { Night } from '../game/night/night';
import { awaited, type Awaited } from '../game/play/awaited';
import { pastRace } from '../game/play/game';
import { mayDecline, pickable, THROWERS } from '../game/play/tasks';
import type { Saying } from '../protocol/envelope';
import type { Choice, Question, SeatChoice } from '../protocol/question';
import type { Guess, ThrowPart } from '../protocol/throw';
import { costIn, inPoints } from '../telling/cost';
import { say } from '../telling/errors';
import { nameIn } from '../telling/names';
import { promptFor } from '../telling/prompts';
import { secondsLeft, secondsWaited } from './deadlines';
import { isAbandoned, raceAnswer } from './play';
import type { Asking, Draft, Table, World } from './state';
import { throwView } from './throws/readings';

/** What a choice does. */
export type Does =
  | { type: 'action'; action: Action }
  | { type: 'roll' | 'land' | 'open' | 'no-correction' }
  | { type: 'ask'; change: Partial<Asking> }
  | { type: 'report'; id: string | null }
  | { type: 'guess'; id: number; faces?: Face[] }
  | { type: 'cancel'; part: ThrowPart }
  | { type: 'vote'; id: number; yes: boolean }
  | { type: 'mute'; muted: boolean };

/** A choice as the host has it. `as` is the command whose traits say who may take it. */
export type Live<Shown> = Shown & { does: Does; as: Verb };

export interface LiveQuestion extends Question {
  seats: Live<SeatChoice>[];
  choices: Live<Choice>[];
}

type Parts = Pick<LiveQuestion, 'kind' | 'by' | 'prompt'> & Partial<LiveQuestion>;
type Asked<For> = Awaited & { for: For };

const EMPTY_DRAFT: Draft = { picks: [], drinkFirst: false };

export const doing = (action: Action): Pick<Live<Choice>, 'does' | 'as'> => ({
  does: { type: 'action', action },
  as: action.type,
});
const redraft = (draft: Draft | null): Does => ({ type: 'ask', change: { draft } });

/** The night as every screen shows it, which is behind the game while dice tumble. */
export const shownNight = ({ running, tumble }: Table): Night | undefined => tumble?.before ?? running?.night;

export const usesRealDice = (night: Night, { readsDice }: World): boolean => night.realDice ?? readsDice;

/** A quiet race that nobody has called yet looks like any other turn. */
export function isRaceHidden(table: Table, { settings }: World): boolean {
  const night = shownNight(table);
  return (
    settings.quietRaces &&
    night !== undefined &&
    awaited(night.game).for === 'last' &&
    !night.paused &&
    !table.asking.revealed
  );
}

/** A choice for each of these players, in seat order. With no list, everybody who is present. */
export function seatsOf(
  { game, seatKeys }: Night,
  as: Verb,
  choiceFor: (player: PlayerId) => Does | { does: Does; mark: Saying | undefined },
  among?: readonly PlayerId[],
): Live<SeatChoice>[] {
  return seated(game).flatMap(({ id: player, status }, place) => {
    if (status !== 'present' || among?.includes(player) === false) return [];
    const chosen = choiceFor(player);
    const seat = { id: `seat ${player}`, player, number: place + 1, key: seatKeys[player]?.toLowerCase() };
    return { ...seat, as, repeats: traitsOf({ type: as }).repeats, ...('does' in chosen ? chosen : { does: chosen }) };
  });
}

/** `thrown` are faces that came before their throwers were named. */
function giveQuestion(night: Night, { on, task }: Asked<'give'>, draft: Draft, thrown: readonly Face[]): Parts {
  const { game } = night;
  const { fewest, most } = THROWERS[task.effect.kind];
  const among = pickable(game, task);
  const first = draft.picks.find((id) => among.includes(id));
  const giveTo = (...to: PlayerId[]): Does => ({ type: 'action', action: { type: 'give', to } });
  function stepFor(id: PlayerId): Does {
    if (most === 1 || (id === first && fewest === 1)) return giveTo(id);
    if (first === undefined) return redraft({ ...draft, picks: [id] });
    return id === first ? redraft(null) : giveTo(first, id);
  }
  const face = most > 1 ? thrown[first === undefined ? 0 : 1] : undefined;
  const asked = first === undefined ? promptFor(say, game) : say.table.secondDie({ name: nameIn(game, first) });
  const whoThrew = first !== undefined && thrown[0] === face ? say.table.whoThrewOther : say.table.whoThrew;
  return {
    kind: 'give',
    by: on,
    prompt: face ? whoThrew({ face }) : asked,
    seats: seatsOf(
      night,
      'give',
      (id) => ({ does: stepFor(id), mark: id === first ? say.table.dieMark : undefined }),
      among,
    ),
    choices:
      first !== undefined && fewest === 1
        ? [{ id: 'both', label: say.table.bothDice({ name: nameIn(game, first) }), does: giveTo(first), as: 'give' }]
        : [],
  };
}

/** Each press gives one drink, or in a share of halves one half. What was given to a player who has gone comes back. */
function shareQuestion(night: Night, { on, task }: Asked<'share'>, draft: Draft): Parts {
  const { game } = night;
  const { drinkFirst } = draft;
  const cost = costIn(game, task.effect.unit);
  const among = pickable(game, task);
  const sofar = draft.picks.filter((id) => among.includes(id));
  const all = task.drinks * (drinkFirst ? 2 : 1);
  const portions = task.effect.halves
    ? [Math.ceil(all / 2), Math.floor(all / 2)].filter(Boolean)
    : Array<number>(all).fill(1);
  const given = (picks: readonly PlayerId[], id?: PlayerId): number =>
    picks.reduce((sum, other, place) => sum + (id === undefined || other === id ? (portions[place] ?? 0) : 0), 0);
  function stepFor(id: PlayerId): Does {
    const picks = [...sofar, id];
    if (picks.length < portions.length) return redraft({ ...draft, picks });
    const drinks = [...new Set(picks)].map((each): [PlayerId, number] => [each, given(picks, each)]);
    return { type: 'action', action: { type: 'share', drinks, drinkFirst } };
  }
  const ownCost = isDry(game, playerOf(game, on)) ? inPoints(cost) : cost;
  const label = drinkFirst
    ? say.table.shareSingle({ count: task.drinks })
    : say.table.goFirst({ cost: ownCost, count: task.drinks, twice: 2 * task.drinks });
  const [name, isBegun] = [nameIn(game, on), sofar.length > 0];
  const markOf = (id: PlayerId): Saying | undefined =>
    given(sofar, id) ? { text: String(given(sofar, id)) } : undefined;
  return {
    kind: 'share',
    by: on,
    prompt:
      task.effect.halves && all > 1
        ? (isBegun ? say.table.otherHalf : say.table.firstHalf)({ cost, name, count: portions[sofar.length] ?? 0 })
        : (isBegun ? say.table.shareMore : say.table.share)({ cost, name, count: all - given(sofar) }),
    seats: seatsOf(night, 'share', (id) => ({ does: stepFor(id), mark: markOf(id) }), among),
    choices: task.effect.drinkFirst
      ? [{ id: 'drink-first', label, does: redraft({ picks: [], drinkFirst: !drinkFirst }), as: 'share' }]
      : [],
  };
}

function raceQuestion(night: Night, draft: Draft): Parts {
  const { game } = night;
  const { last, picks } = draft;
  if (last === undefined) {
    const stepFor = (id: PlayerId | null): Does =>
      game.rules.mistakeDrinks > 0
        ? redraft({ ...draft, last: id })
        : doing(raceAnswer(game, { ...draft, last: id })).does;
    const choices = [{ id: 'nobody', label: say.table.nobody, does: stepFor(null), as: 'last' } as const];
    return { kind: 'last', by: 'anybody', prompt: say.table.last, seats: seatsOf(night, 'last', stepFor), choices };
  }
  const seats = seatsOf(night, 'last', (id) => ({
    mark: picks.includes(id) ? say.table.wrongMark : id === last ? say.table.lastMark : undefined,
    does: redraft({ ...draft, picks: picks.includes(id) ? picks.filter((other) => other !== id) : [...picks, id] }),
  }));
  const label = picks.length > 0 ? say.table.thatIsAll : say.table.noneWrong;
  const choices = [{ id: 'done', label, first: true, ...doing(raceAnswer(game, draft)) }];
  return { kind: 'wrong', by: 'anybody', prompt: say.table.wrong, seats, choices };
}

function guessQuestion(game: Game, on: PlayerId, guess: Guess): Parts {
  const { id, about, faces } = guess;
  const name = nameIn(game, on);
  const parts = { kind: 'guess', by: on, guess } as const;
  if (about === 'count') return { ...parts, prompt: promptFor(say, game) };
  if (about !== 'whose') {
    const yes = { id: 'yes', label: say.camera.confirm, does: { type: 'guess', id }, as: 'roll', first: true } as const;
    return { ...parts, prompt: say.camera.whoseGuess({ name }), choices: [yes] };
  }
  const choices = [...new Set(faces)].map((face): Live<Choice> => ({
    id: `face ${face}`,
    label: say.camera.theFace({ face }),
    does: { type: 'guess', id, faces: [face] },
    as: 'roll',
  }));
  return { ...parts, prompt: say.camera.whichDie({ name }), choices };
}

function partsOf(table: Table, world: World, night: Night): Parts {
  const { game } = night;
  const now = awaited(game);
  const prompt = promptFor(say, game);
  const only = (id: string, label: Saying, action: Action, as: Verb = action.type): Live<Choice>[] => [
    { id, label, first: true, ...doing(action), as },
  ];
  if (night.paused) {
    const isLeft = isAbandoned(table, world);
    const choices = only(
      'resume',
      say.pause.resume,
      { type: 'resume' },
      night.paused === 'idle' && !isLeft ? 'wake' : 'resume',
    );
    if (isLeft) choices.push({ id: 'new-table', label: say.pause.newTable, ...doing({ type: 'end-night' }) });
    return { kind: 'paused', by: choices[0]?.as === 'wake' ? 'anybody' : 'host', prompt: say.pause.paused, choices };
  }
  if (table.tumble) {
    const land = { id: 'land', label: say.phone.land, does: { type: 'land' }, as: 'roll', first: true } as const;
    return { kind: 'tumble', by: now.on ?? game.roller, prompt, choices: [land] };
  }
  if (isRaceHidden(table, world))
    return { kind: 'roll', by: game.roller, prompt: say.table.rollAgain({ name: nameIn(game, game.roller) }) };

  const draft = table.asking.draft ?? EMPTY_DRAFT;
  const { faces, guess, sloppy, suspicion } = throwView(table.readings, world.nowMs);
  switch (now.for) {
    case 'roll': {
      if (guess) return guessQuestion(game, now.on, guess);
      if (!sloppy && !suspicion) return { kind: 'roll', by: now.on, prompt };
      const does = { type: 'cancel', part: 'sloppy' } as const;
      const no = { id: 'cancel sloppy', label: say.table.notSloppy, does, as: 'overrule', first: !sloppy } as const;
      // The tray's keypad has no letters, so a suspicion has a button that its arrows reach.
      const choices = sloppy
        ? [no]
        : [no, { id: 'is sloppy', label: say.table.isSloppy, ...doing({ type: 'off-table' }) }];
      return { kind: 'sloppy', by: now.on, prompt, choices };
    }
    case 'give':
      return giveQuestion(night, now, draft, faces);
    case 'share':
      return shareQuestion(night, now, draft);
    case 'last':
      return raceQuestion(night, draft);
    case 'nominate': {
      const among = now.task && pickable(game, now.task);
      const seats = seatsOf(night, 'nominate', (player) => doing({ type: 'nominate', player }).does, among);
      const choices =
        now.task && mayDecline(now.task)
          ? [{ id: 'decline', label: say.table.decline, ...doing({ type: 'decline' }) }]
          : [];
      return { kind: 'nominate', by: now.on, prompt, seats, choices };
    }
    case 'charge': {
      const cost = costIn(game, now.task.effect.unit);
      const choices = FACES.slice(0, now.task.effect.charge).map((amount) => ({
        id: `charge ${amount}`,
        key: String(amount),
        label: say.cost.count({ cost, count: amount }),
        ...doing({ type: 'charge', amount }),
      }));
      return { kind: 'charge', by: now.on, prompt, choices };
    }
    case 'arrived': {
      const seconds = secondsWaited(night, world);
      const choices = only('arrived', say.table.isHere({ name: nameIn(game, now.on) }), { type: 'arrived', seconds });
      return { kind: 'arrived', by: 'anybody', prompt, choices, secondsWaited: seconds };
    }
    case 'next-round':
      return {
        kind: now.for,
        by: game.roller,
        prompt,
        choices: only('next-round', say.table.nextRound, { type: 'next-round' }),
      };
    case 'end-night':
      return {
        kind: now.for,
        by: 'anybody',
        prompt,
        choices: only('finale', say.table.toPodium, { type: 'end-night' }, 'finale'),
      };
    case 'players': {
      const names = now.missing.map((id) => nameIn(game, id));
      const backs = now.missing.slice(0, 2).map((player, place) => ({
        id: `back ${player}`,
        label: say.table.isBack({ name: nameIn(game, player) }),
        first: place === 0,
        ...doing({ type: 'back', player }),
      }));
      const goOn = { id: 'go-on', label: say.table.goOnWithout({ names }), ...doing({ type: 'go-on' }) };
      const seat = {
        id: 'players',
        label: say.table.seatSomebody,
        opens: 'players',
        does: { type: 'open' },
        as: 'idle',
        first: true,
      } as const;
      return { kind: now.for, by: 'anybody', prompt, choices: names.length > 0 ? [...backs, goOn] : [seat] };
    }
  }
}

/** Undefined while no game is running. */
export function questionAt(table: Table, world: World): LiveQuestion | undefined {
  const night = shownNight(table);
  if (!night) return undefined;
  const { game } = night;
  const parts = partsOf(table, world, night);
  const isHidden = isRaceHidden(table, world);
  const next = awaited(pastRace(game) ?? game);
  const isOpen = !night.paused && !table.tumble;
  const dice = isOpen && next.for === 'roll' ? { count: next.dice, of: next.on } : undefined;

  const choices = [...(parts.choices ?? [])];
  // Real dice are on the table, or in question, so no others may be rolled.
  const { guess, justAnswered } = throwView(table.readings, world.nowMs);
  const mayRoll = (dice || isHidden) && !usesRealDice(night, world) && !guess && !justAnswered;
  if (mayRoll && !choices.some(({ first }) => first)) {
    const does: Does = isHidden ? { type: 'ask', change: { revealed: true } } : { type: 'roll' };
    choices.unshift({ id: 'roll', label: say.table.rollKey, does, as: 'roll', first: parts.kind === 'roll' });
  }
  // A suspicion or a countdown does not change whose faces are wanted, so it leaves the id alone.
  const what = parts.kind === 'sloppy' ? 'roll' : `${parts.kind}${parts.guess?.id ?? ''}`;
  const id = `${table.running?.id}-${night.question}-${what}`;
  return { id, seats: [], ...parts, choices, dice, secondsLeft: secondsLeft(table, world) };
}

/** Those who are asked about whenever anybody may be named. */
export const everybodyAt = ({ game }: Night): PlayerId[] => present(game).map(({ id }) => id);
