/** Puts a character together: its head, the face of its mood, and the Helmet. */
import { HEADS } from './heads';
import { INK, line, oval, pair, patch, solid, WHITE, type Shape } from './shapes';

export type Mood = 'idle' | 'cheer' | 'wince' | 'roll' | 'gasp' | 'asleep';

const MOUTH = '#7a1d24';
const TONGUE = '#ff7f8e';

const whites = pair(solid(oval(36, 51, 7.5, 8.5), WHITE));
const pupils = (across: number, down: number, size = 4): Shape =>
  patch(`${oval(36 + across, 51 + down, size)}${oval(64 + across, 51 + down, size)}`, INK);

const FACES: Record<Mood, Shape[]> = {
  idle: [whites, pupils(0, 1), line('M41 73q9 8 18 0')],
  cheer: [
    whites,
    pair(line('M31.5 54q4.5-8 9 0')),
    solid('M37 70h26q-1 14-13 14T37 70z', MOUTH),
    patch('M43 80q7-6 14 0-7 5-14 0z', TONGUE),
  ],
  wince: [whites, pair(line('M32 47l8 4-8 4')), solid('M38 72h24v9H38z', WHITE), line('M46 72v9M54 72v9')],
  roll: [
    whites,
    pupils(2.5, 2),
    pair(line('M27 39l15 4')),
    solid('M53 76q1 8 6 6t1-9z', TONGUE),
    line('M41 76q11 2 20-4'),
  ],
  gasp: [whites, pupils(0, 0, 2.2), solid(oval(50, 77, 5, 6.5), MOUTH)],
  asleep: [whites, pair(line('M29 51q7 5 14 0')), line('M45 76h10')],
};

/** A beer case with eyeholes, feathers and a band of lights. The holes are true holes, so the wearer's eyes show. */
export const WORN_HELMET: Shape[] = [
  solid('M45 20C35 14 31 6 32-3c9 4 16 12 17 23z', '#ffb627'),
  solid('M54 20c3-11 8-18 17-21 0 9-4 16-13 21z', '#58b7ff'),
  solid('M47 20C43 8 46-2 53-9c4 9 5 19 2 29z', '#f04a3e'),
  solid(`M11 18v50h30l3-7h12l3 7h30V18z${oval(36, 51, 10)}${oval(64, 51, 10)}`, '#cf9a48'),
  patch('M12.5 23h75v14h-75z', '#1d4f9e'),
  patch([22, 36, 50, 64, 78].map((x) => oval(x, 30, 3.6)).join(''), '#fff1a8'),
];

/** The head, the face and whatever lies over the face. */
export function drawingOf(look: number, mood: Mood): Shape[][] {
  const { shapes = [], front = [] } = HEADS[look % HEADS.length] ?? {};
  return [shapes, FACES[mood], front];
}
