import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { MOST_PLAYERS } from '../../../src/game/model/limits';
import type { Game } from '../../../src/game/model/state';
import { wearsHelmet } from '../../../src/game/model/table';
import { JOURNAL_FORMAT, seal } from '../../../src/host/store/journal-format';
import { fakeBoard, type FakeBoard } from '../../../test/support/fake-board';
import { FULL_HD, launchChromium } from '../../rig/chromium';
import { Guests } from '../../rig/guests';
import { HostProcess } from '../../rig/host-process';

export interface Table {
  host: HostProcess;
  guests: Guests;
  tray: FakeBoard;
  browser: Browser;
  page: Page;
}

const isPlainTurn = (game: Game): boolean => game.queue.length === 0 && !wearsHelmet(game, game.roller);

/** Starts what one measurement needs, and takes it all away again. */
export class Trial {
  private readonly cleanUps: (() => unknown)[] = [];

  constructor(
    private readonly cli: string,
    /** A quick trial shows only that the benchmark works. Its figures rest on short nights and too few samples. */
    private readonly quick: boolean,
  ) {}

  /** How many samples to take. */
  samples(full: number, quick: number): number {
    return this.quick ? quick : full;
  }

  folder(): string {
    const folder = mkdtempSync(join(tmpdir(), 'three-man-bench-'));
    this.cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }

  /** A data folder in which a full table has played this many commands, and the guests who can play on. */
  nightOf(length: number): { data: string; guests: Guests } {
    const commands = this.samples(length, Math.ceil(length / 25));
    const data = this.folder();
    const guests = new Guests(1, MOST_PLAYERS);
    const startMs = Date.now() - commands;
    const lines = [seal({ format: JOURNAL_FORMAT, atMs: startMs, setUp: guests.night.setUp })];
    for (let played = 0; played < commands; played++) {
      const { action } = guests.next();
      const tray = action.type === 'roll' ? { boot: '0001', seq: played % 256 } : undefined;
      lines.push(seal({ atMs: startMs + played, action, tray }));
    }
    mkdirSync(join(data, 'nights'));
    writeFileSync(join(data, 'nights', '00001.jsonl'), lines.join(''));
    return { data, guests };
  }

  async board(kind: 'TRAY' | 'HELMET'): Promise<FakeBoard> {
    const board = await fakeBoard(kind);
    this.cleanUps.push(() => board.close());
    return board;
  }

  /** The built host, unless another program is given. */
  async host(flags: string[], program = this.cli, command?: 'serve' | 'kiosk'): Promise<HostProcess> {
    const host = new HostProcess(program, flags, command);
    this.cleanUps.push(() => host.kill());
    await host.start();
    return host;
  }

  /** In a browser of its own. */
  async page(url: URL): Promise<{ browser: Browser; page: Page }> {
    const browser = await launchChromium();
    this.cleanUps.push(() => browser.close());
    const page = await browser.newPage({ viewport: FULL_HD, reducedMotion: 'no-preference' });
    await page.goto(url.href, { waitUntil: 'commit' });
    return { browser, page };
  }

  /** Twenty players some way into a night, on the TV, with a scripted tray and helmet connected. */
  async table(): Promise<Table> {
    const [tray, helmet] = await Promise.all([this.board('TRAY'), this.board('HELMET')]);
    const { data, guests } = this.nightOf(500);
    const host = await this.host(['--data', data, '--tray', tray.path, '--helmet', helmet.path]);
    while (!isPlainTurn(guests.night.game)) await host.run(guests.next().command);
    const { browser, page } = await this.page(host.url);
    await page.locator('.status [data-good=true]').nth(1).waitFor();
    return { host, guests, tray, browser, page };
  }

  async end(): Promise<void> {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) await cleanUp();
  }
}
