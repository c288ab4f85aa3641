import { describe, expect, it } from 'vitest';
import { STACK_MARGIN_BYTES } from '../../scripts/bench/tray/scenes';
import { frame, startTray } from './bench';

const TWO_DICE = ['ROLLING', 'SETTLED 2 2'];

describe.each([10, 80])('the tray at %i samples a second', (samplesPerSecond) => {
  it('reports throws, a second die beside the first, and picking up', () => {
    const { tray, after } = startTray({ samplesPerSecond });
    expect(after(tray.throwDice(2))).toEqual(TWO_DICE);
    expect(after(tray.pickUp(1))).toEqual(['SETTLED 1 0']);
    expect(after(tray.throwDice(1))).toEqual(['ROLLING', 'SETTLED 2 1']);
    expect(after(tray.pickUp())).toEqual(['EMPTY']);
    expect(after(tray.throwDice(2, { lost: 1 }))).toEqual(['ROLLING', 'SETTLED 1 1']);
  });

  it('reports a tilt inside the throw that it spoils', () => {
    const { tray, board, after } = startTray({ samplesPerSecond });
    tray.throwDice(2);
    board.run(300);
    expect(after(tray.tilt(15), 2000)).toEqual(['ROLLING', expect.stringMatching(/^TILT 1[3-6]$/)]);
    expect(after(tray.tilt(0))).toEqual(['LEVEL', 'SETTLED 2 2']);
  });
});

describe('the tray', () => {
  it('takes a steady, silent finger for no throw, once it has heard dice', () => {
    const { tray, board, after } = startTray();
    after(tray.throwDice(2));
    after(tray.pickUp());
    tray.physics.addWeight(board.nowMs, 150, 9);
    expect(after(150)).toEqual(['SETTLED 2 0']);
  });

  it('counts dice through a noise that never stops', () => {
    const { tray, board, after } = startTray();
    for (let ms = 0; ms < 5000; ms += 200) tray.physics.knock(board.nowMs + ms, 0.5);
    after(500);
    expect(after(tray.throwDice(2), 2200)).toContain('SETTLED 2 2');
  });

  it('reports a bump and a spill, and weighs on while wet', () => {
    const { tray, after } = startTray();
    expect(after(tray.bump())).toEqual(['BUMP']);
    expect(after(tray.spill(4.5))).toEqual(['SPILL', 'SETTLED 1 0']);
    expect(after(tray.throwDice())).toEqual(TWO_DICE);
    expect(after(tray.wipe(), 2500)).toContain('DRY');
  });

  it('keeps its stack clear while it records, is watched, calibrates and is tilted in a throw', () => {
    const { tray, board, lines } = startTray({ samplesPerSecond: 80 });
    for (const [id, ask] of ['CAL EMPTY', 'BASE', 'CAL LEVEL', 'SET 5 31', 'BASE'].entries()) {
      for (const text of ['RECORD', 'WATCH', `ASK 000${id} ${ask}`]) board.write(frame(text));
      board.run(tray.throwDice(2) / 2);
      board.run(tray.tilt(15) + tray.pressKey(3));
      board.run(tray.tilt(0) + 800);
      board.run(tray.pickUp() + 500);
    }
    for (const start of ['RAW', 'READ', 'ANS', 'EV']) expect(lines.some((line) => line.startsWith(start))).toBe(true);
    expect(board.spareBytes).toBeGreaterThanOrEqual(STACK_MARGIN_BYTES);
  });

  it('calls a lost die after a coin has been tossed in and the tray emptied', () => {
    const { tray, after } = startTray();
    after(tray.throwDice(2));
    after(tray.tossStray(5.7));
    after(Math.max(tray.takeOutStrays(), tray.pickUp()), 2500);
    expect(after(tray.throwDice(2, { lost: 1 })).at(-1)).toMatch(/^SETTLED 1 1/);
  });

  it('mends a zero that was taken with dice in the tray', () => {
    const { tray, board, after } = startTray();
    after(tray.throwDice(2));
    board.restart();
    expect([...after(500), ...after(tray.pickUp())]).toEqual([]);
    expect(after(tray.throwDice(2))).toEqual(TWO_DICE);
  });

  it('takes half a die of beer as its new zero', () => {
    const { tray, after } = startTray();
    expect(after(tray.spill(2.25, { reachesGutter: false }), 5000)).toEqual([]);
    expect(after(tray.throwDice(2))).toEqual(TWO_DICE);
  });

  it('follows a zero that drifts by more than a die', () => {
    const { tray, after } = startTray({ driftGrams: 5, wildShare: 0.03 });
    expect(after(30_000)).toEqual([]);
    expect(after(tray.throwDice(2))).toEqual(TWO_DICE);
  });

  it('does not call a die that was put down a throw, but counts it with the next', () => {
    const { tray, after } = startTray();
    expect(after(tray.placeDie())).toEqual(['SETTLED 1 0']);
    expect(after(tray.throwDice(1))).toEqual(TWO_DICE);
  });
});

describe('a failed sensor', () => {
  it.each(['motion', 'spill'])('(%s) is reported once, and dice are still counted', (sensor) => {
    const { tray, after } = startTray({}, (tray) => tray.unplug(sensor));
    expect(after(0)).toEqual([`FAULT ${sensor.toUpperCase()}`]);
    expect(after(tray.throwDice(2))).toEqual(TWO_DICE);
  });

  it('(scale) in mid-throw is no lost die, leaves a keypad, and may come back', () => {
    const { tray, after } = startTray();
    const events = after(tray.throwDice(2), 0);
    tray.unplug('scale');
    expect([...events, ...after(1000)]).toEqual(['ROLLING', 'SETTLED 0 0', 'FAULT SCALE']);
    expect(after(tray.pressKey(3))).toEqual(['KEY 3']);
    tray.plugIn('scale');
    expect(after(0)).toEqual(['SETTLED 2 0']);
  });

  it('(piezo) is noticed from silent throws, which still count', () => {
    const { tray, after } = startTray({}, (tray) => tray.unplug('piezo'));
    const play = () => [...after(tray.throwDice(2)), ...after(tray.pickUp())];
    const round = [...TWO_DICE, 'EMPTY'];
    expect([play(), play(), play()]).toEqual([round, round, [...TWO_DICE, 'FAULT PIEZO', 'EMPTY']]);
    expect(after(tray.throwDice(1))).toEqual(['ROLLING', 'SETTLED 1 1 DOUBT']);
  });

  it('(piezo) in the middle of a night costs one throw its count', () => {
    const { tray, after } = startTray();
    const play = () => [...after(tray.throwDice(2)), ...after(tray.pickUp())];
    play();
    tray.unplug('piezo');
    expect([play(), play()]).toEqual([
      ['SETTLED 2 0', 'EMPTY'],
      [...TWO_DICE, 'EMPTY'],
    ]);
  });

  it('(a stuck key) leaves the other keys working', () => {
    const { tray, after } = startTray();
    tray.pressKey(5, 60_000);
    expect(after(10_000)).toEqual(['KEY 5', 'FAULT KEYPAD']);
    expect(after(tray.pressKey(2))).toEqual(['KEY 2']);
  });

  it('(a jammed I2C bus) does not hang the tray', () => {
    const { tray, after } = startTray();
    tray.motion.jammed = true;
    expect(after(500)).toEqual(['FAULT MOTION']);
    expect(after(tray.throwDice(2))).toEqual(TWO_DICE);
  });

  it('(an accelerometer that has reset, at its other address) is woken again', () => {
    const { tray, after } = startTray({ motionAddress: 0x69 });
    tray.motion.reset();
    expect(after(500)).toEqual([]);
    expect(after(tray.bump())).toEqual(['BUMP']);
  });
});
