import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { optimal, solve } from '../../src/api.js';
import { reportPage } from '../../src/report/page.js';
import { readResults } from '../../src/simulate/results/read.js';
import { run, runJson, tempDir, tempFile } from '../helpers/cli.js';
import { isHardModeLegal, plainFeedback } from '../helpers/oracle.js';
import { ATCH, listFile, mean, SAMPLE } from '../helpers/small-lists.js';

const answers = [...SAMPLE.slice(0, 40), ...ATCH];
const guesses = ['gizmo', 'blimp', 'clamp'];
const lists = ['--answers', listFile(answers), '--guesses', listFile(guesses)];

// "aahed" is in no list, "gizmo" is only a guess, and "watch" comes again.
const WORDS = ['batch', 'hatch', 'aahed', 'watch', 'gizmo', SAMPLE[7], 'watch', 'aahed', 'patch', 'match'];
const history = WORDS.map((word, at) => ({ date: `2020-03-${10 + at}`, word }));
const fileOf = (days) => tempFile(days.map(({ date, word }) => `${date},${word}\n`).join(''), 'past.csv');
const past = ['--history', fileOf(history)];
const replay = (...flags) => ['simulate', ...lists, ...past, '--from', '2020-03-11', ...flags];

/** The game of someone who asks `pick` at each row. */
async function gameOf(answer, pick, opener?) {
  const board = [];
  while (board.at(-1)?.guess !== answer) {
    const guess = (board.length === 0 && opener) || (await pick(board));
    board.push({ guess, pattern: plainFeedback(guess, answer) });
  }
  return board;
}

describe.each([false, true])('with hard %s', (hard) => {
  test("each day is the game of a player who follows that day's solver", async () => {
    const flags = ['--strategy', 'optimal,best-guess', '--no-save', ...(hard ? ['--hard'] : [])];
    const { strategies } = runJson(replay(...flags));
    const on = (date) => ({
      answers,
      guesses,
      hard,
      date,
      history: history.filter((day) => day.date < date),
    });
    const picks = [
      (date) => async (board) => (await optimal(board, on(date))).optimal.word,
      (date) => (board) => solve(board, on(date)).bestGuess,
    ];
    for (const [at, { days, opener, ...figures }] of strategies.entries()) {
      expect(opener).toBe(await picks[at]('2020-03-11')([]));
      const expected = [];
      for (const { date, word } of history.slice(1).filter(({ date }) => date !== '2020-03-12')) {
        const board = await gameOf(word, picks[at](date), opener);
        if (hard)
          expect(board.every(({ guess }, row) => isHardModeLegal(guess, board.slice(0, row)))).toBe(true);
        expected.push({ date, answer: word, guesses: board.map(({ guess }) => guess) });
      }
      expect(days).toEqual(expected);
      expect(figures).toMatchObject({
        games: 8,
        mean: mean(expected.map((day) => day.guesses.length)),
        weightedMean: null,
      });
    }
  });
});

test('under another prior the history only supplies the days, and refused answers are named', async () => {
  const flags = [
    '--prior',
    'uniform',
    '--strategy',
    'best-answer',
    '--opener',
    'catch',
    '--no-save',
    '--json',
  ];
  const { stdout, stderr } = run(replay(...flags));
  const [{ days, hardest }] = JSON.parse(stdout).strategies;
  expect(stderr).toMatch(/Skipped 2 days .*: aahed on 2020-03-12, aahed on 2020-03-17\./);
  expect(days).toHaveLength(7);
  for (const { answer, guesses: played } of days) {
    const board = await gameOf(answer, (rows) => solve(rows, { answers, guesses }).bestAnswer, 'catch');
    expect(played).toEqual(board.map(({ guess }) => guess));
  }
  expect(hardest.filter(({ word }) => word === 'watch')).toHaveLength(1);
});

test("days from the puzzle's day on change nothing, even with a later --to", () => {
  const flags = ['--from', '2020-03-13', '--to', '2020-04-01', '--date', '2020-03-16', '--no-save', '--json'];
  const [whole, cut] = [history, history.slice(0, 6)].map((days) => {
    const cwd = join(fileOf(days), '..');
    return run(['simulate', ...lists, '--history', 'past.csv', '--strategy', 'minimax', ...flags], { cwd });
  });
  expect(whole).toEqual(cut);
  expect(JSON.parse(whole.stdout).settings).toMatchObject({ from: '2020-03-13', to: '2020-03-15' });
});

test('games of chance are the same on any number of threads, and differ when an answer comes again', () => {
  const [one, three] = ['1', '3'].map((threads) => {
    const out = tempDir();
    runJson(
      replay(
        '--prior',
        'uniform',
        '--strategy',
        'random',
        '--repeat',
        '9',
        '--threads',
        threads,
        '--out',
        out,
      ),
    );
    return readFileSync(join(out, 'games.csv'), 'utf8');
  });
  expect(one).toBe(three);
  const games = parse(one, { columns: true });
  const on = (date) => games.filter((game) => game.date === date).map((game) => game.guesses);
  expect(on('2020-03-13')).toHaveLength(9);
  expect(on('2020-03-13')).not.toEqual(on('2020-03-16'));
});

test('saved days have their dates, and a chart with the running mean and the losses', () => {
  const out = tempDir();
  const flags = ['--strategy', 'best-answer', '--to', '2020-03-18', '--max-guesses', '2', '--out', out];
  const [{ days }] = runJson(replay(...flags, '--personal', '1,1,1,1,1,1,1')).strategies;
  const { games } = JSON.parse(readFileSync(join(out, 'games.json'), 'utf8'));
  expect(games.map(({ date, secret, guesses }) => ({ date, answer: secret, guesses }))).toEqual(days);
  const page = reportPage(readResults(out).summary);
  expect(page).toContain('7 days from 2020-03-11 to 2020-03-18');
  expect(page).not.toContain('NaN');
  const section = [...parseHTML(page).document.querySelectorAll('section')].find(
    (node) => node.querySelector('h2').textContent === 'Day by day',
  );
  const scores = days.map((day) => day.guesses.length);
  expect([...section.querySelectorAll('svg text')].map((node) => node.textContent)).toEqual(
    expect.arrayContaining(['2020-03-11', '2020-03-18', mean(scores).toFixed(3)]),
  );
  expect(section.querySelectorAll('circle')).toHaveLength(scores.filter((score) => score <= 2).length);
});

test.each([
  [['--from', '2020-03-11'], 'Give them with --history FILE, or run "wordle-solver update"'],
  [[...past, '--from', '11/03/2020'], 'as YYYY-MM-DD'],
  [[...past, '--to', '2020-03-11'], '--to goes with --from'],
  [[...past, '--from', '2020-03-11', '--to', '2020-03-10'], 'is before --from'],
  [[...past, '--from', '2020-03-11', '--date', '2020-03-11'], 'Give an earlier --from'],
  [[...past, '--from', '2020-05-01'], 'Its days go from 2020-03-10 to 2020-03-19'],
  [[...past, '--from', '2020-03-12', '--to', '2020-03-12'], 'accepts no answer of those days: aahed'],
  [[...past, '--from', '2020-03-11', '--opener', 'aahed'], '"aahed" is not an accepted guess'],
  [[...past, '--from', '2020-03-11', '--boards', '2'], '--from is for one board'],
  [[...past, '--from', '2020-03-11', '--secrets', listFile(ATCH)], 'cannot be used with'],
])('bad input is refused before any game: %#', (args, message) => {
  const { status, stdout, stderr } = run(['simulate', ...lists, ...args]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});
