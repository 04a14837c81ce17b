import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBoard } from '../../src/game/board.js';
import { parseBoard } from '../../src/game/parse-board.js';
import { InputError } from '../../src/support/errors.js';

test.each([
  'raise:bygbb,clone:bbbyb',
  'raise:bygbb; clone:bbbyb;',
  ' RAISE: BYGBB \r\n\r\n Clone = bbbYb ',
  'raise xygxx clone wwwyw',
  'raise 01200 clone ...1.',
  'raise:-yg-- clone:___y_',
  'bygbb:raise bbbyb clone',
  'raise:⬛🟨🟩⬛⬛ clone:⬜⬜⬜🟦⬜',
  '⬛️🟨🟩⬛️⬛️ RAISE\n⬛️⬛️⬛️🟨⬛️ CLONE',
  'raise⬛🟨🟩⬛⬛ ⬛⬛⬛🟨⬛clone',
  'raise ⬛ 🟨 🟩 ⬛ ⬛\nclone ⬛ ⬛ ⬛ 🟨 ⬛',
  'raise::black_large_square::large_yellow_square::large_green_square::white_large_square::black_large_square: clone:bbbyb',
  'raise :black_large_square: :yellow_square: :green_square: :black_large_square: :black_large_square: clone:bbbyb',
  'raise:-yg— clone:…y.',
  'Wordle 1,692 4/6*\n\nraise bygbb\nclone bbbyb',
  'Wordle 1.692 X/6 raise:bygbb clone:bbbyb',
  'Wordle 1 000 🎉 4/6\n# my game\nraise bygbb\nclone bbbyb',
])('reads %j', (text) => {
  expect(parseBoard(text)).toEqual([
    { guess: 'raise', pattern: 'bygbb' },
    { guess: 'clone', pattern: 'bbbyb' },
  ]);
});

test('high-contrast squares are tiles too', () => {
  expect(parseBoard('raise:⬜⬜🟧🟦🟧')).toEqual(parseBoard('raise:bbgyg'));
});

test.each(['buggy', 'boggy', 'byway', 'waxby'])(
  '%s is a word, though most of its letters are tiles',
  (guess) => {
    for (const text of [`${guess} bbygg`, `bbygg ${guess}`, `${guess}:bbygg`]) {
      expect(parseBoard(text)).toEqual([{ guess, pattern: 'bbygg' }]);
    }
  },
);

test.each([
  ['rais:bygbb', /Row 1: "rais" has 4 letters. Use a word of 5/],
  ['raise:bygb', /Row 1: the pattern "bygb" has 4 tiles/],
  ['raise:bygbb clones:bbbbbb', /Row 2: "clones" has 6 letters/],
  ['raise:bygbq', /Row 1: "q" in "bygbq" is not a tile. Use b/],
  ['raise bygbq', /Row 1: "q" in "bygbq" is not a tile/],
  ['raise:bygbb clone', /Row 2: "clone" has no pattern. Add its tiles/],
  ['raise clone', /Row 1: "raise" has no pattern/],
  ['raise:', /Row 1: "raise" has no pattern/],
  ['Wordle 1,692 2/6\n⬛🟨🟩⬛⬛\n🟩🟩🟩🟩🟩', /Row 1: .* is a pattern without its word. A share grid/],
  ['raise:ggggg clone:bbbbb', /Row 2 comes after the win in row 1/],
  ['ra1se:bygbb', /Row 1: "ra1se" is not a word/],
  ['raise:bygbb:clone', /more than one colon/],
  ['ra\u001b[2Jse:bygbb', /"ra\\u001b\[2Jse"/],
  ['raise:bbbbb '.repeat(101), /more than 100 rows/],
])('refuses %j', (text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});

test('formatting and parsing are inverses', () => {
  const row = fc.record({
    guess: fc.stringMatching(/^[a-zñж]{5}$/),
    pattern: fc.stringMatching(/^[byg]{4}[by]$/),
  });
  fc.assert(
    fc.property(fc.array(row, { maxLength: 8 }), (board) => {
      expect(parseBoard(formatBoard(board))).toEqual(board);
    }),
  );
});

test('any text is either a board or an input error', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'abgy:, \n/-🟩\u0301\u0007'), size: 'medium' }),
      (text) => {
        try {
          return Array.isArray(parseBoard(text));
        } catch (error) {
          return error instanceof InputError && !error.message.includes('\u0007');
        }
      },
    ),
    { numRuns: 2000 },
  );
});
