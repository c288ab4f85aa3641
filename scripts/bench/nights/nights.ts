// `npm run bench:nights [NIGHTS]`: how strong, how long and how fair simulated nights are. docs/developer/figures.md has the method.
import type { Rules } from '../../../src/game/model/rules';
import { STRENGTHS } from '../../../src/game/model/state';
import type { SetUp } from '../../../src/game/play/game';
import { quickTurnsFor, USUAL_SECONDS_PER_THROW } from '../../../src/game/play/pace';
import { DEFAULT_SHEET, sheetNamed, sheets } from '../../../src/game/rules/sheets';
import {
  playNight,
  playNights,
  thoughtful,
  winnerOf,
  winsIn,
  worstHalfHour,
  type SimulatedNight,
  type Strategy,
} from '../../../src/game/simulate/nights';
import { Random } from '../../../src/random/random';
import { percentile } from '../percentile';
import { joinsLate, STRATEGIES } from './strategies';

const NIGHTS = Number(process.argv[2] ?? 3000);
const FEW = Math.ceil(NIGHTS / 10);
const USUAL = { secondsPerThrow: USUAL_SECONDS_PER_THROW };
const only = process.argv[3];

/** As the TV would set it up. */
const table = (count: number, more: Partial<SetUp> = {}, rules: Rules = sheetNamed(DEFAULT_SHEET)): SetUp => ({
  rules,
  players: Array.from({ length: count }, (_, seat) => `Seat ${seat + 1}`),
  threeMan: null,
  minutes: 15,
  throwsPerTurn: quickTurnsFor(count) ?? undefined,
  ...more,
});
const minutesOf = ({ playedMs }: SimulatedNight): number => playedMs / 60_000;
const sum = (counts: number[]): number => counts.reduce((a, b) => a + b, 0);
const times = (share: number | null, players: number): string => ((share ?? NaN) * players).toFixed(2);
const range = (shares: number[]): string =>
  `${times(Math.min(...shares), shares.length)} to ${times(Math.max(...shares), shares.length)}`;

function strengths(): object[] {
  return [3, 6, 15].flatMap((players) =>
    STRENGTHS.map((strength) => {
      const moderation = { strength, venue: false };
      const hours = [...playNights(table(players, { moderation, minutes: 60 }), USUAL, FEW, 1)];
      const short = [...playNights(table(players, { moderation }), USUAL, NIGHTS, 1)];
      const sips = sum(hours.flatMap(({ pours }) => pours.flat().map((pour) => pour.sips)));
      const { winsBySeat, firstHolderWins } = winsIn(short, players);
      return {
        players,
        strength,
        'sips an hour': Math.round(sips / players / (sum(hours.map(minutesOf)) / 60)),
        'worst half hour': Math.max(...hours.map(worstHalfHour)),
        'Short, 5th to 95th': [0.05, 0.95]
          .map((rank) => percentile(short.map(minutesOf), rank).toFixed(1))
          .join(' to '),
        'median wait': (
          percentile(
            hours.flatMap(({ waitsMs }) => waitsMs),
            0.5,
          ) / 60_000
        ).toFixed(1),
        seats: range(winsBySeat),
        'first holder': times(firstHolderWins, players),
      };
    }),
  );
}

function lengths(): object[] {
  return [15, 30, 60].flatMap((minutes) =>
    [8, 13, 25].map((secondsPerThrow) => {
      const onTime = [3, 4, 6, 8, 10, 12, 15].map((players) => {
        const nights = [...playNights(table(players, { minutes }), { secondsPerThrow }, FEW, 2)];
        const count = nights.filter((night) => Math.abs(minutesOf(night) / minutes - 1) <= 0.2).length;
        return [`${players} players`, Math.round((100 * count) / FEW)] as const;
      });
      return { minutes, secondsPerThrow, ...Object.fromEntries(onTime) };
    }),
  );
}

/** The player takes each seat in turn. */
function shareFor(setUp: SetUp, strategyOf: (id: number) => Strategy, seatAt = (night: number) => night % 6): string {
  const chance = new Random(3);
  let won = 0;
  for (let night = 0; night < NIGHTS; night++) {
    const id = seatAt(night);
    won += Number(winnerOf(playNight(setUp, { ...USUAL, strategies: new Map([[id, strategyOf(id)]]) }, chance)) === id);
  }
  return times(won / NIGHTS, 6);
}

function places(): object[] {
  return [...sheets()].flatMap(([sheet, rules]) =>
    [false, true].map((coasters) => {
      const setUp = table(6, { coasters }, rules);
      const wins = winsIn(playNights(setUp, USUAL, NIGHTS, 4), 6);
      return {
        sheet,
        coasters,
        seats: range(wins.winsBySeat),
        'first holder': times(wins.firstHolderWins, 6),
        'leader before the last lap, %': Math.round(100 * (wins.leaderBeforeLastLapWins ?? 0)),
        thoughtful: coasters ? shareFor(setUp, thoughtful) : '',
      };
    }),
  );
}

function strategies(): object[] {
  const bySheet = (share: (rules: Rules) => string): object =>
    Object.fromEntries([...sheets()].map(([sheet, rules]) => [sheet, share(rules)]));
  return [
    ...Object.entries(STRATEGIES).map(([strategy, of]) => ({
      strategy,
      ...bySheet((rules) => shareFor(table(6, {}, rules), of)),
    })),
    { strategy: 'joins late', ...bySheet((rules) => shareFor(table(5, {}, rules), joinsLate, () => 5)) },
  ];
}

console.log(
  'Wins are given as multiples of a fair share. Lengths are the nights within 20% of their time, in percent.',
);
for (const [name, rows] of Object.entries({ strengths, lengths, places, strategies }))
  if (!only || only === name) console.table(rows());
