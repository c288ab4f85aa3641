import { Duplex } from 'node:stream';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Board, EmulatedHelmet, runInRealTime } from '../../src/emulator';
import { frame, image } from './bench';

describe('the emulator', () => {
  it('runs a board against a stream in real time', async () => {
    let heard = '';
    const port = new Duplex({
      read() {},
      write(bytes, _encoding, done) {
        heard += bytes;
        done();
      },
    });
    const startMs = performance.now();
    const { board } = new EmulatedHelmet(image('helmet'));
    onTestFinished(runInRealTime(board, port));
    await expect.poll(() => heard).toBe(frame('HELLO HELMET 1 1.1.0'));
    port.push(frame('SHOW 0001 9 SOCIAL'));
    await expect.poll(() => heard).toContain(frame('ACK 9'));
    expect(board.nowMs).toBeLessThan(performance.now() - startMs + 1);
  });

  it('refuses a damaged image', () => {
    const load = (hex) => () => new Board(hex, () => {});
    const lines = image('helmet').split('\n');
    expect(load('not firmware')).toThrow('Line 1 of the firmware image is damaged.');
    expect(load(lines.with(1, lines[1].replace(':10001', ':10002')).join('\n'))).toThrow('Line 2');
    expect(load(lines.slice(0, 9).join('\n'))).toThrow('cut short');
  });
});
