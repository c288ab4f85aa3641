import { chromium, type Browser, type BrowserContext, type LaunchOptions, type Page } from 'playwright-core';
import { findBrowser } from '../../src/cli/kiosk/find-browser';
import { WITHOUT_FEATURES } from '../../src/cli/kiosk/run-browser';

export const FULL_HD = { width: 1920, height: 1080 };

/** Headless, with sound, and with no graphics card: every frame is drawn by the cores that run the game. */
function options(args: string[] = []): LaunchOptions {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('This needs Chromium, Chrome or Edge, and none was found.');
  return { executablePath, args: ['--disable-gpu', '--autoplay-policy=no-user-gesture-required', ...args] };
}

export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch(options(args));
}

/** Its camera plays a file, over and over. */
export function launchWithCamera(film: string): Promise<Browser> {
  return launchChromium(['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${film}`]);
}

/** As the kiosk starts it: one window with no hidden pages, and a profile that is kept from one launch to the next. */
export function launchWithProfile(profile: string): Promise<BrowserContext> {
  return chromium.launchPersistentContext(profile, { ...options([WITHOUT_FEATURES]), viewport: FULL_HD });
}

/** The address in the QR code that pairs a phone as the camera, moved to the loopback. Call this before the page loads. */
export function pairingAddress(tv: Page): Promise<string> {
  return new Promise((resolve) =>
    tv.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const [, rest] = /"https:\/\/[\d.]+(:[^"]+)"/.exec(String(payload)) ?? [];
        if (rest) resolve(`https://127.0.0.1${rest}`);
      }),
    ),
  );
}
