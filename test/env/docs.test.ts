import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root, run, tempDir } from '../helpers/cli.js';

const page = readFileSync(join(root, 'docs', 'environment.md'), 'utf8');
const [single, vector] = [...page.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);

test("the page's examples run and type-check in a project that depends on the package", () => {
  const project = tempDir();
  const installed = join(project, 'node_modules', 'wordle-solver');
  for (const part of ['package.json', 'dist/lib', 'dist/vendor', 'dist/types']) {
    cpSync(join(root, part), join(installed, part), { recursive: true });
  }
  for (const part of ['data', 'node_modules']) symlinkSync(join(root, part), join(installed, part));
  const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

  expect(node('--input-type=module', '-e', single).stdout).toMatch(/won: (true|false)/);
  // Blind guesses win one time in 2,309: about 1,064 of the example's 2,457,600.
  expect(Math.abs(Number(node('--input-type=module', '-e', vector).stdout) - 1064)).toBeLessThan(130);

  writeFileSync(join(project, 'single.mts'), `${single}// @ts-expect-error\nenv.step({});\n`);
  writeFileSync(join(project, 'vector.mts'), vector);
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  const checked = node(tsc, '--noEmit', '--strict', '--module', 'nodenext', 'single.mts', 'vector.mts');
  expect(checked).toMatchObject({ status: 0, stdout: '' });
});

test("the page's requests get the reply that it shows", () => {
  const [, command, shown] = /```sh\n(.*?)```\s*```text\n(.*?)```/s.exec(page);
  const input = command.match(/\{.*?\}/g).join('\n');
  expect(run(['env'], { input }).stdout.split('\n').at(-2)).toBe(shown.trim());
});
