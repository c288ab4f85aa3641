import { describe, expect, it } from 'vitest';
import { Random } from '../../src/random/random';
import { frame, startTray } from './bench';

const HELLO = 'HELLO TRAY 1 1.2.0';

describe('the tray on the wire', () => {
  it('is checked against the standard CRC-8', () => {
    expect(frame('123456789')).toBe('123456789*F4\n');
  });

  it('greets at power-up, and answers only sound pings', () => {
    const { board, lines } = startTray();
    expect(lines).toEqual([HELLO]);
    const answers = (text) => {
      lines.length = 0;
      board.write(text);
      board.run(200);
      return lines.length;
    };
    const padded = (bytes) => frame('PING '.padEnd(bytes - 4, 'X'));
    const sound = [frame('PING'), frame('PING').replace('\n', '\r\n'), frame('PING AND MORE'), padded(64)];
    expect(sound.map(answers)).toEqual([1, 1, 1, 1]);
    const overlong = 'X'.repeat(64) + frame('PING');
    const bad = ['PING\n', 'PING*00\n', '\n', frame('PINGS'), frame('PING x'), frame('PING\0'), padded(65), overlong];
    expect(bad.map(answers)).toEqual(bad.map(() => 0));

    const random = new Random(7);
    board.write(Uint8Array.from({ length: 1000 }, () => random.between(0, 256)));
    board.run(1100);
    expect(answers('\n' + frame('PING'))).toBe(1);
  });

  it('sends one event at a time, again and again until its own acknowledgement', () => {
    const { tray, board, host, lines } = startTray();
    host.acknowledges = false;
    board.run(tray.pressKey(1));
    board.run(tray.pressKey(2));
    board.write(frame('ACK 1') + frame('ACK') + frame('ACK 256'));
    board.run(1000);
    expect(lines.length).toBeGreaterThan(4);
    expect([...new Set(lines.slice(1))]).toEqual([expect.stringMatching(/^EV [0-9A-F]{4} 0 KEY 1$/)]);
    board.write(frame('ACK 0'));
    board.run(100);
    expect(lines.at(-1)).toMatch(/ 1 KEY 2$/);
  });

  it('gives an event up after 5 s, and tells a returning host of faults it missed', () => {
    const { tray, board, host, lines, after } = startTray();
    host.acknowledges = false;
    tray.unplug('spill');
    board.run(1000 + 4500);
    lines.length = 0;
    board.run(700);
    expect(lines.at(-1)).toMatch(/ 0 FAULT SPILL$/);
    host.acknowledges = true;
    expect(after(0)).toEqual([]);
    board.write(frame('PING'));
    expect(after(0)).toEqual(['FAULT SPILL']);
  });

  it('counts from 255 round to 0, and counts every press of one key', () => {
    const { tray, board, lines, after } = startTray();
    for (let press = 0; press < 257; press++) board.run(tray.pressKey(4, 40));
    expect(after(0)).toEqual(Array(257).fill('KEY 4'));
    expect(lines.slice(-2).map((line) => line.split(' ')[2])).toEqual(['255', '0']);
  });

  it('has a new boot id at each start', () => {
    const { tray, board, lines } = startTray();
    for (let start = 0; start < 20; start++) {
      board.restart();
      board.run(50);
      board.run(tray.pressKey('OK'));
    }
    expect(new Set(lines.filter((line) => line.endsWith(' 0 KEY OK'))).size).toBe(20);
  });

  it('knows every key', () => {
    const { tray, after } = startTray();
    const keys = [1, 2, 3, 4, 5, 6, 'LEFT', 'RIGHT', 'OK', 'BACK'];
    expect(keys.flatMap((key) => after(tray.pressKey(key), 0))).toEqual(keys.map((key) => `KEY ${key}`));
  });
});
