import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../test/support/cli';
import { remembered } from '../host/login-item';
import { packageRoot } from '../host/paths';
import { StandIn } from '../../test/support/electron-stand-in';
import { readFlags } from './flags';
import { startAtLogin } from './shell';

afterEach(() => vi.unstubAllEnvs());

function on(platform, isPackaged, ...flags) {
  const pc = Object.assign(new StandIn(), { isPackaged });
  return { pc, item: startAtLogin(pc.api().app, platform, readFlags(['three-man', ...flags])) };
}

test.each(['win32', 'darwin'])('the installed app on %s uses the login items of the system', (platform) => {
  const { pc, item } = on(platform, true);
  expect(item.get()).toBe(false);
  item.set(true);
  expect([item.get(), pc.login]).toEqual([true, { openAtLogin: true, args: [], enabled: true }]);
  item.set(false);
  expect(item.get()).toBe(false);
});

test('a checkout on Windows names its folder, and flags that are read back the same', () => {
  const flags = ['--data', scratchFolder(), '--tray', 'COM3', '--windowed'];
  const { pc, item } = on('win32', false, ...flags, '--display', '2');
  item.set(true);
  expect([item.get(), pc.login.args[0]]).toEqual([true, packageRoot]);
  expect(readFlags(['electron', ...pc.login.args])).toEqual(readFlags(['three-man', ...flags]));
});

test('macOS has no switch where arguments would be needed', () => {
  expect([on('darwin', false).item, on('darwin', true, '--port', '80').item]).toEqual([undefined, undefined]);
});

test('Linux gets an autostart file that asks for X11', () => {
  const config = scratchFolder();
  vi.stubEnv('XDG_CONFIG_HOME', config);
  vi.stubEnv('DISPLAY', ':0');
  const { pc, item } = on('linux', true, '--port', '80');
  item.set(true);
  expect(readFileSync(join(config, 'autostart/three-man.desktop'), 'utf8')).toMatch(
    /^Exec=.+ --ozone-platform=x11 -- --port=80$/m,
  );
  expect(pc.login).toEqual({});
});

test('an entry that Task Manager has disabled is off, and can be switched on again', () => {
  const { pc, item } = on('win32', true);
  item.set(true);
  pc.loginDisabled = true;
  expect(item.get()).toBe(false);
  item.set(true);
  expect(item.get()).toBe(true);
});

test('a system that silently registers nothing is reported', () => {
  const item = remembered({ get: () => false, set: () => undefined });
  expect(() => item.set(true)).toThrow('The system did not allow that');
});
