import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeFileAtomic } from '../../src/support/write-file.js';
import { cleanEnv, endedProcess, launcher, run, tempDir, tempFile } from '../helpers/cli.js';

test("a write clears the file's abandoned drafts, and nothing else", () => {
  const folder = tempDir();
  const ended = endedProcess();
  const live = `tree.json.${process.pid}-abc123.tmp`;
  const others = [`notes.txt.${ended}-abc123.tmp`, 'tree.json.tmp'];
  const ancient = `tree.json.${process.pid}-old123.tmp`;
  for (const name of [live, ...others, ancient, `tree.json.${ended}-abc123.tmp`])
    writeFileSync(join(folder, name), 'half');
  utimesSync(join(folder, ancient), 0, 0);
  writeFileAtomic(join(folder, 'tree.json'), '{}');
  expect(readdirSync(folder).sort()).toEqual([live, ...others, 'tree.json'].sort());
});

test('a file may have the longest name that the system takes', () => {
  const path = join(tempDir(), 'n'.repeat(255));
  writeFileAtomic(path, 'whole');
  expect(readFileSync(path, 'utf8')).toBe('whole');
});

const TREE = ['tree', '--board', 'raise:bygbb', '--out'];

describe.each([
  ['--out', 'tree.json', (folder) => run([...TREE, join(folder, 'tree.json')]), 'agony'],
  [
    'config',
    'settings.conf',
    (folder) => run(['config', 'hard', 'true'], { env: { WORDLE_SOLVER_HOME: folder } }),
    'hard = true',
  ],
])('%s', (_, name, writeIn, written) => {
  test('keeps the mode of a file', () => {
    const path = tempFile('', name);
    chmodSync(path, 0o600);
    expect(writeIn(join(path, '..')).status).toBe(0);
    expect(readFileSync(path, 'utf8')).toContain(written);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  test.each([
    ['a file', () => tempFile('')],
    ['no file yet', () => join(tempDir(), 'new', 'file')],
  ])('writes through links that lead to %s', (_, newTarget) => {
    const [folder, target] = [tempDir(), newTarget()];
    symlinkSync('second-link', join(folder, name));
    symlinkSync(target, join(folder, 'second-link'));
    expect(writeIn(folder).status).toBe(0);
    expect(readlinkSync(join(folder, name))).toBe('second-link');
    expect(readFileSync(target, 'utf8')).toContain(written);
  });

  test('refuses a link to itself', () => {
    const folder = tempDir();
    symlinkSync(name, join(folder, name));
    const { status, stderr } = writeIn(folder);
    expect([status, stderr]).toEqual([2, expect.stringContaining('its links go in a circle')]);
  });
});

test('a write that is cut short leaves the old file, and no draft', () => {
  const path = tempFile('old', 'tree.json');
  const call = [process.execPath, launcher(), 'tree', '--board', 'raise:bbbbb', '--no-cache', '--out', path];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...call], {
    env: cleanEnv(),
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([3, expect.stringContaining('limit on its size')]);
  expect(readFileSync(path, 'utf8')).toBe('old');
  expect(readdirSync(join(path, '..'))).toEqual(['tree.json']);
});

// atomically takes Ctrl-C from the moment it loads, and write-file-atomic while it writes.
// Both take SIGTERM too, which tells them from the command's own listener.
test('writing a file listens for no signal', () => {
  const spy = tempFile(
    `process.on('newListener', (name) => name === 'SIGTERM' && console.error(name));`,
    'spy.cjs',
  );
  const env = { NODE_OPTIONS: `--require ${spy}`, WORDLE_SOLVER_HOME: tempDir() };
  const { status, stderr } = run([...TREE, join(tempDir(), 'tree.json')], { env });
  expect([status, stderr.includes('SIG')]).toEqual([0, false]);
});
