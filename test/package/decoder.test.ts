import { spawnSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cleanEnv, launcher, root, tempDir, tempFile } from '../support/cli.js';

/** Names on standard error each of the decoder's files that is read. */
const SPY = `
  const fs = require('node:fs');
  const { readFileSync } = fs;
  fs.readFileSync = (path, ...rest) => {
    const part = /decode(?:\\.cjs$|.models)/.exec(path);
    if (part) console.error('loads', part[0].includes('models') ? 'models' : 'decoder');
    return readFileSync(path, ...rest);
  };`;

const home = tempDir();
copyFileSync(join(root, 'test/fixtures/today-v1.json'), join(home, 'today.json'));
writeFileSync(join(home, 'journal.txt'), '2024-01-03 crane input\n');
const list = (encoding) => ['--answers', tempFile(Buffer.from('señor\ncrane\nárbol\n', encoding))];

test.each([
  ["today's list and a journal", ['raise:bygbb', '--list', 'today', '--date', '2024-02-01'], []],
  ['saved results', ['report', join(root, 'test/fixtures/results-v1'), '--out', join(home, 'page.html')], []],
  ['a list in UTF-8', list('utf8'), ['decoder']],
  ['a list in a code page', list('latin1'), ['decoder', 'models']],
])('a call with %s loads no more of the decoder than it needs', (_, args, parts) => {
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--require', tempFile(SPY, 'spy.cjs'), launcher(), ...args],
    { env: cleanEnv({ WORDLE_SOLVER_HOME: home }), encoding: 'utf8' },
  );
  expect([status, stderr.match(/(?<=^loads ).*/gm) ?? []]).toEqual([0, parts]);
});
