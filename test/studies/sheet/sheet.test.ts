import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadLexicon } from '../../../src/files/load-lexicon.js';
import { newGame } from '../../../src/game/game.js';
import { sheetSentences } from '../../../src/report/sheet-wording.js';
import { positionAfter } from '../../../src/solver/position.js';
import { chooseCover } from '../../../src/studies/sheet/cover.js';
import { sheetFor } from '../../../src/studies/sheet/sheet.js';
import { UNWATCHED } from '../../../src/support/run.js';
import { bruteForce } from '../../helpers/brute-force.js';
import { run, runJson, tempDir } from '../../helpers/cli.js';
import { countedWords } from '../../helpers/lists.js';
import { isLegal, modeOptions, plainFeedback, plainGroups } from '../../helpers/oracle.js';
import { ATCH, listFile, SAMPLE } from '../../helpers/small-lists.js';

const answers = [...SAMPLE.slice(0, 26), ...ATCH.slice(0, 5)];
const rare = ['blimp', 'chubs'];
const countOf = (word) => 1 + ((answers.indexOf(word) * 7) % 10);

function sheetOn(opener, { size = 3, allWords = false, isWeighted = false, hard = false, ...rules }) {
  const lexicon = loadLexicon({
    answers: isWeighted ? countedWords(answers, countOf) : answers,
    guesses: [...rare, opener],
    prior: isWeighted ? 'frequency' : 'uniform',
  });
  return sheetFor(
    positionAfter(newGame(lexicon, { ...rules, ...modeOptions(hard) }), []),
    opener,
    { size, allWords },
    UNWATCHED,
  );
}

test.each([
  [{}],
  [{ isWeighted: true, size: 2 }],
  [{ hard: true, size: 2 }],
  [{ hard: 'ultra', size: 2 }],
  [{ hard: true, isWeighted: true, allWords: true }],
])('the figures are those of the rules, by brute force: %o', async (options) => {
  const { hard = false, isWeighted = false, size = 3 } = { ...options };
  const opener = 'fuzzy';
  const sheet = await sheetOn(opener, options);
  const weightOf = isWeighted ? countOf : () => 1;
  const sum = (words) => words.reduce((total, word) => total + weightOf(word), 0);
  const { best, afterGuess } = bruteForce(hard, weightOf);
  const groups = plainGroups(opener, answers);
  const totals = { mean: sum(answers), optimalMean: sum(answers) };
  expect(sheet.words.length).toBeLessThanOrEqual(size);
  expect(sheet.rules.map(({ pattern }) => pattern).sort()).toEqual([...groups.keys()].sort());
  for (const { pattern, probability, word } of sheet.rules) {
    const secrets = groups.get(pattern);
    const legal = [...answers, ...rare, opener].filter((other) =>
      isLegal(hard, other, [{ guess: opener, pattern }]),
    );
    const costOf = (guess) => afterGuess(guess, secrets, legal, 5).total;
    const usable =
      secrets.length === 1
        ? secrets
        : sheet.words.filter((other) => legal.includes(other) && costOf(other) < Infinity);
    expect(usable.length > 0 ? usable : legal).toContain(word);
    if (usable.length > 0) expect(costOf(word)).toBe(Math.min(...usable.map(costOf)));
    expect(probability).toBeCloseTo(sum(secrets) / sum(answers), 12);
    totals.mean += costOf(word);
    totals.optimalMean += best(secrets, legal, 5).total;
  }
  expect(sheet.mean).toBeCloseTo(totals.mean / sum(answers), 12);
  expect(sheet.optimalMean).toBeCloseTo(totals.optimalMean / sum(answers), 12);
});

test('without a sure win, the rules lose no more games than they must, and lost games count in full', async () => {
  const start = positionAfter(newGame(loadLexicon({ answers: ATCH }), { maxGuesses: 3 }), []);
  const sheet = await sheetFor(start, 'batch', { size: 2 }, UNWATCHED);
  expect(sheet.mean).toBeCloseTo((1 + 2 + 3 + 4 + 5 + 6 + 7) / 7, 12);
  expect(sheet.winChance).toBeCloseTo(3 / 7, 12);
});

test('a rare word is chosen only if all words are allowed, or if every other would lose', async () => {
  const lexicon = loadLexicon({ answers: ATCH, guesses: ['plumb', 'whelp'] });
  const sheetWith = (maxGuesses, allWords) =>
    sheetFor(positionAfter(newGame(lexicon, { maxGuesses }), []), 'catch', { size: 1, allWords }, UNWATCHED);
  expect(ATCH).toContain((await sheetWith(6, false)).words[0]);
  expect(['plumb', 'whelp']).toContain((await sheetWith(6, true)).words[0]);
  const tight = await sheetWith(3, false);
  expect(tight.notes.join()).toMatch(/a rule has a rarer one: (plumb|whelp)/);
});

test('a swap undoes a greedy first choice', () => {
  const costs = [
    [2, 2],
    [0, 5],
    [5, 0],
  ].map((row) => Float32Array.from(row));
  expect(chooseCover({ costs, unserved: new Float32Array(2) }, 2, []).sort()).toEqual([1, 2]);
});

test('twelve everyday words after salet cost little more than its published optimum', () => {
  const { words, rules, mean, optimalMean } = runJson(['sheet', 'salet']);
  expect(optimalMean).toBeCloseTo(7897 / 2309, 12);
  expect(mean - optimalMean).toBeLessThan(0.15);
  expect(words).toHaveLength(12);
  expect(new Set(rules.filter(({ count }) => count > 1).map(({ word }) => word))).toEqual(new Set(words));
  // Only one answer gives each of these.
  for (const { pattern, word } of rules.filter(({ count }) => count === 1))
    expect(plainFeedback('salet', word)).toBe(pattern);
});

describe('the command', () => {
  const list = ['--answers', listFile(answers)];

  test('has the same rules on its page, in its text and in TSV', () => {
    const page = join(tempDir(), 'sheet.html');
    const args = ['sheet', 'BATCH', ...list, '--words', '2', '--hard'];
    const { rules, words, mean } = runJson([...args, '--out', page]);
    const expected = rules.map(({ pattern, word }) => `${pattern} ${word}`).sort();
    const { document } = parseHTML(readFileSync(page, 'utf8'));
    const printed = [...document.querySelectorAll('.rules li')].map((item) => {
      const tiles = [...item.querySelectorAll('i')].map((tile) => tile.className);
      return `${tiles.join('')} ${item.querySelector('span').textContent}`;
    });
    expect(printed.sort()).toEqual(expected);
    expect(document.body.textContent).toContain(mean.toFixed(4));
    const rows = run([...args, '--no-header'])
      .stdout.trimEnd()
      .split('\n');
    expect(rows.map((row) => row.replace(/\t.*?\t(.*)\t.*/, ' $1')).sort()).toEqual(expected);
    const screen = run([...args, '--format', 'table', '-q']).stdout;
    const cellOf = ({ pattern, word, count }) =>
      `${pattern} ${word}${count === 1 ? '*' : words.includes(word) ? '' : '+'}`;
    expect(screen.match(/[byg]{5} \S+/g).sort()).toEqual(rules.map(cellOf).sort());
    expect(rules.map(({ pattern }) => pattern)).toContain(plainFeedback('batch', 'catch'));
  });

  test('says so when the opener leaves nothing to remember', () => {
    const { stderr } = run(['sheet', 'crane', '--answers', listFile(['crane', 'crank', 'moist'])]);
    expect(stderr).toContain('0 second words after crane: none is needed.');
  });

  test('takes its opener and hard mode from the settings', () => {
    const env = { WORDLE_SOLVER_HOME: tempDir() };
    run(['config', 'opener', 'salet'], { env });
    run(['config', 'hard', 'true'], { env });
    expect(runJson(['sheet', '--words', '1'], { env })).toMatchObject({
      opener: 'salet',
      hard: true,
      optimalMean: expect.closeTo(8099 / 2309, 12),
    });
  });

  test.each([
    [[], 'A sheet is for one opener'],
    [['batch', '--words', '0'], 'from 1 to 50'],
    [['batch', '--max-guesses', '2'], 'Give --max-guesses 3 or more'],
    [['batch', '--out', tempDir()], 'it is not a plain file'],
  ])('refuses bad input: %#', (args, message) => {
    expect(run(['sheet', ...list, ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

test('a sheet that runs out of budget says so, and an exact one is proven and no worse', async () => {
  const budgets = await import('../../../src/advice/budgets.js');
  vi.spyOn(budgets, 'SHEET_BUDGET', 'get').mockReturnValue(0);
  onTestFinished(() => void vi.restoreAllMocks());
  const start = positionAfter(newGame(loadLexicon(), { hard: true }), []);
  const [cut, exact] = [
    await sheetFor(start, 'salet', { size: 2 }, UNWATCHED),
    await sheetFor(start, 'salet', { size: 2 }, { ...UNWATCHED, exact: true, threads: 1 }),
  ];
  expect(exact).toMatchObject({ proven: true, optimalMean: expect.closeTo(8099 / 2309, 12) });
  expect(cut).toMatchObject({
    proven: false,
    notes: expect.arrayContaining([expect.stringContaining('`exact` proves')]),
  });
  expect(cut.optimalMean).toBeGreaterThan(exact.optimalMean);
  expect(sheetSentences(cut).join()).not.toContain('optimal');
});
