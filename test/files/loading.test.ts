import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { cleanEnv, launcher, tempFile } from '../support/cli.js';

/** Says so on standard error when a file with the table of encodings is read. */
const SPY = `
  const fs = require('node:fs');
  const { readFileSync } = fs;
  fs.readFileSync = (...args) => {
    const content = readFileSync(...args);
    if (content.includes('gb18030')) console.error('loads the reader');
    return content;
  };`;

test.each([
  ['no file', [], false],
  ['a list', ['--answers', tempFile('align\namity\n')], true],
])('a mid-game call with %s loads the reader only if it needs it', (_, flags, isLoaded) => {
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--require', tempFile(SPY, 'spy.cjs'), launcher(), 'raise:bygbb', ...flags],
    { env: cleanEnv(), encoding: 'utf8' },
  );
  expect([status, stderr.includes('loads the reader')]).toEqual([0, isLoaded]);
});
