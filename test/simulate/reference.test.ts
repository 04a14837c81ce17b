import { describe, expect, test } from 'vitest';
import { runJson } from '../helpers/cli.js';

// Every figure here comes from an independent scalar program.

const play = (...args) => runJson(['simulate', '--no-save', ...args]).strategies;

describe('simulations', () => {
  test('on nyt, from their own openers', () => {
    expect(play('--strategy', 'best-guess,best-answer')).toMatchObject([
      {
        name: 'best-guess',
        opener: 'soare',
        games: 2309,
        total: 7996,
        mean: 7996 / 2309,
        distribution: [0, 45, 1215, 985, 63, 1],
        failures: 0,
      },
      {
        name: 'best-answer',
        opener: 'raise',
        total: 8313,
        distribution: [1, 131, 996, 916, 206, 47, 10, 2],
        failures: 12,
      },
    ]);
  });

  test('from salet', () => {
    expect(play('--strategy', 'best-guess', '--opener', 'SALET')).toMatchObject([
      { opener: 'salet', total: 7924, distribution: [0, 79, 1205, 976, 47, 2] },
    ]);
  });

  test('on original, answers only', () => {
    expect(
      play('--strategy', 'best-guess,best-answer', '--list', 'original', '--answers-only'),
    ).toMatchObject([
      { opener: 'raise', total: 8092, distribution: [1, 61, 1139, 1020, 92, 2] },
      { opener: 'raise', total: 8332, distribution: [1, 131, 999, 919, 207, 47, 9, 2] },
    ]);
  });

  test('random averages about 4.09', () => {
    const [{ mean, games, opener }] = play('--strategy', 'random', '--repeat', '20');
    expect({ games, opener }).toEqual({ games: 46180, opener: null });
    expect(Math.abs(mean - 4.09)).toBeLessThan(0.025);
  });

  test('random after raise averages about 3.93 and loses about 1.8%; a good second word helps', () => {
    const [random, second] = play(
      '--strategy',
      'random,second-then-random',
      '--opener',
      'raise',
      '--repeat',
      '20',
    );
    expect(Math.abs(random.mean - 3.93)).toBeLessThan(0.025);
    expect(Math.abs(random.failures / random.games - 0.018)).toBeLessThan(0.003);
    expect(second.interval[1]).toBeLessThan(random.interval[0]);
  });
});

describe('openers', () => {
  const figures = (rows, measure, digits) =>
    rows.map((row) => `${row.word} ${row[measure].toFixed(digits)}`).join(', ');

  test('by bits', () => {
    const { ranking } = runJson(['openers', '--top', '4']);
    expect(figures(ranking, 'bits', 4)).toBe('soare 5.8852, roate 5.8849, raise 5.8783, reast 5.8677');
    expect(ranking.map(({ probability }) => probability)).toEqual([0, 0, 1 / 2309, 0]);
    expect(ranking[2]).toMatchObject({ rank: 3, worst: 167 });
  });

  test('by words left, among answers with no repeated letter', () => {
    const { ranking, meanRemaining, repeatShare } = runJson(
      'openers --answers-only --no-repeats --rank-by remaining --top all'.split(' '),
    );
    expect(figures(ranking.slice(0, 10), 'remaining', 2)).toBe(
      'raise 60.74, arise 63.47, irate 63.49, arose 65.76, alter 69.83, saner 70.02, later 70.03, snare 71.02, stare 71.05, slate 71.28',
    );
    expect(ranking.find(({ word }) => word === 'audio').remaining).toBeCloseTo(183.22, 2);
    expect(meanRemaining).toBeCloseTo(176.85, 2);
    expect(repeatShare).toBeCloseTo(0.3235, 4);
  });

  test('the cheat sheet for raise', () => {
    const { sheet } = runJson(['openers', '--second', 'raise']);
    expect(sheet[0]).toMatchObject({ pattern: 'bbbbb', count: 167, bestGuess: 'mulch', bestAnswer: 'mulch' });
    expect(sheet[0].probability).toBeCloseTo(167 / 2309, 12);
    expect(sheet.find(({ pattern }) => pattern === 'bygbb')).toMatchObject({
      count: 12,
      bestGuess: 'agony',
      bestAnswer: 'align',
    });
    expect(sheet.find(({ pattern }) => pattern === 'ggggg')).toMatchObject({ count: 1, bestGuess: null });
  });
});

test('trap families of six or more', () => {
  const { families } = runJson(['traps']);
  expect(families.map(({ shape, words }) => `${shape} ${words.length}`).join(', ')).toBe(
    '_ight 9, _ound 8, _atch 7, _ower 7, sha_e 7, _aste 6, _atty 6, _aunt 6, _illy 6, gra_e 6, s_ore 6, sta_e 6',
  );
  // After catch:bgggg in hard mode, the best chance of winning is 5/6.
  expect(families[2].lossChance).toBeCloseTo(1 / 6, 12);
});
