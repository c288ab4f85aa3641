import { isDeepStrictEqual } from 'node:util';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { GUARD_MS } from '../../src/protocol/limits';
import { english } from '../../src/words/english';
import { launchWithCamera } from '../rig/chromium';

/** A seat by its player's id, or one of the bar's buttons by the key that is printed on it. */
export type Press = { seat: number } | { cap: string };

export interface PageMemory {
  heapBytes: number;
  /** What the browser itself keeps for the page, such as elements, animations and audio nodes. */
  nativeBytes: number;
  nodes: number;
  listeners: number;
}

/** Small, since with no GPU every frame is drawn by the cores that run the game. */
const VIEWPORT = { width: 480, height: 270 };
const GIVE_UP_MS = 30_000;
/** Long enough for the last animation, tune and toast to end. */
const REST_MS = 5500;

/** Runs in the page: waits until it shows the step, presses, and waits for the next. */
async function pressInPage([step, presses, giveUpMs]: readonly [number, Press[], number]): Promise<void> {
  const shown = (): string | undefined => document.querySelector<HTMLElement>('.table')?.dataset.step;
  const prompt = (): string | undefined => document.querySelector('.prompt')?.textContent;
  const reach = (wanted: number): Promise<void> =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`The page shows step ${shown()}, not ${wanted}.`)), giveUpMs);
      const observer = new MutationObserver(look);
      function look(): void {
        if (shown() !== String(wanted)) return;
        clearTimeout(timer);
        observer.disconnect();
        resolve();
      }
      observer.observe(document, { subtree: true, childList: true, attributeFilter: ['data-step'] });
      look();
    });

  await reach(step);
  for (const press of presses) {
    const button =
      'seat' in press
        ? document.querySelector<HTMLButtonElement>(`.seat[data-seat="${press.seat}"]`)
        : [...document.querySelectorAll<HTMLButtonElement>('.bar button')].find(
            (each) => each.querySelector('kbd')?.textContent === press.cap,
          );
    if (!button || button.disabled)
      throw new Error(`At step ${step} the page does not offer ${JSON.stringify(press)}.`);
    const asked = prompt();
    button.click();
    // The host keeps a half-made answer, so the next press waits until the page has heard of it.
    while (press !== presses.at(-1) && prompt() === asked) await new Promise((resolve) => setTimeout(resolve));
  }
  if (presses.length > 0) await reach(step + 1);
}

/** The real page in Chromium, with its default animation and sound. */
export class Tv {
  readonly errors: string[] = [];
  private lastPress: Press | undefined;

  private constructor(
    readonly browser: Browser,
    private readonly page: Page,
    private readonly devTools: CDPSession,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  /** `film` is the file that its camera plays. */
  static async launch(film: string): Promise<Tv> {
    const browser = await launchWithCamera(film);
    const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: 'no-preference', permissions: ['camera'] });
    return new Tv(browser, page, await page.context().newCDPSession(page));
  }

  async load(url: URL): Promise<void> {
    await this.page.goto(url.href);
  }

  async reload(): Promise<void> {
    await this.page.reload();
  }

  /** Like a person who means it, this waits before it repeats a press. */
  async press(step: number, presses: Press[]): Promise<void> {
    if (presses.length > 0 && isDeepStrictEqual(presses[0], this.lastPress)) await this.page.waitForTimeout(GUARD_MS);
    this.lastPress = presses.at(-1);
    await this.page.evaluate(pressInPage, [step, presses, GIVE_UP_MS] as const);
  }

  reach(step: number): Promise<void> {
    return this.press(step, []);
  }

  async until(state: 'online' | 'offline'): Promise<void> {
    await this.page.getByText(english.common.offline).waitFor({ state: state === 'online' ? 'hidden' : 'visible' });
  }

  async cameraIsLive(): Promise<void> {
    await this.page
      .locator('.status [data-good=true]', { hasText: english.camera.states.dice })
      .waitFor({ state: 'attached' });
  }

  /** Name to drinks, as the seats show them. */
  tallies(): Promise<Record<string, number>> {
    return this.page.evaluate(() =>
      Object.fromEntries(
        [...document.querySelectorAll('.seat')].map((seat) => [
          seat.querySelector('.name')?.textContent ?? '',
          Number(seat.querySelector('.tally')?.textContent),
        ]),
      ),
    );
  }

  async memory(): Promise<PageMemory> {
    await this.page.waitForTimeout(REST_MS);
    // The second collection takes what the first one's finalisers let go.
    await this.devTools.send('HeapProfiler.collectGarbage');
    await this.devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await this.devTools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await this.devTools.send('Memory.getDOMCounters');
    return { heapBytes: usedSize, nativeBytes: embedderHeapUsedSize, nodes, listeners: jsEventListeners };
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}
