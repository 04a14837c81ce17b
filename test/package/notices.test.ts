import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../helpers/cli.js';

const read = (...parts) => readFileSync(join(root, ...parts), 'utf8');
const notices = read('dist/THIRD-PARTY-NOTICES.txt');

test('each package that the source imports has a notice, and so have those that they bring', () => {
  const code = readdirSync(join(root, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => read('src', file));
  const imports = code.join('\n').matchAll(/^import [^;]*from '(?!\.|node:)((?:@[^/]+\/)?[^/']+)/gm);
  const names = [...new Set([...imports].map(([, name]) => name))];
  expect(names).toContain('commander');
  expect([...names, 'd3-array', 'safer-buffer'].filter((name) => !notices.includes(`=\n${name} `))).toEqual(
    [],
  );
});

test('a notice is the whole text of the licence', () =>
  expect(notices).toContain(read('node_modules/commander/LICENSE').trim()));
