/** Puts firmware on an Arduino through its bootloader. */
import type { Board } from '../../../protocol/serial';
import { Fault, say } from '../../../telling/errors';
import type { OpenFlashPort } from '../ports';
import { openFlashPort } from '../serial-port';
import { pagesOf, readImage } from './image';
import { openBootloader, type Bootloader } from './stk500';

/** The Uno and the new Nano, then the old Nano. Each gets a second chance, which leaves time for a reset by hand. */
const BAUD_RATES = [115_200, 57_600, 115_200, 57_600];
/** The ATmega328P and the 328PB. */
const SIGNATURES = ['1e950f', '1e9516'];
const TRIES_PER_STEP = 4;

/** `onProgress` goes from 0, once the bootloader has answered, to 1. Rejects with a sentence for the screen. */
export async function flashBoard(board: Board, path: string, onProgress: (done: number) => void): Promise<void> {
  await flashImage(readImage(board), openFlashPort, path, onProgress);
}

export async function flashImage(
  hex: string,
  open: OpenFlashPort,
  path: string,
  onProgress: (done: number) => void,
): Promise<void> {
  const pages = pagesOf(hex);
  const bootloader = await openBootloader(open, path);
  try {
    const baudRate = await findBaudRate(bootloader, path);

    /** Repeats a step that noise has spoilt. */
    const insist = async <Result>(step: () => Promise<Result | false | undefined>): Promise<Result> => {
      for (let tries = 1; ; tries++) {
        const result = await step();
        if (result) return result;
        if (tries === TRIES_PER_STEP || !((await bootloader.sync()) || (await reach(bootloader, baudRate))))
          throw new Fault(say.flashFaults.silent({ path }));
      }
    };

    const signature = (await insist(() => bootloader.readSignature())).toString('hex');
    if (!SIGNATURES.includes(signature)) throw new Fault(say.flashFaults.wrongChip({ path, signature }));

    onProgress(0);
    for (const [index, page] of pages.entries()) {
      await insist(() => bootloader.writePage(page));
      onProgress((index + 1) / pages.length / 2);
    }
    // A pass of its own, since a damaged address would have sent a later page over an earlier one.
    for (const [index, { address, bytes }] of pages.entries()) {
      if (!(await readsAs(bytes, () => insist(() => bootloader.readPage(address)))))
        throw new Fault(say.flashFaults.differs({ path }));
      onProgress((pages.length + index + 1) / pages.length / 2);
    }
    await bootloader.leave();
  } finally {
    await bootloader.close();
  }
}

/** The protocol has no checksum, so a reading that differs may itself be the damaged one. */
async function readsAs(bytes: Uint8Array, read: () => Promise<Buffer>): Promise<boolean> {
  for (let tries = 0; tries < TRIES_PER_STEP; tries++) if ((await read()).equals(bytes)) return true;
  return false;
}

async function findBaudRate(bootloader: Bootloader, path: string): Promise<number> {
  for (const baudRate of BAUD_RATES) if (await reach(bootloader, baudRate)) return baudRate;
  throw new Fault(say.flashFaults.noBootloader({ path }));
}

async function reach(bootloader: Bootloader, baudRate: number): Promise<boolean> {
  await bootloader.restart(baudRate);
  return (await bootloader.sync()) || bootloader.sync();
}
