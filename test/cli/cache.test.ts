import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { cleanEnv, launcher, run, runJson, tempDir, tempFile } from '../helpers/cli.js';

const csvFiles = (folder) => readdirSync(folder).filter((name) => name.endsWith('.csv'));

function filledCache() {
  const folder = tempDir();
  run(['raise:bygbb', '--hard', '--rank-by', 'worst', '--cache-dir', folder]);
  return { folder, path: join(folder, csvFiles(folder)[0]) };
}

test('a first run writes every opener as an ordinary CSV, whatever its board', () => {
  const { path } = filledCache();
  expect(path).toMatch(/starting_guesses-.+\.csv$/);
  const rows = parse(readFileSync(path), { columns: true, cast: true });
  expect(rows).toHaveLength(12947);
  expect(rows[2]).toMatchObject({ rank: 3, word: 'raise', bits: expect.closeTo(5.8783, 4), worst: 167 });
});

test.each(['bits', 'remaining', 'worst'])(
  'by %s, the cache is left alone and gives what a fresh ranking gives',
  (rankBy) => {
    const { folder, path } = filledCache();
    const written = statSync(path).ino;
    const args = ['--top', 'all', '--rank-by', rankBy, '--json'];
    expect(run([...args, '--cache-dir', folder]).stdout === run([...args, '--no-cache']).stdout).toBe(true);
    expect(statSync(path).ino).toBe(written);
  },
);

test.each(
  Object.entries({
    cut: (text) => text.slice(0, 5000),
    edited: (text) => text.replace('soare', 'fuzzy'),
    emptied: () => '',
  }),
)('a file that was %s is rebuilt', (_, damage) => {
  const { folder, path } = filledCache();
  const whole = readFileSync(path, 'utf8');
  writeFileSync(path, damage(whole));
  expect(runJson(['--cache-dir', folder]).bestGuess).toBe('soare');
  expect(readFileSync(path, 'utf8') === whole).toBe(true);
});

test('the key covers the words and the prior', () => {
  const env = { WORDLE_SOLVER_CACHE_DIR: tempDir() };
  for (const args of [[], ['--hard'], ['--prior', 'frequency'], ['--answers-only'], ['--list', 'original']])
    run(args, { env });
  expect(csvFiles(env.WORDLE_SOLVER_CACHE_DIR)).toHaveLength(4);
});

test('own lists are cached only for an empty board, and do not pile up', () => {
  const folder = tempDir();
  run(['raise:bygbb', '--exclude', tempFile('crane'), '--cache-dir', folder]);
  run(['--no-cache', '--cache-dir', folder]);
  expect(readdirSync(folder)).toEqual([]);
  for (const letter of 'bchlmp') run(['--answers', tempFile(`watch ${letter}atch`), '--cache-dir', folder]);
  expect(csvFiles(folder)).toHaveLength(4);
  expect(readdirSync(folder)).toHaveLength(8);
});

test('parallel first runs leave one good file', async () => {
  const folder = join(tempDir(), 'new', 'folder');
  const start = () =>
    promisify(execFile)(process.execPath, [launcher(), '--print', 'guess', '--cache-dir', folder], {
      env: cleanEnv(),
    });
  expect(await Promise.all([start(), start(), start(), start()])).toEqual(
    Array(4).fill({ stdout: 'soare\n', stderr: '' }),
  );
  expect(readdirSync(folder)).toHaveLength(2);
});

test('a folder that cannot be written costs a note', () => {
  expect(runJson(['raise:bygbb', '--cache-dir', join(tempFile(''), 'cache')])).toMatchObject({
    bestGuess: 'agony',
    notes: [expect.stringMatching(/Cannot write the openers cache .* --no-cache/)],
  });
});
