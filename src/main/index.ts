import {
  app,
  BrowserWindow,
  dialog,
  globalShortcut,
  Menu,
  powerMonitor,
  powerSaveBlocker,
  screen,
  systemPreferences,
} from 'electron';
import { startHost } from '../host/start';
import { runShell } from './shell';

// Never await this: Electron is not ready until this module has finished loading.
void runShell({
  electron: {
    app,
    BrowserWindow,
    dialog,
    globalShortcut,
    Menu,
    powerMonitor,
    powerSaveBlocker,
    screen,
    systemPreferences,
  },
  startHost,
  argv: process.argv,
  platform: process.platform,
  say: console.log,
  process,
});
