import { readFileSync } from 'node:fs';
import { loadHex } from '../../../emulator/intel-hex';
import type { Board } from '../../../protocol/serial';
import { Fault, messageOf, say } from '../../../telling/errors';
import { firmwarePath } from '../../paths';

export const PAGE_BYTES = 128;
/** The old Nano's bootloader has the top 2 KiB of the flash. */
const MAX_IMAGE_BYTES = 30_720;
const BLANK = 0xff;

export interface Page {
  address: number;
  bytes: Uint8Array;
}

export function readImage(board: Board): string {
  try {
    return readFileSync(firmwarePath(board), 'utf8');
  } catch (error) {
    throw new Fault(say.flashFaults.noImage({ board, cause: messageOf(error) }), { cause: error });
  }
}

/** Whole pages, from address 0 to the last one that the Intel HEX image uses. */
export function pagesOf(hex: string): Page[] {
  const flash = loadHex(hex);
  let size = flash.length;
  while (flash[size - 1] === BLANK) size--;
  if (size === 0) throw new Error('The firmware image is empty.');
  if (size > MAX_IMAGE_BYTES)
    throw new Error(`The firmware image has ${size} bytes, and only ${MAX_IMAGE_BYTES} fit below the bootloader.`);
  return Array.from({ length: Math.ceil(size / PAGE_BYTES) }, (_, index) => ({
    address: index * PAGE_BYTES,
    bytes: flash.subarray(index * PAGE_BYTES, (index + 1) * PAGE_BYTES),
  }));
}

/** The version with which this copy's image greets. A missing image is reported when somebody tries to flash it. */
export function imageVersion(board: Board): string | undefined {
  try {
    return /HELLO [A-Z]+ \d+ ([!-~]+)/.exec(Buffer.from(loadHex(readImage(board))).toString('latin1'))?.[1];
  } catch {
    return undefined;
  }
}
