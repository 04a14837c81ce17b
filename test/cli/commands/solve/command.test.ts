import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cleanEnv, launcher, run, runJson, tempDir, tempFile } from '../../../helpers/cli.js';

const lines = (text) => text.trimEnd().split('\n');
const shell = (script) =>
  spawnSync('bash', ['-c', `set -o pipefail; wordle-solver() { node "${launcher()}" "$@"; }; ${script}`], {
    env: cleanEnv(),
    cwd: tempDir(),
    encoding: 'utf8',
    input: '',
  });

describe('rows', () => {
  test.each([
    [['--board', 'raise:bygbb,clone:bbbyb']],
    [['--board', 'raise:bygbb', '--board', 'clone:bbbyb']],
    [['raise:bygbb', '--top', '3', 'clone:bbbyb']],
    [['raise:bygbb', '--board', 'clone', 'XXXYX']],
    [['--board', 'raise', '-yg--', 'clone', '---y-']],
    [['--board', '-'], '\ufeffWordle 1,692 4/6*\r\nraise ⬛🟨🟩⬛⬛\r\nclone ⬛⬛⬛🟨⬛\r\n'],
  ])('%j', (args, input?) => {
    expect(runJson(args, { input }).board).toEqual([
      { guess: 'raise', pattern: 'bygbb' },
      { guess: 'clone', pattern: 'bbbyb' },
    ]);
  });
});

describe('in a pipe', () => {
  test('TSV is one header and rows, and the picks go to standard error', () => {
    const { stdout, stderr, status } = run(['raise:bygbb', '--top', '2']);
    expect(stdout).toBe(
      'rank\tword\tbits\tremaining\tworst\tprobability\n1\tagony\t3.4183\t1.1667\t2\t0\n2\talone\t3.4183\t1.1667\t2\t0\n',
    );
    expect(stderr).toMatch(/Play this: agony \(also Best guess\).*\nBest answer: align/);
    expect(status).toBe(0);
  });

  test('CSV, without header or summary', () => {
    expect(
      run(['raise:bygbb', '--format', 'csv', '--no-header', '--quiet', '--candidates-only', '--top', '1']),
    ).toMatchObject({
      stdout: expect.stringMatching(/^\d+,align,3.085,1.5,2,0.083333\n$/),
      stderr: '',
    });
  });

  test('JSON has every field, unrounded', () => {
    const document = runJson(['RAISE:BYGBB']);
    expect(document).toMatchObject({
      solved: false,
      pool: 'answers',
      bestGuess: 'agony',
      bestAnswer: 'align',
      notes: [],
    });
    expect(document.candidates[0]).toEqual({ word: 'aging', probability: 1 / 12 });
    expect(document.ranking).toHaveLength(10);
    expect(document.ranking[0]).toEqual({
      rank: 1,
      word: 'agony',
      bits: expect.closeTo(Math.log2(12) - 1 / 6, 12),
      remaining: 14 / 12,
      worst: 2,
      probability: 0,
    });
  });

  test.each([
    ['raise:bygbb', 'guess', 'agony\n'],
    ['raise:bygbb', 'answer', 'align\n'],
    ['raise:bygbb', 'count', '12\n'],
    ['sease:yyyyb', 'candidates', 'asset\nessay\n'],
    ['raise:ggggg', 'guess', ''],
  ])('%s --print %s', (board, what, stdout) => {
    expect(run([board, '--print', what])).toEqual({ status: 0, stdout, stderr: '' });
  });

  test('--compare gives true ranks, and places a word that the list lacks', () => {
    const { ranking, notes } = runJson(['--compare', 'reast,ROATE,tarse']);
    expect(ranking.map(({ word, rank }) => `${rank} ${word}`)).toEqual(['1 tarse', '2 roate', '4 reast']);
    expect(notes).toEqual([expect.stringContaining('"tarse" is not in the word list')]);
  });

  test('--rank-by moves the picks', () => {
    expect(
      runJson(['--answers-only', '--rank-by', 'remaining', '--top', '3']).ranking.map(({ word }) => word),
    ).toEqual(['raise', 'arise', 'irate']);
  });

  test('a reader that leaves early is no error', () => {
    expect(shell('wordle-solver --top all -q | head -n 2 | cut -f2')).toMatchObject({
      status: 0,
      stdout: 'word\nsoare\n',
      stderr: '',
    });
  });

  test.runIf(existsSync('/dev/full'))('a full disk is exit code 3', () => {
    expect(shell('wordle-solver -q > /dev/full')).toMatchObject({
      status: 3,
      stderr: 'Error: Cannot write the output: the disk is full.\n',
    });
  });
});

describe('the table', () => {
  const table = (args, env?) => run([...args, '--format', 'table'], { env }).stdout;

  test('reads without colour, and shows the best answer though it ranks below the top rows', () => {
    const text = table(['raise:bygbb']);
    expect(text).toContain(' r (A)[I] s  e  bygbb');
    expect(text).toMatch(/Best answer +align +3\.08 /);
    expect(text).not.toContain('\u001b');
  });

  test.each(['', 'raise:bygbb', 'fuzzy:bbbbb jiffy:bbbbb mamma:bbbbb queue:bbbbb'])(
    '%j fits 80 by 24',
    (board) => {
      const shown = lines(table([board]));
      expect(shown.length).toBeLessThan(24);
      expect(Math.max(...shown.map((line) => line.length))).toBeLessThanOrEqual(80);
    },
  );

  test('marks an obscure word', () => expect(table([])).toMatch(/soare .* unusual word/));

  test('calls a lone candidate the answer only when no common word fits too', () => {
    expect(table(['slate:bbbbg corni:bybbb'])).not.toContain('The answer is');
    expect(table(['crank:ggggb crone:ggbgg'])).toContain('The answer is crane.');
    expect(table(['crane:ggggg'])).toContain('Solved in 1 guess: crane.');
  });

  test('FORCE_COLOR colours it', () =>
    expect(table(['raise:bygbb'], { FORCE_COLOR: '1' })).toContain('\u001b[42m'));
});

test('own lists, with their counts', () => {
  const answers = tempFile('word;count\r\nNIÑOS;30\r\nniñas;10\r\n');
  expect(
    runJson(['--answers', answers]).candidates.map(({ word, probability }) => [word, probability]),
  ).toEqual([
    ['niñas', 0.5],
    ['niños', 0.5],
  ]);
  const weighted = runJson(['--answers', answers, '--prior', 'frequency']);
  expect(weighted.candidates).toEqual([
    { word: 'niños', probability: 0.75 },
    { word: 'niñas', probability: 0.25 },
  ]);
  expect(weighted.ranking[0].bits).toBeCloseTo(0.811278, 6);
  expect(runJson(['--answers', answers, 'nin\u0303os:gggbg']).bestGuess).toBe('niñas');
});

describe('failures', () => {
  test('no word fits: exit code 1, the reason and the fix', () => {
    const { status, stdout, stderr } = run(['raise:ggggy', '--json']);
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /No secret can give row 1: the yellow "e" has no other place[\s\S]*row 1 as raise:ggggg/,
    );
    expect(JSON.parse(stdout)).toMatchObject({
      candidates: [],
      alsoFits: [],
      ranking: [],
      bestGuess: null,
      bestAnswer: null,
      corrections: [{ row: 1, pattern: 'ggggg', count: 1 }],
    });
  });

  test.each([
    [['raise:bygb'], /Row 1: the pattern/],
    [['--top', '0'], /--top.*whole number of 1 or more, or "all"/],
    [['--max-guesses', '1e3'], /whole number from 1 to 100/],
    [['--format', 'xml'], /table, tsv, csv, json/],
    [['simulat', '--hard'], /Did you mean simulate/],
    [['--hrad'], /Did you mean --hard/],
    [['--compare', 'cat'], /--compare: "cat" has 3 letters/],
    [['--answers', 'no\u001b[31m.txt'], /Cannot read "no\\u001b\[31m.txt": it does not exist/],
    [['--\u001b]0;x\u0007'], /unknown option/],
    [['--list', 'nyt', 'planet:bbbbbb'], /nyt list has words of 5 letters/],
  ])('%j is exit code 2', (args, message) => {
    const { status, stdout, stderr } = run(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n +at /);
    expect(stderr).not.toContain('\u001b');
  });
});

describe('the manual', () => {
  const manual = run(['--help']).stdout;

  test('fits 80 columns', () => expect(lines(manual).filter((line) => line.length > 80)).toEqual([]));

  test.each([...manual.matchAll(/^ {2}\$ (.*)/gm)].map(([, example]) => example))('%s runs', (example) => {
    const { status, stdout } = shell(example.replace(/ \| head.*/, ''));
    expect(status).toBe(0);
    expect(stdout).not.toBe('');
  });

  test('--version', () => expect(run(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/));
});
