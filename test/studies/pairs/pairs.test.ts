import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../../src/files/load-lexicon.js';
import { newGame } from '../../../src/game/game.js';
import { allIds, wordId } from '../../../src/lexicon/lexicon.js';
import { positionAfter } from '../../../src/solver/position.js';
import { bestPairs } from '../../../src/studies/pairs/pairs.js';
import { Partners } from '../../../src/studies/pairs/partners.js';
import { totalAfter } from '../../helpers/brute-force.js';
import { run, runJson, tempFile } from '../../helpers/cli.js';
import { plainFeedback, wordLists } from '../../helpers/oracle.js';
import { ATCH, listFile, SAMPLE } from '../../helpers/small-lists.js';

const pairsOf = (words) => words.flatMap((first, at) => words.slice(at + 1).map((second) => [first, second]));

/** Gives the bits of a pair of `words`. `weights` are by secret. */
function plainBits(words, secrets, weights = secrets.map(() => 1)) {
  const patterns = new Map(words.map((word) => [word, secrets.map((secret) => plainFeedback(word, secret))]));
  const whole = weights.reduce((sum, weight) => sum + weight, 0);
  return (pair) => {
    const [first, second] = pair.map((word) => patterns.get(word));
    const chances = new Map();
    weights.forEach((weight, at) => {
      const key = first[at] + second[at];
      chances.set(key, (chances.get(key) ?? 0) + weight / whole);
    });
    return [...chances.values()].reduce((bits, chance) => bits - chance * Math.log2(chance), 0);
  };
}

// Few words to pair on many secrets leave the large groups on which the tiles' bounds are used.
test.each([
  ['abcd', 4, 2, 30, 20],
  ['abcdefghijkñ', 3, 200, 220, 4],
])('the top is that of all pairs tried in turn: letters %s', (alphabet, length, least, most, numRuns) => {
  fc.assert(
    fc.property(wordLists(alphabet, length, least, most), fc.integer({ min: 1, max: 60 }), (secrets, top) => {
      const paired = secrets.slice(0, 20);
      const lexicon = loadLexicon({ answers: paired, guesses: secrets, length });
      for (const weights of [undefined, Float64Array.from(secrets, (_, id) => 0.5 + (id % 5) ** 2)]) {
        const start = { ...positionAfter(newGame({ ...lexicon, weights }), []), candidates: allIds(lexicon) };
        const { best, pairs } = bestPairs(start, top, { answersOnly: true });
        const bitsOf = plainBits(paired, lexicon.words, weights);
        const all = pairsOf(paired).map(bitsOf);
        const expected = all.toSorted((a, b) => b - a).slice(0, top);
        expect(pairs).toBe(all.length);
        expect(best.map(({ bits }) => bits)).toEqual(expected.map((bits) => expect.closeTo(bits, 8)));
        for (const { words, bits } of best) expect(bitsOf(words)).toBeCloseTo(bits, 8);
        expect(new Set(best.map(({ words }) => words.toSorted().join())).size).toBe(best.length);
      }
    }),
    { numRuns },
  );
});

// No secret has an x, so these words have few tiles that tell anything, and their bounds are tight.
test('no bound is below the truth', () => {
  const probes = ['xxxx', 'axxx', 'xxbx', 'aaxx', 'xaxa', 'bbbx', 'axxb', 'cxcx', 'abcd'];
  fc.assert(
    fc.property(wordLists('abcde', 4, 60, 90), (secrets) => {
      const lexicon = loadLexicon({ answers: secrets, guesses: probes, length: 4 });
      for (const weights of [undefined, Float64Array.from(lexicon.words, (_, id) => 0.5 + (id % 3))]) {
        const partners = new Partners(positionAfter(newGame({ ...lexicon, weights }), []));
        const ofSecrets = secrets.map((word) => weights?.[wordId(lexicon, word)] ?? 1);
        const bitsOf = plainBits(probes, secrets, ofSecrets);
        for (const [first, second] of pairsOf(probes)) {
          const [id, added] = [wordId(lexicon, second), bitsOf([first, second]) - bitsOf([first, first])];
          const found = partners.of(first, Uint32Array.of(id), added - 1e-7);
          expect(found).toEqual([{ id, bits: expect.closeTo(added, 8) }]);
        }
      }
    }),
    { numRuns: 5 },
  );
});

test('soare clint tells the most, among the answers and the words of its nearest rivals', () => {
  const lists = ['--list', 'nyt', '--guesses', listFile(['soare', 'clint', 'cline', 'riant', 'socle'])];
  const [first] = runJson(['openers', '--pairs', ...lists]).ranking;
  expect(first).toEqual({ rank: 1, words: ['soare', 'clint'], bits: expect.closeTo(9.63, 2) });
});

test.each(['uniform', 'frequency'])('--exact ranks as a brute force does: %s prior', (prior) => {
  const words = [...ATCH, 'blimp', 'climb', 'whelp'];
  const weightOf = (word) => (prior === 'uniform' ? 1 : 1 + ((words.indexOf(word) * 7) % 11));
  const file = tempFile(words.map((word) => `${word},${weightOf(word)}\n`).join(''), 'counts.csv');
  const flags = ['--answers', file, '--prior', prior, '--max-guesses', '4', '--top', 'all'];
  const { ranking } = runJson(['openers', '--pairs', '--exact', ...flags]);
  const weight = words.reduce((sum, word) => sum + weightOf(word), 0);
  const totalOf = (pair) => totalAfter(pair, words, words, 4, weightOf);
  const totals = pairsOf(words).map((pair) => Math.min(totalOf(pair), totalOf(pair.toReversed())));
  expect(totals).toContain(Number.POSITIVE_INFINITY);
  const figures = (total) => ({
    total: Number.isFinite(total) && prior === 'uniform' ? total : null,
    expectedGuesses: Number.isFinite(total) ? expect.closeTo(total / weight, 9) : null,
    proven: true,
  });
  expect(ranking).toMatchObject(totals.sort((a, b) => a - b).map(figures));
  expect(ranking).toMatchObject(ranking.map((row) => figures(totalOf(row.words))));
});

test('a shortlist says that it is one, and the filters hold', () => {
  const lists = ['--answers', listFile(SAMPLE), '--guesses', listFile(['soare', 'clint'])];
  const flags = ['--exact', '--shortlist', '5', '--answers-only', '--no-repeats', '--no-header'];
  const { stdout, stderr } = run(['openers', '--pairs', ...lists, ...flags]);
  const plain = SAMPLE.filter((word) => new Set(word).size === 5);
  expect(stderr.replaceAll(',', '')).toContain(`the 5 most promising of ${pairsOf(plain).length} pairs`);
  expect(stdout).toMatch(/^(\d\t[a-z]{5} [a-z]{5}\t[\d.]+\t\d+\ttrue\t[\d.]+\n){5}$/);
  expect(plain).toEqual(expect.arrayContaining(stdout.match(/[a-z]{5}/g)));
});

test.each([
  [['--hard'], '--pairs is for easy mode'],
  [['--top', 'all'], 'at most 10,000'],
  [['--second', 'raise'], 'cannot be used with'],
  [['--answers', listFile(['crane'])], 'A pair takes two words'],
])('%j is refused', (flags, message) => {
  expect(run(['openers', '--pairs', ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
