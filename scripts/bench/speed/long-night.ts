/** A night of 50,000 commands against one of 5,000. */
import { once } from 'node:events';
import WebSocket from 'ws';
import { mean } from '../../../src/vision/maths';
import type { Guests, Turn } from '../../rig/guests';
import type { HostProcess } from '../../rig/host-process';
import { median } from '../percentile';
import type { Figure } from './figures';
import type { Trial } from './trial';

const LONG = 5000;
const ENDLESS = 50_000;
const WARM_UP_ROUNDS = 100;

interface TimedTable {
  host: HostProcess;
  guests: Guests;
  commandMs: number[];
  undoMs: number[];
}

/** A socket stands in for the TV, so that the host builds and sends every view. */
async function tableAfter(trial: Trial, commands: number): Promise<TimedTable> {
  const { data, guests } = trial.nightOf(commands);
  const host = await trial.host(['--data', data]);
  const socket = new WebSocket(`ws://${host.url.host}/socket${host.url.search}`).on('error', () => undefined);
  await once(socket, 'message');
  return { host, guests, commandMs: [], undoMs: [] };
}

async function play({ host, commandMs, undoMs }: TimedTable, { step, command }: Turn): Promise<void> {
  const startMs = performance.now();
  await host.run({ ...command, ifStep: step });
  (command.type === 'undo' ? undoMs : commandMs).push(performance.now() - startMs);
}

/** Two steps on and one back, and then a long way back. */
export async function commands(trial: Trial): Promise<Figure[]> {
  const long = await tableAfter(trial, LONG);
  const endless = await tableAfter(trial, ENDLESS);
  for (let round = -trial.samples(WARM_UP_ROUNDS, 2); round < trial.samples(768, 10); round++) {
    for (const table of [long, endless]) {
      if (round === 0) Object.assign(table, { commandMs: [], undoMs: [] });
      await play(table, table.guests.next());
      await play(table, table.guests.next());
      await play(table, table.guests.take({ type: 'undo' }));
    }
  }
  const figure = (what: string, timesOf: (table: TimedTable) => number[]): Figure => ({
    what,
    unit: 'ms',
    measured: mean(timesOf(endless)),
    baseline: mean(timesOf(long)),
    target: { times: 1.5 },
  });
  const inPlay = [
    figure('A command at 50,000', (table) => table.commandMs),
    figure('An undo at 50,000', (table) => table.undoMs.splice(0)),
  ];
  for (let undone = 0; undone < trial.samples(384, 20); undone++) {
    for (const table of [long, endless]) await play(table, table.guests.take({ type: 'undo' }));
  }
  return [...inPlay, figure('  each of many in a row', (table) => table.undoMs)];
}

/** What a host costs with no night at all would hide a bad curve, so the targets are held with that taken off. */
export async function resume(trial: Trial): Promise<Figure[]> {
  const starts: { commands: number; ms: number; heapMb: number; residentMb: number }[] = [];
  for (let round = 0; round < trial.samples(15, 1); round++) {
    for (const commands of [0, LONG, ENDLESS]) {
      const { data, guests } = trial.nightOf(commands);
      const startMs = performance.now();
      const host = await trial.host(['--data', data]);
      const { step } = await host.summary();
      const ms = performance.now() - startMs;
      if (step !== guests.night.step) throw new Error(`A night of ${commands} commands resumed at step ${step}.`);
      const { heapBytes, residentBytes } = await host.memory();
      starts.push({ commands, ms, heapMb: heapBytes / 1e6, residentMb: residentBytes / 1e6 });
      await trial.end();
    }
  }

  const target = { times: ENDLESS / LONG };
  function figures(what: string, unit: string, key: 'ms' | 'heapMb' | 'residentMb'): [whole: Figure, own: Figure] {
    const at = (commands: number): number =>
      median(starts.filter((start) => start.commands === commands).map((start) => start[key]));
    return [
      { what, unit, measured: at(ENDLESS), baseline: at(LONG), target },
      { what: '  less an empty night', unit, measured: at(ENDLESS) - at(0), baseline: at(LONG) - at(0), target },
    ];
  }
  return [
    ...figures('Resuming at 50,000', 'ms', 'ms'),
    ...figures("The host's heap at 50,000", 'MB', 'heapMb'),
    figures("The host's resident memory at 50,000", 'MB', 'residentMb')[0],
  ];
}
