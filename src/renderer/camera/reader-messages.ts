import type { Face } from '../../game/model/dice';
import type { AwaitedDice, Confirmation, Sighting } from '../../protocol/camera';
import type { Sight } from '../../vision/picture';
import type { Preview } from '../../vision/practice';

export interface ToReader {
  /** Unset when time has passed with no picture. */
  frame: ImageBitmap | undefined;
  atMs: number;
  awaited: AwaitedDice;
  /** The picture is of another camera or area, so the same dice have other places. */
  afresh: boolean;
  /** Somebody is looking at what the reader sees. */
  preview: boolean;
  confirmations: Confirmation[];
  keepCorrected: boolean;
}

export interface FromReader {
  sight: Sight;
  isCalm: boolean;
  sightings: Sighting[];
  preview: Preview | undefined;
  corrected: { jpeg: string; faces: Face[] }[];
}
