import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { localDate } from '../../src/support/dates.js';
import { run, runJson, tempDir } from '../helpers/cli.js';
import { openTerminal } from '../helpers/terminal.js';

const GRID = '⬜⬜⬜🟨⬜\n⬜⬜🟨⬜🟩\n🟩🟩🟩🟩🟩\n';
const STARRED =
  'Wordle 1,410 4/6*\n\n⬛⬛🟨🟨⬛ SLATE\n⬛🟩🟩🟩🟩 MATCH\n⬛🟩🟩🟩🟩 BATCH\n🟩🟩🟩🟩🟩 CATCH\n';
const LOSS = `Wordle 1,411 X/6\n${'⬛🟩🟩🟩🟩\n'.repeat(6)}match patch batch hatch watch latch\n`;
const QUICK = ['-i', '--opener', 'crane'];

function home(files = {}) {
  const folder = tempDir();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const path = join(folder, 'journal.txt');
  const journal = () => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
  return { env: { WORDLE_SOLVER_HOME: folder }, journal };
}

const storeWith = (word) =>
  JSON.stringify({
    format: 'wordle-solver-today',
    version: 2,
    guesses: word,
    days: [{ date: localDate(), word }],
  });

describe('review', () => {
  test('judges a starred paste in hard mode, whatever the setting, and shares it under its own header', () => {
    const { env } = home({ 'settings.conf': 'hard = false' });
    const pasted = runJson(['review', '--board', '-'], { env, input: STARRED });
    expect(pasted.rows).toEqual(runJson('review slate match batch catch --hard'.split(' ')).rows);
    expect(run(['review', '-', '--share'], { input: STARRED }).stdout).toMatch(/^Wordle 1,410 4\/6\*\n/);
  });

  test('saves a win and a loss, and reopens each with the figures that it had', () => {
    const { env, journal } = home({ 'settings.conf': 'hard = ultra' });
    const [won, lost] = [STARRED, LOSS].map((input) =>
      runJson(['review', '--board', '-', '--save'], { env, input }),
    );
    expect(journal()).toMatch(/^2025-04-29 slate match batch catch hard\n2025-04-30 match:bgggg .* lost\n$/);
    expect(runJson(['review', '--date', '1410'], { env }).rows).toEqual(won.rows);
    expect(runJson(['review'], { env }).rows).toEqual(lost.rows);
    expect(runJson(['stats'], { env })).toMatchObject({ games: 2, wins: 1, skill: won.skill });
    expect(run(['stats', '--format', 'table'], { env }).stdout).toMatch(
      /2025-04-29 +4\/6\* .*slate match batch catch\n.*X\/6.*review --date 2025-04-29/s,
    );
  });

  test('takes a day for a word, and says what the journal has', () => {
    const { env } = home({ 'journal.txt': '2025-04-29 crane input\n' });
    expect(runJson(['review', '2025-04-29'], { env }).answer).toBe('input');
    expect(run(['review', 'yesterday'], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/no game of .*--date 2025-04-29/s),
    });
  });

  test.each([
    ['crane moist --answer input', 'games that are over'],
    ['planet', 'five letters'],
  ])('refuses to save %s', (line, cause) => {
    const { env, journal } = home();
    const { status, stderr } = run(['review', ...line.split(' '), '--save'], { env });
    expect([status, stderr, journal()]).toEqual([2, expect.stringContaining(cause), undefined]);
  });

  test('shows the risk of a row at 50 columns', async () => {
    const terminal = openTerminal('review slate match batch catch --hard'.split(' '), { columns: 50 });
    await terminal.exited;
    expect(terminal.text()).toMatch(/ risk .*\n.*\n.* 2\.0% /);
  });
});

test.each([
  'crane\nmoist\ninput\n\nslate\ninput\n',
  'Wordle 1,000 4/6\nWordle 1,001 X/6\n',
  '1,5,30,40,15,4,1\n',
  'date,guess 1,guess 2\n2025-01-01,crane,input\n',
  'score\n3\n4\n',
  '{"guesses":{"1":0,"2":1,"3":0,"4":0,"5":0,"6":0,"fail":1},"gamesPlayed":2}',
])('a save to %j adds one game, or leaves the file whole and prints the line', (text) => {
  const { env, journal } = home({ 'journal.txt': text });
  const counts = () => {
    const { games, distribution } = runJson(['stats'], { env });
    return [games, ...distribution];
  };
  const before = counts();
  const { stderr } = run([...QUICK, '--date', '2026-05-01'], { env, input: 'slate ggggg\n' });
  if (journal() === text) expect(stderr).toContain('2026-05-01 slate\n');
  else expect(counts()).toEqual(before.map((count, at) => count + Number(at < 2)));
});

test('a journal that has only its title takes a first game', () => {
  const { env, journal } = home({ 'journal.txt': 'My games\n' });
  run([...QUICK, '--date', '2026-05-01'], { env, input: 'crane bbbyb\ninput ggggg\n' });
  expect(journal()).toBe('My games\n2026-05-01 crane input\n');
});

describe('a grid pasted into -i', () => {
  test.each([`Wordle 1,500 3/6\n\n${GRID}`, GRID, 'Wordle 1,500 3/6\nbbbyb\nbbybg\nggggg\n'])(
    'is not matched to the suggestions: %j',
    (input) => {
      const { env, journal } = home();
      const { stdout, stderr } = run([...QUICK, '--json'], { env, input });
      expect(stderr).toContain('Type the words that you played');
      expect([stdout.trim().split('\n').length, journal()]).toEqual([1, undefined]);
    },
  );

  test('asks for the one word that a paste lacks', () => {
    const { env, journal } = home();
    const { stderr } = run(QUICK, { env, input: STARRED.replace(' CATCH', '') });
    expect([stderr, journal()]).toEqual([expect.stringContaining('Type the words'), undefined]);
  });

  test('takes its words together, one by one or with remarks, and each game keeps its own header', () => {
    const { env, journal } = home();
    const input = [
      `Wordle 1,500 3/6*\n${GRID}crane moist input\n`,
      `Wordle 1,501 3/6\n${GRID}crane\nmoistt\nmoist\ninput\n`,
      `Wordle 1,502 3/6\n${GRID}crane slate input\nCRANE → as ever\nMOIST → for the vowels\nINPUT → a hunch\n`,
    ].join('');
    run(QUICK, { env, input });
    expect(journal()).toBe(
      '2025-07-28 crane moist input hard\n2025-07-29 crane moist input\n2025-07-30 crane moist input\n',
    );
  });
});

describe('whether a game was the daily puzzle', () => {
  test.each([
    ['y', `${localDate()} slate\n`],
    ['no', 'slate\n'],
    ['quit', 'slate\n'],
  ])('is asked on a terminal, where %s saves %j', async (reply, line) => {
    const { env, journal } = home();
    const terminal = openTerminal(QUICK, { env });
    terminal.type('slate ggggg\r');
    await terminal.waitFor("today's puzzle?");
    terminal.type(`${reply}\rquit\r`);
    await terminal.exited;
    expect(journal()).toBe(line);
  });

  test('is asked by review too', async () => {
    const { env, journal } = home();
    const terminal = openTerminal(['review', 'salet', '--save'], { env });
    await terminal.waitFor("today's puzzle?");
    terminal.type('n\r');
    await terminal.exited;
    expect(journal()).toBe('salet\n');
  });

  test.each([
    ['slate', `${localDate()} slate\n`],
    ['input', 'slate\n'],
  ])('is not asked where the history has %s for that day', async (word, line) => {
    const { env, journal } = home({ 'today.json': storeWith(word) });
    const terminal = openTerminal(QUICK, { env });
    terminal.type('slate ggggg\rquit\r');
    await terminal.exited;
    expect([terminal.text().includes('(y/n)'), journal()]).toEqual([false, line]);
  });
});

describe('--secret', () => {
  test('gives words their tiles, and the advice knows only those', () => {
    expect(runJson('raise:bygbb agony --secret align'.split(' '))).toEqual(
      runJson(['raise:bygbb', 'agony:gybyb']),
    );
    expect(runJson('raise buggy --secret align'.split(' ')).board[1]).toEqual({
      guess: 'buggy',
      pattern: 'bbbgb',
    });
  });

  test('names a row that it would not give', () => {
    expect(run('raise:bbbbb --secret align'.split(' '))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Row 1 disagrees'),
    });
  });

  test('follows a game that stays out of the journal', () => {
    const { env, journal } = home();
    const { stdout } = run([...QUICK, '--secret', 'share', '--json'], { env, input: 'raise\nshare\n' });
    expect([JSON.parse(stdout.trim().split('\n').at(-1)).solved, journal()]).toEqual([true, undefined]);
  });
});
