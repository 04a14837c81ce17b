import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise } from '../../src/advice/advice.js';
import { review } from '../../src/api.js';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { newGame } from '../../src/game/game.js';
import { UNWATCHED } from '../../src/support/run.js';
import { bruteForce } from '../helpers/brute-force.js';
import { run, runJson, tempFile } from '../helpers/cli.js';
import { countedWords } from '../helpers/lists.js';
import { wordLists } from '../helpers/oracle.js';

/** One likely word and two rare ones, with two rows left. Only the probe tells all three apart. */
const rill = (weights) => [
  ...[
    '--answers',
    tempFile(['word,count', ...Object.entries(weights).map((pair) => pair.join())].join('\n')),
  ],
  ...['--guesses', tempFile('aback\nfrill'), '--prior', 'frequency', '--max-guesses', '3', '--no-cache'],
];
const RILL = rill({ grill: 250, brill: 13, krill: 1 });

describe('fastest', () => {
  test('stands beside the safe word, with its speed and its risk', () => {
    expect(runJson(['frill:bgggg', ...RILL])).toMatchObject({
      optimal: { word: 'aback', expectedGuesses: 2, winChance: 1 },
      fastest: { word: 'grill', expectedGuesses: 279 / 264, winChance: 263 / 264, proven: true },
      recommended: 'aback',
    });
    const { stdout } = run(['frill:bgggg', ...RILL, '--format', 'table']);
    expect(stdout.replace(/\s+/g, ' ')).toMatch(
      /Play this.* aback \S+ 3\.00 - - .*Fastest.* grill \S+ 2\.06 94\.7% 0\.4%/,
    );
  });

  test('is null where no risk is in question', () => expect(runJson(['raise:bygbb']).fastest).toBeNull());

  test('is the quickest word of a brute force with rows to spare', async () => {
    let found = 0;
    const lists = fc.record({ words: wordLists('abcde', 3, 12, 16), size: fc.integer({ min: 4, max: 7 }) });
    const rules = fc.record({ hard: fc.boolean(), maxGuesses: fc.integer({ min: 2, max: 3 }) });
    const isRight = fc.asyncProperty(lists, rules, async ({ words, size }, options) => {
      const answers = words.slice(0, size);
      const weight = (word) => (word === answers[0] ? 20 : 1);
      const whole = 19 + size;
      const lexicon = loadLexicon({
        answers: countedWords(answers, weight),
        guesses: words,
        prior: 'frequency',
      });
      const question = { rankBy: 'bits', top: 1, wantsOptimal: true };
      const { optimal: safe, fastest } = (await advise(newGame(lexicon, options), [[]], question, UNWATCHED))
        .pick;
      const { afterGuess } = bruteForce(options.hard, weight);
      const mean = (word) => afterGuess(word, answers, words, size).total / whole;
      const least = Math.min(...words.map(mean));
      const saving = (safe.expectedGuesses ?? mean(safe.word)) - least;
      if (saving < 0.05 || mean(safe.word) === least) return void expect(fastest).toBeUndefined();
      found++;
      const winChance = 1 - afterGuess(fastest.word, answers, words, options.maxGuesses).losses / whole;
      expect(fastest).toMatchObject({
        expectedGuesses: least,
        winChance: expect.closeTo(winChance),
        proven: true,
      });
      expect(mean(fastest.word)).toBe(least);
    });
    await fc.assert(isRight, { numRuns: 60 });
    expect(found).toBeGreaterThan(0);
  });

  test('the ranking by guesses gives figures for a word that may lose', () => {
    const args = ['frill:bgggg', ...RILL, '--rank-by', 'guesses', '--compare', 'grill'];
    expect(runJson(args).ranking).toMatchObject([
      { guesses: null, playedOn: { expectedGuesses: 279 / 264, winChance: 263 / 264 } },
    ]);
    expect(run([...args, '--format', 'table']).stdout).toMatch(/grill .* 2\.057 +0\.4%/);
  });
});

describe('skill', () => {
  const skillFor = (weights, words) => runJson(['review', 'frill', ...words, ...rill(weights)]).rows[1].skill;

  test.each([
    ['a risk of one in a thousand costs two points', { grill: 998, brill: 1, krill: 1 }, ['grill'], 97],
    ['a real gamble scores badly', { grill: 1, brill: 1, krill: 1 }, ['grill'], 0],
    ['one of a tenth too', { grill: 8, brill: 1, krill: 1 }, ['grill'], 24],
    ['the advice scores 99', { grill: 8, brill: 1, krill: 1 }, ['aback', 'grill'], 99],
    // Brill takes (13 + 2 × 250 + 3) / 264 guesses, so it is quicker than the probe, and only its risk counts.
    [
      'a word that is no slower pays for its risk alone',
      { grill: 250, brill: 13, krill: 1 },
      ['brill', 'grill'],
      93,
    ],
  ])('%s', (_, weights, words, skill) => expect(skillFor(weights, words)).toBe(skill));

  test('a word that may lose shows what it costs in guesses too', async () => {
    const answers = ['batch', 'catch', 'hatch', 'latch', 'match'];
    const { rows } = await review(['match', 'batch'], { answers, guesses: ['climb'], maxGuesses: 2 });
    // Climb tells all apart, for 2 guesses. Match wins 1 game at once, and the others take 1 + 2 with the probe.
    expect(rows[0]).toMatchObject({
      best: 'climb',
      cost: null,
      guessesLost: expect.closeTo(13 / 5 - 2),
      skill: 0,
    });
  });

  test('the opener never mattered most', async () => {
    const { verdict, rows } = await review(['fuzzy', 'crane'], {
      answers: ['crane', 'slate', 'moist'],
      guesses: ['fuzzy'],
    });
    expect(rows[0].skill).toBeLessThan(50);
    expect(verdict).not.toContain('Row 1');
  });
});
