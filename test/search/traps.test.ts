// The bounds on lost games, on lists that are made of families.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { newGame } from '../../src/game/game.js';
import { wordId } from '../../src/lexicon/lexicon.js';
import { bestCost } from '../../src/search/least-cost.js';
import { PROOF, runLocally } from '../../src/search/race.js';
import { NO_WIN, Searcher, setupFor, totalWeight } from '../../src/search/searcher.js';
import { positionAfter } from '../../src/solver/position.js';
import { bruteForce } from '../helpers/brute-force.js';
import { countedWords } from '../helpers/lists.js';
import { modeOptions } from '../helpers/oracle.js';

const RUNS = Number(process.env.SEARCH_RUNS ?? 1);

const wordsLike = (shape: RegExp, minLength: number, maxLength: number) =>
  fc.uniqueArray(fc.stringMatching(shape), { minLength, maxLength, size: 'max' });

/** The families cross, and the probes test a few of their letters while they bind more or less. */
const games = fc.record({
  answers: wordsLike(/^[a-j][ab]xy$|^a[a-j]xy$|^[a-h]ayx$/, 12, 22),
  probes: wordsLike(/^[a-jxyz]{2}[xyz]{2}$|^[xyz]{2}[a-jz]{2}$|^[a-j]{3}[xy]$/, 4, 12),
  hard: fc.constantFrom(true, true, true, false, 'ultra'),
  rows: fc.integer({ min: 3, max: 5 }),
  counts: fc.oneof(fc.constant([1]), fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 5 })),
});

function setUp({ answers, probes, hard, rows, counts }) {
  const guesses = [...new Set([...answers, ...probes])];
  const countOf = (word) => counts[answers.indexOf(word) % counts.length];
  const lexicon = loadLexicon({ answers: countedWords(answers, countOf), guesses, prior: 'frequency' });
  const position = positionAfter(newGame(lexicon, { ...modeOptions(hard), maxGuesses: rows }), []);
  const setup = { ...setupFor(position, 1), without: ['thresholds'] };
  const unit =
    answers.reduce((sum, word) => sum + countOf(word), 0) / totalWeight(setup, position.candidates);
  const brute = bruteForce(hard, countOf);
  const truths = guesses.map((word) => {
    const { total, losses } = brute.afterGuess(word, answers, guesses, rows);
    return { id: wordId(lexicon, word), losses: losses / unit, guesses: Math.min(total / unit, NO_WIN) };
  });
  return { position, truths, searcher: new Searcher(setup) };
}

test('families and traps bound no word too high, and neither does what a narrow search leaves behind', () => {
  let worseWhenNarrow = 0;
  fc.assert(
    fc.property(games, fc.constantFrom('whole', 'narrow', 'over budget'), (drawn, start) => {
      const { position, truths, searcher } = setUp(drawn);
      if (start === 'over budget') searcher.setBudget(0);
      for (const objective of start === 'whole' ? [] : ['losses', 'guesses']) {
        for (const { id, [objective]: truth } of truths) {
          const { cost, isCut } = searcher.costWithin(position, id, objective, NO_WIN, 1);
          expect(cost).toBeGreaterThanOrEqual(truth);
          if (!isCut) expect(cost).toBe(truth);
          if (cost > truth) worseWhenNarrow++;
        }
      }
      searcher.setBudget(PROOF);
      for (const objective of ['losses', 'guesses']) {
        // At its own cost a word must be ruled out by a bound that is just high enough, and one above it by none.
        for (const margin of [0, 1]) {
          const costs = truths.map(({ id, [objective]: truth }) =>
            searcher.costOfPlayable(position, id, objective, Math.min(truth + margin, NO_WIN)),
          );
          expect(costs).toEqual(truths.map((truth) => truth[objective]));
        }
      }
    }),
    { numRuns: 80 * RUNS, endOnFailure: true },
  );
  expect(worseWhenNarrow).toBeGreaterThan(10);
});

test('the best word after a scout is as good as any', () => {
  fc.assert(
    fc.property(games, (drawn) => {
      const { position, truths, searcher } = setUp(drawn);
      const objective = truths.some(({ losses }) => losses === 0) ? 'guesses' : 'losses';
      const cost = Math.min(...truths.map((truth) => truth[objective]));
      const found = runLocally(searcher, bestCost(searcher, position));
      expect(found).toMatchObject({ objective, cost, proven: true });
      expect(truths.find(({ id }) => id === found.word)?.[objective]).toBe(cost);
    }),
    { numRuns: 40 * RUNS, endOnFailure: true },
  );
});

test('a guess is not needless beside one that binds a group of three', () => {
  // Only qkquq parts the three families and still allows each its probe. With a b as well, qkbuq bars efqqq.
  const { position, truths, searcher } = setUp({
    answers: 'eabcd fabcd gabcd hklmn iklmn jklmn ostuv pstuv rstuv'.split(' '),
    probes: 'qkquq qkbuq efqqq hkiqq opquq'.split(' '),
    hard: true,
    rows: 3,
    counts: [1],
  });
  const winners = truths.filter(({ losses }) => losses === 0);
  expect(winners).toHaveLength(1);
  expect(runLocally(searcher, bestCost(searcher, position))).toMatchObject({
    word: winners[0].id,
    cost: winners[0].guesses,
  });
});
