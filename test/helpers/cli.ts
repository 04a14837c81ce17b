import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const root = join(import.meta.dirname, '..', '..');
export const launcher = (name = 'wordle-solver') => join(root, 'bin', `${name}.cjs`);

const scratch = mkdtempSync(join(tmpdir(), 'wordle-solver-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const tempDir = () => mkdtempSync(join(scratch, 'dir-'));

export function tempFile(content, name = 'words.txt') {
  const path = join(tempDir(), name);
  writeFileSync(path, content);
  return path;
}

/** The caller's colour settings, proxies, cache and own files must not reach the command under test. */
export function cleanEnv(extra = {}) {
  const { NO_COLOR, FORCE_COLOR, NODE_EXTRA_CA_CERTS, CI, ...env } = process.env;
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !/_proxy$/i.test(name))),
    WORDLE_SOLVER_CACHE_DIR: join(scratch, 'cache'),
    WORDLE_SOLVER_HOME: join(scratch, 'home'),
    ...extra,
  };
}

/** Runs a built command to its end. Options: `bin`, `input`, `env`, `cwd`. */
export function run(args, { bin, input, env, cwd } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [launcher(bin), ...args], {
    input: input ?? '',
    env: cleanEnv(env),
    cwd: cwd ?? scratch,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}

/** The JSON document of a run that must succeed. */
export function runJson(args, options) {
  const { status, stdout, stderr } = run([...args, '--json'], options);
  if (status !== 0) throw new Error(`exit code ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** The id of a process that is no longer running. */
export const endedProcess = () => spawnSync(process.execPath, ['--version']).pid;
