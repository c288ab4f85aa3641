import { expect, test } from 'vitest';
import { withKeysFor } from '../game/night/seat-keys';
import { keyOf } from './keys';

test.each([
  ['a Russian P', 'з', 'KeyP', 'p'],
  ['a Greek S with Shift', 'Σ', 'KeyS', 's'],
  ['a French A', 'a', 'KeyQ', 'a'],
  ['a French 3', '"', 'Digit3', '3'],
  ['a French comma', ',', 'KeyM', ','],
  ['Caps Lock', 'X', 'KeyX', 'x'],
  ['the numpad with NumLock off', 'ArrowLeft', 'Numpad4', '4'],
  ['the numpad’s 3, which is not a clicker', 'PageDown', 'Numpad3', '3'],
  ['a clicker’s back button', 'PageUp', 'PageUp', 'ArrowRight'],
  ['a remote’s Back', 'BrowserBack', '', 'Escape'],
])('%s', (_, key, code, expected) => expect(keyOf({ key, code })).toBe(expected));

const seats = (...names) => names.map((name, id) => ({ id, name, status: name.startsWith('-') ? 'gone' : 'present' }));
const letters = (keys) => Object.values(keys).join('');

test('a seat has its initial, or else a letter that is nobody’s initial and no shortcut', () => {
  expect(letters(withKeysFor({}, seats('Ann', 'Abe', 'Émile', 'Борис', 'Al', 'Ida')))).toBe('AQETUI');
});

test('a letter lasts the night, and a full table has twenty different ones', () => {
  const keys = withKeysFor({}, seats('Ann', 'Abe'));
  expect(letters(withKeysFor(keys, seats('Zoe', 'Abe', 'Ed')))).toBe('AEI');
  expect(withKeysFor(keys, seats('-Ann', 'Abe', 'Al'))).toEqual({ 1: 'E', 2: 'A' });
  expect(new Set(letters(withKeysFor({}, seats(...Array(20).fill('Sam'))))).size).toBe(20);
});
