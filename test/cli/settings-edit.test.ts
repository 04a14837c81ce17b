import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runJson, tempDir } from '../helpers/cli.js';

const TEXT = '# my café\nopener = señor\ntop = 2\n';

test.each([
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['Windows-1252', Buffer.from(TEXT, 'latin1'), 'latin1'],
  ['lines that end in CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
])('settings in %s are used, and whole after a change', (_, bytes, written = 'utf8') => {
  const env = { WORDLE_SOLVER_HOME: tempDir() };
  const path = join(env.WORDLE_SOLVER_HOME, 'settings.conf');
  writeFileSync(path, bytes);
  expect(runJson(['raise:bygbb'], { env }).ranking).toHaveLength(2);
  expect(runJson(['config', 'hard', 'true'], { env })).toEqual({ opener: 'señor', top: 2, hard: true });
  expect(readFileSync(path, written)).toBe(`${TEXT}hard = true\n`);
});

test('a comment whose code page is guessed wrongly keeps its bytes', () => {
  const env = { WORDLE_SOLVER_HOME: tempDir() };
  const path = join(env.WORDLE_SOLVER_HOME, 'settings.conf');
  const text = '# réglages à moi\ntop = 3\nopener = crane\n';
  writeFileSync(path, text, 'latin1');
  runJson(['config', 'hard', 'true'], { env });
  expect(readFileSync(path, 'latin1')).toBe(`${text}hard = true\n`);
});
