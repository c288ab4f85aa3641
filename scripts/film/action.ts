/** What happens under the camera, frame by frame: an arm that throws, hovers and picks up, and a box that slides. */
import { FACES, type Face } from '../../src/game/model/dice';
import { Random } from '../../src/random/random';
import { distance, type Point } from '../../src/vision/maths';

export interface PosedDie extends Point {
  face: Face;
  angle: number;
  /** Tells one die from another of the same face. */
  make: number;
  /** How far it travels while the shutter is open. */
  smear?: Point;
  /** It lies on an open hand, and not under it. */
  onPalm?: boolean;
}

export interface Pose {
  dice: PosedDie[];
  /** The middle of the palm. The arm comes from below. */
  hand?: Point;
  /** How far the box has slid from where it began. The dice's places do not include it. */
  box: Point;
}

export interface Stage {
  width: number;
  height: number;
  diePx: number;
  fps: number;
}

/** A throw as it really was. */
export interface Truth {
  faces: Face[];
  restMs: number;
}

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export class Action {
  readonly poses: Pose[] = [];
  readonly truths: Truth[] = [];
  readonly random: Random;
  lying: PosedDie[] = [];
  private hand: Point;
  private box = { x: 0, y: 0 };

  constructor(
    readonly stage: Stage,
    seed: number,
  ) {
    this.random = new Random(seed);
    this.hand = this.outOfView();
  }

  get nowMs(): number {
    return (1000 * this.poses.length) / this.stage.fps;
  }

  /** A hand that is in the picture is never quite still. */
  wait(ms: number, swayPx = 2): this {
    const middle = this.hand;
    return this.during(ms, () => {
      const turn = this.nowMs / 230;
      this.hand = { x: middle.x + swayPx * Math.sin(turn), y: middle.y + swayPx * Math.cos(1.7 * turn) };
    });
  }

  moveHand(to: Point, ms: number): this {
    const from = this.hand;
    return this.during(ms, (share) => (this.hand = between(from, to, share * share * (3 - 2 * share))));
  }

  withdraw(ms = 300): this {
    return this.moveHand(this.outOfView(), ms);
  }

  /** The fingers stay at the picture's lower edge, clear of the dice. */
  toEdge(ms = 250): this {
    return this.moveHand({ x: this.hand.x, y: this.stage.height + 3.5 * this.stage.diePx }, ms);
  }

  /** The dice leave the hand, show other faces as they tumble, and slow down. One stops before the other. */
  throw(faces: Face[], handStays = false): this {
    const { width, height, diePx, fps } = this.stage;
    this.moveHand({ x: this.random.between(0.3, 0.7) * width, y: height + diePx }, 250);
    const from = { x: this.hand.x, y: this.hand.y - 3 * diePx };
    const flights = this.placesFor(faces).map((die) => ({ die, ms: this.random.between(450, 1000) }));
    const [handFrom, handTo] = [this.hand, handStays ? { ...this.hand, y: height + 3.5 * diePx } : this.outOfView()];
    const [startMs, longestMs] = [this.nowMs, Math.max(...flights.map(({ ms }) => ms))];
    const old = this.lying;
    this.during(longestMs, (share) => {
      this.hand = between(handFrom, handTo, Math.min(1, 1.5 * share));
      const tumbling = flights.map(({ die, ms }): PosedDie => {
        const left = share === 1 ? 0 : Math.max(0, 1 - (this.nowMs + 1000 / fps - startMs) / ms);
        if (left === 0) return die;
        // The shutter is open for a thirtieth of a second.
        const smear = between({ x: 0, y: 0 }, { x: die.x - from.x, y: die.y - from.y }, (66 * left) / ms);
        const face = left * ms < 60 ? die.face : this.random.pick(FACES);
        return { ...die, ...between(die, from, left * left), face, angle: die.angle + 9 * left, smear };
      });
      this.lying = [...old, ...tumbling];
    });
    this.truths.push({ faces: faces.toSorted(), restMs: this.nowMs - 1000 / fps });
    return this;
  }

  /** The hand covers each die in turn, and may push it a little before it takes it. */
  pickUp(msEach = 400, dice = this.lying): this {
    for (const { make } of dice) {
      const die = this.lying.find((each) => each.make === make);
      if (!die) continue;
      this.moveHand(this.over(die), msEach).wait(msEach / 4);
      this.lying = this.lying.filter((other) => other !== die);
    }
    return this;
  }

  hover(ms: number): this {
    const [die] = this.lying;
    return die ? this.moveHand(this.over(die), 350).wait(ms, 6) : this;
  }

  /** Each die is put down under the fingers, and shows when they let go. */
  place(faces: Face[]): this {
    for (const die of this.placesFor(faces)) {
      this.moveHand(this.over(die), 450).wait(200);
      this.lying = [...this.lying, die];
      this.wait(250);
    }
    return this.withdraw(400);
  }

  /** The dice lie on an open hand in the middle of the picture, before they are thrown. */
  showInPalm(faces: Face[], ms: number): this {
    const { width, height, diePx } = this.stage;
    const palm = { x: width / 2, y: 0.7 * height };
    const old = this.lying;
    this.moveHand(palm, 300);
    const held = this.placesFor(faces).map((die, at) => ({ ...die, ...palm, x: palm.x + (at - 0.5) * 1.3 * diePx }));
    this.lying = [...old, ...held.map((die) => ({ ...die, onPalm: true }))];
    this.wait(ms);
    this.lying = old;
    return this;
  }

  slide(by: Point, ms = 200): this {
    const [from, to] = [this.box, { x: this.box.x + by.x, y: this.box.y + by.y }];
    return this.during(ms, (share) => (this.box = between(from, to, share)));
  }

  /** One throw as a table makes it, from picking up the last dice to looking at the new ones. Some are disturbed. */
  playTurn(faces: Face[], leavesOld = false): this {
    const { random, box } = this;
    const { diePx } = this.stage;
    if (!leavesOld) this.pickUp(random.between(250, 450));
    if (random.next() < 0.5) this.withdraw().wait(random.between(100, 900));
    this.throw(faces, random.next() < 0.5).wait(random.between(800, 1500), random.between(1, 8));
    const trouble = random.next();
    if (trouble < 0.15) this.hover(random.between(300, 1500)).toEdge().wait(500);
    else if (trouble < 0.3)
      this.slide({ x: random.between(-0.6, 0.6) * diePx - box.x, y: random.between(-0.6, 0.6) * diePx - box.y }).wait(
        900,
      );
    return this;
  }

  private during(ms: number, change: (share: number) => void): this {
    const frames = Math.max(1, Math.round((ms * this.stage.fps) / 1000));
    for (let frame = 1; frame <= frames; frame++) {
      change(frame / frames);
      this.poses.push({ dice: this.lying, hand: this.hand, box: this.box });
    }
    return this;
  }

  private over({ x, y }: Point): Point {
    return { x: x + this.box.x, y: y + this.box.y + this.stage.diePx };
  }

  private outOfView(): Point {
    return { x: this.stage.width / 2, y: this.stage.height + 9 * this.stage.diePx };
  }

  private placesFor(faces: Face[]): PosedDie[] {
    const { width, height, diePx } = this.stage;
    const dice: PosedDie[] = [];
    for (const face of faces)
      for (;;) {
        const x = this.random.between(2 * diePx, width - 2 * diePx);
        const y = this.random.between(2 * diePx, height - 3 * diePx);
        if ([...this.lying, ...dice].some((other) => distance(other, { x, y }) < 1.5 * diePx)) continue;
        dice.push({
          x,
          y,
          face,
          angle: this.random.between(0, 2 * Math.PI),
          make: Math.floor(this.random.next() * 1e9),
        });
        break;
      }
    return dice;
  }
}
