import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { LAUNCHER_WATCHES } from '../host/options';
import { display, StandIn } from '../../test/support/electron-stand-in';
import { runShell } from './shell';

const ORIGIN = 'http://127.0.0.1:4321';
const ADDRESS = `${ORIGIN}/?token=secret`;
const FOREIGN = ['https://example.com/', 'http://127.0.0.1:43210/', `${ORIGIN}@example.com/`, 'file:///a', 'null', ''];
const laptop = display(1, 'Built-in', 0, true);
const tv = display(2, 'LG TV', 1920);
const monitor = display(3, 'DELL', -1920);

let dataDir;
beforeEach(() => {
  dataDir = mkdtempSync(join(tmpdir(), 'three-man-'));
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(dataDir, { recursive: true });
});

const settle = () => vi.advanceTimersByTimeAsync(5000);

async function open({
  flags = [],
  argv = undefined,
  platform = 'linux',
  refusal = undefined,
  locked = false,
  ...desktop
} = {}) {
  const pc = Object.assign(new StandIn(), desktop);
  const electron = pc.api();
  const said = [];
  const close = vi.fn(async () => undefined);
  const startHost = vi.fn(async () => {
    pc.calls.push('host');
    if (refusal) throw new Error(refusal);
    return {
      url: ADDRESS,
      pageConnected: Promise.resolve(),
      isLocked: () => locked,
      pause: () => pc.calls.push('pause'),
      close,
    };
  });
  argv ??= ['electron', '--ozone-platform=x11', '/app', '--', '--data', dataDir, ...flags];
  await runShell({ electron, startHost, argv, platform, process: pc.process, say: (line) => said.push(line) });
  const hostOptions = startHost.mock.calls[0]?.[0];
  return { pc, electron, said, close, hostOptions, shell: hostOptions?.shell };
}

function prevents(emitter, name, details = {}, ...rest) {
  const preventDefault = vi.fn();
  emitter.emit(name, { ...details, preventDefault }, ...rest);
  return preventDefault.mock.calls.length > 0;
}

describe('starting', () => {
  test('takes the lock, then starts the host, then shows its page in a sandboxed kiosk', async () => {
    const { pc, said, hostOptions } = await open({ flags: ['--port', '4321', '--tray', 'COM3'] });
    expect(pc.calls).toEqual([`lock ${join(dataDir, 'electron')}`, 'host', 'kiosk true', 'prevent-display-sleep']);
    expect(hostOptions).toMatchObject({ dataDir, port: 4321, tray: 'COM3' });
    expect(pc.loads).toEqual([ADDRESS]);
    expect([pc.menu, pc.switches]).toEqual([null, ['enable-speech-dispatcher']]);
    expect(pc.windowOptions.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      backgroundThrottling: false,
      autoplayPolicy: 'no-user-gesture-required',
    });
    expect(said).toEqual([`Three Man is on screen: ${ADDRESS}`]);
  });

  test('macOS gets an Edit menu', async () => {
    const { pc } = await open({ platform: 'darwin' });
    expect(pc.menu.items.map(({ role }) => role)).toEqual(['appMenu', 'editMenu']);
  });

  test("an installed app finds its flags among Chromium's", async () => {
    const { pc } = await open({ argv: ['three-man', '--disable-gpu', '--data', dataDir, '--windowed'] });
    expect(pc.kiosk).toBe(false);
    expect(pc.bounds).toEqual({ x: 320, y: 180, width: 1280, height: 720 });
  });

  test('a second launch touches no port, and raises the first', async () => {
    const second = await open({ lockIsFree: false });
    expect(second.pc.calls).not.toContain('host');
    expect([second.said, second.pc.exitCode]).toEqual([['Three Man is already open.'], 0]);

    const first = await open({ minimized: true });
    first.electron.app.emit('second-instance');
    expect(first.pc.minimized).toBe(false);
  });

  test.each([false, true])('a refusal is one line, and a dialog if installed (%s)', async (isPackaged) => {
    const { pc, said } = await open({ refusal: 'Port 4321 is in use.', isPackaged });
    expect([said, pc.exitCode]).toEqual([['Three Man cannot start: Port 4321 is in use.'], 1]);
    expect(pc.errorBox).toBe(isPackaged ? 'Port 4321 is in use.' : undefined);
  });

  test('a bad screen number is named', async () => {
    const { pc } = await open({ flags: ['--display', 'tv'], isPackaged: true });
    expect(pc.errorBox).toMatch(/--display .* 'tv' .* counted from 1/);
  });
});

describe('the way out', () => {
  const keys = { type: 'keyDown', key: 'Q', control: true, shift: true };
  test.each([
    ["the page's menu", ({ shell }) => shell.quit()],
    ['closing the window', ({ pc }) => prevents(pc.window, 'close')],
    ['the system', ({ electron }) => prevents(electron.app, 'before-quit')],
    ['the system shortcut', ({ pc }) => [pc.window.focus(), pc.shortcuts.get('Control+Shift+Q')()]],
    ['the same keys in the window', ({ pc }) => prevents(pc.page, 'before-input-event', {}, keys)],
  ])('%s closes the host once, then exits', async (_name, leave) => {
    const shell = await open();
    leave(shell);
    leave(shell);
    expect(shell.pc.exitCode).toBeUndefined();
    await vi.advanceTimersByTimeAsync(0);
    expect(shell.close).toHaveBeenCalledOnce();
    expect(shell.pc.exitCode).toBe(0);
  });

  test.each([
    ['in mid-game starts it again', 600, {}, true],
    ['at the start does not go round in circles', 2, {}, false],
    ['under the launcher leaves the restart to it', 600, { [LAUNCHER_WATCHES]: '1' }, false],
  ])('an uncaught exception %s', async (_name, uptimeSeconds, env, relaunches) => {
    const { pc } = await open({ uptimeSeconds, isPackaged: true });
    pc.process.env = env;
    pc.process.emit('uncaughtException', new Error('A bug.'));
    expect([pc.exitCode, pc.errorBox, pc.calls.includes('relaunch')]).toEqual([1, undefined, relaunches]);
  });

  test('a PIN keeps the window from being closed', async () => {
    const { pc, close } = await open({ locked: true });
    expect(prevents(pc.window, 'close')).toBe(true);
    await settle();
    expect(close).not.toHaveBeenCalled();
  });

  test('a host that will not close does not trap anyone', async () => {
    const { pc, shell, close } = await open();
    close.mockReturnValue(new Promise(() => undefined));
    shell.quit();
    await settle();
    expect(pc.exitCode).toBe(0);
  });

  test('typing a Q is not one, and other programs keep their keys', async () => {
    const { pc, close } = await open();
    expect(prevents(pc.page, 'before-input-event', {}, { ...keys, control: false })).toBe(false);
    expect(close).not.toHaveBeenCalled();
    pc.window.focus();
    pc.window.emit('blur');
    expect(pc.shortcuts.size).toBe(0);
  });
});

describe('the page', () => {
  test('stays on the host, opens no window, and downloads only its own files', async () => {
    const { pc } = await open();
    const download = (from) => prevents(pc.page.session, 'will-download', {}, { getInitiatorOrigin: () => from });
    for (const url of [...FOREIGN, `${ORIGIN}/export.csv`, `blob:${ORIGIN}/1`]) {
      const stopped = [prevents(pc.page, 'will-frame-navigate', { url }), prevents(pc.page, 'will-redirect', { url })];
      expect([...stopped, download(url)], url).toEqual(Array(3).fill(FOREIGN.includes(url)));
    }
    expect(pc.openWindow({ url: ADDRESS })).toEqual({ action: 'deny' });
  });

  test('gets the camera and nothing else', async () => {
    const { pc } = await open();
    const granted = async (permission, mediaTypes, requestingUrl = ADDRESS) => {
      const answer = await new Promise((give) =>
        pc.requestPermission(pc.page, permission, give, { mediaTypes, requestingUrl }),
      );
      return [answer, pc.checkPermission(pc.page, permission, requestingUrl, { mediaType: mediaTypes?.at(-1) })];
    };
    expect(await granted('media', ['video'])).toEqual([true, true]);
    for (const refused of [
      ['media', ['video', 'audio']],
      ['media', []],
      ['display-capture', ['video']],
      ['geolocation', undefined],
      ...FOREIGN.map((url) => ['media', ['video'], url]),
    ]) {
      expect(await granted(...refused), String(refused)).toEqual([false, false]);
    }
  });

  test.each([true, false])(
    'on macOS gets the camera only with the consent of the system (%s)',
    async (cameraConsent) => {
      const { pc } = await open({ platform: 'darwin', cameraConsent });
      const details = { mediaTypes: ['video'], requestingUrl: ADDRESS };
      expect(await new Promise((give) => pc.requestPermission(pc.page, 'media', give, details))).toBe(cameraConsent);
    },
  );

  test('is loaded again when the host finds it hung', async () => {
    const { pc, shell } = await open();
    shell.revivePage();
    await settle();
    expect(pc.loads).toEqual([ADDRESS, ADDRESS]);
  });

  test.each([
    ['a crash', 2, [['render-process-gone']]],
    ['a failed load', 2, [['did-fail-load', {}, -102, '', ADDRESS, true]]],
    ['a print dialog', 1, [['unresponsive']]],
    ['a download', 1, [['did-fail-load', {}, -3, '', ADDRESS, true]]],
  ])('after %s has been loaded %i times', async (_name, loads, events) => {
    const { pc } = await open();
    for (const event of events) pc.page.emit(...event);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(pc.loads).toEqual(Array(loads).fill(ADDRESS));
  });
});

describe('the screen', () => {
  const screenOf = async (options) => (await open(options)).pc.showingOn().label;

  test('is at first the one that is plugged in', async () => {
    expect(await screenOf({ displays: [laptop, tv] })).toBe('LG TV');
    expect(await screenOf({ displays: [tv, laptop] })).toBe('LG TV');
  });

  test('is filled exactly when the two are scaled differently', async () => {
    const { pc } = await open({ displays: [display(1, 'Built-in', 0, true, 2), tv] });
    expect(pc.bounds).toEqual(tv.bounds);
  });

  test('--display counts from the left, and is remembered even if ids change', async () => {
    expect(await screenOf({ displays: [laptop, tv, monitor], flags: ['--display', '1'] })).toBe('DELL');
    expect(await screenOf({ displays: [laptop, { ...tv, id: 3 }, { ...monitor, id: 9 }] })).toBe('DELL');
    expect(JSON.parse(readFileSync(join(dataDir, 'screen.json'), 'utf8'))).toEqual({
      format: 1,
      id: 3,
      label: 'DELL',
    });
  });

  test('"next screen" goes round, and is remembered', async () => {
    const { pc, shell } = await open({ displays: [laptop, tv] });
    shell.nextDisplay();
    await settle();
    expect([pc.showingOn().label, pc.fullScreen]).toEqual(['Built-in', true]);
    expect(await screenOf({ displays: [laptop, tv] })).toBe('Built-in');

    shell.nextDisplay();
    shell.nextDisplay();
    await settle();
    expect([pc.showingOn().label, pc.fullScreen]).toEqual(['Built-in', true]);
  });

  test('the game pauses when the TV goes, and when the PC sleeps', async () => {
    const { pc, electron } = await open();
    electron.screen.emit('display-removed');
    electron.powerMonitor.emit('suspend');
    expect(pc.calls.filter((call) => call === 'pause')).toHaveLength(2);
  });

  test('a TV that is switched on late, or off and on, gets the game', async () => {
    const { pc, electron, said } = await open({ flags: ['--display', '2'] });
    expect(said[0]).toMatch(/no screen 2/);
    for (const [event, ...displays] of [
      ['display-added', laptop, tv],
      ['display-removed', laptop],
      ['display-added', laptop, tv],
    ]) {
      pc.displays = displays;
      if (event === 'display-removed') Object.assign(pc, { bounds: laptop.bounds, fullScreen: false });
      electron.screen.emit(event);
      await settle();
      expect([pc.bounds, pc.fullScreen]).toEqual([displays.at(-1).bounds, true]);
    }
  });

  test('full screen comes back when the system ends it, and then things rest', async () => {
    const { pc } = await open();
    pc.fullScreen = false;
    pc.window.emit('leave-full-screen');
    await settle();
    expect([pc.fullScreen, vi.getTimerCount()]).toEqual([true, 0]);
  });

  test('a damaged choice does not stop the game', async () => {
    writeFileSync(join(dataDir, 'screen.json'), '{"vers');
    expect(await screenOf({ displays: [laptop, tv] })).toBe('LG TV');
  });
});
