// For tests only. It stands in `src` so that the type checker holds each member to Electron's own declarations.
import type * as Real from 'electron';
import { EventEmitter } from 'node:events';
import type { ElectronApi } from '../../src/main/electron-api';

/** An emitter with some of the members of `T`. Using any other member throws, as a missing method does. */
function partOf<T>(members: Partial<T>): T {
  return Object.assign(new EventEmitter(), members) as T;
}

export function display(id: number, label: string, x: number, internal = false, scaleFactor = 1): Real.Display {
  const bounds = { x, y: 0, width: 1920, height: 1080 };
  return partOf<Real.Display>({ id, label, internal, scaleFactor, bounds, workArea: bounds });
}

/** A model of the desktop, and a record of what the shell asked of it. */
export class StandIn {
  /** The first is the primary one. */
  displays = [display(1, 'Built-in', 0, true)];
  lockIsFree = true;
  isPackaged = false;
  minimized = false;
  kiosk = false;
  fullScreen = false;
  bounds: Real.Rectangle = { x: 0, y: 0, width: 800, height: 600 };
  calls: string[] = [];
  loads: string[] = [];
  login: Real.Settings = {};
  /** Windows' Task Manager has switched the entry off. */
  loginDisabled = false;
  cameraConsent = true;
  switches: string[] = [];
  uptimeSeconds = 0;
  exitCode?: number;
  profile?: string;
  errorBox?: string;
  menu?: Real.Menu | null;
  windowOptions?: Real.BrowserWindowConstructorOptions;
  shortcuts = new Map<string, () => void>();
  checkPermission?: Parameters<Real.Session['setPermissionCheckHandler']>[0];
  requestPermission?: Parameters<Real.Session['setPermissionRequestHandler']>[0];
  openWindow?: Parameters<Real.WebContents['setWindowOpenHandler']>[0];

  readonly process = partOf<NodeJS.Process>({ env: {}, uptime: () => this.uptimeSeconds });

  readonly page: Real.WebContents = partOf<Real.WebContents>({
    session: partOf<Real.Session>({
      setPermissionCheckHandler: (handler) => void (this.checkPermission = handler),
      setPermissionRequestHandler: (handler) => void (this.requestPermission = handler),
    }),
    setWindowOpenHandler: (handler) => void (this.openWindow = handler),
    forcefullyCrashRenderer: () => void this.page.emit('render-process-gone'),
  });

  readonly window: Real.BrowserWindow = partOf<Real.BrowserWindow>({
    webContents: this.page,
    loadURL: async (url) => void this.loads.push(url),
    getBounds: () => this.bounds,
    setBounds: (bounds) => {
      if (this.fullScreen) return;
      // As on Windows, the size is scaled by the screen that the window was on.
      const before = this.showingOn().scaleFactor;
      this.bounds = { ...this.bounds, ...bounds };
      const error = before / this.showingOn().scaleFactor;
      this.bounds = { ...this.bounds, width: this.bounds.width * error, height: this.bounds.height * error };
    },
    isFullScreen: () => this.fullScreen,
    setKiosk: (kiosk) => {
      if (kiosk === this.kiosk) return;
      this.calls.push(`kiosk ${kiosk}`);
      this.kiosk = this.fullScreen = kiosk;
      if (!kiosk) this.window.emit('leave-full-screen');
    },
    isFocused: () => false,
    isMinimized: () => this.minimized,
    restore: () => void (this.minimized = false),
    focus: () => void this.window.emit('focus'),
  });

  /** The screen that the window is on. */
  showingOn(): Real.Display {
    return (
      this.displays.find(({ bounds }) => this.bounds.x >= bounds.x && this.bounds.x < bounds.x + bounds.width) ??
      this.primary()
    );
  }

  api(): ElectronApi {
    let ready = false;
    const onceReady = <T>(value: T): T => {
      if (!ready) throw new Error('This part of Electron cannot be used before the app is ready.');
      return value;
    };
    const makeWindow = (options: Real.BrowserWindowConstructorOptions): Real.BrowserWindow => {
      this.windowOptions = options;
      return onceReady(this.window);
    };

    return {
      app: partOf<Real.App>({
        isPackaged: this.isPackaged,
        setPath: (_name, path) => void (this.profile = path),
        requestSingleInstanceLock: () => {
          this.calls.push(`lock ${this.profile}`);
          return this.lockIsFree;
        },
        setLoginItemSettings: (settings) => {
          this.login = settings;
          this.loginDisabled = settings.enabled === false;
        },
        commandLine: partOf<Real.CommandLine>({ appendSwitch: (name) => void this.switches.push(name) }),
        relaunch: () => void this.calls.push('relaunch'),
        getLoginItemSettings: (options) =>
          partOf<Real.LoginItemSettings>({
            openAtLogin: this.login.openAtLogin === true && String(options?.args) === String(this.login.args),
            executableWillLaunchAtLogin: this.login.openAtLogin === true && !this.loginDisabled,
          }),
        whenReady: () => Promise.resolve().then(() => void (ready = true)),
        exit: (code) => void (this.exitCode ??= code),
      }),
      BrowserWindow: function (options: Real.BrowserWindowConstructorOptions) {
        return makeWindow(options);
      } as unknown as typeof Real.BrowserWindow,
      dialog: partOf<Real.Dialog>({ showErrorBox: (_title, text) => void (this.errorBox = onceReady(text)) }),
      globalShortcut: partOf<Real.GlobalShortcut>({
        register: (keys, action) => onceReady(this.shortcuts).set(keys, action).has(keys),
        unregisterAll: () => this.shortcuts.clear(),
      }),
      Menu: partOf<typeof Real.Menu>({
        buildFromTemplate: (items) => partOf<Real.Menu>({ items: items as Real.MenuItem[] }),
        setApplicationMenu: (menu) => void (this.menu = menu),
      }),
      powerMonitor: partOf<Real.PowerMonitor>({}),
      powerSaveBlocker: partOf<Real.PowerSaveBlocker>({ start: (type) => this.calls.push(type) }),
      systemPreferences: partOf<Real.SystemPreferences>({ askForMediaAccess: async () => this.cameraConsent }),
      screen: partOf<Real.Screen>({
        getAllDisplays: () => onceReady(this.displays),
        getPrimaryDisplay: () => onceReady(this.primary()),
        getDisplayMatching: () => onceReady(this.showingOn()),
      }),
    };
  }

  private primary(): Real.Display {
    // With every screen off, Chromium still reports a made-up one.
    return this.displays[0] ?? display(-1, '', 0);
  }
}
