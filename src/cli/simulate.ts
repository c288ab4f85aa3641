import { InvalidArgumentError, Option, type Command } from 'commander';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../game/model/limits';
import type { Rules } from '../game/model/rules';
import { STRENGTHS } from '../game/model/state';
import { DEFAULT_SHEET } from '../game/rules/sheets';
import { playNights, thoughtful, winsIn, type Wins } from '../game/simulate/nights';
import { simulate, type Forecast, type SimulateOptions } from '../game/simulate/simulate';
import { english } from '../words/english';
import { namedRules, variationOption } from './named-rules';

/** A few minutes of computing. More is a slip of the finger. */
const MOST_ROLLS = 20_000_000;

interface Flags extends Omit<SimulateOptions, 'rollsPerMinute'> {
  rules?: string;
  variation?: string[];
  pace: number;
  coasters?: true;
  json?: true;
}

function numberFrom(least: number, most: number, kind: 'whole number' | 'number' = 'whole number') {
  const written = kind === 'number' ? /^\d*\.?\d+$/ : /^\d+$/;
  return (typed: string): number => {
    const value = Number(typed);
    if (written.test(typed) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a ${kind} from ${least} to ${most}.`);
  };
}

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** With coasters, the first seat spends them with thought in a second run of the same nights. */
function winsUnder(rules: Rules, flags: Flags): Wins & { thoughtfulWins?: number } {
  const { players, pace, minutes, games, seed, coasters } = flags;
  const names = Array.from({ length: players }, (_, seat) => `Seat ${seat + 1}`);
  const setUp = { rules, players: names, threeMan: null, minutes, coasters };
  const secondsPerThrow = 60 / pace;
  const wins = winsIn(playNights(setUp, { secondsPerThrow }, games, seed), players);
  if (!coasters) return wins;
  const strategies = new Map([[0, thoughtful(0)]]);
  const [thoughtfulWins] = winsIn(playNights(setUp, { secondsPerThrow, strategies }, games, seed), players).winsBySeat;
  return { ...wins, thoughtfulWins };
}

function report(rules: Rules, options: SimulateOptions, forecast: Forecast & ReturnType<typeof winsUnder>): string {
  const percent = (share: number | null): string => (share === null ? 'none' : `${(100 * share).toFixed(1)}%`);
  const { reignRolls, reignMinutes } = forecast;
  const reign =
    reignRolls === null || reignMinutes === null
      ? 'none ended'
      : `${reignRolls.toFixed(1)} rolls, ${reignMinutes.toFixed(1)} minutes`;
  const rows: [string, string][] = [
    ['Drinks per player per hour', forecast.drinksPerPlayerPerHour.toFixed(1)],
    ...forecast.perSeatPerHour.map((drinks, seat): [string, string] => [`  Seat ${seat + 1}`, drinks.toFixed(1)]),
    ...rules.roles.map(({ id, title }): [string, string] => [
      `${title}'s share`,
      `${Math.round((forecast.roleShares[id] ?? 0) * 100)}% of all drinks`,
    ]),
    ['Average reign', reign],
    ['Worst single hit', counted(forecast.worstHit, 'drink')],
    ['Finish your drink', `${forecast.finishesPerHour.toFixed(2)} an hour at the table`],
    ['A fair share of wins', percent(1 / options.players)],
    ...forecast.winsBySeat.map((share, seat): [string, string] => [`  Wins of seat ${seat + 1}`, percent(share)]),
    ['  Wins of the first holder', percent(forecast.firstHolderWins)],
    ['  Of the leader before the last lap', percent(forecast.leaderBeforeLastLapWins)],
  ];
  if (forecast.thoughtfulWins !== undefined) rows.push(['  Of a thoughtful player', percent(forecast.thoughtfulWins)]);
  const width = Math.max(...rows.map(([label]) => label.length));
  return [
    rules.variations?.length ? `${rules.name} with ${rules.variations.join(', ')}` : rules.name,
    `${options.players} players at a pace of ${counted(options.rollsPerMinute, 'roll')} a minute`,
    `${counted(options.games, 'game')} of ${counted(options.minutes, 'minute')}, seed ${options.seed}`,
    '',
    ...rows.map(([label, figure]) => `${label.padEnd(width)}  ${figure}`),
    '',
    `${english.announced.whatItCosts({ cost: { kind: 'drinks', unit: rules.unit } })}. A roll includes its race or doubles. Players choose at random and are never sloppy.`,
  ].join('\n');
}

function run(argument: string | undefined, flags: Flags, command: Command): void {
  const { players, pace, minutes, games, seed, strength } = flags;
  if (argument !== undefined && flags.rules !== undefined) {
    command.error('error: give the rules once, as the argument or with --rules');
  }
  if (pace * minutes * games > MOST_ROLLS) {
    command.error(`error: --pace times --minutes times --games must be at most ${MOST_ROLLS} rolls`);
  }
  const rules = namedRules(argument ?? flags.rules, flags.variation);
  if (players < rules.minPlayers)
    command.error(`error: --players must be at least ${rules.minPlayers} for these rules`);
  const options = { players, rollsPerMinute: pace, minutes, games, seed, strength };
  const forecast = { ...simulate(rules, options), ...winsUnder(rules, flags) };
  const asked = { rules: rules.name, variations: rules.variations ?? [], ...options };
  console.log(flags.json ? JSON.stringify({ ...asked, ...forecast }) : report(rules, options, forecast));
}

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('play seeded games, and report how hard a set of rules drinks')
    .argument('[rules]', `a built-in sheet or a rules file (default: ${DEFAULT_SHEET})`)
    .option('--rules <name|file>', 'the same as the argument')
    .addOption(variationOption())
    .option('--players <count>', 'how many sit at the table', numberFrom(FEWEST_PLAYERS, MOST_PLAYERS), 6)
    .option('--pace <rolls>', 'rolls a minute', numberFrom(0.1, 60, 'number'), 4)
    .option('--minutes <count>', 'the length of each game', numberFrom(1, 1440, 'number'), 60)
    .option('--games <count>', 'how many games to play', numberFrom(1, 100_000), 500)
    .option('--seed <number>', 'the same seed gives the same figures', numberFrom(0, 2 ** 32 - 1), 1)
    .addOption(new Option('--strength <name>', 'how much one player may be told to drink').choices(STRENGTHS))
    .option('--coasters', 'play for the wins with coasters')
    .option('--json', 'print one line of JSON')
    .action(run);
}
