import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { root, run, runJson, tempDir } from '../../../helpers/cli.js';
import { plainMeasures } from '../../../helpers/oracle.js';
import { openTerminal } from '../../../helpers/terminal.js';

const words = (rows) => rows.map(({ word }) => word);

describe('several boards', () => {
  test('bits are summed over the unsolved boards', () => {
    const { boards, ranking, bestGuess, bestAnswer, optimal } = runJson([
      'raise:bygbb/ggggg/bbbbb',
      '--top',
      '50',
    ]);
    expect(boards.map(({ solved, pool, candidates }) => [solved, pool, candidates.length])).toEqual([
      [false, 'answers', 12],
      [true, 'answers', 1],
      [false, 'answers', 167],
    ]);
    const open = [boards[0], boards[2]].map(({ candidates }) => words(candidates));
    for (const { word, bits } of ranking)
      expect(bits).toBeCloseTo(plainMeasures(word, open[0]).bits + plainMeasures(word, open[1]).bits, 9);
    expect(ranking.map(({ bits }) => bits.toFixed(8))).toEqual(
      ranking
        .map(({ bits }) => bits.toFixed(8))
        .sort()
        .reverse(),
    );
    expect(bestGuess).toBe(ranking[0].word);
    expect(bestAnswer).toBe(words(ranking).find((word) => open.flat().includes(word)));
    expect(optimal).toBeUndefined();
  });

  test('a board that is down to one word is played first', () => {
    const { bestGuess, ranking, boards } = runJson(['arise:yyggg/bbgbb']);
    expect(words(boards[0].candidates)).toEqual(['raise']);
    expect(ranking[0].word).not.toBe('raise');
    expect(bestGuess).toBe('raise');
  });

  test('the empty board takes --boards, and rows default to boards plus five', () => {
    expect(runJson(['--boards', '4']).ranking[0]).toMatchObject({
      word: 'soare',
      bits: expect.closeTo(4 * 5.8852, 3),
    });
    const rows = (count) => runJson(Array(count).fill('fuzzy:bbbbb/bbbbb')).notes.join();
    expect(rows(6)).toBe('');
    expect(rows(7)).toContain('The game is over: it has 7 rows');
  });

  test('all solved', () => {
    expect(runJson(['raise:ggggg/bbbbb', 'mulch:/ggggg'])).toMatchObject({
      solved: true,
      ranking: [],
      bestGuess: null,
    });
  });

  test.each([
    [['raise:bygbb/bbbb'], 2, /Row 1, board 2: the pattern "bbbb" has 4 tiles/],
    [['raise:bygbb/bbbbb', 'clone:bbbyb/'], 2, /Row 2, board 2: the pattern is missing/],
    [['raise:ggggg/bbbbb', 'clone:bbbbb/bbbbb'], 2, /Row 2, board 1: that board was won in row 1/],
    [['raise:bygbb/bbbbb', 'clone:bbbyb'], 2, /Row 2 has 1 pattern for 2 boards/],
    [[`raise:${Array(33).fill('bbbbb').join('/')}`], 2, /at most 32 boards/],
    [['raise:bygbb/bbbbb', '--hard'], 2, /Leave out --hard/],
    [['raise:bygbb/ggggy'], 1, /Board 2: No secret can give row 1/],
  ])('refuses %j', (args, status, message) => {
    expect(run(args)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  });

  test.each([
    [80, /Board 1 +Board 2 +Board 3 +Board 4\n/],
    [40, /Board 1 +Board 2\n[\s\S]*Board 3 +Board 4\n/],
  ])('boards stand side by side in %i columns', async (columns, layout) => {
    const terminal = openTerminal(['raise:bygbb/bbbbb/gbbyb/bbbby'], { columns });
    await terminal.exited;
    expect(terminal.text()).toMatch(layout);
  });

  test('undo takes back the row on every board', () => {
    const { stdout } = run(['-i', '--json'], { input: 'raise bygbb/bbbbb\nmulch bbybb/ggggg\nundo\n' });
    const [, first, second, undone] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(second.boards.map(({ solved }) => solved)).toEqual([false, true]);
    expect(undone).toEqual(first);
  });

  test('simulated Quordle is won, alike on any number of threads, and saved', () => {
    const out = tempDir();
    const args = ['simulate', '--boards', '4', '--games', '60', '--seed', '3'];
    const result = runJson([...args, '--threads', '1', '--out', out]);
    expect(runJson([...args, '--threads', '3', '--no-save'])).toEqual(result);
    const games = parse(readFileSync(join(out, 'boards-games.csv')), { columns: true, cast: true });
    for (const { secrets, guesses } of games)
      expect(guesses.split(' ')).toEqual(expect.arrayContaining(secrets.split(' ')));
    expect(result.strategies[0]).toMatchObject({
      games: 60,
      failures: 0,
      total: games.reduce((sum, { count }) => sum + count, 0),
    });
    expect(JSON.parse(readFileSync(join(out, 'boards-summary.json'), 'utf8'))).toEqual(result);
    expect(result).toMatchObject(
      JSON.parse(readFileSync(join(root, 'test/fixtures/boards-summary-v1.json'), 'utf8')),
    );
  });
});

describe('other lengths', () => {
  test('a board of another length uses the english list, with a note', () => {
    const { candidates, notes, optimal } = runJson(['planet:bybbyg']);
    expect(words(candidates)).toEqual(['molest', 'result', 'revolt', 'select']);
    expect(notes).toEqual(['The words have 6 letters, so the english list is used.']);
    expect(optimal).toMatchObject({ total: 7, proven: true });
  });

  test.each([4, 5, 6, 7, 8, 9, 10, 11])('%i letters', (length) => {
    const { candidates, ranking } = runJson([
      '--list',
      'english',
      '--length',
      String(length),
      '--no-cache',
      '--top',
      '1',
    ]);
    expect(candidates.length).toBeGreaterThan(1000);
    expect(ranking[0].word).toHaveLength(length);
    expect(ranking[0].bits).toBeCloseTo(plainMeasures(ranking[0].word, words(candidates)).bits, 9);
  });

  test('answers are uninflected, and no list has slurs', () => {
    const list = (length, part) =>
      readFileSync(join(root, `data/english/${length}/${part}.txt`), 'utf8').split('\n');
    for (const word of ['tables', 'jumped', 'making', 'bigger', 'mice', 'went']) {
      expect(list(word.length, 'guesses')).toContain(word);
      expect(list(word.length, 'answers')).not.toContain(word);
    }
    for (const word of ['kraut', 'squaw', 'coolie', 'redskins'])
      expect(list(word.length, 'guesses')).not.toContain(word);
  });

  test('three letters need a list', () => {
    expect(run(['cat:bbb'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('4 to 11 letters, not 3'),
    });
  });
});
