import { describe, expect, test } from 'vitest';
import { bruteForce } from '../../../helpers/brute-force.js';
import { run, tempDir, tempFile } from '../../../helpers/cli.js';
import { openTerminal } from '../../../helpers/terminal.js';

const screen = (line, options) => run([...line.split(' '), '--format', 'table'], options).stdout;

/** The rows of the picks' table, as their cells. */
const picksOn = (text) =>
  [...text.matchAll(/^ ((?:Play this|Optimal|Everyday|Fastest|Best \w+).*)$/gm)].map(([, line]) =>
    line.split(/ {2,}/),
  );

describe('the picks', () => {
  test('come after the board, and before the likely answers and the ranking, which says what it ranks by', () => {
    expect(screen('raise:bygbb')).toMatch(
      /bygbb\n.*Play this.*12 possible answers.*Ranked by information:\n rank /s,
    );
  });

  test('stand side by side, and a word that several share has one row', () => {
    // Of the 12 answers agony leaves one pair, so they take 25 guesses. After align they take 26.
    expect(picksOn(screen('raise:bygbb'))).toEqual([
      ['Play this, Best guess', 'agony', '3.42', (1 + 25 / 12).toFixed(2), '-'],
      ['Best answer', 'align', '3.08', (1 + 26 / 12).toFixed(2), '8.3%'],
    ]);
  });

  test('have the guesses that brute force gives, counted from the first row, in the ranking too', () => {
    const answers = 'batch catch hatch latch match patch watch'.split(' ');
    const guesses = [...answers, 'blimp', 'chawl', 'fuzzy'];
    const lists = `--answers ${tempFile(answers.join(' '))} --guesses ${tempFile(guesses.join(' '))}`;
    const mean = (word) => 1 + bruteForce(false).afterGuess(word, answers, guesses, 5).total / answers.length;
    const text = screen(`fuzzy:bbbbb ${lists} --rank-by guesses --top 3`);
    const picks = picksOn(text);
    expect(picks.length).toBeGreaterThan(1);
    for (const [, word, , figure] of picks) expect(figure).toBe(mean(word).toFixed(2));
    expect(text).toMatch(new RegExp(`^> +1 +${picks[0][1]} .* ${mean(picks[0][1]).toFixed(3)}`, 'm'));
  });

  test('show the risk of one that may lose', () => {
    // With two rows for four words, batch wins now or guesses among the other three.
    const text = screen('crane:ybybb moist:bbbby fuzzy:bbbbb watch:bgggg');
    expect(picksOn(text).at(-1)).toEqual([
      'Best answer',
      'batch',
      '0.81',
      expect.any(String),
      '25.0%',
      '50.0%',
    ]);
  });

  test('are not pushed into the ranking', () => {
    expect(screen('raise:bygbb').split('Ranked by')[1]).not.toContain('align');
  });

  test('of an empty board are the same from the cache as without it', () => {
    const env = { WORDLE_SOLVER_CACHE_DIR: tempDir() };
    const picks = (more) => picksOn(screen(`--length 4 --answers-only${more}`, { env }));
    const fresh = picks(' --no-cache');
    expect(fresh.length).toBeGreaterThan(0);
    expect([picks(''), picks('')]).toEqual([fresh, fresh]);
    expect(picks(' --hard')).toEqual(picks(' --hard --no-cache'));
  });

  test('are gone once the game is over', () => {
    const rows = ['match', 'patch', 'batch', 'hatch', 'latch', 'catch'].map((word) => `${word} bgggg\n`);
    const { stdout, stderr } = run(['-i', '--no-journal', '--opener', 'match', '--format', 'table'], {
      input: rows.join(''),
    });
    expect(stdout.slice(stdout.indexOf(' c [A]'))).not.toMatch(/Play this|Best|rank/);
    expect(stderr).toContain('The game is over');
  });
});

test('the tip on everyday words shows once a day', () => {
  const env = { WORDLE_SOLVER_CACHE_DIR: tempDir() };
  expect([1, 2].map(() => screen('slate:bbbbb', { env }).includes('config everyday true'))).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['raise:bygbb', 40],
  ['slate:bbbbb', 40],
  ['crane:bbbbb --hard', 40],
  ['slate:bbbbb', 80],
])('%s fits 24 rows of %i columns', async (line, columns) => {
  const terminal = openTerminal(line.split(' '), { columns, env: { WORDLE_SOLVER_CACHE_DIR: tempDir() } });
  await terminal.exited;
  expect(terminal.text()).toMatch(new RegExp(`^(?:.{0,${columns}}\\n){10,23}$`));
  expect(terminal.text()).toMatch(/Play this.*Best guess.*Best answer/s);
});
