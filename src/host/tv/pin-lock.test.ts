import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../test/support/cli';
import { DataFolder } from '../store/data-folder';
import { PinLock } from './pin-lock';
import { answerTv } from './requests';

test('the host itself holds the PIN, and slows a guesser', () => {
  const data = new DataFolder(scratchFolder());
  const parts = { data, pin: new PinLock(data.pin), shell: { quit: vi.fn() } };
  parts.pin.set('2461');
  for (const request of [
    { type: 'quit' },
    { type: 'settings', change: { venue: false } },
    { type: 'set-pin', pin: null },
  ]) {
    expect(() => answerTv(parts, request)).toThrow('needs the PIN');
  }
  answerTv(parts, { type: 'unlock', pin: '2461' });
  answerTv(parts, { type: 'quit' });
  expect(parts.shell.quit).toHaveBeenCalledOnce();
  for (let guess = 0; guess < 5; guess++) expect(() => parts.pin.unlock('0000')).toThrow('not the PIN');
  expect(() => parts.pin.unlock('2461')).toThrow('Too many');
});
