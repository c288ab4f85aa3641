import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/support/cli';
import { table } from '../../../test/support/table';
import { resultsOf } from '../../game/night/results';
import { DataFolder } from './data-folder';
import { JOURNAL_FORMAT } from './journal-format';

/** A data folder with the journals of two nights. */
function twoNights() {
  const data = scratchFolder();
  const nights = new DataFolder(data).nights;
  const { night } = table().roll(1, 2);
  const past = new DataFolder(data).pastNights;
  for (const id of ['00001', '00002']) {
    nights.add(id, { format: JOURNAL_FORMAT, atMs: 0, setUp: night.setUp });
    nights.save(id);
  }
  nights.close();
  return {
    data,
    folder: join(data, 'nights'),
    night,
    past,
    results: resultsOf(night, 0),
  };
}

test('kept nights come back as they were, the latest first', () => {
  const { data, past, results } = twoNights();
  past.keep('00001', results);
  past.keep('00002', results);
  expect(new DataFolder(data).pastNights.answer({ do: 'get', id: '00001' })).toEqual(results);
  expect(past.answer({ do: 'list' }).nights).toMatchObject([{ id: '00002', rolls: 1 }, { id: '00001' }]);
});

test('deleting the latest night neither resumes the one before nor frees its number', () => {
  const { data, folder, past, results } = twoNights();
  past.keep('00002', results);
  expect(past.answer({ do: 'delete', id: '00002' }).nights).toEqual([]);
  expect(readdirSync(folder).toSorted()).toEqual(['00001.jsonl', '00002.deleted']);
  expect(new DataFolder(data).nights.resumed).toBeUndefined();
  expect(new DataFolder(data).nights.nextId).toBe('00003');
});

test.each(['00002', '../host', ''])('"%s" is no finished night, and is not deleted', (id) => {
  const { folder, past } = twoNights();
  expect(() => past.answer({ do: 'delete', id })).toThrow('no finished night');
  expect(readdirSync(folder)).toHaveLength(2);
});

test.each([
  ['damaged', '{"format":1,"rul'],
  ['newer', '{"format":2}'],
])('a %s file is listed as such and left untouched', (problem, text) => {
  const { folder, past, results } = twoNights();
  const path = join(folder, '00001.results.json');
  writeFileSync(path, text);
  expect(past.answer({ do: 'list' }).nights).toEqual([{ id: '00001', problem }]);
  expect(() => past.answer({ do: 'delete', id: '00001' })).toThrow(problem);
  past.keep('00001', results);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('the list comes in pages, and a page past the end gives the last', () => {
  const { folder, past, results } = twoNights();
  for (let number = 1; number <= 25; number++)
    writeFileSync(join(folder, `${String(number).padStart(5, '0')}.results.json`), JSON.stringify(results));
  const ids = (page) => past.answer({ do: 'list', page }).nights.map(({ id }) => Number(id));
  expect([0, 1, 2].flatMap(ids)).toEqual(Array.from({ length: 25 }, (_, place) => 25 - place));
  expect(past.answer({ do: 'delete', id: '00001', page: 2 })).toMatchObject({ page: 1, pages: 2 });
});

test("an owner's files are neither listed nor deleted", () => {
  const { folder, past, results } = twoNights();
  const theirs = ['00001.jsonl.backup', '2026.results.json'];
  for (const name of theirs) writeFileSync(join(folder, name), JSON.stringify(results));
  past.keep('00001', results);
  expect(past.answer({ do: 'delete', id: '00001' }).nights).toEqual([]);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(theirs));
});
