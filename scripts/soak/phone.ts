import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';

/** The real phone page, in a seat. It follows the whole night, and enters some of its own player's throws. */
export class Phone {
  private constructor(
    private readonly page: Page,
    readonly name: string,
  ) {}

  static async claim(browser: Browser, data: string, name: string, errors: string[]): Promise<Phone> {
    const { port, code } = JSON.parse(readFileSync(join(data, 'phones.json'), 'utf8')) as {
      port: number;
      code: string;
    };
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`http://127.0.0.1:${port}/${code}`);
    const phone = new Phone(page, name);
    await phone.tap(name);
    return phone;
  }

  /** Its owner goes to another page, and comes back to the same seat. */
  async comeAndGo(): Promise<void> {
    const url = this.page.url();
    await this.page.goto('about:blank');
    await this.page.goto(url);
    await this.page.waitForSelector('[data-step]');
  }

  async enter(step: number, dice: readonly number[]): Promise<void> {
    await this.page.waitForSelector(`[data-step="${step}"] .turn[data-settled=true]`);
    for (const face of dice) await this.tap(`Enter a ${face}`);
  }

  private tap(name: string): Promise<void> {
    return this.page.getByRole('button', { name, exact: true }).click();
  }
}
