import type { EmulatedTray } from '../../../emulator';
import type { Face } from '../../../game/model/dice';
import type { BenchVerb } from '../../../protocol/hardware';

/** Each step acts on the tray and yields how many milliseconds pass before the next. */
export type Scene = Generator<number, void, undefined>;

/** Long enough for a load cell at 10 samples a second to settle. */
const SETTLE_MS = 1000;
/** In grams, in the order in which they are swapped in. */
const DICE = [4.5, 2.5, 8.8, 28];
const BASS_MS = 60_000;

/** The first die of a split roll is left lying, as people do. */
function* clearFor(tray: EmulatedTray, dice: number): Scene {
  if (tray.diceInTray + dice > 2) yield tray.pickUp() + SETTLE_MS;
}

/** What a person does at the tray. The tray reads no faces, so a good throw ends with keying them in. */
export function* scene(tray: EmulatedTray, verb: BenchVerb, faces: Face[]): Scene {
  switch (verb) {
    case 'throw':
      yield* clearFor(tray, faces.length);
      yield tray.throwDice(faces.length) + SETTLE_MS;
      for (const face of faces) yield tray.pressKey(face) + 150;
      return;
    case 'lose':
      yield* clearFor(tray, faces.length);
      return yield tray.throwDice(faces.length, { lost: 1 }) + SETTLE_MS;
    case 'tilt':
      yield* clearFor(tray, faces.length);
      tray.throwDice(faces.length);
      yield 150;
      yield tray.tilt(15) + 700;
      return yield tray.tilt(0) + SETTLE_MS;
    case 'bump':
      return yield tray.bump() + SETTLE_MS;
    case 'spill':
      return yield tray.spill();
    case 'wipe':
      return yield tray.wipe() + SETTLE_MS;
    case 'place':
      return yield tray.placeDie();
    case 'toss':
      yield* clearFor(tray, 2);
      return yield tray.throwDice(1) + SETTLE_MS;
    case 'snatch':
      yield* clearFor(tray, 2);
      yield tray.throwDice(2) + 100;
      return yield tray.pickUp(1) + SETTLE_MS;
    case 'coin':
    case 'cap':
      return yield tray.tossStray(verb === 'coin' ? 5.7 : 2.2) + SETTLE_MS;
    case 'lean':
      return yield tray.lean(500, 3000) + SETTLE_MS;
    case 'swap':
      yield* clearFor(tray, 2);
      return tray.swapDice(DICE[(DICE.indexOf(tray.physics.dieGrams) + 1) % DICE.length] ?? 4.5);
    case 'bass':
      return tray.physics.bass(tray.board.nowMs, BASS_MS, 0.1, 0);
    case 'slope':
      return yield tray.tilt(4) + SETTLE_MS;
    case 'pick-up':
      // One hand empties the tray, of coins and caps too.
      yield Math.max(tray.takeOutStrays(), tray.diceInTray > 0 ? tray.pickUp() : 0) + SETTLE_MS;
  }
}
