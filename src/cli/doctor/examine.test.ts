import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { listProblem, openProblem } from '../../host/boards/port-facts';
import { frame } from '../../protocol/serial';
import { Fault } from '../../telling/errors';
import { examine } from './examine';

vi.mock('../../host/boards/flash/image', () => ({ imageVersion: () => '1.2.0' }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const HEALTHY = {
  platform: 'linux',
  nodeVersion: '22.12.0',
  running: [],
  hasBrlttyRules: false,
  appArmorBlocksSandbox: false,
  missingGroup: () => undefined,
  holder: () => undefined,
};

/** `devices` gives each path its greeting, the error of opening it, or neither. */
async function doctor(devices, flags = {}, computer = {}) {
  const opened = [];
  const writtenAtMs = [];
  const startMs = Date.now();
  const ports = {
    list: async () =>
      Object.entries(devices).map(([path, { likely = true }]) => ({ path, label: { text: 'USB' }, likely })),
    async open(path, listener) {
      opened.push(path);
      const { hello, error } = devices[path];
      if (error) throw new Fault(openProblem(path, error, 'linux'));
      return {
        write() {
          writtenAtMs.push(Date.now() - startMs);
          if (hello) setTimeout(() => listener.onBytes(Buffer.from(frame(hello))), 20);
        },
        close: async () => undefined,
      };
    },
  };
  const report = examine(flags, ports, { ...HEALTHY, ...computer });
  await vi.advanceTimersByTimeAsync(6000);
  const { lines, faults } = await report;
  return { text: lines.join('\n'), faults, opened, writtenAtMs };
}

it('opens only likely or named ports that are not excluded, and is quiet while a bootloader listens', async () => {
  const { text, faults, opened, writtenAtMs } = await doctor(
    {
      A: { hello: 'HELLO TRAY 1 1.2.0' },
      B: { likely: false, hello: 'HELLO HELMET 1 1.0.0' },
      printer: { likely: false },
      till: {},
      blank: {},
    },
    { helmet: 'B', exclude: ['till'] },
  );
  expect(opened).toEqual(['A', 'B', 'blank']);
  expect(Math.min(...writtenAtMs)).toBe(2000);
  expect(text).toContain('A (USB): tray, firmware 1.2.0.\n');
  expect(text).toContain('helmet, firmware 1.0.0. This copy of Three Man has 1.2.0');
  expect(text).toContain('blank (USB): nothing answers');
  expect(text).toMatch(/tray: A\n {2}helmet: B$/);
  expect(faults).toBe(0);
});

const DENIED = { error: 'Permission denied' };
const BUSY = { error: 'Cannot lock port' };

it.each([
  [{}, {}, /nothing answers.*flash tray A/, 1],
  [{ hello: 'HELLO TRAY 2 9.0.0' }, {}, /protocol 2 and not 1/, 1],
  [{ hello: 'HELLO HELMET 1 1.2.0' }, {}, /named as the tray/, 0],
  [DENIED, {}, /dialout or uucp/, 1],
  [DENIED, { missingGroup: () => ({ name: 'uucp', joined: false }) }, /usermod -aG uucp/, 1],
  [DENIED, { missingGroup: () => ({ name: 'dialout', joined: true }) }, /joined the dialout group after/, 1],
  [BUSY, {}, /busy.*Three Man.*ModemManager/, 1],
  [BUSY, { holder: () => ({ name: 'minicom', pid: '7' }) }, /minicom \(process 7\)/, 1],
])('explains a named port %j', async (device, computer, advice, faults) => {
  expect(await doctor({ A: device }, { tray: 'A' }, computer)).toMatchObject({
    text: expect.stringMatching(advice),
    faults,
  });
});

it.each([
  [{ running: ['ModemManager'] }, /disable --now ModemManager/],
  [{ running: ['brltty'] }, /remove the brltty/],
  [{ hasBrlttyRules: true }, /remove the brltty/],
  [{ appArmorBlocksSandbox: true }, /AppArmor/],
  [{ platform: 'win32' }, /CH340.*3\.8/],
  [{ nodeVersion: '20.9.0' }, /too old/],
  [{ nodeVersion: '20.19.0' }, /asks for 22\.12/],
  [{ nodeVersion: '26.10.0' }, /can stall/],
])('advises a computer with %j, and no other', async (computer, advice) => {
  expect(await doctor({}, {}, computer)).toMatchObject({ text: expect.stringMatching(advice), faults: 0 });
  expect((await doctor({})).text).not.toMatch(advice);
});

it('opens the cu name of a tty name on macOS, once', async () => {
  const devices = { '/dev/cu.usbserial-1': { hello: 'HELLO TRAY 1 1.2.0' } };
  const { text, opened } = await doctor(devices, { tray: '/dev/tty.usbserial-1' }, { platform: 'darwin' });
  expect(opened).toEqual(['/dev/cu.usbserial-1']);
  expect(text).toContain('Use /dev/cu.usbserial-1');
});

it('takes a missing udevadm for a note', async () => {
  const list = () => Promise.reject(new Fault(listProblem('spawn udevadm ENOENT')));
  const { lines, faults } = await examine({}, { list, open: vi.fn() }, HEALTHY);
  expect(lines.join('\n')).toContain('Install the udev package');
  expect(faults).toBe(0);
});
