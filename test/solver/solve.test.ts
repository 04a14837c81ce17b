import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { newGame } from '../../src/game/game.js';
import { InputError, scoreGuess, solve } from '../../src/index.js';
import { bestAnswer, bestGuess } from '../../src/solver/best-words.js';
import { positionAfter } from '../../src/solver/position.js';
import { plainFeedback, wordLists } from '../helpers/oracle.js';

const words = (rows) => rows.map(({ word }) => word);
const withBits = (rows) => rows.map(({ word, bits }) => `${word} ${bits.toFixed(4)}`).join(', ');

describe('known rankings', () => {
  test.each([
    ['', {}, 2309, 'soare 5.8852, roate 5.8849, raise 5.8783, reast 5.8677', 'raise 5.8783'],
    [
      '',
      { list: 'original' },
      2315,
      'soare 5.8860, roate 5.8828, raise 5.8779, raile 5.8657',
      'raise 5.8779',
    ],
    ['raise:bygbb', {}, 12, 'agony 3.4183, alone 3.4183, along 3.4183, clone 3.4183', 'align 3.0850'],
    [
      'raise:bygbb',
      { hard: true },
      12,
      'agila 3.1887, align 3.0850, axion 3.0850, alien 3.0850',
      'align 3.0850',
    ],
    ['raise:bbbbb', {}, 167, 'mulch 5.1900, lunch 5.1765, mulct 5.1635', 'mulch 5.1900'],
    ['crane GYXXX', {}, 9, 'glory 3.1699, ivory 3.1699, lorry 3.1699, viola 3.1699', 'court 2.9477'],
    ['catch:bgggg', {}, 6, 'blimp 2.2516, plumb 2.2516', 'batch 0.6500'],
  ])('%j %j', (board, options, count, top, answer) => {
    const { candidates, ranking, bestGuess, bestAnswer } = solve(board, {
      ...options,
      top: Number.POSITIVE_INFINITY,
    });
    expect(candidates).toHaveLength(count);
    expect(withBits(ranking.slice(0, top.split(',').length))).toBe(top);
    expect(bestGuess).toBe(top.slice(0, 5));
    expect(withBits(ranking.filter(({ word }) => word === bestAnswer))).toBe(answer);
  });

  test('hard mode ranks only its legal words', () => {
    expect(solve('raise:bygbb', { hard: true, top: Number.POSITIVE_INFINITY }).ranking).toHaveLength(286);
  });

  test('the last row ranks only candidates', () => {
    const solution = solve('catch:bgggg', { maxGuesses: 2 });
    expect(words(solution.ranking)).toEqual(['batch', 'hatch', 'latch', 'match', 'patch', 'watch']);
    expect(solution).toMatchObject({
      bestGuess: 'batch',
      bestAnswer: 'batch',
      notes: expect.not.arrayContaining([expect.stringContaining('over')]),
    });
  });

  test('single words on the empty board', () => {
    expect(withBits(['slate', 'crate', 'fuzzy'].map((word) => scoreGuess(word)))).toBe(
      'slate 5.8558, crate 5.8352, fuzzy 2.3044',
    );
    expect(scoreGuess('RAISE')).toMatchObject({
      remaining: expect.closeTo(60.7445, 4),
      worst: 167,
      probability: 1 / 2309,
    });
  });
});

describe('cases that break solvers', () => {
  test.each([
    ['sease:yyyyb', ['asset', 'essay']],
    ['slate:bybbb broil:bbyby lowly:ygbgg', ['dolly', 'folly', 'golly', 'holly', 'jolly']],
    ['raise:bbbbb black:bybgb', ['gulch', 'lunch', 'mulch']],
  ])('%s', (board, expected) => expect(words(solve(board).candidates)).toEqual(expected));

  test('a grey repeat rules out its own position', () => {
    const left = words(solve('limit:bybbg').candidates);
    expect(left).toContain('input');
    expect(left).not.toContain('unfit');
  });

  test('real answers from outside the list are named', () => {
    expect(solve('hippo:bgbbg').candidates).toHaveLength(8);
    expect(solve('hippo:bgbbg').alsoFits).toContain('gizmo');
    expect(solve('slate:bbbbg corni:bybbb')).toMatchObject({
      candidates: [{ word: 'evoke' }],
      alsoFits: expect.arrayContaining(['geode']),
    });
  });

  test('the pool widens to everyday words, then to any', () => {
    expect(solve('gizmo:ggggb')).toMatchObject({ candidates: [] });
    expect(solve('gismo:ggbgg', { answersOnly: true })).toMatchObject({ pool: 'common', bestGuess: 'gizmo' });
    const obscure = solve('clear:bbbgy organ:byggb');
    expect(obscure).toMatchObject({ pool: 'guesses', candidates: [{ word: 'ragas', probability: 1 }] });
    for (const { row, pattern, count } of obscure.corrections) {
      const fixed = solve(obscure.board.with(row - 1, { guess: obscure.board[row - 1].guess, pattern }));
      expect(fixed.pool).not.toBe('guesses');
      expect(fixed.candidates).toHaveLength(count);
    }
    expect(obscure.corrections.length).toBeGreaterThan(0);
  });

  test('an unknown or illegal word gets a note and is used', () => {
    const { notes, candidates } = solve('tarse:bgbby pagle:bgbby mound:bbbbb', { hard: true });
    expect(notes[0]).toBe('Row 1: "tarse" is not in the word list. It is used all the same.');
    expect(notes.join()).not.toContain('pagle');
    expect(notes[1]).toContain('Row 3: "mound" is not legal in hard mode');
    for (const { word } of candidates) expect(plainFeedback('tarse', word)).toBe('bgbby');
  });
});

describe('states of a game', () => {
  test('solved, even with a word that the lists lack', () => {
    for (const word of ['raise', 'tarse']) {
      expect(solve(`${word}:ggggg`)).toMatchObject({
        solved: true,
        ranking: [],
        bestGuess: null,
        bestAnswer: null,
        candidates: [{ word }],
      });
    }
  });

  test('a win that an earlier row denies is a typo', () => {
    expect(solve('raise:bbbbb clone:ggggg')).toMatchObject({
      solved: false,
      corrections: expect.arrayContaining([{ row: 1, pattern: 'bbbbg', count: 1 }]),
    });
  });

  test('one candidate is the whole ranking', () => {
    expect(words(solve('slate:bbbbg corni:bybbb').ranking)).toEqual(['evoke']);
  });

  test('no rows left', () => {
    expect(solve('catch:bgggg', { maxGuesses: 1 })).toMatchObject({
      bestGuess: 'batch',
      notes: expect.arrayContaining([expect.stringContaining('The game is over')]),
    });
  });

  test('excluded words can be guessed, and come back only when nothing else fits', () => {
    const options = { answers: ['batch', 'catch', 'hatch'], exclude: ['HATCH'] };
    expect(words(solve('', options).candidates)).toEqual(['batch', 'catch']);
    expect(words(solve('', options).ranking)).toContain('hatch');
    expect(solve('batch:bgggg catch:bgggg', options)).toMatchObject({
      bestGuess: 'hatch',
      notes: [expect.stringContaining('Only excluded words fit')],
    });
  });
});

describe('the frequency prior', () => {
  test('orders the candidates and moves the best answer', () => {
    const { candidates, bestAnswer, bestGuess } = solve('raise:bbbbb black:bybgb', { prior: 'frequency' });
    expect(words(candidates)).toEqual(['lunch', 'mulch', 'gulch']);
    expect(candidates.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
    expect([bestGuess, bestAnswer]).toEqual(['mulch', 'lunch']);
  });

  test('puts the likeliest word first in the last row', () => {
    expect(words(solve('raise:bbbbb black:bybgb', { prior: 'frequency', maxGuesses: 3 }).ranking)).toEqual([
      'lunch',
      'mulch',
      'gulch',
    ]);
  });
});

test('the quick picks of a simulation are the picks that a player gets', () => {
  const settings = fc.record({
    hard: fc.boolean(),
    maxGuesses: fc.integer({ min: 2, max: 4 }),
    rankBy: fc.constantFrom('bits', 'remaining', 'worst'),
    prior: fc.constantFrom('uniform', 'frequency'),
  });
  fc.assert(
    fc.property(wordLists('aeorst', 3, 20, 80), settings, ([played, ...guesses], setting) => {
      const options = { ...setting, guesses, answers: guesses.slice(0, guesses.length / 2) };
      const board = [{ guess: played, pattern: plainFeedback(played, guesses[0]) }];
      const position = positionAfter(newGame(loadLexicon(options), options), board);
      expect(solve(board, options)).toMatchObject({
        bestGuess: bestGuess(position, setting.rankBy),
        bestAnswer: bestAnswer(position, setting.rankBy),
      });
    }),
  );
});

test.each([
  { top: 0 },
  { maxGuesses: 1.5 },
  { rankBy: 'luck' },
  { list: 'x' },
  { prior: 'x' },
  { length: 2 },
  { answers: [] },
])('the library refuses %j', (options) => {
  expect(() => solve('', options)).toThrow(InputError);
});
