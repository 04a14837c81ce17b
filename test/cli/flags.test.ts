import { spawnSync } from 'node:child_process';
import { linkSync, openSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { solve } from '../../src/api.js';
import { cleanEnv, launcher, root, run, tempDir, tempFile } from '../helpers/cli.js';

const WORDS = 'crane\nslate\nmoist\n';
const list = tempFile(WORDS);
const call = (line, options) =>
  run(
    line.split(' ').map((word) => ({ LIST: list, NEW: join(tempDir(), 'new') })[word] ?? word),
    options,
  );

describe('a flag that does nothing gets a note', () => {
  test.each([
    ['raise:bygbb --json --format csv', '--format has no effect: --json holds'],
    ['raise:bygbb --print count --format csv', '--format has no effect: --print holds'],
    ['raise:bygbb --json --no-header', '--no-header has no effect'],
    ['raise:bygbb --compare align,crane --candidates-only', '"crane" cannot be the answer'],
    ['raise:bygbb --compare align --top 3', '--top has no effect: --compare holds'],
    ['raise:bygbb --top 3 --top 4', '--top is given more than once'],
    ['raise:bygbb --date 2026-03-14', '--date has no effect'],
    ['raise:bygbb --cache-dir NEW --no-cache', '--cache-dir has no effect'],
    ['raise:bygbb --opener crane', '--opener has no effect'],
    ['raise:bygbb --print guess --exact', '--exact has no effect'],
    ['raise:bygbb --column 2', '--column has no effect'],
    ['--answers LIST --count-column 1', '--count-column has no effect'],
    ['--answers LIST --guesses LIST --list original', '--list has no effect'],
    [`raise:bygbb --exclude ${tempFile('qqqqq')}`, 'excludes nothing'],
    [`raise:bygbb --exclude ${tempFile('')}`, 'excludes nothing'],
    [`raise:bygbb --exclude ${tempFile('aahed')}`, 'excludes no listed answer'],
    ['simulate --answers LIST --no-save --out NEW', '--out has no effect: --no-save holds'],
    ['openers --answers LIST --exact --rank-by worst', '--rank-by has no effect'],
    ['review crane slate --answers LIST --share --format csv', '--format has no effect: --share holds'],
    ['find cr___ --answers LIST --hard', '--hard has no effect'],
    ['sheet crane --answers LIST --answers-only --all-words', '--all-words has no effect'],
    ['--board - --column 2 --top 1', '--column has no effect'],
    ['env --format csv', '--format has no effect'],
    ['evolve teach --words LIST --out NEW --list original --json', '--list has no effect'],
    ['evolve eval --secrets LIST --answers LIST', '--answers has no effect: --secrets holds'],
    ['evolve --max-guesses 5 eval --secrets LIST --max-guesses 6', '--max-guesses is given more than once'],
    ['evolve eval --secrets LIST --guesses LIST', '--guesses has no effect'],
  ])('%s', (line, note) => {
    expect(call(line)).toMatchObject({ status: 0, stderr: expect.stringContaining(note) });
  });

  test.each(['--seed 1', 'guess --board cat,moon --clue night'])('codenames %s --model', (line) => {
    expect(call(`${line} --model other`, { bin: 'codenames' }).stderr).toContain('--model has no effect');
  });

  test.each([
    'raise:bygbb --json --format json --top 3 --top 3',
    '--board= --opener crane --json',
    `raise:bygbb --history ${tempFile('2021-06-19 crane')} --date 2021-06-20 --json`,
    `--answers LIST --exclude ${tempFile('crane')} --column 1 --json`,
  ])('but not in %s', (line) => expect(call(line)).toMatchObject({ status: 0, stderr: '' }));
});

describe('no output overwrites an input', () => {
  const cwd = tempDir();
  const path = join(cwd, 'mine.txt');
  writeFileSync(path, WORDS);
  symlinkSync(path, join(cwd, 'soft.txt'));
  linkSync(path, join(cwd, 'hard.txt'));
  symlinkSync(path, join(cwd, 'log.csv'));
  const refused = {
    status: 2,
    stderr: expect.stringMatching(/is read as .* Give --(out|export-words) another/),
  };

  test.each([
    'tree --answers mine.txt --out mine.txt',
    'tree --answers soft.txt --out ./mine.txt',
    'tree --answers mine.txt --out hard.txt',
    'tree --answers LIST --answers mine.txt --out missing/../mine.txt',
    'env --exclude mine.txt --export-words soft.txt',
    'evolve teach --words mine.txt --out mine.txt --force',
    'evolve train --answers mine.txt --out . --force --generations 0',
  ])('%s', (line) => {
    expect(call(line, { cwd })).toMatchObject(refused);
    expect(readFileSync(path, 'utf8')).toBe(WORDS);
  });

  test('nor a file inside a folder of results', () => {
    expect(call('simulate --answers mine.txt --out results', { cwd }).status).toBe(0);
    expect(call('simulate --secrets results/games.csv --column secret', { cwd })).toMatchObject(refused);
    expect(call('report --out results/../results/games.json', { cwd })).toMatchObject(refused);
  });

  test('nor through a redirection', () => {
    const redirected = (args, stdin, stdout) =>
      spawnSync(process.execPath, [launcher(), ...args], {
        cwd,
        env: cleanEnv(),
        encoding: 'utf8',
        stdio: [stdin, stdout, 'pipe'],
      });
    expect(redirected(['tree', '--answers', '-', '--out', path], openSync(path, 'r'), 'pipe')).toMatchObject(
      refused,
    );
    expect(redirected(['--answers', path], 'ignore', openSync(path, 'a')).status).toBe(2);
    expect(readFileSync(path, 'utf8')).toBe(WORDS);
  });
});

describe('below the command line no flag is named', () => {
  // A whole command is the only fix for the stored history, which the library cannot change.
  const COMMENT_OR_COMMAND = /^\s*(?:\/\/|\/?\*).*|wordle-solver update .*/gm;

  test('in the source', () => {
    const naming = readdirSync(join(root, 'src'), { recursive: true })
      .filter((file) => file.endsWith('.ts') && !file.startsWith('cli') && !file.includes('address-limit'))
      .filter((file) =>
        /['"`][^'"`\n]*(?<![\w-])--[a-z$]/.test(
          readFileSync(join(root, 'src', file), 'utf8').replace(COMMENT_OR_COMMAND, ''),
        ),
      );
    expect(naming).toEqual([]);
  });

  test("the library's note has its option, and the command's has the flag", () => {
    expect(solve('crane:bbbbb', { maxGuesses: 1 }).notes).toEqual([
      expect.stringContaining('set `maxGuesses`.'),
    ]);
    expect(JSON.parse(call('crane:bbbbb --max-guesses 1 --json').stdout).notes).toEqual([
      expect.stringContaining('set --max-guesses.'),
    ]);
  });

  test("users' text that looks like an option stays as it is", () => {
    expect(call('raise:bygbb --compare `hard`').stderr).toContain('"`hard`" is not a word');
  });
});
