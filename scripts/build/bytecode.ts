import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const MAIN_BYTECODE = 'dist/cli/wordle-solver.cjs.bytecode';

/** The calls that must feel instant. V8 compiles a function when it first runs, so each is run once. */
const MAIN_CALLS = [
  ['raise:bygbb', '--format', 'table'],
  ['raise:bygbb'],
  ['--format', 'table'],
  ['raise:bygbb/bbbbb', '--format', 'table'],
  ['crane:gybbb', '--format', 'table', '--list', 'today'],
];

/** They save only their other chunks, since every call loads all the bytecode of the main one. */
const OTHER_CALLS = [
  ['openers', '--exact', '--compare', 'salet'],
  ['tree', 'salet', '--answers', resolve('data/nyt/answers.txt')],
];

export function buildBytecode(): void {
  const folder = mkdtempSync(join(tmpdir(), 'wordle-solver-build-'));
  const save = `process.on('exit', require(${JSON.stringify(resolve('dist/cli/launch.cjs'))}).saveBytecode); require(process.argv[1]);`;
  const run = (call: string[]) =>
    execFileSync(process.execPath, ['-e', save, '--', resolve('bin/wordle-solver.cjs'), ...call], {
      stdio: 'pipe',
      cwd: folder,
      // The builder's own settings must not reach these calls.
      env: { ...process.env, WORDLE_SOLVER_HOME: folder, WORDLE_SOLVER_CACHE_DIR: folder },
    });
  try {
    writeFileSync(join(folder, 'past.txt'), '2022-01-01 court\n');
    writeFileSync(join(folder, 'journal.txt'), '2022-01-02 crane boost\n');
    run([
      'update',
      '--history-from',
      'past.txt',
      '--guesses-from',
      resolve('data/nyt/guesses.txt'),
      '--force',
    ]);
    run(['config', '--unset', 'list']);
    run(['--quiet']);
    rmSync(MAIN_BYTECODE);
    MAIN_CALLS.forEach(run);
    const main = readFileSync(MAIN_BYTECODE);
    OTHER_CALLS.forEach(run);
    writeFileSync(MAIN_BYTECODE, main);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
