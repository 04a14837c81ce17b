import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** The calls that must feel instant. V8 compiles a function when it first runs, so each is run once. */
const CALLS = [
  ['raise:bygbb', '--format', 'table'],
  ['raise:bbbbb'],
  ['--json'],
  ['--format', 'table'],
  ['openers', '--exact', '--compare', 'salet'],
  ['tree', 'salet', '--answers', resolve('data/nyt/answers.txt')],
  ['raise:bygbb/bbbbb', '--format', 'table'],
  ['update', '--history-from', 'past.txt', '--guesses-from', resolve('data/nyt/guesses.txt'), '--force'],
  ['crane:gybbb', '--format', 'table'],
];

export function buildBytecode(): void {
  const folder = mkdtempSync(join(tmpdir(), 'wordle-solver-build-'));
  const save = `process.on('exit', require(${JSON.stringify(resolve('dist/cli/launch.cjs'))}).saveBytecode); require(process.argv[1]);`;
  try {
    writeFileSync(join(folder, 'past.txt'), '2022-01-01 court\n');
    for (const call of CALLS) {
      execFileSync(
        process.execPath,
        ['-e', save, '--', resolve('bin/wordle-solver.cjs'), ...call],
        // The builder's own settings must not reach these calls.
        {
          stdio: 'pipe',
          cwd: folder,
          env: { ...process.env, WORDLE_SOLVER_HOME: folder, WORDLE_SOLVER_CACHE_DIR: folder },
        },
      );
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
