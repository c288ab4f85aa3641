import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { flashImage } from '../../src/host/boards/flash/flash';
import { imageVersion, pagesOf } from '../../src/host/boards/flash/image';
import { lacks } from '../support/needs';
import { firstLine, hexOf, holds, imageOf, oldNano } from './bench';

/** Two and a bit pages, with the protocol's own bytes among them. */
const SMALL = hexOf(Uint8Array.from({ length: 300 }, (_, index) => [0x14, 0x10, 0x20, 0x64, index][index % 5]));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Flashes with the host's clock and the board's in step. `toHost` and `toBoard` are the cable, and may damage bytes. */
async function flash(board, hex, { toHost = (bytes) => bytes, toBoard = (bytes) => bytes, unplugAt = 2 } = {}) {
  const result = { progress: [], speeds: [], closed: false, error: undefined, ms: 0 };
  const sent = [];
  let host;
  let finished = false;
  board.onByte = (byte) => sent.push(byte);
  const open = async (_path, listener) => {
    host = listener;
    return {
      write(bytes) {
        const cut = result.progress.at(-1) >= unplugAt && bytes.length > 128;
        board.write(cut ? bytes.subarray(0, 60) : toBoard(bytes));
        if (cut) host.onEnd();
      },
      setBaudRate: async (baudRate) => void result.speeds.push((board.baudRate = baudRate)),
      setDtrAndRts: async (asserted) => void (asserted && board.reset()),
      close: async () => void (result.closed = true),
    };
  };
  void flashImage(hex, open, 'COM3', (done) => result.progress.push(done))
    .catch((error) => (result.error = error.message))
    .finally(() => (finished = true));
  for (; !finished && result.ms < 60_000; result.ms += 2) {
    board.run(2);
    if (sent.length > 0) host?.onBytes(Uint8Array.from(toHost(sent.splice(0))));
    await vi.advanceTimersByTimeAsync(2);
  }
  if (!finished) throw new Error('Flashing never ended.');
  return result;
}

/** Answers as a bootloader does at one speed, and stores nothing. */
function scripted(baudRate, signature) {
  const board = {
    commands: '',
    run() {},
    reset() {},
    write([command]) {
      if (board.baudRate !== baudRate) return;
      board.commands += String.fromCharCode(command);
      const reply = { 0x75: signature, 0x74: Array(128).fill(0) }[command] ?? [];
      for (const byte of [0x14, ...reply, 0x10]) board.onByte(byte);
    },
  };
  return board;
}

describe.skipIf(lacks('arduino-builder'))("an old Nano's real bootloader", () => {
  it('is cut off halfway, takes the firmware on a second try, and then greets', async () => {
    const board = oldNano();
    const hex = imageOf('helmet');
    const cut = await flash(board, hex, { unplugAt: 0.25 });
    expect(cut).toMatchObject({ error: expect.stringMatching(/COM3 was unplugged/), closed: true });
    expect(board.flash[0]).not.toBe(0xff);
    expect(holds(board, hex)).toBe(false);

    const { error, progress, speeds, closed } = await flash(board, hex);
    expect({ error, speeds, closed }).toEqual({ error: undefined, speeds: [115_200, 57_600], closed: true });
    expect(progress).toEqual([...progress].sort((a, b) => a - b));
    expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
    expect(holds(board, hex)).toBe(true);
    expect(firstLine(board)).toContain(`HELLO HELMET 1 ${imageVersion('helmet')}*`);
  });

  it('is flashed through stray bytes before, inside and in place of replies', async () => {
    const board = oldNano();
    let count = 0;
    const damage = { 1: (b) => [0x14, 0x00, b], 9: (b) => [0xff, b], 14: (b) => [0xff, b], 90: (b) => [b, 7] };
    Object.assign(damage, { 230: (b) => [b ^ 1], 500: () => [] });
    const toHost = (bytes) => bytes.flatMap((byte) => damage[++count]?.(byte) ?? [byte]);
    expect(await flash(board, SMALL, { toHost })).toMatchObject({ error: undefined, speeds: [115_200, 57_600] });
    expect(count).toBeGreaterThan(500);
    expect(holds(board, SMALL)).toBe(true);
  });

  it('fails the verification when a byte was damaged on its way in', async () => {
    const toBoard = (bytes) => bytes.map((byte, index) => (index === 40 ? byte ^ 1 : byte));
    const { error, progress } = await flash(oldNano(), SMALL, { toBoard });
    expect(error).toMatch(/does not hold what was written/);
    expect(progress).not.toContain(1);
  });
});

describe('a scripted bootloader', () => {
  const ZEROS = hexOf(new Uint8Array(128));

  it.each([0x0f, 0x16])('is flashed at 115200 with a signature ending in %i', async (last) => {
    const board = scripted(115_200, [0x1e, 0x95, last]);
    expect(await flash(board, ZEROS)).toMatchObject({ error: undefined, speeds: [115_200] });
    expect(board.commands).toBe('0uUdUtQ');
  });

  it('on another chip is not written to', async () => {
    const board = scripted(57_600, [0x1e, 0x94, 0x06]);
    expect((await flash(board, ZEROS)).error).toMatch(/not an ATmega328P.*1e9406/);
    expect(board.commands).toBe('0u');
  });

  it('that falls silent is given up', async () => {
    const board = scripted(115_200, [0x1e, 0x95, 0x0f]);
    const { error, closed } = await flash(board, ZEROS, {
      toHost: (bytes) => (board.commands.includes('d') ? [] : bytes),
    });
    expect({ error, closed }).toEqual({ error: expect.stringMatching(/stopped answering/), closed: true });
  });
});

it('gives up on a device that only chatters', async () => {
  const board = { reset() {}, write() {}, run: () => board.onByte(0x41) };
  const { error, progress, ms } = await flash(board, SMALL);
  expect(error).toMatch(/No Arduino bootloader answered on COM3/);
  expect(progress).toEqual([]);
  expect(ms).toBeLessThan(7000);
});

it('refuses an image that is empty or would reach the bootloader', () => {
  expect(pagesOf(hexOf(new Uint8Array(30_720)))).toHaveLength(240);
  expect(() => pagesOf(hexOf(new Uint8Array(30_721)))).toThrow(/30721 bytes/);
  expect(() => pagesOf(hexOf(new Uint8Array(0)))).toThrow(/empty/);
});
