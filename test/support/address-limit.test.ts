import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cleanEnv, launcher, root, run, tempDir } from '../helpers/cli.js';

const limited = (args) => [
  '-c',
  'ulimit -c 0 && ulimit -v 8000000 && exec "$@"',
  'sh',
  process.execPath,
  ...args,
];

function runLimited(args, input = '') {
  const options = { input, env: cleanEnv(), cwd: tempDir(), encoding: 'utf8', timeout: 100_000 };
  const { status, stdout, stderr } = spawnSync('sh', limited(args), options);
  return { status, stdout, stderr };
}

describe.runIf(process.platform === 'linux')('under ulimit -v', () => {
  test.each([
    ['a board', ['raise:bygbb']],
    ['a board that no word fits', ['raise:ggggg', 'crane:bbbbb']],
    ['a game on standard input', ['--interactive'], 'raise bygbb\n'],
    ['a Codenames clue', ['clue', '--own', 'cat,dog'], '', 'codenames'],
  ])('%s gives what it gives without a limit', (_, args, input, bin) =>
    expect(runLimited([launcher(bin), ...args], input)).toEqual(run(args, { input, bin })),
  );

  test('a search starts no more threads than fit', () => {
    const args = ['openers', '--exact', '--compare', 'salet,crane', '--no-cache', '--threads', '16'];
    const { status, stdout } = runLimited([launcher(), ...args]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/salet.*\t7897\t/) });
  });

  test.each(['SIGINT', 'SIGTERM'])('%s reaches the Node that does the work', async (signal) => {
    const child = spawn('sh', limited([launcher(), 'env']), { env: cleanEnv() });
    child.stdin.write('{}\n');
    await once(child.stdout, 'data');
    child.kill(signal);
    // The pipes close only when both processes have gone.
    expect(await once(child, 'close')).toEqual([null, signal]);
  });

  test('the library names the flags that it needs, and works with them', () => {
    const library = JSON.stringify(join(root, 'dist/lib/index.js'));
    const script = `import(${library}).then(({ solve }) => solve('raise:bygbb').ranking[0].word).catch((error) => error.message).then(console.log)`;
    const { stdout } = runLimited(['-e', script]);
    expect(stdout).toContain('ulimit -v');
    expect(runLimited([...stdout.match(/--[\w=-]+/g), '-e', script]).stdout).toBe('agony\n');
  });
});
