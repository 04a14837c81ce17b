import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { optimal, solve } from '../../src/index.js';
import { bruteForce } from '../helpers/brute-force.js';
import { run, runJson, tempDir, tempFile } from '../helpers/cli.js';

const answers = 'batch catch hatch latch match patch watch'.split(' ');
const guesses = [...answers, 'blimp', 'clamp', 'whomp'];
const history = [
  { date: '2026-01-01', word: 'watch' },
  { date: '2025-10-03', word: 'HATCH' },
  { date: '2026-03-02', word: 'natch' },
];
const options = { answers, guesses, history, date: '2026-04-01' };
const list = tempFile(answers.join('\n'));
const asFile = (days) => tempFile(days.map(({ date, word }) => `${date},${word}`).join('\n'));

/** Worked by hand: watch is 90 days old, hatch 180 and natch, which was off the list, 30. */
function expectedWeights() {
  const unused = (1 + 0.5 + 0.25) / 5;
  const repeat = (days) =>
    Math.max(Math.round((250 * 0.3 * days ** 3) / (90 ** 3 + 180 ** 3 + 30 ** 3) / unused), 1);
  return {
    batch: 250,
    catch: 250,
    latch: 250,
    match: 250,
    patch: 250,
    hatch: repeat(180),
    watch: repeat(90),
    natch: repeat(30),
  };
}

describe('the history prior', () => {
  test('weighs each word by its kind, and the search follows it', async () => {
    const weights = expectedWeights();
    const words = Object.keys(weights);
    const total = words.reduce((sum, word) => sum + weights[word], 0);
    const result = await optimal([], { ...options, exact: true });
    expect(result.candidates).toEqual(
      words.map((word) => {
        const lastUsed = history.find((day) => day.word.toLowerCase() === word)?.date ?? null;
        return { word, probability: weights[word] / total, kind: lastUsed ? 'repeat' : 'unused', lastUsed };
      }),
    );
    const best = bruteForce(false, (word) => weights[word]).best(words, [...guesses, 'natch'], 6);
    expect(result.optimal).toMatchObject({ total: null, expectedGuesses: best.total / total, proven: true });
  });

  test('takes the everyday words into the pool, and still widens to any word', () => {
    const day = { history, date: '2026-03-03' };
    const { pool, candidates, alsoFits } = solve('salet:bbbbb courd:ygbbb ionic:bgbby', day);
    expect([pool, alsoFits]).toEqual(['answers', []]);
    expect(candidates.map(({ word, kind }) => `${word} ${kind}`).sort()).toEqual([
      'hooch off-list',
      'mooch off-list',
      'pooch unused',
    ]);
    expect(solve('clear:bbbgy organ:byggb', day)).toMatchObject({
      pool: 'guesses',
      candidates: [{ word: 'ragas' }],
    });
  });

  test.each(['2026-04-25', '2021-06-19'])(
    'the only known answer, of %s, gets only its own part of the repeats',
    (date) => {
      const { candidates } = solve('catch:bgggg', { history: [{ date, word: 'watch' }], date: '2026-05-01' });
      const chance = Object.fromEntries(candidates.map(({ word, probability }) => [word, probability]));
      // The oldest of 1,777 answers has 4/1777 of the repeats' 0.3, and an unused word 1/2308 of at least 1.
      expect(chance.watch / chance.batch).toBeLessThan(date > '2026' ? 0.05 : 1.7);
    },
  );

  test('a day given twice counts once', () => {
    expect(solve([], { ...options, history: [...history, ...history] })).toEqual(solve([], options));
  });

  test.each([
    ['catch:bgggg'],
    ['catch:bgggg', '--format', 'table'],
    ['review', 'catch', 'latch'],
    ['tree', '--board', 'catch:bgggg'],
  ])("the puzzle's own answer and later ones change nothing in %s", (...args) => {
    const later = [
      { date: '2026-04-01', word: 'latch' },
      { date: '2026-04-02', word: 'zatch' },
    ];
    const [without, withLater] = [history, [...later, ...history]].map((days) => {
      const path = asFile(days);
      const { stdout, stderr } = run([...args, '--answers', list, '--history', path, '--date', '2026-04-01']);
      return (stdout + stderr).replaceAll(path, '');
    });
    expect(withLater).toBe(without);
  });

  test('shows repeats as the unlikely answers that they are', () => {
    const args = ['catch:bgggg', '--history', asFile(history), '--date', '2026-03-03', '--format', 'table'];
    expect(run(args).stdout.replace(/\s+/g, ' ')).toMatch(
      /Likeliest: batch, latch, match, patch \(2\d% each\), hatch, natch, watch \(\d% each\)/,
    );
  });

  test.each([
    ['2026-03-16', []],
    ['2026-03-17', ['The history lacks 14 answers since 2026-03-02.']],
    ['2025-10-03', [expect.stringContaining('no word counts as used')]],
  ])('on %s its age gets the notes %j', (date, notes) => {
    expect(solve([], { ...options, date, maxGuesses: 9 }).notes).toEqual(notes);
  });

  test.each([
    [['--list', 'today'], /Run "wordle-solver update"/],
    [['--prior', 'history'], /Run "wordle-solver update"/],
    [['--date', '2026-02-30'], /YYYY-MM-DD/],
    [['--history', asFile(history), '--prior', 'uniform'], /cannot go with --prior uniform/],
    [['--history', tempFile('01/02/2026 crane\n03/04/2026 slate')], /may be 2026-02-01 or 2026-01-02/],
  ])('refuses %j', (args, message) => {
    expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

test("the day's opener is not proven, and is kept for that day only", () => {
  const folder = tempDir();
  const lists = ['--answers', list, '--guesses', tempFile(guesses.join(' '))];
  const on = (date) =>
    runJson([...lists, '--history', asFile(history), '--date', date, '--cache-dir', folder]).optimal;
  const first = on('2026-04-01');
  expect(first).toMatchObject({ proven: false, winChance: 1 });
  const path = join(
    folder,
    readdirSync(folder).find((name) => /^first_word.*json$/.test(name)),
  );
  const stored = readFileSync(path, 'utf8');
  const { ino } = statSync(path);
  expect(on('2026-04-01')).toEqual(first);
  expect(statSync(path).ino).toBe(ino);
  writeFileSync(path, stored.replace(first.word, 'fuzzy'));
  expect(on('2026-04-01')).toEqual(first);
  expect(on('2026-09-01').expectedGuesses).not.toBe(first.expectedGuesses);
});
