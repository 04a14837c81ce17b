import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { cleanEnv, launcher, tempFile } from '../helpers/cli.js';

/** Names each library that is read, by a text that it alone has. */
const SPY = `
  const fs = require('node:fs');
  const { readFileSync } = fs;
  fs.readFileSync = (...args) => {
    const content = readFileSync(...args);
    if (content.includes('CSV_INVALID_CLOSING_QUOTE')) console.error('reads csv-parse');
    if (content.includes('big5hkscs')) console.error('reads encodings');
    if (String(args[0]).endsWith('today.json')) console.error('reads the store');
    return content;
  };`;
const SETTINGS = { WORDLE_SOLVER_HOME: dirname(tempFile('top = 3\n', 'settings.conf')) };
const LIST = 'align\namity\n';

test.each([
  ['no file', [], {}, []],
  ['settings', [], SETTINGS, []],
  ['a list', ['--answers', tempFile(LIST)], {}, ['csv-parse']],
  [
    'a list in UTF-16',
    ['--answers', tempFile(Buffer.from(`\ufeff${LIST}`, 'utf16le'))],
    {},
    ['csv-parse', 'encodings'],
  ],
])('a mid-game call with %s reads only the libraries that it needs', (_, flags, env, libraries) => {
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--require', tempFile(SPY, 'spy.cjs'), launcher(), 'raise:bygbb', ...flags],
    { env: { ...cleanEnv(), ...env }, encoding: 'utf8' },
  );
  expect([status, [...new Set(stderr.match(/(?<=^reads ).*/gm))].sort()]).toEqual([0, libraries]);
});

test('a mid-game call with a journal reads the store once', () => {
  const home = dirname(tempFile('2026-03-02 crane amity\n', 'journal.txt'));
  const env = { ...cleanEnv(), WORDLE_SOLVER_HOME: home };
  const call = (...args) => spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  call(launcher(), 'update', '--add', tempFile('2026-03-01 align\n'));
  const { stdout, stderr } = call(
    ...['--require', tempFile(SPY, 'spy.cjs'), launcher()],
    ...['amiss:gggbb', '--date', '2026-03-03', '--json'],
  );
  expect(stdout).toContain('"lastUsed": "2026-03-02"');
  expect(stderr.match(/^reads the store/gm)).toHaveLength(1);
});
