import { once } from 'node:events';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { autostartFile, loginFlags } from '../../host/login-item';
import { STARTED_AFTER_MS, type LoginItem } from '../../host/options';
import { packageRoot } from '../../host/paths';
import type { KioskRequest, Machine } from './child';
import { noteOpenKiosk } from './open-kiosk';

/** The offer to translate would cover the game. The address bar's two hidden pages take a second of a core to load. */
export const WITHOUT_FEATURES = '--disable-features=Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup';

interface Fallback {
  dataDir: string;
  /** Without one, the address is printed. */
  browser: string | undefined;
  /** Why the game is shown this way, if the user did not ask for it. */
  why: string | undefined;
}

/** Runs the host in this process and shows it in a browser, until the game is quit or the browser is closed. */
export async function runBrowser(request: KioskRequest, machine: Machine, fallback: Fallback): Promise<void> {
  const { dataDir, browser, why } = fallback;
  const quit = new AbortController();
  const done = once(quit.signal, 'abort');
  if (request.stop.aborted) return;
  request.stop.addEventListener('abort', () => quit.abort());

  // The host starts before anything is said, so that a port in use gets its own message and no talk of browsers.
  const hung = new EventTarget();
  const shell = {
    quit: () => quit.abort(),
    revivePage: () => void hung.dispatchEvent(new Event('hung')),
    loginItem: startAtLogin(request, machine),
  };
  const host = await machine.startHost({ ...request.host, shell });
  let removeNote: (() => void) | undefined;
  try {
    if (why)
      machine.warn(`${why}, so ${browser ? `the game opens in ${basename(browser)}` : 'open the address below'}.`);
    if (browser && request.display) machine.warn('--display needs Electron: a browser picks its own screen.');
    machine.say(host.url);

    const args = browser && browserArgs(browser, host.url, { dataDir, windowed: request.windowed }, machine);
    const shown = args && showUntilClosed(browser, args, { quit: quit.signal, hung }, machine);
    removeNote = noteOpenKiosk(dataDir, host.url);
    await host.ready;
    if (!(await shown)) await done;
  } finally {
    quit.abort();
    await host.close();
    removeNote?.();
  }
}

/** Without Electron, only Linux has a way. Node is named in full, since a desktop's PATH may lack it. */
function startAtLogin(request: KioskRequest, { platform, env }: Machine): LoginItem | undefined {
  if (platform !== 'linux') return undefined;
  const flags = [...loginFlags(request.host, request.windowed), ...(request.browser ? ['--browser'] : [])];
  return autostartFile([process.execPath, join(packageRoot, 'out', 'main', 'cli.js'), ...flags], env);
}

/** Opens the browser again whenever it crashes, or its page does. Returns false if it is not ours to watch. */
async function showUntilClosed(
  browser: string,
  args: string[],
  { quit, hung }: { quit: AbortSignal; hung: EventTarget },
  machine: Machine,
): Promise<boolean> {
  for (;;) {
    const startedAt = performance.now();
    const revive = new AbortController();
    const onHung = (): void => revive.abort();
    hung.addEventListener('hung', onHung);
    const signal = AbortSignal.any([quit, revive.signal]);
    const { ok, reason } = await machine.startChild(browser, args, { env: machine.env, signal }).ended;
    hung.removeEventListener('hung', onHung);
    if (quit.aborted) return true;
    if (revive.signal.aborted) continue;
    if (performance.now() - startedAt < STARTED_AFTER_MS) {
      machine.warn(`${basename(browser)} ended at once (${reason}). The game is still at the address above.`);
      return false;
    }
    if (ok) return true;
    machine.warn(`${basename(browser)} stopped (${reason}), and is opened again.`);
  }
}

function browserArgs(
  browser: string,
  url: string,
  { dataDir, windowed }: { dataDir: string; windowed?: boolean | undefined },
  { isRoot, platform }: Machine,
): string[] {
  const name = basename(browser, '.exe');
  // A snap may not write to hidden folders, and the data folder is in one.
  const profile = browser.startsWith('/snap/')
    ? join(homedir(), 'snap', name, 'common', 'three-man')
    : resolve(dataDir, 'browser', name);
  // Edge's kiosk mode is InPrivate, and would forget at every launch that the camera was allowed.
  const fullScreen = /edge/i.test(name) ? ['--start-fullscreen', `--app=${url}`] : ['--kiosk', url];
  return [
    // A profile of its own makes it a process of its own, which obeys these switches and can be closed.
    `--user-data-dir=${profile}`,
    // On Windows either browser may hand over to a new process of its own, which we could neither watch nor close.
    ...(platform === 'win32' ? ['--do-not-de-elevate', '--edge-skip-compat-layer-relaunch'] : []),
    // Without this, Chromium on Linux lists no voices.
    ...(platform === 'linux' ? ['--enable-speech-dispatcher'] : []),
    // A remote's Home key can reach the browser without passing the page.
    `--homepage=${url}`,
    '--autoplay-policy=no-user-gesture-required',
    // Nothing may pop up over the game: no welcome, no "restore pages?", no keyring password.
    '--no-first-run',
    '--no-default-browser-check',
    '--hide-crash-restore-bubble',
    '--noerrdialogs',
    '--password-store=basic',
    WITHOUT_FEATURES,
    // The page reads the camera, also while something covers it.
    '--disable-background-timer-throttling',
    '--disable-backgrounding-occluded-windows',
    // Chromium refuses to start as root with its sandbox on.
    ...(isRoot ? ['--no-sandbox'] : []),
    ...(windowed ? ['--window-size=1280,720', `--app=${url}`] : fullScreen),
  ];
}
