import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../../src/files/load-lexicon.js';
import { judgeGames } from '../../../src/studies/stats/verdicts.js';
import { Cache } from '../../../src/support/cache.js';
import { UNWATCHED } from '../../../src/support/run.js';
import { root, run, runJson, tempDir, tempFile } from '../../helpers/cli.js';
import { openTerminal } from '../../helpers/terminal.js';

const FIXTURE = join(root, 'test/fixtures/journal-v1.txt');
const JOURNAL = readFileSync(FIXTURE, 'utf8');
const summarizeResults = (input: string, ...flags: string[]) => runJson(['stats', '-', ...flags], { input });

const SMALL = [
  ...['--answers', tempFile('batch hatch latch match patch')],
  ...['--guesses', tempFile('fuzzy jiffy blimp blond')],
];

test('the figures of a version 1 journal, in any order of its lines', () => {
  const stats = runJson(['stats', FIXTURE, ...SMALL]);
  expect(stats).toMatchObject({
    games: 7,
    wins: 6,
    mean: 16 / 6,
    distribution: [1, 1, 3, 1, 0, 0],
    streak: 2,
    longestStreak: 3,
  });
  expect(summarizeResults(JOURNAL.split('\n').reverse().join('\n'), ...SMALL)).toEqual(stats);
});

test('each game scores as in a review of its own day and mode', () => {
  const words = ['--history', tempFile('2026-04-01 blond\n2026-05-01 latch\n2026-05-02 batch\n'), ...SMALL];
  const games = [
    ['2026-05-01', 'match patch latch', []],
    ['2026-05-02', 'match patch latch', []],
    ['2026-05-02', 'match patch latch', ['--hard']],
    ['2026-05-03', 'fuzzy match', ['--answer', 'catch']],
  ] as const;
  const journal = games.map(([date, game, flags]) => `${date} ${game} ${flags.join('=').slice(2)}`.trim());
  const scores = ({ skill, luck }) => ({ skill, luck });
  const reviews = games.map(([date, game, flags]) =>
    scores(runJson(['review', game, '--date', date, ...flags, ...words])),
  );
  const stats = summarizeResults(journal.join('\n'), '--threads', '1', ...words);
  expect(stats.results.map(scores)).toEqual(reviews);
  expect(new Set(reviews.map((review) => JSON.stringify(review))).size).toBe(4);
  expect(stats.skill).toBe(Math.round(reviews.reduce((sum, { skill }) => sum + skill, 0) / 4));
});

test('a cached verdict is used only for the same game, mode, history and words', () => {
  const folder = tempDir();
  const history = (word) => ['--history', tempFile(`2026-04-01 blond\n2026-04-20 ${word}\n`)];
  const game = '2026-05-01 fuzzy match patch latch';
  const calls = [
    [game, ...SMALL],
    [`${game} hard`, ...SMALL],
    [game, ...SMALL, '--everyday', '--answers', tempFile('batch latch match patch')],
    [game, ...SMALL, ...history('latch')],
    [game, ...SMALL, ...history('batch')],
    [`${game}\n2026-05-02 jiffy batch hatch`, ...SMALL, ...history('batch')],
  ];
  const results = (...flags) =>
    calls.map(([journal, ...words]) => summarizeResults(journal, ...words, ...flags).results);
  const fresh = results('--no-cache');
  expect(new Set(fresh.map(([{ skill, luck }]) => `${skill} ${luck}`)).size).toBeGreaterThanOrEqual(4);
  expect(results('--cache-dir', folder)).toEqual(fresh);
});

test("a verdict is tied to the journal's earlier days too, which fill the history's gaps", async () => {
  const lexicon = loadLexicon({ answers: ['batch', 'hatch', 'latch', 'match'], guesses: ['fuzzy'] });
  const game = {
    date: '2026-05-01',
    rows: ['fuzzy', 'match', 'latch'].map((word) => ({ word })),
    won: true,
    answer: 'latch',
    mode: 'easy',
  };
  const cache = new Cache(tempDir());
  const skillAfter = async (word) => {
    const history = { name: '', notes: [], days: [], played: [{ date: '2026-04-30', word }] };
    return (await judgeGames([game], { lexicon, history, date: game.date }, { ...UNWATCHED, cache }))[0]
      .skill;
  };
  // Yesterday's answer is a poor guess.
  expect(await skillAfter('batch')).toBeGreaterThan(await skillAfter('match'));
});

test('only a new game is judged, and replaces the file of verdicts', () => {
  const folder = tempDir();
  const fileAfter = (journal) => {
    summarizeResults(journal, ...SMALL, '--cache-dir', folder);
    const name = readdirSync(folder).find((one) => /^verdicts.*json$/.test(one));
    return statSync(join(folder, name), { bigint: true }).mtimeNs;
  };
  const first = fileAfter(JOURNAL);
  expect(fileAfter(JOURNAL)).toBe(first);
  expect(fileAfter(`${JOURNAL}\n2026-06-01 jiffy patch`)).not.toBe(first);
});

test('a game marked ultra-hard is judged in that mode, and only it says so', () => {
  // The grey i of jiffy bans blimp, which tells the rest apart.
  const game = 'jiffy batch';
  const { results } = summarizeResults(`${game} ultra-hard\n${game} hard\n${game}`, ...SMALL);
  expect(results.map(({ hard, ultraHard }) => [hard, ultraHard])).toEqual([
    [true, true],
    [true, undefined],
    [false, undefined],
  ]);
  const skill = (flag) => runJson(['review', game, flag, ...SMALL]).skill;
  expect(results[0].skill).toBe(skill('--ultra-hard'));
  expect(results[0].skill).not.toBe(skill('--hard'));
});

test.each([
  // Five are left. blimp tells all apart, for 2 guesses; a candidate takes (1 + 4 * 3) / 5.
  ['fuzzy batch', 'poor-second', 0.6],
  ['fuzzy jiffy batch', 'early-guess', 0.6],
  // blond leaves three together: (2 + 2 + 3 * 3) / 5.
  ['fuzzy jiffy blond batch', 'unlikely-word', 0.6],
  // A word that tells nothing wastes one guess.
  ['fuzzy jiffy fuzzy batch', 'weak-probe', 1],
  ['match patch fuzzy hatch hard', 'ruled-out', 1],
  ['blimp fuzzy batch', 'needless-probe', 1],
])('the habit in %j is %s', (game, name, cost) => {
  const { habits } = summarizeResults(game, ...SMALL);
  expect(habits.find((habit) => habit.name === name)).toMatchObject({ times: 1, cost: expect.closeTo(cost) });
});

test('one second word after every pattern is a habit of its own', () => {
  const journal = ['input', 'align', 'squad', 'berry', 'cheek'].map((answer) => `crane fuzzy ${answer}`);
  expect(summarizeResults(journal.join('\n'), '--answers-only').habits[0]).toMatchObject({
    name: 'fixed-second',
    times: 5,
  });
});

test('share texts give the figures that need no words', () => {
  const chat = ['1,690 3/6', '1,691 X/6', '1,692 4/6*', '1,692 2/6', '1,693 5/6'].map(
    (head) => `04.02.2026 Sarah\nWordle ${head}\n\n⬛🟨⬛⬛⬛\n`,
  );
  expect(summarizeResults(chat.join('\n'))).toMatchObject({
    games: 4,
    wins: 3,
    mean: 4,
    distribution: [0, 0, 1, 1, 1, 0],
    streak: 2,
    lastDate: '2026-02-06',
    skill: null,
    luck: null,
  });
});

test('it reads the own journal, where the hard setting changes no game, and --date leaves out later days', () => {
  const env = { WORDLE_SOLVER_HOME: tempDir() };
  expect(run(['stats', '--format', 'table'], { env })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('no games yet'),
  });
  writeFileSync(join(env.WORDLE_SOLVER_HOME, 'journal.txt'), '2026-05-04 crane\n2026-05-05 slate\n');
  expect(run(['config', 'hard', 'true'], { env }).status).toBe(0);
  const { stdout, stderr } = run(['stats', '--date', '2026-05-04', '--format', 'csv'], { env });
  expect(stdout).toBe('date,guesses,won,hard,skill,luck\n2026-05-04,1,true,false,,99\n');
  expect(stderr).toContain('Left out 1 game after 2026-05-04');
});

test('a bad line is an error with its number', () => {
  const { status, stdout, stderr } = run(['stats', '-'], { input: `${JOURNAL}\n2026-05-09 cran\n` });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain('standard input, line 9: guess 1');
});

test('a long journal shows progress, and Ctrl-C leaves the figures so far', async () => {
  const journal = tempFile('crane moist input\n'.repeat(50_000));
  const terminal = openTerminal(['stats', journal, '--threads', '1', '--no-cache']);
  await terminal.waitFor('Judging games');
  terminal.type('\x03');
  expect(await terminal.exited).toBe(130);
  expect(terminal.text()).toMatch(/Interrupted[\s\S]*50,000 games[\s\S]* 3 +50,000 +█{30}/);
});
