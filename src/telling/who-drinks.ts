/** Who drinks, and why. Every reason comes from the cause that its event carries. */
import { rollKey, timesIn, total } from '../game/model/dice';
import type { DrinkReason, GameEvent } from '../game/model/events';
import { triggerLabel, type OfType } from '../game/model/rules';
import type { Cause, Game, PlayerId } from '../game/model/state';
import { SEPARATOR, type Cost, type Title, type Words } from '../words/words';
import { costIn, inPoints } from './cost';
import { nameIn } from './names';
import { titleOf, whoPhrase } from './sentences';

type Drink = OfType<GameEvent, 'drink'>;

/** What it takes to tell of a move. `you` is the player whose phone it is. */
export interface Teller {
  words: Words;
  game: Game;
  you?: PlayerId;
}

/** Names that take more letters than this would not fit in a call. The seats show who. */
const ROOM_FOR_NAMES = 30;

export const isSocial = (event: GameEvent): boolean =>
  event.type === 'drink' && typeof event.why === 'object' && event.why.type === 'everybody';

/** How much each player was given. */
export function hitsIn(events: readonly GameEvent[]): Map<PlayerId, number> {
  const hits = new Map<PlayerId, number>();
  for (const event of events)
    if (event.type === 'drink') hits.set(event.player, (hits.get(event.player) ?? 0) + event.count);
  return hits;
}

/** The longest that anybody is told to drink for, if the call is in seconds. */
export function secondsToDrink({ rules }: Game, events: readonly GameEvent[]): number {
  const isTimed = (event: GameEvent): boolean =>
    event.type === 'drink' && !event.points && /^(seconds?|sekunden?|segundos?)$/i.test(event.unit ?? rules.unit);
  return Math.max(0, ...hitsIn(events.filter(isTimed)).values());
}

/** The part of the dice that the rule was about. */
function firedBy({ announced }: Words, { trigger, dice }: Cause): { dice: string; many: boolean } {
  const pattern = 'dice' in trigger ? trigger.dice : undefined;
  const [word, face = ''] = pattern?.split(' ') ?? [];
  const times = pattern && (word === 'any' || word === 'each') ? timesIn(pattern, dice) : 0;
  if (times > 0) return { dice: announced.faces({ face, times }), many: times > 1 };
  return { dice: word === 'total' ? String(total(dice)) : rollKey(dice), many: false };
}

/** Why a rule has picked on this player. */
export function reasonFor({ words, game }: Teller, who: DrinkReason, cause: Cause | undefined, title?: Title): string {
  const { announced } = words;
  if (typeof who === 'string') return announced.why[who];
  if (who.type === 'loser' || who.type === 'chosen' || !cause)
    return announced.why[who.type === 'chosen' ? 'chosen' : 'loser'];
  if (cause.chosen !== undefined) return announced.why.afterChoice;
  if (cause.loser !== undefined) return announced.why.afterRace;
  const teller = { words, cost: costIn(game), roles: game.rules.roles };
  const { trigger } = cause;
  if (trigger.type === 'foul') return announced.whyFoul({ foul: triggerLabel(trigger) });
  if (trigger.type === 'shout') return announced.whyShout({ foul: triggerLabel(trigger) });
  if (trigger.type === 'call') return announced.whyCall({ title: titleOf(teller, trigger.role) });
  if (!('dice' in trigger)) return announced.why[trigger.type];

  const fired = firedBy(words, cause);
  if (who.type === 'role') return announced.hits.role({ ...fired, title: title ?? titleOf(teller, who.role) });
  if (who.type === 'everybody') return announced.hits.everybody(fired);
  if (who.type === 'all-but') return announced.hits.allBut({ ...fired, who: whoPhrase(teller, who.of, 'whom') });
  return (who.type === 'left' || who.type === 'right' || who.type === 'opposite') && who.of.type === 'roller'
    ? announced.hits[who.type](fired)
    : announced.hits.anyone({ ...fired, who: whoPhrase(teller, who, 'whom') });
}

/** Each reason is told once. Where it was multiplied for some and not for others, it says for whom. */
function reasons(teller: Teller, drinks: Drink[]): string {
  const { announced } = teller.words;
  const reasonOf = ({ why, cause, role }: Drink): string => reasonFor(teller, why, cause, role);
  const whys = [...new Set(drinks.map(reasonOf))].map((reason) => {
    const own = drinks.filter((drink) => reasonOf(drink) === reason);
    const raised = own.filter(({ times = 1 }) => times > 1);
    const [{ times = 1 } = {}] = raised;
    if (own.every((drink) => drink.times === times) && times > 1) return announced.multiplied({ reason, times });
    const names = raised.map((drink) =>
      announced.multiplied({ reason: nameIn(teller.game, drink.player), times: drink.times ?? 1 }),
    );
    return raised.length > 0 ? `${reason} (${[...new Set(names)].join(', ')})` : reason;
  });
  return whys.join(SEPARATOR);
}

/** "Ann drinks 2", "Bo and Cy drink". On a phone every name fits. */
function byAmount({ words: { announced }, game, you }: Teller, hits: [PlayerId, number][], cost: Cost): string[] {
  const all = hits.map(([id]) => nameIn(game, id));
  const fits = you !== undefined || all.length <= 2 || (all.length === 3 && all.join('').length <= ROOM_FOR_NAMES);
  return [...new Set(hits.map(([, count]) => count))].map((count) => {
    const names = all.filter((_, place) => hits[place]?.[1] === count);
    if (names.length === 1) return announced.onePays({ cost, name: names.join(), count });
    return fits
      ? announced.severalPay({ cost, names, count })
      : announced.manyPay({ cost, players: names.length, count });
  });
}

/** The first sentence is the one to call. What dry seats are given is kept apart, and so is what `you` are. It tells of the drinks in one unit. */
export function whoDrinks(
  teller: Teller,
  events: readonly GameEvent[],
  unit?: string,
): { yours?: string; sentences: string[]; why: string } {
  const {
    words: { announced },
    game,
    you,
  } = teller;
  const cost = costIn(game, unit);
  const drinks = events.filter((event) => event.type === 'drink').filter((drink) => drink.unit === unit);
  const isApart = (drink: Drink): boolean => drink.points === true && cost.kind !== 'points';
  const [all, drunk] = [hitsIn(drinks), hitsIn(drinks.filter((drink) => !isApart(drink)))];
  // A hit that is more than the player's strength allows is told whole, with what is to be drunk of it.
  const isCut = (id: PlayerId): boolean =>
    drunk.has(id) && drinks.some(({ player, isOver }) => player === id && isOver);
  const cut = [...drunk].filter(([id]) => isCut(id)).map(([id, count]) => ({ id, count, hits: all.get(id) ?? count }));
  const hits = [...drunk].filter(([id]) => !isCut(id));
  const dryHits = [...hitsIn(drinks.filter(isApart))].filter(([id]) => !isCut(id));
  const finishers = events
    .filter((event) => event.type === 'finish' && !unit)
    .flatMap((event) => ('player' in event ? event.player : []));
  const others = (list: [PlayerId, number][]): [PlayerId, number][] => list.filter(([id]) => id !== you);

  let called = byAmount(teller, others(hits), cost);
  const spared = dryHits.filter(([id]) => !hits.some(([other]) => other === id)).map(([id]) => nameIn(game, id));
  if (drinks.some((drink) => isSocial(drink) && !isApart(drink)) && spared.length <= 2 && hits.length > 0) {
    const least = Math.min(...drunk.values());
    const everybody =
      spared.length > 0
        ? announced.everybodyButPays({ cost, spared, count: least })
        : announced.everybodyPays({ cost, count: least });
    called = [
      everybody,
      ...byAmount(
        teller,
        others(hits).filter(([, count]) => count > least),
        cost,
      ),
    ];
  }
  for (const { id, ...amounts } of cut)
    if (id !== you) called.push(announced.takesAndDrinks({ cost, name: nameIn(game, id), ...amounts }));
  const names = finishers.filter((id) => id !== you).map((id) => nameIn(game, id));
  if (names.length > 0)
    called.unshift(
      names.length > 1 ? announced.severalFinish({ names }) : announced.oneFinishes({ name: names.join() }),
    );

  const yours = [
    ...finishers.flatMap((id) => (id === you ? announced.youFinish : [])),
    ...hits.flatMap(([id, count]) => (id === you ? announced.youPay({ cost, count }) : [])),
    ...cut.flatMap(({ id, ...amounts }) => (id === you ? announced.youTakeAndDrink({ cost, ...amounts }) : [])),
    ...dryHits.flatMap(([id, count]) => (id === you ? announced.youPay({ cost: inPoints(cost), count }) : [])),
  ];
  return {
    yours: yours.join(', ') || undefined,
    sentences: [called, byAmount(teller, others(dryHits), inPoints(cost))]
      .map((sentences) => sentences.join(', '))
      .filter(Boolean),
    why:
      finishers.length > 0
        ? announced.why['second-tie']
        : reasons(
            teller,
            drinks.toSorted((a, b) => Number(b.player === you) - Number(a.player === you)),
          ),
  };
}
