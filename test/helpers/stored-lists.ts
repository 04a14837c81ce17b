import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { cleanEnv, launcher, root, tempDir } from './cli.js';

export const GUESSES_FILE = join(root, 'data/nyt/guesses.txt');

/** A server on the loopback. Call it at the top of a file. */
export async function listen(handler, server = createServer()) {
  await once(server.on('request', handler).listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

export function homeWith(contents = {}) {
  const home = tempDir();
  for (const [name, text] of Object.entries(contents)) writeFileSync(join(home, name), text);
  return home;
}

/** The unusable proxy keeps even a broken `update` from its default sources. */
export const inHome = (home, env = {}) => ({
  env: { WORDLE_SOLVER_HOME: home, https_proxy: 'none://', ...env },
});

export const read = (home, name) => readFileSync(join(home, name), 'utf8');

/** The variable that loads a script of test/helpers before a command. */
export const preloading = (name) => ({ NODE_OPTIONS: `--require "${join(root, 'test/helpers', name)}"` });

/** Unlike `run`, it leaves this process free to serve. */
export function start(args, { env } = {}) {
  const child = spawn(process.execPath, [launcher(), ...args], { env: cleanEnv(env) });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}
