import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tellingBoard, withWords } from '../../../src/evolve/model/mind-reading.js';
import { wordFreeValues } from '../../../src/evolve/model/model.js';
import { formatBoard } from '../../../src/rules/board.js';
import { feedback } from '../../../src/rules/pattern.js';
import { Random } from '../../../src/support/random.js';
import { randomModel } from '../../helpers/evolve.js';

test('the telling board is the rotations, with their true tiles', () => {
  expect(formatBoard(tellingBoard('spare'))).toBe('espar:yyyyy respa:yyyyy aresp:yyyyy pares:yyyyy');
  expect(formatBoard(tellingBoard('geese'))).toBe('egees:yygyy segee:ygyyg esege:yygyg eeseg:ygyyy');
});

test('no other string of letters fits it', () => {
  const letters = [...'abcd'];
  let all = [''];
  for (let length = 0; length < 5; length++)
    all = all.flatMap((start) => letters.map((letter) => start + letter));
  const isOnlyFit = fc.property(fc.constantFrom(...all), (word) => {
    const board = tellingBoard(word);
    expect(all.filter((other) => board.every((row) => feedback(row.guess, other) === row.pattern))).toEqual([
      word,
    ]);
  });
  fc.assert(isOnlyFit, { numRuns: 40 });
});

test.each([
  ['mind-reading', 3.75],
  ['random', 3.75],
  ['zero', 0],
])('a %s start has length %d, and the rest stays', (start, length) => {
  const model = randomModel(['apple', 'crane']);
  wordFreeValues(model, 0).fill(0)[0] = 2;
  wordFreeValues(model, 1).fill(0)[7] = -4;
  const taught = withWords(model, ['geese'], start, new Random(1));
  expect(Math.hypot(...wordFreeValues(taught, 2))).toBeCloseTo(length, 4);
  expect(taught.genes.subarray(0, model.genes.length).every((gene, at) => gene === model.genes[at])).toBe(
    true,
  );
});
