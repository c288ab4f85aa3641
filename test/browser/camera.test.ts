import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { pairingAddress } from '../../scripts/rig/chromium';
import { loadImage, playShots, plugInFilmCamera, setCamera } from '../../scripts/rig/film-camera';
import { english } from '../../src/words/english';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { scratchFolder, serve, threeMan } from '../support/cli';
import { drawScene, plainScene } from '../support/draw-dice';
import { doorOf } from '../support/phones';

const [WIDTH, HEIGHT] = [640, 360];
const WHOLE = { left: 0, top: 0, right: 0, bottom: 0 };
const at = (face, x, y) => ({ face, x, y, angle: x / 100 });
/** A die at the picture's edge is never sure, whatever the model makes of its pips. */
const atEdge = (face, y) => ({ face, x: 16, y, angle: 0 });

async function hostWith(camera, flags = []) {
  const data = scratchFolder();
  const settings = { format: 1, camera: { on: true, label: '', area: WHOLE, ...camera } };
  writeFileSync(join(data, 'settings.json'), JSON.stringify(settings));
  return serve({ data, flags });
}

const STATES = { watching: 'The camera is watching', dice: 'The camera sees dice' };

/** Shows still pictures to a page's camera. */
function projectorOf(page) {
  let shots = 0;
  return async function project(dice, change = {}) {
    const { data } = drawScene({ ...plainScene({ dice, hand: change.hand }), ...change.scene });
    const image = `shot ${shots++}`;
    const png = sharp(data, { raw: { width: WIDTH, height: HEIGHT, channels: 4 } }).png();
    await loadImage(page, image, await png.toBuffer());
    await playShots(page, [[{ image, x: WIDTH / 2, y: HEIGHT / 2 }]]);
  };
}

describe.skipIf(lacksBrowser)('a camera over a shoebox', () => {
  const open = withBrowser();

  async function tableUnderCamera(host, ids) {
    const prepare = (context) => plugInFilmCamera(context, WIDTH, HEIGHT, ids);
    const tv = tvOf(await open(host.url, { prepare, reducedMotion: 'reduce' }));
    const show = projectorOf(tv.page);
    const status = () => tv.page.locator('.status p').allTextContents();
    async function clear(change) {
      await show([], change);
      await expect.poll(status).toEqual([STATES.watching]);
    }
    return { ...tv, show, clear, status };
  }

  async function gameUnderCamera(camera, flags) {
    const host = await hostWith(camera, flags);
    await host.newGame();
    const tv = await tableUnderCamera(host);
    await tv.clear();
    return { host, tv };
  }

  test('each throw is called once, with no press', async () => {
    const { host, tv } = await gameUnderCamera();
    const seven = [at(1, 120, 80), at(6, 540, 130)];
    await tv.show(seven);
    await tv.expectCall('Cy drinks');
    await tv.show(seven, { hand: true });
    await tv.show(seven);
    await expect.poll(tv.status).toEqual([STATES.dice]);
    await tv.type(2, 5);
    await tv.clear();
    await tv.show([at(5, 250, 180), at(6, 400, 180)]);
    await tv.expectCall('Ann drinks');
    await tv.press('6', '5');
    await tv.page.getByText('The camera has already called that throw.').waitFor();
    await tv.show([at(2, 150, 100), at(4, 320, 250), at(3, 500, 130)]);
    await expect.poll(tv.why).toBe('The camera sees 3 new dice, not 2');
    await tv.shot('camera-too-many');
    expect(await host.summary()).toMatchObject({ step: 3, drinks: { Ann: 1, Bo: 0, Cy: 2, Di: 0 } });
  });

  test('a question outlasts a hand, the cheat sheet, the next throw, an unplugged camera and a killed host', async () => {
    const { host, tv } = await gameUnderCamera();
    const unsure = [atEdge(1, 100), at(6, 540, 130)];
    await tv.show(unsure);
    await tv.expectCall('1 and 6?');
    expect(await tv.page.locator('.snapshot img').count()).toBe(2);
    await tv.shot('camera-asks');
    await tv.show(unsure, { hand: true });
    await tv.press('r');
    await tv.clear();
    await tv.press('Escape');
    await tv.show([at(5, 250, 180), at(6, 400, 180)]);
    await tv.page.getByText(english.table.held).waitFor();
    await setCamera(tv.page, 'unplugged');
    await expect.poll(tv.status).toEqual(['No camera found']);
    const restarted = await host.restart();
    await tv.page.reload();
    await tv.expectCall('1 and 6?');
    await tv.shot('camera-holds-next');

    await tv.press('Space', 'Space');
    await tv.expectCall('Ann drinks');
    expect(await restarted.summary()).toMatchObject({ step: 2, drinks: { Ann: 1, Bo: 0, Cy: 1, Di: 0 } });
    expect(existsSync(join(host.data, 'corrected'))).toBe(false);
  });

  test('the roller’s phone answers it, and a corrected picture is kept if the table has asked for that', async () => {
    const { host, tv } = await gameUnderCamera({ keepCorrected: true }, ['--lan']);
    const { port, code } = doorOf(host);
    const options = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
    const phone = await open(`http://127.0.0.1:${port}/${code}`, options, 'input');
    const tap = (name) => phone.getByRole('button', { name, exact: true }).tap();
    await tap('Bo');

    await tv.show([atEdge(1, 100), at(6, 540, 130)]);
    await phone.getByRole('img', { name: 'The die that looks like a 6' }).waitFor();
    await tvOf(phone).shot('camera-asks-phone');
    await tap('Enter a 5');
    await tap('Enter a 6');
    await tv.expectCall('Ann drinks');

    const labels = join(host.data, 'corrected/labels.json');
    await expect.poll(() => existsSync(labels)).toBe(true);
    const [[name, faces], ...others] = Object.entries(JSON.parse(readFileSync(labels, 'utf8')));
    expect([faces, others]).toEqual([[5, 6], []]);
    expect(JSON.parse(threeMan('read-dice', join(host.data, 'corrected', name)).stdout).dice).toEqual([1, 6]);
  });

  test('the set-up offers it, and three throws find the tray or say what to change', async () => {
    const host = await hostWith({ on: false });
    const tv = await tableUnderCamera(host);
    const inBox = { scene: { wall: 70 } };
    await tv.show([], inBox);
    await tv.shot('camera-offer');
    expect(tv.page.workers()).toEqual([]);
    await tv.click('A camera is plugged in. Let it read real dice');
    await tv.page.getByText('No dice in view').waitFor();
    await tv.page.getByText('Throw the dice three times').waitFor();

    async function practise(dice, count) {
      await tv.show(dice, inBox);
      await expect.poll(() => tv.page.locator('.practice li[data-clear]').count()).toBe(count);
    }
    for (const face of [1, 2, 3]) await practise([at(face, 100 + 100 * face, 180)], face);
    await tv.page.getByText(/A die was not seen/).waitFor();
    await tv.shot('camera-not-ready');
    for (const face of [4, 5, 6])
      await practise([at(face, 100 * face - 260, 130), at(face - 3, 930 - 105 * face, 230)], face - 3);
    await tv.page.getByText('Ready', { exact: true }).waitFor();
    await tv.shot('camera-ready');

    await tv.click('Mark the tray');
    await tv.page.mouse.move(150, 200);
    await tv.page.mouse.down();
    await tv.page.mouse.move(900, 470);
    await tv.page.mouse.up();
    await tv.page.locator('.camera-reading', { hasText: /^6$/ }).waitFor();
    await tv.shot('camera-screen');
  });

  test('a frozen picture is reported until it is live again', async () => {
    const { tv } = await gameUnderCamera();
    await setCamera(tv.page, 'frozen');
    await expect.poll(tv.status, { timeout: 60_000 }).toEqual(['The camera cannot see: its picture is frozen']);
    await setCamera(tv.page, 'live');
    await expect.poll(tv.status).toEqual([STATES.watching]);
  });

  test('a reader that fails is not taken for a missing camera', async () => {
    const { tv } = await gameUnderCamera();
    await tv.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function () {
        Worker.prototype.postMessage = postMessage;
        this.dispatchEvent(new ErrorEvent('error'));
      };
    });
    await expect.poll(tv.status).toEqual(['The dice reader failed, and is starting again']);
    await expect.poll(tv.status).toEqual([STATES.watching]);
  });

  test('of two webcams with one name either can be chosen by its picture, and is remembered', async () => {
    const tv = await tableUnderCamera(await hostWith(), ['room', 'film']);
    await tv.show([at(3, 200, 100)]);
    await tv.click('Menu');
    await tv.click('Settings');
    await tv.click('Camera');
    await tv.click('Choose the webcam');
    await tv.shot('camera-picker');
    await tv.click('2. Film');
    await tv.page.locator('.camera-reading', { hasText: /^3/ }).waitFor();
    await tv.page.reload();
    await tv.clear();
  });

  test('a phone is paired as the camera, calls a duel thrown at once, and is missed when it goes', async () => {
    const host = await hostWith({ on: false });
    let address;
    const prepare = (context) => context.on('page', (page) => (address = pairingAddress(page)));
    const tv = tvOf(await open(host.url, { prepare, reducedMotion: 'reduce' }));
    const status = () => tv.page.locator('.status p').allTextContents();
    await tv.click('Use a phone as the camera');
    await tv.page.getByText(/visit this website/).waitFor();
    await tv.shot('camera-pairing');
    const asPhone = {
      viewport: { width: 360, height: 640 },
      ignoreHTTPSErrors: true,
      prepare: (context) => plugInFilmCamera(context, WIDTH, HEIGHT),
    };
    const phone = await open(await address, asPhone, 'video');
    const show = projectorOf(phone);
    await show([]);
    await tv.button('Done').waitFor();
    await tv.shot('camera-paired');
    await tv.click('Done');

    const stranger = (route, secret) =>
      phone.request.post(new URL(route, phone.url()).href, {
        headers: { Authorization: `Bearer ${secret}` },
        data: {},
      });
    const code = new URL(await address).pathname.slice(1);
    expect([(await stranger('/pair', code)).status(), (await stranger('/report', code)).status()]).toEqual([401, 401]);

    await host.newGame();
    await show([at(2, 120, 80), at(2, 540, 130)]);
    await expect.poll(async () => (await host.summary()).waitingFor).toBe('give');
    await tvOf(phone).shot('camera-phone');
    await host.run({ type: 'give', to: ['Cy', 'Di'] });
    await show([at(1, 250, 220), at(5, 400, 220)]);
    await tv.expectPrompt('Which die is Cy’s?');
    await tv.shot('camera-whose');
    await tv.press('5');
    await expect.poll(async () => (await host.summary()).drinks).toMatchObject({ Cy: 0, Di: 5 });

    await phone.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect.poll(status).toEqual(['The camera phone is asleep']);
    await phone.reload();
    await show([]);
    await expect.poll(status).toEqual([STATES.watching]);
    await phone.context().setOffline(true);
    await expect.poll(status).toEqual(['The camera phone is out of reach']);
    await tv.type(1, 6);
  });
});

describe.skipIf(lacksBrowser)('Chromium’s own fake camera', () => {
  const open = withBrowser(['--use-fake-device-for-media-stream'], { whole: true });

  test('with permission refused there is one notice, and the keys work', async () => {
    const host = await hostWith();
    await host.newGame();
    const tv = tvOf(await open(host.url, { permissions: [] }));
    await expect
      .poll(() => tv.page.locator('.status [data-good=false]').allTextContents())
      .toEqual([expect.stringMatching(/camera/i)]);
    await tv.type(1, 6);
    await tv.page.context().grantPermissions(['camera']);
    await expect
      .poll(() => tv.page.locator('.status p').allTextContents())
      .toEqual([expect.stringMatching(/watching|sees dice/)]);
  });
});
