import { inspect, stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { decodeWord, encodeWord, GameOverError, InvalidWordError, WordleEnv } from '../../src/env/index.js';
import { parseBoard } from '../../src/notation/parse-board.js';
import { isHardModeLegal } from '../helpers/oracle.js';

const UNUSED_ROW = [-1, -1, -1, -1, -1];
const easy = new WordleEnv();
const hard = new WordleEnv({ hard: true });

function play(env, secret, ...guesses) {
  env.reset({ secret });
  return guesses.map((guess) => env.step(guess));
}

function secretsOf(env, games, seed) {
  env.reset({ seed });
  return Array.from({ length: games }, () => {
    let step = env.step(0);
    while (!step.terminated) step = env.step(0);
    env.reset();
    return step.info.secret;
  });
}

describe('actions', () => {
  test('letters count from a = 0', () => {
    expect(encodeWord('APPLE')).toEqual([0, 15, 15, 11, 4]);
    expect(decodeWord([14, 15, 4, 13, 18])).toBe('opens');
    expect(() => encodeWord('niños')).toThrow(InvalidWordError);
    expect(() => decodeWord([0, 26])).toThrow(/0 to 25/);
  });

  test('a word, its codes and its index are one action', () => {
    const [expected] = play(easy, 'apple', 'opens');
    for (const action of [
      'OPENS',
      [14, 15, 4, 13, 18],
      Uint8Array.of(14, 15, 4, 13, 18),
      easy.words.indexOf('opens'),
    ]) {
      expect(play(easy, 'apple', action)).toEqual([expected]);
    }
  });

  test.each([['zzzzz'], ['cat'], [''], [[0, 0, 0, 0, 0]], [[0, 1]], [[0.5, 0, 0, 0, 0]], [-1], [1.5], [1e9]])(
    '%j is refused and uses no turn',
    (action) => {
      easy.reset({ secret: 'apple' });
      expect(() => easy.step(action)).toThrow(InvalidWordError);
      expect(easy.step('apple').observation.board[0]).toEqual([2, 2, 2, 2, 2]);
    },
  );

  test.each([
    ['zzzzz', 'not in the word list'],
    ['cat', 'has 3 letters'],
    ['a cat', '"a cat" is not a word that can be played'],
    ['not apple', '"not apple" is not a word that can be played'],
    ['', 'No word was given'],
  ])('the refusal of %j says what is wrong with it', (text, message) => {
    const env = new WordleEnv({ answers: ['apple'] });
    env.reset();
    expect(() => env.step(text)).toThrow(message);
  });

  test('there is no step before a reset or after the end', () => {
    expect(() => new WordleEnv({ answers: ['apple'] }).step('apple')).toThrow(GameOverError);
    expect(() => play(easy, 'apple', 'apple', 'opens')).toThrow(GameOverError);
  });
});

describe('observations', () => {
  test('opens on apple', () => {
    const [{ observation, ...rest }] = play(easy, 'apple', 'opens');
    const keys = { e: 1, p: 2, n: 0, o: 0, s: 0 };
    expect(observation).toEqual({
      board: [[0, 2, 1, 0, 0], ...Array(5).fill(UNUSED_ROW)],
      guesses: [[14, 15, 4, 13, 18], ...Array(5).fill(UNUSED_ROW)],
      alphabet: [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => keys[letter] ?? -1),
    });
    expect(rest).toEqual({ reward: 0, terminated: false, truncated: false, info: {} });
  });

  test.each([
    ['speed', 'abide', [0, 0, 1, 0, 1]],
    ['geese', 'those', [0, 0, 0, 2, 2]],
    ['lolly', 'allow', [1, 1, 2, 0, 0]],
  ])('repeated letters: %s on %s', (guess, secret, tiles) => {
    expect(play(easy, secret, guess)[0].observation.board[0]).toEqual(tiles);
  });

  test('a green key stays green through a later yellow and grey', () => {
    const steps = play(easy, 'apple', 'crane', 'geese', 'eerie', 'opens');
    expect(steps.map(({ observation }) => observation.alphabet[4])).toEqual([2, 2, 2, 2]);
  });

  test('they and the game do not affect each other afterwards', () => {
    const [first] = play(easy, 'apple', 'opens');
    const copy = structuredClone(first);
    easy.step('crane').observation.board[0].fill(2);
    expect(easy.step('slate').observation.board[0]).toEqual([0, 2, 1, 0, 0]);
    easy.reset();
    expect(first).toEqual(copy);
  });

  test('two secrets with the same tiles cannot be told apart until the end', () => {
    const visible = (secret) => {
      const env = new WordleEnv({ answers: ['batch', 'hatch', 'catch'] });
      const results = [env.reset({ seed: 1, secret }), env.step('catch'), env.sampleAction()];
      return inspect([results, env, env.render()], { depth: null, showHidden: true });
    };
    expect(visible('batch')).toBe(visible('hatch'));
    expect(play(easy, 'apple', 'apple')[0].info).toEqual({ won: true, secret: 'apple' });
  });

  test('render shows the board and the keyboard, with or without colour', () => {
    play(easy, 'apple', 'opens');
    const lines = easy.render({ colour: false }).split('\n');
    expect(lines[0].trim()).toBe('O [P](E) N  S');
    expect(lines[7].trim()).toBe('q  w (E) r  t  y  u  i  O [P]');
    const coloured = easy.render({ colour: true });
    expect(coloured).toContain('\u001b[42m\u001b[30m P ');
    expect(stripVTControlCharacters(coloured)).toContain('O  P  E  N  S');
  });
});

describe('rewards', () => {
  const rewards = (steps) => steps.map(({ reward }) => Number(reward.toFixed(6)));

  test('sparse: 1 for a win, also on the last row, and -1 when the rows run out', () => {
    const misses = Array(5).fill('crane');
    expect(rewards(play(easy, 'apple', ...misses, 'apple'))).toEqual([0, 0, 0, 0, 0, 1]);
    const lost = play(easy, 'apple', ...misses, 'crane');
    expect(lost[5]).toMatchObject({ reward: -1, terminated: true, truncated: false, info: { won: false } });
  });

  test('shaped pays for each letter once', () => {
    const steps = play(
      new WordleEnv({ reward: 'shaped' }),
      'apple',
      'opens',
      'opens',
      'crane',
      'opens',
      'apple',
    );
    // Finds p and e and places p; finds a and places e; finds l and places a, p and l.
    expect(rewards(steps)).toEqual([0.2, 0, 0.15, 0, 1.35]);
  });

  test('a function of your own', () => {
    const env = new WordleEnv({ reward: ({ tiles, turn }) => tiles[1] * 10 + turn });
    expect(rewards(play(env, 'apple', 'opens', 'crane'))).toEqual([21, 2]);
  });

  test('a function that throws uses no turn', () => {
    const env = new WordleEnv({
      hard: true,
      reward: ({ guess }) => (guess === 'spell' ? JSON.parse('') : 0),
    });
    play(env, 'apple', 'opens');
    const before = [env.render(), env.actionMask()];
    expect(() => env.step('spell')).toThrow(SyntaxError);
    expect([env.render(), env.actionMask()]).toEqual(before);
  });
});

describe('hard mode', () => {
  test('refuses a guess that drops a hint, at no cost', () => {
    play(hard, 'apple', 'opens');
    expect(() => hard.step('crane')).toThrow(expect.objectContaining({ code: 'hard-mode' }));
    expect(hard.step('spell').observation.board[1]).toEqual([0, 2, 1, 2, 0]);
  });

  test.each([
    ['label', 'allee:yyygb'],
    ['skill', 'alley:byybb'],
    ['apple', 'crane:bbybg plate:yyybg'],
  ])("the mask and the sampler keep the solver's rule: %s after %s", (secret, rows) => {
    const board = parseBoard(rows);
    play(hard, secret, ...board.map((row) => row.guess));
    const legal = hard.words.filter((word) => isHardModeLegal(word, board));
    const mask = hard.actionMask();
    expect(hard.words.filter((_, at) => mask[at] === 1)).toEqual(legal);
    for (let draw = 0; draw < 20; draw++) expect(legal).toContain(hard.words[hard.sampleAction()]);
  });

  test('without it every word is legal', () => {
    play(easy, 'apple', 'opens');
    expect(easy.actionMask()).not.toContain(0);
  });
});

describe('options', () => {
  test('a seed fixes the secrets and the samples', () => {
    expect(secretsOf(easy, 5, 7)).toEqual(secretsOf(new WordleEnv(), 5, 7));
    expect(secretsOf(easy, 5, 7)).not.toEqual(secretsOf(easy, 5, 8));
    const sample = () => [easy.reset({ seed: 3 }), easy.sampleAction(), easy.sampleAction()];
    expect(sample()).toEqual(sample());
  });

  test('secrets are answers that are not excluded', () => {
    const env = new WordleEnv({ answers: ['cat', 'dog', 'owl'], guesses: ['ant'], exclude: ['owl'] });
    expect(new Set(secretsOf(env, 40, 1))).toEqual(new Set(['cat', 'dog']));
  });

  test('a frequency prior favours common secrets', () => {
    const env = new WordleEnv({ answers: ['about', 'gulch'], prior: 'frequency' });
    expect(secretsOf(env, 200, 1).filter((secret) => secret === 'about').length).toBeGreaterThan(130);
  });

  test('lengths, rows and alphabets shape the spaces', () => {
    const env = new WordleEnv({ answers: ['niño', 'nido'], maxGuesses: 2 });
    expect(env.actionSpace).toEqual({ shape: [4], low: 0, high: 26, n: 2 });
    expect(env.observationSpace.board).toEqual({ shape: [2, 4], low: -1, high: 2 });
    const [{ observation }] = play(env, 'nido', [13, 8, 26, 14]);
    expect(observation.board[0]).toEqual([2, 2, 0, 2]);
    expect(observation.alphabet[26]).toBe(0);
  });

  test.each([
    [{ maxGuesses: 0 }, /maxGuesses/],
    [{ reward: 'dense' }, /sparse, shaped/],
    [{ answers: ['apple'], exclude: ['apple'] }, /excluded/],
  ])('%j is refused', (options, message) => {
    expect(() => new WordleEnv(options)).toThrow(message);
  });
});
