/** Red, green, blue and alpha for each pixel, row by row, as a canvas gives them. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface SeenDie {
  face: 1 | 2 | 3 | 4 | 5 | 6;
  /** Its centre and the length of its side, in pixels. */
  x: number;
  y: number;
  size: number;
}

export interface DiceReading {
  dice: SeenDie[];
  /** The game may accept it without asking. */
  sure: boolean;
}

/** A die as a game's camera reports it. */
export interface WatchedDie extends Omit<SeenDie, 'face'> {
  /** Unset for a thing that lies like a die and cannot be read. */
  face?: SeenDie['face'];
  /** Its face is beyond doubt. */
  sure: boolean;
}

/** A throw that the camera has seen. A better look at it comes under the same number. */
export interface WatchedThrow {
  number: number;
  /** There may be more or fewer than were awaited. */
  dice: WatchedDie[];
  /** The game may call it without asking. */
  sure: boolean;
  /** The dice came out of a hand where they lie, so they were probably not thrown. */
  placed: boolean;
  /** How long ago the first of its dice came into view. */
  ageMs: number;
}

/** How many dice the game is waiting for. With `orTwo`, two players have a die each and may throw at once. */
export interface AwaitedDice {
  count: number;
  orTwo?: boolean;
}

/** What the camera makes of its picture as a whole. It cannot see in the last three. */
export type Sight = 'starting' | 'watching' | 'dice' | 'dark' | 'covered' | 'frozen';

export type Advice = 'too-dark' | 'too-far' | 'glare';

/** How much of each edge of the picture lies outside the tray, in percent. */
export type Area = Record<'left' | 'top' | 'right' | 'bottom', number>;
