import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { optimal } from '../../../../src/index.js';
import { bruteForce } from '../../../helpers/brute-force.js';
import { run, runJson } from '../../../helpers/cli.js';
import { plainGroups, wordLists } from '../../../helpers/oracle.js';
import { openTerminal } from '../../../helpers/terminal.js';

const table = (line) => run([...line.split(' '), '--format', 'table']).stdout;

describe('the recommendation', () => {
  test.each([
    'raise:bbbbb --top 2',
    'slate:bbbbb --top 1 --candidates-only',
    'raise:bygbb --compare crane',
    '--opener fuzzy',
    'raise:bygbb/bbbbb --top 1',
    'crane:bybbb --rank-by guesses --compare fuzzy',
  ])('is the word of the JSON document: %s', (line) => {
    const picks = [...table(line).matchAll(/Play this.*? {2}(\w+)/g)].map(([, word]) => word);
    expect(picks).toEqual([runJson(line.split(' ')).recommended]);
  });

  test('of equally good words is a candidate', () => {
    const { optimal, candidates, everyday } = runJson(['raise:bbbbb']);
    expect(optimal).toMatchObject({ total: 462, proven: true });
    expect(candidates.map(({ word }) => word)).toContain(optimal.word);
    expect(everyday).toMatchObject({ word: optimal.word, cost: 0 });
  });

  test('has the best everyday word beside an obscure one', () => {
    // Alex Selby's totals for the two.
    expect(runJson([]).everyday).toMatchObject({ word: 'crate', cost: (7902 - 7897) / 2309 });
    expect(table('slate:bbbbb')).toMatch(/Play this +courd .* 3\.76 .*\n Everyday +round .* 3\.77 /);
    expect(run(['slate:bbbbb', '--print', 'everyday']).stdout).toBe('round\n');
  });

  test.each(['fuzzy:bbbbb', 'puppy:bbbbb', 'qajaq:bbbbb', 'mamma:bbbbb --hard', 'lucky:bbbbb --hard'])(
    'finds a sure win and its length where the budget cannot prove it: %s',
    (line) => {
      const { optimal, everyday } = runJson(line.split(' '));
      expect(optimal).toMatchObject({ winChance: 1, total: expect.any(Number), proven: false });
      expect(everyday.expectedGuesses).toBeGreaterThanOrEqual(optimal.expectedGuesses);
    },
  );

  test('is proven in hard mode on a board of 300', () => {
    // Alex Selby's total.
    expect(runJson(['eikon:bbbbb', '--hard']).optimal).toMatchObject({ total: 853, proven: true });
  });

  test('is what a review holds a hopeless second guess against', () => {
    expect(runJson(['review', 'fuzzy', 'qajaq', 'crest']).rows[1].cost).toBeGreaterThan(0.5);
  });

  test('gives the cost of an everyday word as exact only where it is proven', () => {
    expect(table('slate:bbbbb')).toMatch(/Everyday[^~\n]*\n/);
    expect(table('ouija:bbbby')).toMatch(/Everyday.* ~\d/);
  });

  test('claims no certainty while other words fit', async () => {
    const board = 'salet:bbbbb courd:ygbbb ionic:bgbby';
    expect(table(board)).not.toMatch(/100%|only candidate|proven|The answer is/i);
    expect(table(board)).toContain('hooch, mooch');
    const terminal = openTerminal([board, '--print', 'candidates']);
    await terminal.exited;
    expect(terminal.text()).toContain('hooch, mooch');
    expect(table('raise:bygbb')).toContain('proven best if the answer is listed');
    expect(table('crank:ggggb crone:ggbgg')).toContain('No other word fits');
  });

  test.each(['optimal', 'everyday'])('--print %s gives a word where the search is too large', (what) => {
    expect(run(['--length', '6', '--print', what])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^[a-z]{6}\n$/),
      stderr: expect.stringContaining('only the best guess'),
    });
  });
});

test('rows by guesses, the everyday word and the explanation agree with brute force', async () => {
  const settings = fc.record({
    hard: fc.boolean(),
    maxGuesses: fc.integer({ min: 3, max: 5 }),
    top: fc.integer({ min: 1, max: 12 }),
  });
  await fc.assert(
    fc.asyncProperty(wordLists('qzxjvkw', 3, 30, 50), settings, async (guesses, options) => {
      const answers = guesses.slice(0, guesses.length / 2);
      const { hard, maxGuesses, top } = options;
      const brute = bruteForce(hard);
      const meanAfter = (word) => brute.afterGuess(word, answers, guesses, maxGuesses).total / answers.length;
      const means = guesses
        .map(meanAfter)
        .filter(Number.isFinite)
        .sort((a, b) => a - b);
      fc.pre(means.length >= top);
      const result = await optimal([], { ...options, answers, guesses, rankBy: 'guesses', explain: true });
      expect(result.ranking.map(({ guesses, proven }) => [guesses, proven])).toEqual(
        means.slice(0, top).map((mean) => [mean, true]),
      );
      expect(result.ranking.map(({ word }) => meanAfter(word))).toEqual(means.slice(0, top));
      expect(result.ranking[0].word).toBe(result.optimal.word);
      expect(result.everyday.expectedGuesses ?? Number.POSITIVE_INFINITY).toBe(
        Math.min(...answers.map(meanAfter)),
      );

      const { word, groups } = result.explanation;
      expect(new Map(groups.map(({ pattern, words }) => [pattern, words]))).toEqual(
        plainGroups(word, answers.toSorted()),
      );
      for (const { pattern, words, probability, next } of groups) {
        expect(probability).toBeCloseTo(words.length / answers.length, 12);
        const after = await optimal([{ guess: word, pattern }], { hard, maxGuesses, answers, guesses });
        expect(next).toBe(after.recommended);
      }
    }),
    { numRuns: 15 },
  );
});

describe('--rank-by guesses', () => {
  test('gives a compared word its true rank, and leaves the best guess to bits', () => {
    const { ranking, bestGuess } = runJson(['slate:bbbbb', '--rank-by', 'guesses']);
    expect(bestGuess).toBe(runJson(['slate:bbbbb']).bestGuess);
    expect(runJson(['slate:bbbbb', '--rank-by', 'guesses', '--compare', ranking[6].word]).ranking).toEqual([
      ranking[6],
    ]);
    expect(
      runJson(['slate:bbbbb', '--rank-by', 'guesses', '--candidates-only', '--top', '2']).ranking,
    ).toEqual(ranking.filter(({ probability }) => probability > 0).slice(0, 2));
  });

  test.each([
    ['catch:bgggg --hard', 'batch\t.*\t\ttrue'],
    ['slate:bbbbg corni:bybbb', 'evoke\t.*\t1\ttrue'],
    ['catch:bgggg --max-guesses 2', 'batch\t.*\t\ttrue'],
  ])('at the end of a game: %s', (line, row) => {
    expect(run([...line.split(' '), '--rank-by', 'guesses']).stdout).toMatch(
      new RegExp(`\tguesses\tproven\n1\t${row}\n`),
    );
  });
});

test.each([
  [['--explain', 'raise:bygbb'], 'agony'],
  [['--explain', 'raise', 'bygbb'], 'agony'],
  [['raise:bygbb', '--explain', 'ALIGN'], 'align'],
  [['--explain', 'buggy', 'raise:bygbb'], 'buggy'],
])('%j explains %s', (args, word) => {
  expect(runJson(args).explanation.word).toBe(word);
  expect(run([...args, '--format', 'table']).stdout).toMatch(
    new RegExp(`${word} splits the 12 candidates[\\s\\S]*████`),
  );
  expect(run(args).stdout).toMatch(new RegExp(`^word\tpattern.*\n${word}\t`));
});
