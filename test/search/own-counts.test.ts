// A proof speaks of the counts that the user gave, however far apart they are.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise } from '../../src/advice/advice.js';
import { reviewGame } from '../../src/advice/review.js';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { newGame } from '../../src/game/game.js';
import { optimal } from '../../src/index.js';
import { positionAfter } from '../../src/solver/position.js';
import { provenOpeners } from '../../src/studies/openers/exact.js';
import { promisingPairs, provenPairs } from '../../src/studies/pairs/pairs.js';
import { treeFrom } from '../../src/studies/tree.js';
import { UNWATCHED } from '../../src/support/run.js';
import { bruteForce, totalAfter } from '../helpers/brute-force.js';
import { runJson, tempFile } from '../helpers/cli.js';
import { countedWords } from '../helpers/lists.js';
import { anyMode, modeOptions, plainFeedback, wordLists } from '../helpers/oracle.js';

const RUN = { ...UNWATCHED, threads: 1 };
const ROUNDED = expect.arrayContaining([expect.stringContaining('rounded')]);

function gameOf(counts, guesses, maxGuesses, hard = false) {
  const answers = Object.keys(counts);
  const countOf = (word) => counts[word];
  const lexicon = loadLexicon({ answers: countedWords(answers, countOf), guesses, prior: 'frequency' });
  const weight = answers.reduce((sum, word) => sum + countOf(word), 0);
  const brute = bruteForce(hard, countOf);
  const figures = ({ total, losses }) => ({
    mean: Number.isFinite(total) ? total / weight : null,
    lost: losses / weight,
  });
  return {
    game: newGame(lexicon, { ...modeOptions(hard), maxGuesses }),
    weight,
    best: figures(brute.best(answers, guesses, maxGuesses)),
    after: (word) => figures(brute.afterGuess(word, answers, guesses, maxGuesses)),
  };
}

/** Counts from 1 to 10 ** `digits`, as many of each length. */
const games = (digits) =>
  fc.record({
    words: wordLists('abcdef', 3, 5, 18),
    counts: fc.array(fc.integer({ min: 0, max: digits * 1000 }), { minLength: 14, maxLength: 14 }),
    rows: fc.integer({ min: 2, max: 4 }),
    hard: anyMode,
  });

async function adviceOn({ words, counts, rows, hard }) {
  const pairs = words
    .slice(0, counts.length)
    .map((word, at) => [word, Math.round(10 ** (counts[at] / 1000))]);
  const truth = gameOf(Object.fromEntries(pairs), words, rows, hard);
  const advice = await advise(truth.game, [[]], { rankBy: 'guesses', top: 3 }, RUN);
  return { ...truth, ...advice, found: advice.pick.optimal };
}

function expectFigures({ expectedGuesses, winChance }, { mean, lost }, digits) {
  if (mean === null) expect(expectedGuesses).toBeNull();
  else expect(expectedGuesses).toBeCloseTo(mean, digits);
  expect(winChance).toBeCloseTo(1 - lost, digits);
  expect(winChance === 1).toBe(mean !== null);
}

test('counts of up to six digits are searched exactly', () =>
  fc.assert(
    fc.asyncProperty(games(6), async (drawn) => {
      const { found, best, after, rows } = await adviceOn(drawn);
      expect(found.proven).toBe(true);
      expectFigures(found, best, 13);
      expectFigures(found, after(found.word), 13);
      for (const { word, guesses } of rows) expect(guesses ?? 0).toBeCloseTo(after(word).mean ?? 0, 13);
    }),
    { numRuns: 60, endOnFailure: true },
  ));

test('with longer counts, a word is proven only if it is the best, and else the reason is given', async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(games(12), async (drawn) => {
      const { found, best, after, rows, notes } = await adviceOn(drawn);
      const truth = after(found.word);
      outcomes.add(`${found.proven} ${notes.some((note) => note.includes('rounded'))}`);
      if (found.proven) expect(truth.mean ?? truth.lost).toBeCloseTo(best.mean ?? best.lost, 14);
      else expect(notes).toEqual(ROUNDED);
      expectFigures(found, truth, 6);
      for (const { word, guesses, proven } of rows)
        expect(guesses ?? 0).toBeCloseTo(after(word).mean ?? 0, proven ? 13 : 6);
    }),
    { numRuns: 100, endOnFailure: true },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['true true', 'false true']));
});

test('one count of a million does not hide the difference between 700 and 1', () => {
  const list = tempFile('wafer,1000000\nsurer,1\npaper,1\nparer,1\nmaker,700\n', 'counts.csv');
  const { optimal } = runJson(['--answers', list, '--prior', 'frequency', '--max-guesses', '2']);
  const counts = { wafer: 1e6, surer: 1, paper: 1, parer: 1, maker: 700 };
  expect(optimal).toMatchObject({ word: 'wafer', proven: true });
  expect(1 - optimal.winChance).toBeCloseTo(gameOf(counts, Object.keys(counts), 2).best.lost, 14);
});

describe('where the search cannot tell the words apart', () => {
  // After the first word, any order of the others looks the same to it.
  const counts = { bat: 1e12, cat: 1e12 + 1, fat: 5, hat: 700, mat: 1 };
  const words = Object.keys(counts);
  const { game, weight, after } = gameOf(counts, words, 6);
  const start = positionAfter(game, []);

  test('a tree is not proven', async () => {
    expect(await treeFrom(start, [], RUN)).toMatchObject({ proven: false, notes: ROUNDED });
  });

  test('the best openers are not proven, and have their true means', async () => {
    const { rows, scope, notes } = await provenOpeners(start, { top: 1, rankBy: 'bits' }, RUN);
    expect({ proven: rows[0].proven, notes }).toEqual({ proven: false, notes: ROUNDED });
    expect(scope).not.toMatch(/proven/i);
    expect(rows[0].expectedGuesses).toBeCloseTo(after(rows[0].word).mean, 8);
  });

  test('nor is the best pair', async () => {
    const [pair] = await provenPairs(start, promisingPairs(start, 3, {}).best, RUN);
    const total = totalAfter(pair.words, words, words, 6, (word) => counts[word]);
    expect(pair.proven).toBe(false);
    expect(pair.expectedGuesses).toBeCloseTo(total / weight, 8);
  });

  test('a review says why its figures are not proven', async () => {
    const board = ['fat', 'bat', 'cat'].map((guess) => ({ guess, pattern: plainFeedback(guess, 'cat') }));
    const { rows, notes } = await reviewGame(game, board, 'cat', RUN);
    expect({ proven: rows[1].proven, notes }).toEqual({ proven: false, notes: ROUNDED });
  });
});

test('the built-in frequencies stay proven', async () => {
  expect((await optimal('raise:bygbb', { prior: 'frequency' })).optimal.proven).toBe(true);
});
