import { describe, expect, it } from 'vitest';
import { milliamps } from '../../src/emulator';
import { Random } from '../../src/random/random';
import { BEAT_MS, colourAt, lastsMs } from '../../src/show/animations';
import { GAMMA } from '../../src/show/painter';
import { effectFor } from '../../src/host/lights/lights';
import { encodeLine } from '../../src/protocol/serial';
import { EVERY_CUE } from '../support/wled';
import { frame, startHelmet } from './bench';

const TIMED = ['DRINK 2', 'SOCIAL', 'DOUBLES', 'SLOPPY', 'CROWN'];
const IDLE_MILLIAMPS = 130;

/** When a level rose again after falling, by more than rounding can explain. */
function flashTimes(frames, levelOf, swing) {
  const times = [];
  let rising = false;
  let extreme = Infinity;
  for (const { atMs, leds } of frames) {
    const level = levelOf(leds);
    if (rising ? level > extreme : level < extreme) extreme = level;
    if (Math.abs(level - extreme) <= swing) continue;
    rising = !rising;
    extreme = level;
    if (rising) times.push(atMs);
  }
  return times;
}

const isIdle = (leds) => milliamps(leds) < IDLE_MILLIAMPS && leds.every((led) => led.red > led.blue && led.green > 0);

/** `leastFlashes` shows that every LED was put to the test. */
function expectWithinLimits(frames, leastFlashes) {
  const currents = frames.map(({ leds }) => milliamps(leds));
  expect(Math.max(...currents)).toBeLessThanOrEqual(350);
  expect(Math.min(...currents)).toBeGreaterThanOrEqual(40);
  const pureRed = ({ red, green, blue }) => red > 20 && red / (red + green + blue) >= 0.8;
  expect(frames.flatMap(({ leds }) => leds.filter(pureRed))).toEqual([]);

  for (let led = 0; led < 60; led++) {
    const times = flashTimes(frames, (leds) => leds[led].red + leds[led].green + leds[led].blue, 3);
    expect(times.length).toBeGreaterThanOrEqual(leastFlashes);
    const threeInASecond = times.filter((atMs, i) => times[i + 2] - atMs < 1000);
    expect(threeInASecond, `LED ${led}`).toEqual([]);
  }
}

describe('the helmet', () => {
  it('greets, answers pings, and idles on 60 LEDs', () => {
    const { helmet, board, lines } = startHelmet();
    board.write(frame('PING'));
    board.run(100);
    expect(lines).toEqual(['HELLO HELMET 1 1.1.0', 'HELLO HELMET 1 1.1.0']);
    expect(helmet.leds).toHaveLength(60);
    expect(isIdle(helmet.leds)).toBe(true);
  });

  it('shows each effect in its own colours, then idles again', () => {
    const looks = TIMED.map((effect) => {
      const frames = startHelmet().show(effect, 5200);
      expect(isIdle(frames.at(-1).leds), effect).toBe(true);
      const { leds } = frames.reduce((a, b) => (milliamps(b.leds) > milliamps(a.leds) ? b : a));
      expect(milliamps(leds), effect).toBeGreaterThan(2 * IDLE_MILLIAMPS);
      return JSON.stringify(leds);
    });
    expect(new Set(looks).size).toBe(TIMED.length);
  });

  it.each([
    ['DRINK 3 AND MORE', 3],
    ['DRINK 256', 6],
    ['DRINK', 1],
  ])('pulses for %s', (effect, pulses) => {
    expect(flashTimes(startHelmet().show(effect, 5000), milliamps, 150)).toHaveLength(pulses);
  });

  it.each(EVERY_CUE.filter(effectFor))('draws %j as the host does, beat for beat', (cue) => {
    const [count, brightness] = [12, 1];
    const { board, frames } = startHelmet();
    // So few LEDs stay under the current cap at full brightness, or nearly. What the cap takes is allowed for below.
    board.write(frame(`ASK 0001 SET ${count} ${100 * brightness}`));
    board.write(frame('SHOW 00A1 0 OFF'));
    board.run(700);
    const first = frames.length;
    board.write(encodeLine({ type: 'SHOW', boot: '00A1', seq: 1, effect: effectFor(cue) }));
    const beats = Math.min(lastsMs(cue) / BEAT_MS, 12);
    for (let beat = 0; beat < beats + 2; beat++) {
      board.write(frame('PING'));
      board.run(BEAT_MS);
    }

    const drawn = (beat) => {
      const leds = Array.from({ length: count }, (_, led) =>
        colourAt(cue, beat * BEAT_MS, ((led + count / 2) % count) / count).map((seen) => 255 * seen ** GAMMA),
      );
      const power = Math.min(1, 336 / ((leds.flat().reduce((a, b) => a + b) * 20) / 255));
      return leds.map((led) => led.map((level) => level * power));
    };
    // The firmware softens pure red and raises blue to its floor, which moves a level by up to this much.
    const isLike = (beat) => (shown) =>
      drawn(beat).every(([red, green, blue], led) => {
        const has = shown.leds[led];
        const slack = 8 + (green + blue < red / 3 ? red / 6 : 0);
        return (
          Math.abs(has.red - red) < 16 &&
          Math.abs(has.green - green) < slack + 8 &&
          Math.abs(has.blue - blue) < slack + 44
        );
      });
    let later = frames.slice(first);
    for (let beat = 0; beat < beats; beat++) {
      const at = later.findIndex((shown) => shown.atMs >= frames[first].atMs + beat * BEAT_MS && isLike(beat)(shown));
      expect(at, `beat ${beat}`).toBeGreaterThanOrEqual(0);
      expect(later[at].atMs - frames[first].atMs).toBeLessThan((beat + 2.5) * BEAT_MS + 30 * beat);
      later = later.slice(at + 1);
    }
  });

  it('crowns in the colour given, or in gold', () => {
    const colour = (effect) => startHelmet().show(effect, 2500).at(-1).leds[30];
    expect(colour('CROWN 0000FF')).toEqual({ red: 0, green: 0, blue: expect.toSatisfy((blue) => blue > 50) });
    const gold = colour('CROWN');
    expect(gold.green / gold.red).toBeCloseTo((217 / 255) ** GAMMA, 1);
    expect(colour('CROWN PURPLE')).toEqual(gold);
  });

  it('stays off while the host is there, and idles once it is silent', () => {
    const { helmet, board, show } = startHelmet();
    show('OFF', 0);
    for (let second = 0; second < 5; second++) {
      board.write(frame('PING'));
      board.run(1000);
    }
    expect(helmet.leds.every(({ red, green }) => red + green === 0)).toBe(true);
    board.run(3200);
    expect(isIdle(helmet.leds)).toBe(true);
  });

  it('acknowledges a repeat or an unknown effect without acting, and acts for a new host', () => {
    const { helmet, board, lines } = startHelmet();
    const send = (text, ms = 800) => (board.write(frame(text)), board.run(ms));
    send('SHOW 00A1 7 DRINK 1', 2000);
    for (const text of ['SHOW 00A1 7 SOCIAL', 'SHOW 00A1 8 DISCO', 'SHOW 00A1 256 SOCIAL', 'SHOW A1 9 SOCIAL']) {
      send(text);
      expect(isIdle(helmet.leds), text).toBe(true);
    }
    send('SHOW 00A2 8 SOCIAL');
    expect(isIdle(helmet.leds)).toBe(false);
    expect(lines.slice(1)).toEqual(['ACK 7', 'ACK 7', 'ACK 8', 'ACK 8']);
  });

  it('holds its limits and loses no command under rapid retriggering', () => {
    const { frames, lines, show } = startHelmet();
    const random = new Random(3);
    const effects = [
      ...TIMED,
      'OFF',
      'OFF',
      'IDLE',
      'FLAG',
      'RACE',
      'DUEL FF0000 FFFFFF',
      'GLOW FF0000 10 1',
      'CROWN FFFFFF',
      'CROWN FF0000',
      'CROWN 000000',
    ];
    const commands = 150;
    show('CROWN FFFFFF', 2200);
    for (let i = 1; i < commands; i++) {
      show(effects[Math.floor(random.between(0, effects.length))], random.between(0, i < 60 ? 50 : 300));
    }
    show('CROWN FF0000', 2200);
    expect(lines.slice(1)).toEqual(Array.from({ length: commands + 1 }, (_, seq) => `ACK ${seq}`));

    expectWithinLimits(frames, 6);
  });

  it('holds its limits at any LED count and brightness, and while they change', () => {
    const { helmet, board, frames, show } = startHelmet();
    const random = new Random(5);
    const choices = [
      [60, 100],
      [1, 10],
      [60, 10],
      [2, 100],
      [1, 100],
      [3, 10],
      [7, 100],
      [23, 55],
    ];
    for (const [id, [count, percent]] of choices.entries()) {
      show('CROWN FFFFFF', 900);
      board.write(frame(`ASK 000${id} SET ${count} ${percent}`));
      for (const effect of ['CROWN FF0000', 'DRINK 6', 'OFF', 'SOCIAL']) show(effect, random.between(150, 500));
      show('IDLE', 300);
      const lit = helmet.leds.filter((led) => milliamps([led]) > 0);
      expect(lit).toEqual(helmet.leds.slice(0, count));
    }
    expectWithinLimits(frames, 2);
  });
});
