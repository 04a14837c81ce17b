import { expect, test } from 'vitest';
import { readBoardText } from '../../src/files/read-board.js';
import { parseBoard } from '../../src/notation/parse-board.js';
import { formatBoard } from '../../src/rules/board.js';
import { tempFile } from '../helpers/cli.js';

const BOARD = 'raise:bygbb clone:bbbyb';
const read = (text) => formatBoard(parseBoard(text));

test.each([
  '[15/03/2024, 09:01] Ann Lee: Wordle 1,000 3/6\nraise ⬛🟨🟩⬛⬛\nclone ⬛⬛⬛🟨⬛',
  '3/15/24, 9:01 AM - Ann: raise bygbb\n3/15/24, 9:02 AM - Ann: clone bbbyb',
  'Ann — Today at 9:01 AM\nraise bygbb\nclone bbbyb',
  '09:01 <ann> raise:bygbb clone:bbbyb',
  'Wordle 1,000 3/6\n\n⬛🟨🟩⬛⬛\n⬛⬛⬛🟨⬛\n\nRAISE\nCLONE',
  '⬛🟨🟩⬛⬛\n⬛⬛⬛🟨⬛\n||raise, clone||',
  'raise\nclone\n⬛🟨🟩⬛⬛\n⬛⬛⬛🟨⬛',
  '* raise bygbb\n* clone bbbyb',
  '- raise: bygbb\n• clone: bbbyb',
  'guess,pattern\nraise,bygbb\nclone,bbbyb',
  'raise 🟫🟨🟩🟫🟫 clone :brown_square::brown_square::brown_square::yellow_square::brown_square:',
])('the pasted game %j', (text) => expect(read(text)).toBe(BOARD));

test('a grid with a word too few is an error', () => {
  expect(() => read('⬛🟨🟩⬛⬛\n⬛⬛⬛🟨⬛\nraise')).toThrow('without its word');
});

test.each([
  'row,guess,pattern,best,proven\n1,raise,bygbb,salet,true\n2,clone,bbbyb,align,false',
  'Tiles\tWord\tNotes\n⬛🟨🟩⬛⬛\tRAISE\tgreat\n⬛⬛⬛🟨⬛\tCLONE\t',
])('a table gives only its guesses and their tiles: %j', (text) => {
  expect(read(readBoardText(tempFile(text), '--board'))).toBe(BOARD);
});
