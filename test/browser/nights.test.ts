import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { resultsOf } from '../../src/game/night/results';
import { AWARDS } from '../../src/game/night/results-format';
import { DataFolder } from '../../src/host/store/data-folder';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { roll, scratchFolder, serve } from '../support/cli';
import { table } from '../support/table';

const topOf = (tv) => tv.page.locator('[data-layer]:not([inert])');

/** The hardest night to lay out: names of 40 letters, 300 reigns and every award. */
function crowdedNight(count) {
  const players = Array.from({ length: count }, (_, seat) => `Ann ${seat} `.padEnd(40, 'Wilhelmina'));
  const game = table({ players, threeMan: players[0] });
  for (let reign = 1; reign < 300; reign++) {
    game.passTo(players[((reign - 1) * 7) % count]).roll(3, 5);
    game.nominate(players[(reign * 7) % count]);
  }
  const awards = AWARDS.map((kind, place) => ({ kind, players: [0, 1, 2].slice(0, 1 + (place % 3)), count: 12 }));
  return { ...resultsOf(game.night, 0), awards };
}

/** Runs in the page. Gives the text that is too small, in the outer 5% of the screen, or outside its card or row. */
function layoutFaults(dialog, smallestNameRem) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const safe = {
    left: innerWidth * 0.05,
    right: innerWidth * 0.95,
    top: innerHeight * 0.05,
    bottom: innerHeight * 0.95,
  };
  const within = (box, outer) =>
    ['left', 'top'].every((side) => box[side] >= outer[side] - 2) &&
    ['right', 'bottom'].every((side) => box[side] <= outer[side] + 2);
  return [...dialog.querySelectorAll('*')]
    .filter((element) => element.children.length === 0 && element.textContent)
    .filter((element) => {
      const box = element.getBoundingClientRect();
      const holder = (element.closest('.award, .night-row') ?? dialog).getBoundingClientRect();
      const sizeRem = parseFloat(getComputedStyle(element).fontSize) / rem + 0.01;
      const leastRem = element.matches('.night-name') ? smallestNameRem : 2.4;
      return sizeRem < leastRem || !within(box, safe) || !within(box, holder);
    })
    .map((element) => element.textContent);
}

describe.skipIf(lacksBrowser)('the end of a night', () => {
  const open = withBrowser();

  test('it is shown, exported, looked back on and deleted', async () => {
    const host = await serve();
    await host.newGame();
    const tv = tvOf(await open(host.url, { reducedMotion: 'reduce' }));
    await host.run(roll(2, 2), { type: 'give', to: ['Cy', 'Di'] }, roll(5), roll(2), roll(2, 4), roll(2, 4));
    await host.run(roll(2, 4), roll(3, 5), { type: 'nominate', player: 'Cy' }, roll(2, 4), { type: 'end-night' });
    await tv.click('Records');
    const award = topOf(tv).locator('.award', { hasText: 'Quick Draw' });
    expect(await award.locator('.night-name').textContent()).toBe('Cy');
    await tv.shot('awards');
    await tv.reach(tv.button('The Helmet'));
    expect(await topOf(tv).locator('.lane-total').allTextContents()).toEqual(['5 rolls', 'Never', '1 roll', 'Never']);
    await tv.shot('timeline');
    await tv.click('Tallies');
    expect(await topOf(tv).getByRole('rowheader').allTextContents()).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
    await tv.shot('tallies');

    async function exported(button) {
      const [file] = await Promise.all([tv.page.waitForEvent('download'), tv.click(button)]);
      return readFileSync(await file.path(), 'utf8');
    }
    expect(await exported('Export CSV')).toMatch(/^\uFEFF"Player","Drinks".*"Di",5,/s);
    expect(JSON.parse(await exported('Export JSON'))).toMatchObject({ format: 1, rolls: 6 });

    writeFileSync(join(host.data, 'nights', '00000.results.json'), '{');
    await tv.click('Back');
    await tv.click('Menu');
    await tv.click('Settings');
    await tv.click('Past nights');
    await topOf(tv).getByText('night 00000 are damaged').waitFor();
    await tv.shot('past-nights');
    const journal = join(host.data, 'nights', '00001.jsonl');
    await tv.reach(tv.button(/^Delete /));
    await tv.click('Cancel');
    expect(existsSync(journal)).toBe(true);
    await tv.click(/^Delete /);
    await tv.shot('delete');
    await tv.click('Delete');
    await expect.poll(() => topOf(tv).locator('.past-night').count()).toBe(1);
    expect(existsSync(journal)).toBe(false);
  });

  test('past nights come a page at a time', async () => {
    const data = scratchFolder();
    const { pastNights } = new DataFolder(data);
    const { night } = table().roll(1, 2);
    for (let day = 10; day < 40; day++) pastNights.keep(`000${day}`, resultsOf(night, day * 86_400_000));
    const tv = tvOf(await open((await serve({ data })).url, { reducedMotion: 'reduce' }));
    await tv.click('Menu');
    await tv.click('Settings');
    await tv.click('Past nights');
    for (const [button, page, rows] of [
      ['Older', 2, 12],
      ['Older', 3, 6],
      ['Older', 1, 12],
      ['Newer', 3, 6],
    ]) {
      await tv.click(button);
      await topOf(tv).getByText(`Page ${page} of 3`).waitFor();
      expect(await topOf(tv).locator('.past-night').count()).toBe(rows);
      await tv.shot(`past-nights-${page}`);
    }
  });

  test.each([
    [3, 1920, 1080],
    [8, 1920, 1080],
    [12, 1024, 768],
    [20, 1920, 1080],
  ])('%i players with long names are legible at %i by %i', async (count, width, height) => {
    const data = scratchFolder();
    new DataFolder(data).pastNights.keep('00001', crowdedNight(count));
    const host = await serve({ data });
    const tv = tvOf(await open(host.url, { viewport: { width, height }, reducedMotion: 'reduce' }));
    await tv.click('Menu');
    await tv.click('Settings');
    await tv.click('Past nights');
    await topOf(tv).locator('.past-night').click();
    for (const page of ['Podium', 'Chart', 'Awards', 'Records', 'The Helmet', 'Tallies']) {
      await tv.click(page);
      await tv.shot(`${count}-${page}`);
      expect(await topOf(tv).evaluate(layoutFaults, count > 12 ? 2.4 : 4)).toEqual([]);
    }
  });
});
