// Real positions, which are too large for the brute force.

import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { newGame } from '../../src/game/game.js';
import { builtInWords } from '../../src/lexicon/built-in.js';
import { allIds } from '../../src/lexicon/lexicon.js';
import { parseBoard } from '../../src/notation/parse-board.js';
import { costOfPlaying } from '../../src/search/costs.js';
import { bestCost } from '../../src/search/least-cost.js';
import { runLocally } from '../../src/search/race.js';
import { NO_WIN, Searcher, setupFor } from '../../src/search/searcher.js';
import { positionAfter, positionsAfter } from '../../src/solver/position.js';
import { Random } from '../../src/support/random.js';
import { countedWords } from '../helpers/lists.js';
import { modeOptions, plainFeedback } from '../helpers/oracle.js';

const random = new Random(1);
const answers = countedWords(builtInWords('nyt', 'answers', 5), () => random.pick([1, 2, 9, 30, 250, 250]));
// The sieve counts the words of at least the mean weight, and here those differ widely.
const graded = countedWords(builtInWords('nyt', 'answers', 5), () =>
  random.pick([...new Array(20).fill(1), 150, 150, 150, 150, 150, 1000]),
);
const LEXICONS = {
  equal: loadLexicon(),
  weighted: loadLexicon({ list: 'nyt', answers, prior: 'frequency' }),
  graded: loadLexicon({ list: 'nyt', answers: graded, prior: 'frequency' }),
};

const startOf = (weights, game) => positionAfter(newGame(LEXICONS[weights], game), []);

afterEach(() => vi.unstubAllEnvs());

// Selby's solver gives salet 8,099. After catch, six words take a row each, and five rows are left.
test.each([
  ['', 'salet', { total: 8099, winChance: 1 }],
  ['catch:bgggg', 'batch', { total: null, winChance: 5 / 6 }],
])('a sure win that is not expected changes no cost: %s %s', (board, word, cost) => {
  const position = positionAfter(startOf('equal', { hard: true }).game, parseBoard(board));
  const searcher = new Searcher(setupFor(position));
  expect(runLocally(searcher, costOfPlaying(searcher, position, word, false))).toMatchObject({
    ...cost,
    proven: true,
  });
});

// From Alex Selby's solver.
test.each([
  ['crane', 8133],
  ['clast', 8150],
  ['salet', 8099],
  ['least', 8106],
  ['reast', 8112],
])('in hard mode %s takes %i guesses', (opener, total) => {
  const start = startOf('equal', { hard: true });
  const searcher = new Searcher(setupFor(start));
  // What a search that is cut short finds must not reach the memo.
  expect(runLocally(searcher, costOfPlaying(searcher, start, opener), 0).proven).toBe(false);
  expect(runLocally(searcher, costOfPlaying(searcher, start, opener))).toMatchObject({ total, proven: true });
});

// From the same solver. Slate has no sure win.
test.each([
  ['salet', 'nyt', 8102],
  ['least', 'nyt', 8112],
  ['crane', 'nyt', 8138],
  ['slate', 'nyt', null],
  ['salet', 'original', 8125],
])('in ultra-hard mode %s on %s takes %s guesses', (opener, list, total) => {
  const start = positionAfter(newGame(loadLexicon({ list }), { ultraHard: true }), []);
  const searcher = new Searcher(setupFor(start));
  expect(runLocally(searcher, costOfPlaying(searcher, start, opener))).toMatchObject({ total, proven: true });
});

test.each([
  ['raise:bygbb', 26],
  ['salet:bbbbb', 622],
])('in ultra-hard mode %s takes %i guesses', (board, cost) => {
  const position = positionAfter(startOf('equal', { ultraHard: true }).game, parseBoard(board));
  const searcher = new Searcher(setupFor(position));
  expect(runLocally(searcher, bestCost(searcher, position))).toMatchObject({ cost, proven: true });
});

// From the same solver. It is long enough for the guesses to be sorted by reach.
test('after audio:ybbbb the best guess takes 1,304 guesses', () => {
  const position = positionAfter(startOf('equal').game, parseBoard('audio:ybbbb'));
  const searcher = new Searcher(setupFor(position));
  expect(runLocally(searcher, bestCost(searcher, position))).toMatchObject({ cost: 1304, proven: true });
});

test.each([false, true])('the heaviest equal weights give the uniform totals: hard %s', (hard) => {
  const start = startOf('equal', { hard });
  const plain = new Searcher(setupFor(start));
  const heavy = new Searcher({
    ...setupFor(start),
    weights: new Uint32Array(LEXICONS.equal.words.length).fill(2000),
  });
  for (const position of positionsAfter(start, 'crane').values()) {
    if (position.candidates.length < 10) continue;
    const [own, weighed] = [plain, heavy].map((searcher) =>
      runLocally(searcher, bestCost(searcher, position)),
    );
    expect(weighed).toEqual({ ...own, cost: own.cost * 2000, word: weighed.word });
  }
});

describe.each(['equal', 'weighted'])('with %s answers', (weights) => {
  test.each([
    ['crane', true, 6, 70],
    ['clast', true, 5, 60],
    ['trace', true, 4, 60],
    ['slate', 'ultra', 6, 90],
    ['trace', 'ultra', 4, 60],
    ['crane', false, 6, 32],
    ['store', false, 4, 18],
    ['store', false, 3, 60],
  ])('no shortcut changes a cost after %s: hard %s, %i rows', (opener, hard, maxGuesses, largest) => {
    const start = startOf(weights, { ...modeOptions(hard), maxGuesses });
    const positions = [...positionsAfter(start, opener).values()].filter(
      ({ candidates }) => candidates.length > 5 && candidates.length <= largest,
    );
    function search(without) {
      // One searcher for all positions, so that each meets what the others left in the memo.
      const searcher = new Searcher({ ...setupFor(start), without });
      const costs = positions.map((position) => {
        const { objective, cost } = runLocally(searcher, bestCost(searcher, position));
        return `${position.board[0].pattern} ${objective} ${cost}`;
      });
      return { costs, work: searcher.work };
    }
    const [usual, plain] = [
      search(['thresholds']),
      search(['memo', 'bounds', 'dominance', 'sieve', 'reach', 'families', 'traps']),
    ];
    expect(usual.costs).toEqual(plain.costs);
    expect(usual.work).not.toBe(plain.work);
  });

  test.each([
    ['raise:bbbbb', false, 6],
    ['crane:bbbbb', true, 6],
    ['salet:bbbbb', true, 5],
    ['crane:bbbbb', 'ultra', 6],
    ['salet:bybbb', false, 4],
    ['fuzzy:bbbbb vivid:bbbbb mamma:bybbb chock:bbbbb', false, 7],
  ])('neither the memo, dominance nor reach changes %s: hard %s, %i rows', (board, hard, maxGuesses) => {
    const position = positionAfter(
      startOf(weights, { ...modeOptions(hard), maxGuesses }).game,
      parseBoard(board),
    );
    const [usual, plain] = [[], ['memo', 'dominance', 'reach']].map((without) => {
      const searcher = new Searcher({ ...setupFor(position), without });
      const { objective, cost } = runLocally(searcher, bestCost(searcher, position));
      return { objective, cost };
    });
    expect(usual).toEqual(plain);
  });

  test('what a cut search found for a word is no floor for it', () => {
    const position = positionAfter(startOf(weights).game, parseBoard('raise:bbbbb'));
    const [whole, cut] = [0, 1].map(() => new Searcher(setupFor(position)));
    const dearer = position.candidates.slice(0, 12).filter((id) => {
      const cost = whole.costOfPlayable(position, id, 'guesses', NO_WIN);
      cut.setBudget(0);
      const found = cut.costOfPlayable(position, id, 'guesses', NO_WIN);
      cut.setBudget(Number.POSITIVE_INFINITY);
      expect(cut.costOfPlayable(position, id, 'guesses', cost + 1)).toBe(cost);
      return found > cost;
    });
    expect(dearer.length).toBeGreaterThan(0);
  });

  test('a word that misses its limit gets a bound that is no more than its cost', () => {
    const position = positionAfter(startOf(weights).game, parseBoard('slate:bbbbg'));
    const [first, second] = [0, 1].map(() => new Searcher(setupFor(position)));
    for (const word of LEXICONS.equal.words.filter((_, id) => id % 97 === 0)) {
      const cost = first.cost(position, word, 'guesses', NO_WIN);
      expect([word, second.cost(position, word, 'guesses', cost)]).toEqual([word, cost]);
    }
  });

  test.each([false, true])(
    'the kernel that ships takes the same steps as the checked one: hard %s',
    (hard) => {
      const [checked, shipped] = ['1', ''].map((value) => {
        vi.stubEnv('WORDLE_SOLVER_ASSERTIONS', value);
        const start = startOf(weights, { hard });
        const searcher = new Searcher(setupFor(start));
        const cost = runLocally(searcher, costOfPlaying(searcher, start, 'salet'));
        return { cost, work: searcher.work, ...searcher.statistics };
      });
      expect(shipped).toEqual(checked);
    },
  );
});

describe.each(Object.keys(LEXICONS))('with %s answers', (weights) => {
  test.each(['slate:bbbbg', 'audio:bbbbg', 'fuzzy:bbbbg alien:bbbyb', 'sheep:gbybb'])(
    'the sieve passes every guess whose bound is under the limit on %s',
    (board) => {
      const position = positionAfter(startOf(weights).game, parseBoard(board));
      const playable = allIds(LEXICONS.equal).filter(
        (id) => id % 41 === 0 || position.candidates.includes(id),
      );
      const setup = { ...setupFor(position), playable, without: ['dominance', 'thresholds'] };
      const { words } = position.game.lexicon;
      const weightAt = (id) => setup.weights?.[id] ?? 1;
      const heaviestFirst = position.candidates.toSorted((a, b) => weightAt(b) - weightAt(a));
      const bounds = Array.from(playable, (guess) => {
        const seen = new Set();
        return heaviestFirst.reduce((bound, id) => {
          const pattern = plainFeedback(words[guess], words[id]);
          const guesses = guess === id ? 1 : seen.has(pattern) ? 3 : 2;
          seen.add(pattern);
          return bound + guesses * weightAt(id);
        }, 0);
      });
      const limits = [...new Set(bounds)].sort((a, b) => a - b).filter((_, at) => at < 20 || at % 10 === 0);
      const searcher = new Searcher(setup);
      for (const isSorted of [false, true]) {
        // The first cost puts the guesses in order of their reach.
        if (isSorted) searcher.cost(position, 'fuzzy', 'guesses', 1);
        for (const limit of limits) {
          const listed = searcher.contenders(position, 'guesses', limit).words.toSorted();
          expect(listed).toEqual(playable.filter((_, at) => bounds[at] < limit));
        }
      }
    },
  );
});
