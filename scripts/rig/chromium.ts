import { chromium, type Browser } from 'playwright-core';
import { findBrowser } from '../../src/cli/kiosk/find-browser';

/** Headless, with sound, and with no graphics card: every frame is drawn by the cores that run the game. */
export function launchChromium(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('This needs Chromium, Chrome or Edge, and none was found.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--autoplay-policy=no-user-gesture-required'] });
}
