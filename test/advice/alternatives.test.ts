import fc from 'fast-check';
import { expect, test } from 'vitest';
import { review } from '../../src/index.js';
import { bruteForce } from '../helpers/brute-force.js';
import { wordLists } from '../helpers/oracle.js';

test('the three best words of a row are those of brute force', async () => {
  let risky = 0;
  await fc.assert(
    fc.asyncProperty(
      wordLists('qzhjvkm', 3, 16, 28),
      fc.boolean(),
      fc.integer({ min: 2, max: 4 }),
      async (guesses, hard, maxGuesses) => {
        const answers = guesses.slice(0, guesses.length / 2);
        const options = { answers, guesses, hard, maxGuesses, answer: answers[0], explain: true };
        const [{ alternatives, left, after }] = (await review([guesses.at(-1)], options)).rows;
        expect(left).toHaveLength(after);
        const brute = bruteForce(hard);
        const costs = new Map(
          guesses.map((word) => [word, brute.afterGuess(word, answers, guesses, maxGuesses)]),
        );
        const order = (a, b) => a.losses - b.losses || (a.total === b.total ? 0 : a.total - b.total);
        const best = [...costs.values()].sort(order).slice(0, 3);
        expect(alternatives.map(({ word }) => costs.get(word))).toEqual(best);
        for (const [at, { guessesLost, winChance, proven }] of alternatives.entries()) {
          expect([proven, winChance]).toEqual([
            true,
            expect.closeTo(1 - best[at].losses / answers.length, 9),
          ]);
          if (winChance === 1)
            expect(guessesLost).toBeCloseTo((best[at].total - best[0].total) / answers.length, 9);
          else risky++;
        }
      },
    ),
    { numRuns: 40 },
  );
  expect(risky).toBeGreaterThan(0);
});

test('a plain review has none, and names only few words', async () => {
  const [row] = (await review(['crane', 'input'])).rows;
  expect([row.alternatives, row.left]).toEqual([undefined, null]);
});
