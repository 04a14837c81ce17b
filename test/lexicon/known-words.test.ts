import { expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { isKnownWord } from '../../src/lexicon/known-words.js';
import { run } from '../helpers/cli.js';

const lexicon = loadLexicon();

test.each(['tacos', 'reeds', 'molts', 'foxes', 'pries', 'asked', 'crane'])('people know %s', (word) => {
  expect(isKnownWord(lexicon, word)).toBe(true);
});

test.each(['salet', 'soare', 'raias', 'roate', 'árbol'])('%s is unusual', (word) => {
  expect(isKnownWord(lexicon, word)).toBe(false);
});

test('the screen calls only the obscure word unusual', () => {
  const { stdout } = run(['--compare', 'tacos,soare', '--format', 'table', '--quiet']);
  expect(stdout).toMatch(/soare.*unusual/);
  expect(stdout).toMatch(/tacos(?!.*unusual)/);
});
