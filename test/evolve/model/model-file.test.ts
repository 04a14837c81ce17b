import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evaluate } from '../../../src/evolve/model/games.js';
import { readModel, writeModel } from '../../../src/evolve/model/model-file.js';
import { InputError } from '../../../src/support/errors.js';
import { tempDir, tempFile } from '../../helpers/cli.js';
import { fixture, randomModel } from '../../helpers/evolve.js';

const bytes = readFileSync(fixture('model-v1.bin'));

function written(model) {
  const path = join(tempDir(), 'model.bin');
  writeModel(path, model);
  return path;
}

test('a model of format version 1 plays, and is written back byte for byte', () => {
  const model = readModel(fixture('model-v1.bin'));
  expect(model.words).toHaveLength(24);
  // As the release that wrote it played. In three blind guesses it would win an eighth of its games.
  expect(evaluate(model, model.words, 3)).toEqual({ games: 24, winRate: 21 / 24, meanGuesses: 55 / 21 });
  expect(readFileSync(written(model)).equals(bytes)).toBe(true);
});

const small = randomModel(['cat', 'dog']);

test.each([
  ['missing', join(tempDir(), 'none'), /does not exist/],
  ['a folder', tempDir(), /is a folder/],
  ['empty', tempFile(''), /not a wordle-solver model/],
  ['foreign', tempFile('{"weights":[]}'), /not a wordle-solver model/],
  ['a checkpoint', fixture('checkpoint-v1.bin'), /a checkpoint, not a model/],
  ['newer', tempFile('wordle-solver model 2\n'), /version 2.*Update/],
  ['cut in the header', tempFile(bytes.subarray(0, 30)), /cut short/],
  ['cut by a byte', tempFile(bytes.subarray(0, -1)), /cut short/],
  ['changed in a bit', tempFile(bytes.with(9000, bytes[9000] ^ 1)), /damaged/],
  ['short of genes', written({ ...small, words: ['cat', 'dog', 'owl'] }), /header/],
  ['of odd words', written({ ...small, words: ['cat', '\u001b[m'] }), /header/],
  ['not numbers', written({ ...small, genes: small.genes.with(0, Number.NaN) }), /not numbers/],
])('a file that is %s is refused', (_, path, message) => {
  expect(() => readModel(path)).toThrow(InputError);
  expect(() => readModel(path)).toThrow(message);
});
