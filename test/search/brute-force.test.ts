import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evidentOptimum, optimalWord } from '../../src/advice/optimal.js';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { newGame } from '../../src/game/game.js';
import { subtitleCount } from '../../src/lexicon/built-in.js';
import { wordId, wordsWithIds } from '../../src/lexicon/lexicon.js';
import { parseBoard } from '../../src/notation/parse-board.js';
import { costOfPlaying } from '../../src/search/costs.js';
import { runLocally } from '../../src/search/race.js';
import { NO_WIN, Searcher, setupFor, totalWeight } from '../../src/search/searcher.js';
import { positionAfter } from '../../src/solver/position.js';
import { rankGuesses, rowsWhere } from '../../src/solver/ranking.js';
import { bruteForce } from '../helpers/brute-force.js';
import { countedWords } from '../helpers/lists.js';
import { anyMode, isLegal, modeOptions, plainFeedback, wordLists } from '../helpers/oracle.js';

/** Half as many again, since a third of the games are in ultra-hard mode, and those are quick. */
const RUNS = 1.5 * Number(process.env.SEARCH_RUNS ?? 1);

/** How likely the answers are. A count of 0 stands for half the least of the others. */
const COUNTS = {
  uniform: fc.constant(undefined),
  equal: fc.constant([7]),
  close: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 5 }),
  spread: fc.array(fc.integer({ min: 1, max: 250 }), { minLength: 9 }),
  extreme: fc.array(fc.constantFrom(1, 1, 999, 1000), { minLength: 5 }),
  zero: fc.array(fc.constantFrom(0, 0, 1, 3, 1000), { minLength: 5 }).map((counts) => [1, ...counts]),
};
const WEIGHTED = fc.oneof(
  COUNTS.equal,
  COUNTS.close,
  COUNTS.close,
  COUNTS.spread,
  COUNTS.extreme,
  COUNTS.zero,
);

function games(lists, rows, counts) {
  return fc.record({
    words: lists,
    share: fc.constantFrom(0.5, 0.8, 1),
    hard: anyMode,
    rows,
    opens: fc.boolean(),
    counts,
  });
}

function setUp({ words: [played, ...words], share, hard, rows, opens, counts }) {
  const answers = words.slice(0, Math.ceil(words.length * share));
  const board = opens ? [] : [{ guess: played, pattern: plainFeedback(played, answers[0]) }];
  const countOf = (word) => (counts ? counts[answers.indexOf(word) % counts.length] : 1);
  const shareOfGames = (word) => countOf(word) || 0.5;
  const lexicon = loadLexicon({
    answers: countedWords(answers, countOf),
    guesses: words,
    prior: counts ? 'frequency' : 'uniform',
  });
  const position = positionAfter(
    newGame(lexicon, { ...modeOptions(hard), maxGuesses: rows + board.length }),
    board,
  );
  const legal = words.filter((word) => isLegal(hard, word, board));
  const secrets = wordsWithIds(lexicon, position.candidates);
  const weight = secrets.reduce((sum, word) => sum + shareOfGames(word), 0);
  const brute = bruteForce(hard, shareOfGames);
  const figures = ({ total, losses }) => ({
    total: losses > 0 || counts ? null : total,
    expectedGuesses: losses > 0 ? null : total / weight,
    winChance: (weight - losses) / weight,
  });
  return {
    position,
    answers,
    legal,
    best: figures(brute.best(secrets, legal, rows)),
    after: (word) => figures(brute.afterGuess(word, secrets, legal, rows)),
  };
}

function expectOptimal(drawn) {
  const { position, answers, legal, best, after } = setUp(drawn);
  const ranking = rowsWhere(rankGuesses([position]), Number.POSITIVE_INFINITY);
  const truths = new Map(legal.map((word) => [word, after(word)]));
  const equals = ranking.filter((row) => JSON.stringify(truths.get(row.word)) === JSON.stringify(best));
  const isFamiliar = ({ word }) => subtitleCount(word, word.length) >= 50;
  const { word } =
    equals.find(({ probability }) => probability > 0) ??
    equals.find((row) => answers.includes(row.word)) ??
    equals.find(isFamiliar) ??
    equals[0];
  const evident = evidentOptimum(position, ranking[0], 'bits');
  if (evident) expect(evident).toMatchObject({ ...best, word });
  const other = legal.at(-1);
  for (const without of [[], ['thresholds']]) {
    const searcher = new Searcher({ ...setupFor(position, 1), without });
    expect(runLocally(searcher, optimalWord(searcher, position))).toEqual({ ...best, word, proven: true });
    const weight = totalWeight(searcher.setup, position.candidates);
    const mean = (cost) => (cost < NO_WIN ? cost / weight : null);
    // What the search has noted of the words that it dropped must not keep one from just meeting its limit.
    for (const [word, { expectedGuesses }] of truths) {
      const limit = expectedGuesses ? Math.round(expectedGuesses * weight) + 1 : NO_WIN;
      const id = wordId(position.game.lexicon, word);
      expect(mean(searcher.costOfPlayable(position, id, 'guesses', limit))).toBe(expectedGuesses);
    }
    expect(mean(searcher.cost(position, other, 'guesses', NO_WIN))).toBe(truths.get(other).expectedGuesses);
    expect(runLocally(searcher, costOfPlaying(searcher, position, other))).toMatchObject({
      ...truths.get(other),
      proven: true,
    });
  }
}

// Twenty words that differ in their first letter, with few rows left. Random lists hardly ever hold such cases.
test.each([
  // Each probe has a twin that asks all of its questions, and one more whose sure yes bars the other probes.
  ['a guess that binds less is not needless', true, 'zefgz zhijz zklmz znopz zefga zhijb zklmc znopd', {}],
  // The first two leave the same words and need the same letter, but only the yellow one allows the probe.
  ['a green is not a yellow', true, 'zazzz zzzza aefgh', {}],
  ['two yellows need two copies', true, 'zzaza aefgh', { ending: 'abad' }],
  ['a row binds after an illegal one', true, 'zzzzz yyyyy zazzz zefgh', { played: ['zazzz', 'yyyyy'] }],
  // The first two leave the same words and one probe each, but not the same one.
  ['a grey letter bans its probe', 'ultra', 'zzzzz yyyyy zefgh yyyye', {}],
  ['a yellow letter leaves its place', 'ultra', 'azzzz zzazz aefgh', {}],
  ['a grey copy bans a second', 'ultra', 'zaazz zazzz eafga', {}],
  ['every row of the board bans', 'ultra', 'zefgh yijkl', { played: ['zzzzz', 'yyyyy'] }],
  // The first asks no useful question that the second does not, but the second bans the probe.
  ['a guess that bans less is not needless', 'ultra', 'zzefg yyefg yhijk zlmzz', {}],
  // Only the last word differs in its ending, and only the last probe asks how.
  ['a question with a lone no is useful', false, 'zzzzz zefga zefgd', { last: 'xabcy' }],
  ['a second copy is a question of its own', false, 'zzzzz debfg dedfg', { last: 'xdbcd' }],
])('%s', (_, hard, others, { ending = 'abcd', last = `x${ending}`, played = [] }) => {
  const answers = [...'efghijklmnopqrstuvw'].map((letter) => letter + ending).concat(last);
  const guesses = [...others.split(' '), ...answers];
  const board = played.map((guess) => ({ guess, pattern: plainFeedback(guess, last) }));
  const legal = guesses.filter((word) => isLegal(hard, word, board));
  for (const rows of [3, 4]) {
    const game = newGame(loadLexicon({ answers, guesses }), {
      ...modeOptions(hard),
      maxGuesses: rows + board.length,
    });
    const position = positionAfter(game, board);
    const searcher = new Searcher({ ...setupFor(position, 1), without: ['thresholds'] });
    const brute = bruteForce(hard);
    expect(guesses.map((word) => searcher.cost(position, word, 'losses', NO_WIN))).toEqual(
      guesses.map((word) => brute.afterGuess(word, answers, legal, rows).losses),
    );
  }
});

test('in ultra-hard mode the same legal words with other candidates are another position', () => {
  const words = ['bat', 'cat', 'fat', 'hat', 'mat', 'pat', 'rat', 'vat'];
  const start = positionAfter(
    newGame(loadLexicon({ answers: words }), { ultraHard: true, maxGuesses: 4 }),
    [],
  );
  const searcher = new Searcher(setupFor(start, 1));
  const losses = (size) =>
    searcher.cost({ ...start, candidates: start.candidates.slice(0, size) }, 'zzz', 'losses', NO_WIN);
  // Three rows are left, and each tries one word.
  expect([8, 7].map(losses)).toEqual([5, 4]);
});

/** Words that differ in one or two places, like the traps of the real game. */
const families = fc.uniqueArray(fc.stringMatching(/^[a-h][a-c]xy$|^xx[a-h][a-c]$|^[a-h]{4}$/), {
  minLength: 8,
  maxLength: 30,
  size: 'max',
});

test.each([
  ['three letters', wordLists('abcde', 3, 3, 25), [1, 5], 120],
  ['five letters', wordLists('abcdefghijkl', 5, 5, 25), [2, 4], 40],
  ['traps', families, [2, 5], 60],
  ['lists large enough to drop needless guesses', wordLists('abcdefg', 3, 50, 75), [3, 4], 8],
  ['lists large enough to count groups by marks', wordLists('abcdef', 4, 100, 110), [3, 3], 3],
  ['16-bit patterns', wordLists('abc', 7, 5, 50), [2, 3], 12],
  ['32-bit patterns', wordLists('añ', 11, 5, 40), [2, 3], 12],
])('the search agrees with brute force on %s', (_, lists, [min, max], runs) => {
  for (const counts of [COUNTS.uniform, WEIGHTED]) {
    fc.assert(
      fc.property(games(lists, fc.integer({ min, max }), counts), (drawn) => expectOptimal(drawn)),
      { numRuns: Math.ceil(runs * RUNS), endOnFailure: true },
    );
  }
});

test.each([
  ['raise:bbbbb', false, 462],
  ['salet:bbbbb', true, 622],
])('a full memo changes nothing on %s', (board, hard, total) => {
  const position = positionAfter(newGame(loadLexicon(), modeOptions(hard)), parseBoard(board));
  const searcher = new Searcher(setupFor(position, 0.016));
  expect(runLocally(searcher, optimalWord(searcher, position))).toMatchObject({ total, proven: true });
  expect(searcher.statistics.memoResets).toBeGreaterThan(10);
});

test('a search cut short claims no more than is true', () => {
  let cutShort = 0;
  fc.assert(
    fc.property(
      games(
        wordLists('abcdefg', 3, 15, 35),
        fc.integer({ min: 3, max: 4 }),
        fc.oneof(COUNTS.uniform, WEIGHTED),
      ),
      fc.nat(30_000),
      (drawn, budget) => {
        const { position, best, after } = setUp(drawn);
        const searcher = new Searcher({
          ...setupFor(position, 1),
          without: budget % 2 ? ['thresholds'] : [],
        });
        const found = runLocally(searcher, optimalWord(searcher, position), budget);
        const truth = after(found.word);
        if (found.proven) expect([found, truth]).toMatchObject([best, best]);
        else cutShort++;
        expect(found.winChance).toBeLessThanOrEqual(truth.winChance);
        if (found.expectedGuesses !== null)
          expect(found.expectedGuesses).toBeGreaterThanOrEqual(
            truth.expectedGuesses ?? Number.POSITIVE_INFINITY,
          );
        // Nothing unproven may have reached the memo.
        expect(runLocally(searcher, optimalWord(searcher, position))).toMatchObject({
          ...best,
          proven: true,
        });
      },
    ),
    { numRuns: 100 * RUNS, endOnFailure: true },
  );
  expect(cutShort).toBeGreaterThan(10);
});
