import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { storedToday } from '../../src/files/today.js';
import { changeToday } from '../../src/files/today-write.js';
import { checkedHistory } from '../../src/files/update.js';
import { root, tempDir } from '../helpers/cli.js';

// An invented history: the listed answers in alphabetical order, from 2022-01-01 on.
const WORDS = readFileSync(join(root, 'data/nyt/answers.txt'), 'utf8').split('\n').slice(0, 400);
const dateAt = (at) => new Date(Date.UTC(2022, 0, 1 + at)).toISOString().slice(0, 10);
const DAYS = WORDS.map((word, at) => ({ date: dateAt(at), word }));
const FIRST = DAYS.slice(0, 300);

const shifted = (by, from = 0) => [
  ...FIRST.slice(0, from),
  ...FIRST.slice(from).map(({ word }, at) => ({ date: dateAt(from + at + by), word })),
];
const corrected = (count) => FIRST.map((day, at) => (at < count ? { ...day, word: 'zonal' } : day));

let home = '';
const path = () => join(home, 'today.json');
const storedDays = () => storedToday().days.map(({ date, word }) => ({ date, word }));
const copies = () =>
  readdirSync(home)
    .filter((name) => name !== 'today.json')
    .map((name) => readFileSync(join(home, name)));

/** Checks and stores a source as the command does, and returns the notes. */
function update(source, force = false) {
  const bytes = Buffer.from(source.map(({ date, word }) => `${date},${word}\n`).join(''));
  const { days } = checkedHistory(bytes, 'The file', force ? undefined : storedToday().days);
  return changeToday({ guesses: [], sourceDays: days, force }).notes.join('\n');
}

beforeEach(() => {
  home = tempDir();
  vi.stubEnv('WORDLE_SOLVER_HOME', home);
  changeToday({ guesses: [], sourceDays: FIRST });
});
afterEach(() => vi.unstubAllEnvs());

describe.each([false, true])('with force %s, the stored days stay when the source lacks', (force) => {
  test.each([
    ['the first 100', DAYS.slice(100), 400, '100 stored days that the source lacks: 2022-01-01'],
    ['the last', FIRST.slice(0, -1), 300, '1 stored day that the source lacks: 2022-10-27'],
    ['some between', DAYS.toSpliced(31, 2), 400, 'lacks: 2022-02-01, 2022-02-02.'],
  ])('%s', (_, source, count, note) => {
    expect(update(source, force)).toContain(note);
    // The source is shorter than the store by now, and must still be taken.
    update(source, force);
    expect([storedDays(), copies()]).toEqual([DAYS.slice(0, count), []]);
  });
});

test('a gap between the stored days and the source is named', () => {
  expect(update(DAYS.slice(300, 310))).not.toContain('gap');
  expect(update(DAYS.slice(365))).toContain('starts on 2023-01-01, which leaves a gap after 2022-11-06');
});

test('a few corrected days are taken, and listed by date alone', () => {
  expect(update(FIRST)).toBe('');
  expect(update(corrected(2))).toBe('Changed the word of 2 stored days: 2022-01-01, 2022-01-02.');
  expect(storedDays()).toEqual(corrected(2));
});

test.each([
  [/299 stored days: 2022-01-02.* same words 1 day later/, shifted(1)],
  [/298 stored days: 2022-01-01.* same words 2 days earlier/, shifted(-2)],
  [/19 stored days: .* same words 1 day later/, shifted(1, 280)],
  [/6 stored days: .* and 1 more\. If it is right/, corrected(6)],
  [/2 stored days: .* same words 1 day later/, shifted(1).slice(-3)],
])('many changed days need force: %s', (message, source) => {
  expect(() => update(source)).toThrow(message);
  expect(update(source, true)).toContain('Changed the word of');
  expect(storedDays()).toEqual(expect.arrayContaining(source));
});

test('an added word that force replaces is listed, and kept in a copy', () => {
  changeToday({ addedDays: [{ date: '2022-10-28', word: 'zonal' }, DAYS[399]] });
  const before = readFileSync(path());
  expect(update(DAYS.slice(0, 301), true)).toMatch(
    /1 stored day: 2022-10-28\.\n.*kept in .*today\.json\.old-/,
  );
  expect([storedDays(), copies()]).toEqual([[...DAYS.slice(0, 301), DAYS[399]], [before]]);
});

test.each([
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['indents and CRLF', (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')],
])('a store that an editor saved with %s opens', (_, save) => {
  writeFileSync(path(), save(readFileSync(path(), 'utf8')));
  expect(storedDays()).toEqual(FIRST);
});

test('each damaged store is kept beside the new one', () => {
  const damaged = [readFileSync(path()).subarray(0, -9), Buffer.alloc(64)];
  for (const bytes of damaged) {
    writeFileSync(path(), bytes);
    expect(storedToday).toThrow('damaged');
    const { notes } = changeToday({ guesses: [], sourceDays: FIRST });
    expect(notes).toEqual([expect.stringContaining(`${path()}.damaged-`)]);
  }
  expect(copies()).toEqual(expect.arrayContaining(damaged));
  expect(storedDays()).toEqual(FIRST);
});
