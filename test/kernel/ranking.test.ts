import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { legalAmong, newGame } from '../../src/game/game.js';
import { kernelFor } from '../../src/kernel/ranking-kernel.js';
import { allIds, wordsWithIds } from '../../src/lexicon/lexicon.js';
import { patternFromCode } from '../../src/rules/pattern.js';
import { positionAfter } from '../../src/solver/position.js';
import { scoreWord } from '../../src/solver/ranking.js';
import { Random } from '../../src/support/random.js';
import { isHardModeLegal, plainFeedback, plainMeasures, wordLists } from '../helpers/oracle.js';

function expectPlainResults(words, guessCount) {
  const lexicon = loadLexicon({ answers: words });
  const kernel = kernelFor(lexicon);
  const ids = allIds(lexicon);
  const guesses = ids.slice(0, guessCount);
  const weightOf = (word) => 1 + (lexicon.words.indexOf(word) % 7);
  const total = lexicon.words.reduce((sum, word) => sum + weightOf(word), 0);
  const uniform = kernel.measure(guesses, ids);
  const weighted = kernel.measure(
    guesses,
    ids,
    Float64Array.from(lexicon.words, (word) => weightOf(word) / total),
  );
  for (const [at, guess] of wordsWithIds(lexicon, guesses).entries()) {
    const patterns = Array.from(kernel.patterns(guess, ids), (code) => patternFromCode(code, lexicon.length));
    expect(patterns).toEqual(lexicon.words.map((secret) => plainFeedback(guess, secret)));
    for (const [measured, plain] of [
      [uniform, plainMeasures(guess, words)],
      [weighted, plainMeasures(guess, words, weightOf)],
    ]) {
      for (const name of ['bits', 'remaining', 'worst'])
        expect(measured[name][at]).toBeCloseTo(plain[name], 10);
    }
  }
}

test.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'the kernel agrees with plain feedback on %i letters',
  (length) => {
    const lists = fc
      .constantFrom('abcd', 'aeinrst', 'añжя')
      .chain((alphabet) => wordLists(alphabet, length, 1, 50));
    fc.assert(
      fc.property(lists, (words) => expectPlainResults(words, 8)),
      { numRuns: 15 },
    );
  },
);

test('it agrees on more candidates than there are patterns', () => {
  fc.assert(
    fc.property(wordLists('abcde', 5, 250, 400), (words) => expectPlainResults(words, 5)),
    { numRuns: 5 },
  );
});

test('a group can be larger than 65,535', () => {
  const word = (index) => [...index.toString(8).padStart(6, '0')].map((digit) => 'abcdefgh'[digit]).join('');
  const answers = Array.from({ length: 70_000 }, (_, index) => word(index));
  const lexicon = loadLexicon({ answers, guesses: ['zzzzzz'] });
  const { worst, bits } = kernelFor(lexicon).measure(Uint32Array.of(70_000, 100), lexicon.answers);
  expect(worst[0]).toBe(70_000);
  expect(bits[1]).toBeCloseTo(scoreWord(positionAfter(newGame(lexicon), []), word(100)).bits, 8);
});

test.each([254, 255, 256, 700])('it agrees on an alphabet of %i letters', (size) => {
  const random = new Random(size);
  const letter = (index) => String.fromCodePoint(0x4e00 + index);
  const words = Array.from({ length: size }, (_, index) =>
    [index, ...[3, 3, 3].map((few) => random.below(few))].map(letter).join(''),
  );
  expectPlainResults(words, 6);
});

const games = fc
  .integer({ min: 3, max: 12 })
  .chain((length) => fc.tuple(wordLists('abcd', length, 1, 60), wordLists('abcdé', length, 0, 4), fc.nat()));

test('the secret survives filtering, and so does exactly every word that fits', () => {
  fc.assert(
    fc.property(games, ([words, played, pick]) => {
      const secret = words[pick % words.length];
      const lexicon = loadLexicon({ answers: words });
      const board = played.map((guess) => ({ guess, pattern: plainFeedback(guess, secret) }));
      const left = wordsWithIds(lexicon, positionAfter(newGame(lexicon), board).candidates);
      expect(left).toContain(secret);
      expect(left).toEqual(
        lexicon.words.filter((word) => board.every((row) => plainFeedback(row.guess, word) === row.pattern)),
      );
      expect(
        wordsWithIds(lexicon, legalAmong(newGame(lexicon, { hard: true }), board, allIds(lexicon))),
      ).toEqual(lexicon.words.filter((word) => isHardModeLegal(word, board)));
    }),
  );
});

test.each([
  ['rising', (at) => at],
  ['falling', (at) => -at],
  ['peaked', (at) => -Math.abs(at - 6000.25)],
])('sorts a whole list of %s scores', (_, scoreAt) => {
  const scores = Float64Array.from({ length: 12_000 }, (_, at) => scoreAt(at));
  expect([...kernelFor(loadLexicon()).sortDescending(scores, 1e-9)]).toEqual(
    [...scores.keys()].sort((a, b) => scores[b] - scores[a]),
  );
});

test('sorting keeps the order of scores that tie', () => {
  const kernel = kernelFor(loadLexicon());
  fc.assert(
    fc.property(fc.array(fc.nat(9), { maxLength: 200, size: 'max' }), (scores) => {
      const noisy = Float64Array.from(scores, (score, at) => score + at * 1e-13);
      expect([...kernel.sortDescending(noisy, 1e-9)]).toEqual(
        [...scores.keys()].sort((a, b) => scores[b] - scores[a]),
      );
    }),
  );
});
