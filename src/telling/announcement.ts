/** What the referee says of a move, for the TV and the phones alike. */
import { isDoubles, total } from '../game/model/dice';
import type { GameEvent, RulesChange } from '../game/model/events';
import { labelOf, type ContestKind, type OfType, type Rule } from '../game/model/rules';
import type { PlayerId } from '../game/model/state';
import { holdersBySeat } from '../game/model/table';
import type { Comment } from '../game/night/commentary';
import { DARE } from '../game/play/coasters';
import { capitalised, SEPARATOR, type Words } from '../words/words';
import { costIn, openCostIn } from './cost';
import { nameIn } from './names';
import { fill } from './sayings';
import { ruleSentence, variationName } from './sentences';
import { isSocial, reasonFor, whoDrinks, type Teller } from './who-drinks';

export type Tone = 'plain' | 'drink' | 'social' | 'race' | 'doubles' | 'sloppy' | 'crown' | 'escape';

export interface Announcement {
  headline: string;
  detail: string;
  tone: Tone;
}

interface Line {
  text: string;
  why?: string;
  tone: Tone;
  /** It is about the player whose phone this is. */
  isYours?: boolean;
  /** Another line's reason says it already. */
  isToldAnyway?: boolean;
}

/** The most pressing line becomes the headline, and the rest follow in the detail. */
const PRESSING_FIRST: readonly Tone[] = ['crown', 'race', 'social', 'drink', 'sloppy', 'escape', 'doubles', 'plain'];

function drinkLines(teller: Teller, events: readonly GameEvent[]): Line[] {
  const tone = events.some(isSocial) ? 'social' : 'drink';
  const units = new Set([undefined, ...events.map((event) => (event.type === 'drink' ? event.unit : undefined))]);
  return [...units].flatMap((unit) => {
    const { yours, sentences, why } = whoDrinks(teller, events, unit);
    const lines = [...(yours ? [{ text: yours, isYours: true }] : []), ...sentences.map((text) => ({ text }))];
    return lines.map((line): Line => ({ ...line, why, tone }));
  });
}

function contestPrice({ words: { announced }, game }: Teller, kind: ContestKind): string {
  const [task] = game.queue;
  const comebacks = task?.type === 'give' ? task.effect.comebacks : task?.type === 'contest' && task.comebacks;
  const mayComeBack =
    kind === 'roll-off' && (typeof comebacks !== 'number' || comebacks > (task?.type === 'contest' ? task.ties : 0));
  const isCharged =
    task?.type === 'charge' || ((task?.type === 'give' || task?.type === 'contest') && task.charge !== undefined);
  if (isCharged)
    return task.type === 'charge'
      ? announced.giverCharges
      : announced.playedFor({
          cost: costIn(game, ('effect' in task ? task.effect : task).unit),
          count: task.charge ?? 0,
        });
  return (mayComeBack ? announced.rollOffUnlessMatch : announced.contestPrice[kind])({ cost: openCostIn(game) });
}

function crownLines(teller: Teller, { player, role, level, from, why, cause }: OfType<GameEvent, 'crowned'>): Line[] {
  const {
    words: { announced },
    game,
    you,
  } = teller;
  const name = nameIn(game, player);
  const raised: Line[] = level > 1 ? [{ text: announced.level({ name, level }), tone: 'plain' }] : [];
  if (player === from)
    return level > 1 ? raised : [{ text: announced.stillCrowned({ name, title: role }), tone: 'plain' }];

  function reason(): string {
    if (typeof why === 'string') return announced.crownedWhy[why];
    if (why.type === 'chosen') return announced.crownedWhy.named;
    const trigger = cause?.trigger.type;
    if (why.type === 'player' && (trigger === 'off-table' || trigger === 'join'))
      return announced.crownedWhy[trigger === 'join' ? 'newcomer' : 'sloppy'];
    return why.type !== 'loser' && cause?.dice.length ? announced.crownedWhy.roll : reasonFor(teller, why, cause);
  }
  const text =
    player === you
      ? announced.youAreCrowned({ title: role })
      : (role.many ? announced.joinsHolders : announced.crowned)({ name, title: role });
  return [{ text, why: reason(), tone: 'crown', isYours: player === you }, ...raised];
}

/** Settings that the table hears of under the name of another. */
const TOLD_AS: Record<string, 'opening' | 'turn' | 'stakes' | 'endsAtPlayer'> = {
  openingGives: 'opening',
  endsAtTable: 'endsAtPlayer',
  quota: 'opening',
  firstRoller: 'opening',
  rounds: 'turn',
  rollOffMatch: 'stakes',
};

export function lapText({ announced }: Words, lap: number, laps: number | null): string {
  if (laps === null) return announced.lapAlone({ lap });
  return lap === laps ? announced.lastLap : announced.lap({ lap, laps });
}

function rulesChangeText({ words, game }: Teller, change: RulesChange): string {
  const { changed, settingNames } = words.announced;
  const cost = costIn(game);
  const nameOf = (variation: string): string => variationName(words, cost, game.rules, variation);
  const settings = change.settings.map((key) => settingNames[TOLD_AS[key] ?? (key as keyof typeof settingNames)]);
  const sentence = (rule: Rule): string => ruleSentence({ words, cost, roles: change.roles }, rule);
  const parts = [
    words.ofSheet(change.name, cost),
    change.about && words.ofSheet(change.about, cost),
    change.variationsOn.length > 0 && changed.on({ variations: change.variationsOn.map(nameOf) }),
    change.variationsOff.length > 0 && changed.off({ variations: change.variationsOff.map(nameOf) }),
    ...change.added.map((rule) => changed.added({ rule: sentence(rule) })),
    ...change.removed.map((rule) => changed.removed({ rule: sentence(rule) })),
    change.unlisted > 0 && changed.more({ rules: change.unlisted }),
    change.settings.length > 0 && changed.settings({ settings: [...new Set(settings)] }),
  ];
  return parts.filter(Boolean).join(SEPARATOR);
}

function linesFor(teller: Teller, event: GameEvent, events: readonly GameEvent[]): Line | Line[] {
  const {
    words: { announced },
    game,
    you,
  } = teller;
  const name = (id: PlayerId): string => nameIn(game, id);
  const somebodyDrinks = events.some(({ type }) => type === 'drink' || type === 'finish');
  const isYours = 'player' in event && event.player === you;
  switch (event.type) {
    case 'crowned':
      return crownLines(teller, event);
    case 'escaped':
      return {
        text: announced.escaped({ name: name(event.player) }),
        why: game.queue[0]?.type === 'contest' ? announced.paidFirst : undefined,
        tone: 'escape',
      };
    case 'vacated':
      return {
        text: event.role.many
          ? announced.freed({ name: name(event.player), title: event.role })
          : announced.vacated({ title: event.role }),
        tone: 'plain',
      };
    case 'called':
      return { text: announced.called({ name: name(event.player), title: event.role }), tone: 'plain' };
    case 'race': {
      const why = event.costsDrink
        ? announced.lastPays({ cost: openCostIn(game) })
        : event.role
          ? announced.lastIsCrowned({ title: event.role })
          : announced.lastLoses;
      return { text: announced.race({ gesture: capitalised(teller.words.ofSheet(event.gesture)) }), why, tone: 'race' };
    }
    case 'race-over':
      if (somebodyDrinks) return [];
      if (event.last !== null) return { text: announced.wasLast({ name: name(event.last) }), tone: 'plain' };
      return { text: announced.nobodyPays({ cost: openCostIn(game) }), why: announced.raceTied, tone: 'plain' };
    case 'hand-out': {
      const text =
        event.kind === 'challenge'
          ? announced.challenge
          : isDoubles(event.cause?.dice ?? [])
            ? announced.doubles
            : announced.handOut({ name: name(event.player) });
      return { text, why: contestPrice(teller, event.kind), tone: 'doubles' };
    }
    case 'share':
      return {
        text: isYours
          ? announced.youShare({ cost: costIn(game, event.unit), count: event.count })
          : announced.shares({ cost: costIn(game, event.unit), name: name(event.player), count: event.count }),
        tone: 'doubles',
        isYours,
      };
    case 'choose': {
      const title = event.role;
      const yours = title ? announced.youChooseHolder({ title }) : announced.youChoose;
      const theirs = title
        ? announced.chooseHolder({ name: name(event.player), title })
        : announced.choose({ name: name(event.player) });
      return { text: isYours ? yours : theirs, tone: 'escape', isYours };
    }
    case 'chose':
      return events.some(({ type }) => type === 'crowned')
        ? []
        : { text: announced.chose({ name: name(event.player), chosen: name(event.chosen) }), tone: 'plain' };
    case 'contest':
      return { text: announced.contest[event.kind], why: contestPrice(teller, event.kind), tone: 'doubles' };
    case 'tie':
      return {
        text: event.kind === 'roll-off' ? announced.match : announced.tie,
        why:
          event.stakes === null
            ? announced.nobodyPays({ cost: openCostIn(game) })
            : announced.again({ stakes: event.stakes }),
        tone: 'doubles',
      };
    case 'opening-tie':
      return {
        text: announced.tie,
        why: (event.lowest ? announced.tieForLowest : announced.tieForHighest)({ names: event.players.map(name) }),
        tone: 'doubles',
      };
    case 'sloppy':
      return {
        text: announced.sloppy,
        why: (event.what === 'die' ? announced.badThrow : announced.spilled)({ name: name(event.player) }),
        tone: 'sloppy',
      };
    case 'foul':
      return {
        text: announced.foul,
        why: announced.foulBy({ name: name(event.player), foul: labelOf(game.rules, 'foul', event.name) }),
        tone: 'sloppy',
        isToldAnyway: events.some((other) => other.type === 'drink' && other.cause?.trigger.type === 'foul'),
      };
    case 'shout':
      return {
        text: announced.shouts({ name: name(event.player), foul: labelOf(game.rules, 'shout', event.name) }),
        tone: 'doubles',
      };
    case 'blocked':
      return { text: teller.words.coasters.blocks({ name: name(event.player) }), tone: 'escape' };
    case 'dared':
      return {
        text: teller.words.coasters.dares({ name: name(event.player), roller: name(event.roller) }),
        why: teller.words.coasters.dareTerms({ name: name(event.player), roller: name(event.roller), ...DARE }),
        tone: 'doubles',
      };
    case 'charged':
      return { text: announced.playedFor({ cost: costIn(game, event.unit), count: event.count }), tone: 'doubles' };
    case 'declined':
    case 'awaited':
    case 'starts':
    case 'lost-round':
      return {
        text: announced[event.type]({ name: name(event.player) }),
        tone: event.type === 'declined' ? 'plain' : 'doubles',
      };
    case 'arrived':
      return {
        text: announced.arrived({ name: name(event.player), seconds: Math.floor(event.seconds) }),
        tone: 'plain',
      };
    case 'substituted':
      return { text: announced.substituted({ name: name(event.player), other: name(event.replaces) }), tone: 'plain' };
    case 'say':
      return {
        text: event.parts
          .map((part) => (typeof part === 'string' ? part : teller.words.list(part.map(name)) || announced.nobody))
          .join(''),
        tone: 'doubles',
      };
    case 'owes':
      return {
        text: announced.owes({ cost: costIn(game), name: name(event.player), count: event.count }),
        tone: 'plain',
      };
    case 'will-skip':
      return { text: announced.willSkip({ name: name(event.player) }), tone: 'doubles' };
    case 'skipped':
      return { text: announced.skipped({ name: name(event.player) }), tone: 'plain' };
    case 'passed':
      // After a throw the prompt says who has the dice. After a penalty their moving is news.
      return events.some(({ type }) => type === 'sloppy' || type === 'foul')
        ? { text: announced.passed({ name: name(event.player) }), tone: 'plain' }
        : [];
    case 'reversed':
      return { text: announced.reversed, tone: 'doubles' };
    case 'rule-chance':
      return { text: announced.ruleChance({ name: name(event.player) }), tone: 'doubles' };
    case 'rule-made':
      return { text: event.text, why: announced.ruleMade({ name: name(event.player) }), tone: 'doubles' };
    case 'round-over':
      return { text: announced.roundOver({ round: event.round }), tone: 'plain' };
    case 'round-started':
      return { text: announced.roundStarted({ round: event.round }), tone: 'plain' };
    case 'rules-changed':
      return { text: announced.rulesChanged, why: rulesChangeText(teller, event.change), tone: 'plain' };
    case 'contest-off':
      return {
        text: announced.contestOff[event.kind === 'duel' || event.kind === 'roll-off' ? event.kind : 'other'],
        tone: 'plain',
      };
    case 'moderation-changed':
      return { text: announced.moderationChanged, tone: 'plain' };
    case 'seat':
      return { text: announced.seat[event.change]({ name: name(event.player) }), tone: 'plain' };
    case 'limit':
      return { text: (event.isSet ? announced.limit : announced.noLimit)({ name: name(event.player) }), tone: 'plain' };
    case 'went-on':
      return { text: announced.wentOn({ names: event.players.map(name) }), tone: 'plain' };
    case 'reached-limit':
      return {
        text: isYours ? announced.youReachedLimit : announced.reachedLimit({ name: name(event.player) }),
        tone: 'plain',
      };
    case 'final-duel': {
      const { throwers } = event;
      const why =
        throwers.length > 3
          ? announced.finalDuelOfMany({ count: throwers.length })
          : announced.finalDuelWhy({ names: throwers.map(name) });
      return { text: announced.finalDuel, why, tone: 'doubles' };
    }
    case 'lap':
      // A lap that begins with a throw is told beside that throw's call.
      return events.length > 1
        ? []
        : { text: lapText(teller.words, event.lap, event.of), why: announced.closingSoon, tone: 'doubles' };
    case 'night-over':
      return { text: announced.nightOver, tone: 'doubles' };
    default:
      return [];
  }
}

function openingHint({ words: { announced, sheet }, game: { opening, rules } }: Teller): string | undefined {
  if (opening && rules.openingGives === 'dice') return sheet.starts[opening.kind];
  return opening ? announced.opening[opening.kind]({ title: rules.roles[0] }) : undefined;
}

/** For a move that brought nothing else to say. */
function plainLine(teller: Teller, events: readonly GameEvent[]): Line {
  const {
    words: { announced },
    game,
  } = teller;
  const thrown = events.find((event) => event.type === 'thrown');
  const passed = events.find((event) => event.type === 'passed');
  const passing = passed && announced.passed({ name: nameIn(game, passed.player) });
  if (!thrown && passing) return { text: passing, tone: 'plain' };
  if (!thrown || thrown.in === 'turn')
    return { text: announced.nobodyPays({ cost: openCostIn(game) }), why: passing, tone: 'plain' };
  const [task] = game.queue;
  const hint = game.laps?.duel ? announced.highestWins : openingHint(teller);
  const why = task?.type === 'contest' ? contestPrice(teller, task.kind) : hint;
  return {
    text: announced.rolled({ name: nameIn(game, thrown.player), total: total(thrown.dice) }),
    why,
    tone: 'plain',
  };
}

/** Before anything has been played. */
export function announceStart(teller: Teller): Announcement {
  const {
    words: { announced },
    game,
  } = teller;
  const [title] = game.rules.roles;
  const { id, many } = title;
  const holders = holdersBySeat(game, id).map((player) =>
    (many ? announced.joinsHolders : announced.crowned)({ name: nameIn(game, player.id), title }),
  );
  const detail = [
    ...holders,
    openingHint(teller),
    game.laps ? announced.leastHitWins : announced.whatItCosts({ cost: costIn(game) }),
    game.laps && !game.isOfEarlierRelease && announced.firstReignIsFree({ title }),
  ];
  return { headline: announced.firstCall, detail: detail.filter(Boolean).join(SEPARATOR), tone: 'plain' };
}

function announceOne(teller: Teller, events: readonly GameEvent[]): Announcement {
  const lines = [...drinkLines(teller, events), ...events.flatMap((event) => linesFor(teller, event, events))];
  const rank = ({ tone, isYours }: Line): number =>
    PRESSING_FIRST.indexOf(tone) - (isYours ? PRESSING_FIRST.length : 0);
  const [first = plainLine(teller, events), ...rest] = lines.sort((a, b) => rank(a) - rank(b));
  // Nobody is told to drink without the reason.
  const withReason = ({ text, why, tone }: Line): string =>
    (tone === 'drink' || tone === 'social') && why && why !== first.why ? `${text} (${why})` : text;
  const others = rest.filter((line) => !line.isToldAnyway).map(withReason);
  const detail = new Set([first.why, ...others].filter((text) => text && text !== first.text));
  const isSloppy = first.tone === 'drink' && rest.some((line) => line.tone === 'sloppy');
  return {
    headline: first.text,
    detail: [...detail].join(SEPARATOR),
    tone: isSloppy ? 'sloppy' : first.tone,
  };
}

/** A throw that came early is told together with the answer that it waited for. Each name must stay beside its own reason. */
export function announce(teller: Teller, events: readonly GameEvent[]): Announcement {
  const { announced } = teller.words;
  const throwAt = events.findLastIndex(({ type }) => type === 'thrown' || type === 'sloppy');
  if (throwAt <= 0) return announceOne(teller, events);
  const [before, thrown] = [announceOne(teller, events.slice(0, throwAt)), announceOne(teller, events.slice(throwAt))];
  if (before.tone === 'plain' || before.tone === 'doubles') return thrown;
  const earlierLeads = thrown.tone === 'plain' || (before.tone === 'crown' && thrown.tone !== 'race');
  const [first, aside] = earlierLeads
    ? [before, announced.nextThrow({ call: thrown.headline })]
    : [thrown, (events[0]?.type === 'race-over' ? announced.raceBefore : announced.before)({ call: before.headline })];
  return { ...first, detail: [first.detail, aside].filter(Boolean).join(SEPARATOR) };
}

export function remarkOf({ words, game }: Teller, { topic, line, player, other = player, count = 0 }: Comment): string {
  const subject = { name: nameIn(game, player), other: nameIn(game, other), count, title: game.rules.roles[0] };
  return fill<typeof subject, string>(words.commentary[topic][line] ?? '', subject);
}
