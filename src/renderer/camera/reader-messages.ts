import type { Face } from '../../../game/model/dice';
import type { Lesson, Sighting } from '../../../protocol/camera';
import type { Preview } from '../../../vision/practice';

export interface ToReader {
  frame: ImageBitmap;
  /** A reading is wanted even if nothing has moved. */
  asked: boolean;
  /** The camera screen is open. */
  preview: boolean;
  lessons: Lesson[];
  keepCorrected: boolean;
}

export interface FromReader {
  sighting: Sighting | undefined;
  preview: Preview | undefined;
  corrected: { jpeg: string; faces: Face[] }[];
  /** A live sensor has noise, so two frames are never quite the same. */
  sameAsLast: boolean;
}
