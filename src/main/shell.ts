import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Host } from '../host/start';
import { LAUNCHER_WATCHES, STARTED_AFTER_MS, type HostOptions, type LoginItem } from '../host/options';
import { defaultDataDir, packageRoot } from '../host/paths';
import { messageOf } from '../telling/errors';
import type { ElectronApi } from './electron-api';
import { readFlags, type ShellFlags } from './flags';
import { ScreenChoice } from './screen-choice';
import { openWindow, type TvWindow } from './window';
import { autostartFile, loginFlags } from '../host/login-item';

/** Undefined where a login could not open this same kiosk. */
export function startAtLogin(app: ElectronApi['app'], platform: string, flags: ShellFlags): LoginItem | undefined {
  const ours = loginFlags(flags.host, flags.windowed);
  const args = [...(app.isPackaged ? [] : [packageRoot]), ...(ours.length > 0 ? ['--', ...ours] : [])];

  if (platform === 'linux') {
    const switches = process.env.DISPLAY ? ['--ozone-platform=x11'] : [];
    return autostartFile([process.execPath, ...switches, ...args], process.env);
  }
  // macOS opens an app with no arguments, which would be a bare Electron or another data folder.
  if (platform === 'darwin' && args.length > 0) return undefined;
  // Electron quotes the arguments, and on Windows finds the entry again only by the same ones.
  return {
    get() {
      const { openAtLogin, executableWillLaunchAtLogin } = app.getLoginItemSettings({ args });
      // An entry that Task Manager has disabled still counts as there.
      return openAtLogin && (platform !== 'win32' || executableWillLaunchAtLogin);
    },
    set: (openAtLogin) => app.setLoginItemSettings({ openAtLogin, args, enabled: true }),
  };
}

const CLOSE_LIMIT_MS = 3000;

export interface ShellSetup {
  electron: ElectronApi;
  startHost(options: HostOptions): Promise<Host>;
  argv: string[];
  platform: NodeJS.Platform;
  /** Prints a line. The launcher (src/cli/kiosk/run-electron.ts) tells from these lines how the start went. */
  say(line: string): void;
  process: Pick<NodeJS.Process, 'on' | 'env' | 'uptime'>;
}

/** Electron's whole life: one instance, the host, the window, and the way out. */
export async function runShell(setup: ShellSetup): Promise<void> {
  const { app, dialog } = setup.electron;
  restartOnCrash(setup);
  try {
    await start(setup);
  } catch (error) {
    const reason = messageOf(error);
    setup.say(`Three Man cannot start: ${reason}`);
    // An installed app has no terminal, and on Linux no dialog appears until Electron is ready.
    if (app.isPackaged) {
      await app.whenReady();
      dialog.showErrorBox('Three Man cannot start', reason);
    }
    app.exit(1);
  }
}

/** Left to itself, Electron shows a dialog that blocks the host, and never exits. The game resumes from its journal. */
function restartOnCrash({ electron: { app }, process, say }: ShellSetup): void {
  process.on('uncaughtException', (error) => {
    say(`Three Man failed: ${messageOf(error)}`);
    if (!process.env[LAUNCHER_WATCHES] && process.uptime() * 1000 >= STARTED_AFTER_MS) app.relaunch();
    app.exit(1);
  });
}

async function start({ electron, startHost, argv, platform, say }: ShellSetup): Promise<void> {
  const { app, Menu, powerSaveBlocker } = electron;
  const flags = readFlags(argv);
  const dataDir = resolve(flags.host.dataDir ?? defaultDataDir());

  // The lock belongs to the profile, so there is one kiosk to a data folder. It is taken before any port.
  keepProfileIn(electron, join(dataDir, 'electron'));
  if (!app.requestSingleInstanceLock()) {
    say('Three Man is already open.');
    app.exit(0);
    return;
  }

  // macOS pastes only through an Edit menu, and always takes the first menu for the app's own.
  Menu.setApplicationMenu(
    platform === 'darwin' ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }]) : null,
  );

  // Without this, Chromium on Linux lists no voices.
  if (platform === 'linux') app.commandLine.appendSwitch('enable-speech-dispatcher');

  let tv: TvWindow | undefined = undefined;
  let quitting = false;
  const quit = (): void => {
    if (quitting) return;
    quitting = true;
    // `exit`, unlike `quit`, does not wait for the consent of a page that may be hung.
    const exit = (): void => app.exit(0);
    setTimeout(exit, CLOSE_LIMIT_MS);
    host.close().then(exit, exit);
  };

  await app.whenReady();
  const loginItem = startAtLogin(app, platform, flags);
  const host = await startHost({
    ...flags.host,
    shell: { quit, loginItem, nextDisplay: () => tv?.nextDisplay(), revivePage: () => tv?.revive() },
  });
  const screens = new ScreenChoice(electron.screen, join(dataDir, 'screen.json'), flags.display, say);
  const quitUnlessLocked = (): void => {
    if (!host.isLocked()) quit();
  };
  // macOS keeps a consent of its own, which the app must ask for.
  const askForCamera = async (): Promise<boolean> =>
    platform !== 'darwin' || electron.systemPreferences.askForMediaAccess('camera');
  tv = openWindow(electron, { url: host.url, windowed: flags.windowed, screens, quit: quitUnlessLocked, askForCamera });

  electron.screen.on('display-removed', () => host.pause());
  electron.powerMonitor.on('suspend', () => host.pause());
  app.on('second-instance', () => tv.raise());
  app.on('before-quit', (event) => {
    event.preventDefault();
    quit();
  });
  powerSaveBlocker.start('prevent-display-sleep');

  await host.pageConnected;
  say(`Three Man is on screen: ${host.url}`);
}

function keepProfileIn({ app }: ElectronApi, folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    app.setPath('userData', folder);
  } catch {
    // Electron's usual folder will do. Whether a game can be played on this disk is for the host to say.
  }
}
