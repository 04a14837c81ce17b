import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard, writtenRows } from '../../src/notation/parse-board.js';
import { formatBoard } from '../../src/rules/board.js';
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

const read = (text) => formatBoard(parseBoard(text));

test.each([
  ['CRANE=.r..E', 'crane:bybbg'],
  ['crane _r__E', 'crane:bybbg'],
  ['BONUS=B....', 'bonus:gbbbb'],
  ['WATCH=w....', 'watch:ybbbb'],
  ['CRANE=.r..E YOUNG=Y.... YERBA=YERBA', 'crane:bybbg young:gbbbb yerba:ggggg'],
  ['СЛОВО=с...О', 'слово:ybbbg'],
  ['bonus:bbb..', 'bonus:bbbbb'],
  ['parse.BBYBB.clint.BBYYB', 'parse:bbybb clint:bbyyb'],
  ['parse-bbybb clint/00110', 'parse:bbybb clint:bbyyb'],
  ['1. parse -> bbybb\n2. clint - bbyyb', 'parse:bbybb clint:bbyyb'],
  ['planets byg.bbb', 'planets:bygbbbb'],
  ['crane 🟥🟡🟦🟦🟦', 'crane:gybbb'],
  ['moist 🟦🟦🟦🟦🟦\ncrane 🟦🟡🟦🟦🟦', 'moist:bbbbb crane:bybbb'],
  ['crane :red_square::yellow_circle::blue_square::blue_square::blue_square:', 'crane:gybbb'],
  ['Wordle 🟥 900 3/6\ncrane 🟧🟦⬛⬛⬛', 'crane:gybbb'],
  ['crane 🟢🟡⚫⚫⚪', 'crane:gybbb'],
  ['10007 gggbb 10211 ggbbb 10039:22200', '10007:gggbb 10211:ggbbb 10039:gggbb'],
  ['🟩🟩⬛⬛⬛ 10211', '10211:ggbbb'],
  ['slate bbybb 136 words bbbbb 2', 'slate:bbybb words:bbbbb'],
  ['00100 slate 01200 crane', 'slate:bbybb crane:bygbb'],
])('%j is %s', (text, board) => expect(read(text)).toBe(board));

test('a row that two notations read differently gets a note, and no other does', () => {
  expect(writtenRows('YOUNG=Y.... GUMBO=G.... young:y.... crane:..y..')).toEqual([
    { word: 'YOUNG', tiles: 'ybbbb', note: expect.stringMatching(/Row 1: .* read as ybbbb, .* is gbbbb/) },
    { word: 'GUMBO', tiles: 'G....' },
    { word: 'young', tiles: 'y....' },
    { word: 'crane', tiles: '..y..' },
  ]);
});

const CHATTER = [
  'Wordle 1’687 5\\/6',
  'Wordle 900 -/6',
  'Wordle 120120 4/6',
  'Wordle 1,692',
  'Sanuli #212 3/6',
  'Sanuli #212',
  'Le Mot (@WordleFR) #100 X/6',
  'joguei term.ooo #123 *3/6 🔥 1',
  'Вордли 100 3/6 (hard mode)',
  '**Wordle 1,200 4/6***',
  'WordleBot',
  'Skill 91/99',
  'Luck: 40/99',
  'Skill 91/99 Luck 40/99',
  'Streak: 12',
  '14,855',
  '120 words left',
  'https://example.org/games/wordle?day=12',
  'example.com/play',
  'That was a hard one today',
  'Phew!',
  '🎉🎉',
  '#wordle #daily',
];

test.each(CHATTER)('%j is skipped above, between and below the rows', (line) => {
  expect(read([line, 'slate ⬛⬛🟨⬛⬛', line, 'crony 00120', line].join('\n'))).toBe(
    'slate:bbybb crony:bbygb',
  );
});

test.each(['136', '(136)', '- 1,136', '12 words left', '(2,012 remaining)', '1', '3/6'])(
  '%j after a row is skipped',
  (count) => {
    expect(read(`slate ⬛⬛🟨⬛⬛ ${count}\ncrony:bbygb ${count}`)).toBe('slate:bbybb crony:bbygb');
    expect(read(`⬛⬛🟨⬛⬛ ||SLATE|| ${count}\n⬛⬛🟨🟩⬛ >!CRONY!< ${count}`)).toBe(
      'slate:bbybb crony:bbygb',
    );
  },
);

test.each([
  'clone',
  'clo',
  'clone 136',
  'clone (12 left)',
  'clone 01300',
  'clone qqqqq',
  'clone:qq 3/6',
  'clone b b b y b',
  'clone grey grey grey yellow grey',
  'then clone bbbyb',
  'clone moist input',
  'clone.bbyb',
  'clone 🟣🟣🟣🟣🟣',
  'clone ⬛⬛🟨⬛!',
  '01200',
  '120120',
  '⬛⬛🟨⬛⬛ 136',
  'CLONE=.r..E',
  'clone:clone',
  'clone 🟩🟨🟥🟥🟥',
  'parse.BBYBB.clint',
])('%j might be a mistyped row, so it is an error', (line) => {
  expect(() => parseBoard(`Wordle 900 3/6\nraise:bygbb\n${line}\nLuck 40/99`)).toThrow(/^Row [23]/);
});

test('a remark with no game beside it is an error', () => {
  expect(() => parseBoard('what is this thing')).toThrow('Row 1');
});

test('chatter never changes the rows, and a row with a slip is never dropped', () => {
  const row = fc.record({
    guess: fc.stringMatching(/^[ac-f][aeiou][h-v]{3}$/),
    pattern: fc.stringMatching(/^[byg]{4}[by]$/),
    chatter: fc.constantFrom(...CHATTER),
  });
  const symbols = fc.constantFrom([...'byg'], [...'012'], [...'⬛🟨🟩'], [...'.YG']);
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), symbols, fc.nat(10), (rows, tiles, slip) => {
      const lines = rows.map(({ guess, pattern }) => [
        ...`${guess} `,
        ...[...pattern].map((tile) => tiles['byg'.indexOf(tile)]),
      ]);
      const pasted = () => lines.map((line, at) => `${rows[at].chatter}\n${line.join('')}`).join('\n');
      expect(read(pasted())).toBe(formatBoard(rows));
      lines[0].splice(slip, 1);
      fc.pre(slip !== 5 || tiles[0] !== '⬛');
      expect(() => parseBoard(pasted())).toThrow(InputError);
    }),
    { numRuns: 500 },
  );
});
