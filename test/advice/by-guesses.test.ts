import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowsByGuesses } from '../../src/advice/by-guesses.js';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { newGame } from '../../src/game/game.js';
import { runLocally } from '../../src/search/race.js';
import { Searcher, setupFor } from '../../src/search/searcher.js';
import { positionAfter } from '../../src/solver/position.js';
import { bruteForce } from '../helpers/brute-force.js';
import { run } from '../helpers/cli.js';
import { anyMode, modeOptions, wordLists } from '../helpers/oracle.js';

const drawn = fc.record({
  words: wordLists('abcdefg', 3, 12, 30),
  hard: anyMode,
  maxGuesses: fc.integer({ min: 2, max: 5 }),
  budget: fc.oneof(fc.constant(Number.POSITIVE_INFINITY), fc.nat(200_000)),
  named: fc.constantFrom('compare', 'candidates', 'top'),
});

test('a rank is true or null, whatever is shown and wherever the budget ends', () => {
  const seen = new Set();
  fc.assert(
    fc.property(drawn, ({ words, hard, maxGuesses, budget, named }) => {
      const answers = words.slice(0, -5);
      const game = newGame(loadLexicon({ answers, guesses: words }), { ...modeOptions(hard), maxGuesses });
      const position = positionAfter(game, []);
      const compare = named === 'compare' ? [words[1], words.at(-1)] : undefined;
      const selection = { rankBy: 'bits', top: 3, compare, candidatesOnly: named === 'candidates' } as const;
      const searcher = new Searcher(setupFor(position, 1));
      const { rows, rowFor } = runLocally(
        searcher,
        rowsByGuesses(searcher, position, selection, words[0]),
        budget,
      );

      const brute = bruteForce(hard);
      const totalOf = (word) => brute.afterGuess(word, answers, words, maxGuesses).total;
      const totals = words.map(totalOf);
      for (const { word, rank } of [...rows, rowFor(words[0])]) {
        seen.add(`${named} ${rank === null}`);
        if (rank === null) continue;
        expect(rank).toBeGreaterThan(totals.filter((total) => total < totalOf(word)).length);
        expect(rank).toBeLessThanOrEqual(totals.filter((total) => total <= totalOf(word)).length);
      }
      if (budget === Number.POSITIVE_INFINITY && named === 'top' && rows[2].guesses !== null)
        expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 3]);
    }),
    { numRuns: 120, endOnFailure: true },
  );
  expect(seen.size).toBe(6);
});

test('an unknown rank is an empty cell in a pipe, and a question mark on the screen', () => {
  const args = ['--compare', 'slate', '--rank-by', 'guesses', '--answers-only', '--hard'];
  expect(run([...args, '--format', 'csv']).stdout).toMatch(/^,slate,/m);
  expect(run([...args, '--format', 'table']).stdout).toMatch(/\? +slate/);
});
