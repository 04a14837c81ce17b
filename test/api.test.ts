import { describe, expect, test } from 'vitest';
import {
  feedback,
  InputError,
  optimal,
  optimalTree,
  parseBoard,
  review,
  scoreGuess,
  solve,
} from '../src/index.js';
import { runJson } from './helpers/cli.js';

describe("the library returns the commands' documents", () => {
  test.each([
    ['raise:bbbbb --top 3', () => optimal('raise:bbbbb', { top: 3 })],
    ['--hard --exact', () => optimal([], { hard: true, exact: true })],
    ['about:bbbbb --exact', () => optimal('about:bbbbb', { exact: true })],
    ['crane:gybbb --prior frequency', () => optimal(parseBoard('crane:gybbb'), { prior: 'frequency' })],
    ['raise:ggggg', () => optimal('raise:ggggg')],
    ['review crane moist input', () => review(['crane', 'moist', 'input'])],
    ['review salet --answer fleet', () => review(parseBoard('salet:bbygg'), { answer: 'fleet' })],
    ['tree salet --hard', () => optimalTree('SALET', { hard: true })],
    ['tree --board raise:bygbb', () => optimalTree(undefined, { board: 'raise:bygbb' })],
  ])('%s', async (line, call) => {
    expect(await call()).toStrictEqual(runJson(line.split(' ')));
  });
});

test.each([
  [/no option "hrad"/, () => solve('', { hrad: true })],
  [/no option "exact"/, () => solve('', { exact: true })],
  [/no option "opener"/, () => review(['crane'], { opener: 'nonsense!' })],
  [/no option "top"/, () => optimalTree('salet', { top: 3 })],
  [/no option "top"/, () => optimal('raise:bygbb', { hint: 1, top: 3 })],
  [/no option "rankBy"/, () => scoreGuess('crane', '', { rankBy: 'bits' })],
  [/no option "hard"/, () => feedback('crane', 'input', { hard: true })],
  [/no option "signal"/, () => solve('', { signal: new AbortController().signal })],
  [/^signal is true/, () => optimal('', { signal: true })],
  [/^threads is 0/, () => review(['crane'], { threads: 0 })],
  [/^explain is "crane"/, () => review(['crane'], { explain: 'crane' })],
  [/^hard is "yes"/, () => solve('', { hard: 'yes' })],
  [/^top is "3"/, () => optimal('', { top: '3' })],
  [/^answers is "crane"/, () => solve('', { answers: 'crane' })],
  [/^exclude is an array of other things/, () => solve('', { exclude: [1] })],
  [/^list is Symbol/, () => solve('', { list: Symbol('nyt') })],
  [/^options is null/, () => solve('', null)],
  [/^options is an array of other things\. Give an object/, () => solve('', [])],
  [/^top is 0\. Give a whole number from 1 to Infinity\./, () => solve('', { top: 0 })],
  [/^top is 1\.5\. Give a whole number from 1 to Infinity\./, () => solve('', { top: 1.5 })],
  [/^maxGuesses is NaN\. Give a whole number from 1 to/, () => solve('', { maxGuesses: Number.NaN })],
  [
    /^history is .* Give an array of { date, word }/,
    () => solve('', { history: [{ date: '2024-02-30', word: 'crane' }] }),
  ],
  [/^The game is .* Give an array of words, or text/, () => review(['crane', 1])],
  [/^The board is 5/, () => solve(5)],
  [/^The board is an array of other things/, () => optimal([null])],
  [/^The board is undefined/, () => parseBoard()],
  [/^length is "5"/, () => parseBoard('raise:bygbb', '5')],
  [/^The guess is undefined/, () => scoreGuess()],
  [/^The secret is 1/, () => feedback('raise', 1)],
  [/^The game is undefined/, () => review()],
  [/^answer is 1/, () => review(['crane'], { answer: 1 })],
  [/No secret can give row 1/, () => review('raise:ggggy')],
  [/^The opener is of type object/, () => optimalTree({ hard: true })],
  [/^The opener: "" is not a word/, () => optimalTree('')],
  [/^board is 5/, () => optimalTree('salet', { board: 5 })],
])('a bad call gets an InputError: %s', async (message, call) => {
  const error = await (async () => call())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

describe('a signal', () => {
  const LONG = {
    optimal: (options) => optimal('qajaq:bbbbb', { exact: true, ...options }),
    review: (options) => review(['qajaq', 'fuzzy', 'crest'], { exact: true, ...options }),
    optimalTree: (options) => optimalTree('qajaq', options),
  };
  const reason = new Error('Enough.');

  test.each(Object.keys(LONG))('rejects %s with its reason, before the call or during it', async (name) => {
    await expect(LONG[name]({ signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    const controller = new AbortController();
    setTimeout(() => controller.abort(reason), 50);
    await expect(LONG[name]({ signal: controller.signal, threads: 1 })).rejects.toBe(reason);
  });

  test('that never aborts changes nothing, and neither do the threads', async () => {
    const options = { exact: true, signal: new AbortController().signal, threads: 1 };
    expect(await optimal('raise:bbbbb', options)).toEqual(await optimal('raise:bbbbb', { exact: true }));
  });
});

test('no note names a command', async () => {
  const history = [{ date: '2024-01-01', word: 'crane' }];
  const results = [await optimal([], { exact: true }), await optimal([], { history, answersOnly: true })];
  const notes = results.flatMap((result) => result.notes).join(' ');
  expect(notes).toMatch(/opening book.*lacks.*shortlist/);
  expect(notes).not.toMatch(/wordle-solver|--/);
});
