import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { bruteForce, replay } from '../../helpers/brute-force.js';
import { cleanEnv, launcher, root, run, runJson, tempDir, tempFile } from '../../helpers/cli.js';
import { isHardModeLegal } from '../../helpers/oracle.js';
import { openTerminal } from '../../helpers/terminal.js';

const answersOf = (list) =>
  readFileSync(join(root, 'data', list, 'answers.txt'), 'utf8')
    .trim()
    .split('\n');
const totals = ({ ranking }) => ranking.map(({ word, total }) => `${word} ${total}`);

describe('the optimal pick', () => {
  test.each([
    ['raise:bygbb', 25],
    ['crane:gybbb', 18],
    ['catch:bgggg', 13],
    ['raise:bbbbb', 462],
    ['crane:bbbbb', 735],
    ['salet:bbbbb --hard', 622],
  ])('%s is proven within the budget: %i', (args, total) => {
    const { optimal, candidates } = runJson(args.split(' '));
    expect(optimal).toMatchObject({
      total,
      expectedGuesses: total / candidates.length,
      winChance: 1,
      proven: true,
    });
  });

  test('without a sure win it is the best chance, and says so', () => {
    const { optimal, notes } = runJson(['catch:bgggg', '--hard']);
    expect(optimal).toMatchObject({ total: null, winChance: 5 / 6, proven: true });
    expect(notes).toContainEqual(expect.stringContaining('No strategy wins every game'));
    expect(runJson(['catch:bgggg', '--max-guesses', '2']).optimal).toMatchObject({
      word: 'batch',
      winChance: 1 / 6,
    });
  });

  test('the budget proves the hardest second guess after audio', () => {
    expect(runJson(['audio:ybbbb']).optimal).toMatchObject({ total: 1304, proven: true });
  });

  test('a spent budget is marked, and gives the same result each time', () => {
    const args = ['audio:ybbbb', '--max-guesses', '5'];
    const { optimal } = runJson(args);
    expect(optimal.proven).toBe(false);
    expect(optimal.total).toBeGreaterThanOrEqual(1304);
    expect(runJson(args).optimal).toEqual(optimal);
    expect(run([...args, '--format', 'table']).stdout).toMatch(/is not proven/);
  });

  test('--exact proves what the budget cannot, alike on any number of threads', () => {
    const args = ['audio:ybbbb', '--max-guesses', '5'];
    expect(runJson(args).optimal.proven).toBe(false);
    const { optimal } = runJson([...args, '--exact', '--threads', '1']);
    expect(optimal.proven).toBe(true);
    expect(runJson([...args, '--exact', '--threads', '3', '--memo', '1']).optimal).toEqual(optimal);
  });

  test('Ctrl-C prints the best so far', async () => {
    const terminal = openTerminal(['fuzzy:bbbbb', '--exact']);
    await terminal.waitFor('best so far');
    terminal.type('\u0003');
    expect(await terminal.exited).toBe(130);
    expect(terminal.text()).toMatch(/Play this.*[a-z]{5}.*is not proven/s);
  });

  test.each([['raise:ggggg'], ['catch:bgggg', '--max-guesses', '1']])(
    'there is none for %s %s',
    (...args) => {
      expect(runJson(args).optimal).toBeNull();
      expect(run([...args, '--print', 'optimal'])).toMatchObject({
        status: 0,
        stdout: args.length === 1 ? '' : 'batch\n',
        stderr: expect.stringMatching(/The board is solved|The game is over/),
      });
    },
  );

  test.each([
    [[], 7897],
    [['--hard'], 8099],
    [['--ultra-hard'], 8102],
    [['--list', 'original'], 7920],
  ])('the book serves the empty board with %j', (args, total) => {
    const { optimal, notes } = runJson([...args, '--exact']);
    expect(optimal).toMatchObject({ word: 'salet', total });
    expect(notes).toEqual([expect.stringMatching(/opening book/)]);
  });

  test('the book is not used for other words', () => {
    expect(runJson(['--exclude', tempFile('aback')]).optimal.proven).toBe(false);
  });
});

describe('tree', () => {
  test.each([
    ['nyt', 'salet', [], 7897],
    ['nyt', 'raise', [], 7992],
    ['nyt', 'salet', ['--hard'], 8099],
    ['original', 'salet', [], 7920],
  ])('%s from %s %j replays to %i', (list, opener, flags, total) => {
    const tree = runJson(['tree', opener, '--list', list, ...flags]);
    const games = answersOf(list).map((secret) => replay(tree.root, secret));
    expect(tree).toMatchObject({ total, games: games.length, proven: true, failures: 0 });
    expect(games.flat()).toHaveLength(total);
    expect(Math.max(...games.map((rows) => rows.length))).toBeLessThanOrEqual(6);
    const isLegal = games.every((rows) =>
      rows.every(({ guess }, at) => isHardModeLegal(guess, rows.slice(0, at))),
    );
    expect(isLegal).toBe(flags.length > 0);
  });

  test('every format holds the same strategy', () => {
    const args = ['tree', '--board', 'catch:bgggg'];
    const { root: tree } = runJson(args);
    const [header, ...rows] = run(args)
      .stdout.split('\n')
      .slice(0, -1)
      .map((line) => line.split('\t'));
    expect(header).toEqual(['answer', 'guess1', 'guess2', 'guess3']);
    expect(rows).toHaveLength(6);
    for (const [answer, ...guesses] of rows)
      expect(guesses.filter(Boolean)).toEqual(replay(tree, answer).map(({ guess }) => guess));
    const path = join(tempDir(), 'tree.csv');
    expect(run([...args, '--out', path]).stdout).toBe('');
    expect(readFileSync(path, 'utf8')).toBe(run(args).stdout.replaceAll('\t', ','));
    expect(run([...args, '--format', 'table']).stdout).toMatch(
      /^blimp \(6\)\n {2}bbbbb hatch \(2\)\n {4}bgggg watch\n/,
    );
  });

  test('--depth cuts every format short, and keeps the figures', () => {
    const args = ['tree', '--board', 'catch:bgggg', '--hard'];
    const { root: whole, ...figures } = runJson(args);
    const cut = [...args, '--depth', '2'];
    const next = Object.entries<{ guess: string }>(whole.next).map(([key, { guess }]) => [
      key,
      { guess, next: {} },
    ]);
    expect(runJson(cut)).toEqual({
      ...figures,
      depth: 2,
      root: { guess: whole.guess, next: Object.fromEntries(next) },
    });
    const rowsOf = (flags) =>
      run(flags)
        .stdout.trimEnd()
        .split('\n')
        .map((row) => row.split('\t'));
    expect(rowsOf(cut)).toEqual(rowsOf(args).map((row) => row.slice(0, 3)));
    expect(run([...cut, '--format', 'table']).stdout).not.toMatch(/^ {4}/m);
  });

  test('a version 1 tree has every field that it had', () => {
    const fixture = JSON.parse(readFileSync(join(root, 'test/fixtures/tree-v1.json'), 'utf8'));
    expect(runJson(['tree', '--board', 'raise:bygbb'])).toMatchObject(fixture);
  });

  test('lost games are played to the end and counted', () => {
    expect(runJson(['tree', '--board', 'catch:bgggg', '--hard'])).toMatchObject({
      total: 21,
      games: 6,
      failures: 1,
    });
  });

  test.each([
    [['raise:bygbb'], 2],
    [['--board', 'raise:ggggg'], 2],
    [['salet', '--out', tempDir()], 2],
    [['--board', 'raise:ggggy'], 1],
  ])('%j is refused', (args, status) => {
    expect(run(['tree', ...args])).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringMatching(/^Error: /),
    });
  });

  test('Ctrl-C completes it with the best guess, and leaves a file as it was', async () => {
    const path = tempFile('kept', 'tree.json');
    for (const [flags, said] of [
      [['--format', 'csv'], /after fuzzy is not proven/],
      [['--out', path], /Interrupted: /],
    ]) {
      const terminal = openTerminal(['tree', 'fuzzy', ...flags]);
      await terminal.waitFor('Searching');
      terminal.type('\u0003');
      expect(await terminal.exited).toBe(130);
      expect(terminal.text()).toMatch(said);
    }
    expect(readFileSync(path, 'utf8')).toBe('kept');
  });

  test('simulate plays it, also on secrets from outside the list', () => {
    const args = ['simulate', '--strategy', 'optimal', '--opener', 'salet', '--no-save'];
    expect(runJson(args).strategies[0]).toMatchObject({ total: 7897, failures: 0 });
    expect(runJson([...args, '--secrets', tempFile('gizmo geode')]).strategies[0].games).toBe(2);
  });
});

describe('openers --exact', () => {
  const words = answersOf('nyt')
    .filter((word) => /^.[ai]..[ht]$/.test(word))
    .slice(0, 40);
  const small = ['openers', '--exact', '--answers', tempFile(words.join('\n')), '--max-guesses', '5'];
  const brute = bruteForce(false);
  const bestTotals = words.map((word) => brute.afterGuess(word, words, words, 5).total).sort((a, b) => a - b);

  test('reproduces the published best openers', () => {
    const result = runJson(['openers', '--exact', '--top', '3', '--shortlist', '9']);
    expect(totals(result)).toEqual(['salet 7897', 'reast 7900', 'crate 7902']);
    expect(result).toMatchObject({ covered: 9, openers: 12947 });
  });

  test('names an opener that cannot win every game', () => {
    expect(totals(runJson(['openers', '--exact', '--hard', '--compare', 'slate,least']))).toEqual([
      'least 8106',
      'slate null',
    ]);
  });

  test('agrees with brute force, and shards merge to the same result with no more work', () => {
    const whole = runJson([...small, '--top', '5', '--no-cache', '--threads', '1']);
    expect(whole.ranking.map(({ total }) => total)).toEqual(bestTotals.slice(0, 5));
    const folder = tempDir();
    const args = [...small, '--top', '5', '--cache-dir', folder];
    expect(['1/2', '2/2'].map((shard) => runJson([...args, '--shard', shard]).covered)).toEqual([20, 20]);
    expect(runJson(args)).toEqual(whole);
    expect(readdirSync(folder)).toHaveLength(2);
  });

  test('resumes after a kill, and trusts no damaged line', async () => {
    const folder = tempDir();
    const args = ['openers', '--exact', '--answers-only', '--top', '2', '--shortlist', '25'];
    const child = spawn(process.execPath, [launcher(), ...args, '--cache-dir', folder], { env: cleanEnv() });
    const log = () => join(folder, readdirSync(folder)[0]);
    await vi.waitFor(() => expect(readFileSync(log(), 'utf8')).toContain('='), {
      timeout: 60_000,
      interval: 5,
    });
    child.kill('SIGKILL');
    await once(child, 'close');
    const [, first] = readFileSync(log(), 'utf8').split('\n');
    appendFileSync(log(), '\nraise\t=\t1000\t00000000\nslate\t=\t79');
    expect(runJson([...args, '--cache-dir', folder])).toEqual(runJson([...args, '--no-cache']));
    expect(readFileSync(log(), 'utf8').split(first)).toHaveLength(2);
  });

  test('a version 1 progress file is still read', () => {
    const folder = tempDir();
    cpSync(join(root, 'test/fixtures/exact-openers-v1'), folder, { recursive: true });
    expect(
      totals(runJson(['openers', '--exact', '--top', '1', '--shortlist', '8', '--cache-dir', folder])),
    ).toEqual(['salet 7897']);
    expect(readdirSync(folder)).toHaveLength(1);
  });

  test.each([
    ['--exact', '--shard', '0/2'],
    ['--shard', '1/2'],
  ])('refuses %s %s', (...args) => {
    expect(run(['openers', ...args]).status).toBe(2);
  });
});

test('a second guess is proven whatever the number of candidates, if the budget reaches', () => {
  const { candidates, optimal } = runJson(['pious:bbbbb']);
  expect([candidates.length, optimal.proven]).toEqual([460, true]);
});
