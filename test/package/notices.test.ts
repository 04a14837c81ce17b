import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../support/cli.js';

const read = (...parts) => readFileSync(join(root, ...parts), 'utf8');
const notices = read('dist/THIRD-PARTY-NOTICES.txt');

test('each package whose code is in a bundle has a notice', () => {
  const code = readdirSync(join(root, 'dist'), { recursive: true })
    .filter((file) => /\.c?js$/.test(file))
    .map((file) => read('dist', file));
  const regions = code.join('\n').matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm);
  const names = [...new Set([...regions].map(([, name]) => name))];
  expect(names).toContain('commander');
  expect(names.filter((name) => !notices.includes(`=\n${name} `))).toEqual([]);
});

test('a notice is the whole text of the licence', () =>
  expect(notices).toContain(read('node_modules/commander/LICENSE').trim()));
