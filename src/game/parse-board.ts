import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';
import { type Board, isSolved, MAX_ROWS, type Row } from './board.js';
import { looksLikePattern, parsePattern, tidySquares, tileShare } from './tile-symbols.js';
import { isWord, lengthOf, normalizeWord, parseWord } from './word.js';

/** A row as it was written: told apart into its two halves, but not yet validated. */
export interface WrittenRow {
  word: string;
  tiles: string;
}

const SHARE_HEADER = /\bwordle[^\S\n]+#?\d[\d,.'\u00a0\u202f ]{0,12}(?:\S{1,2} )?[\dx]\/\d+\*?/gi;
const EXAMPLE = 'raise:bygbb';
/** More than the most rows of the most boards take, even in chat shortcodes. */
const MAX_TEXT_LENGTH = 1_000_000;

const tooManyRows = (): InputError =>
  new InputError(`The board has more than ${MAX_ROWS} rows. Give the rows of one game.`);

/** Splits text into rows and halves of rows, without its share header and `#` comments. */
export function boardTokens(text: string): string[] {
  if (text.length > MAX_TEXT_LENGTH) throw tooManyRows();
  return tidySquares(text)
    .replace(SHARE_HEADER, ' ')
    .replace(/^ *#.*/gm, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?[:=] ?/g, ':')
    .replaceAll(' / ', '/')
    .split(/[\s,;"]+/)
    .filter((token) => token !== '');
}

function missingHalf(token: string, where: string): InputError {
  return new InputError(
    tileShare(token) === 1
      ? `${where}: ${quoted(token)} is a pattern without its word. A share grid does not hold the words, so put each before its tiles, as in ${EXAMPLE}.`
      : `${where}: ${quoted(token)} has no pattern. Add its tiles, as in ${EXAMPLE} (b grey, y yellow, g green).`,
  );
}

function inOrder(first: string, second: string): WrittenRow {
  const isPatternFirst =
    looksLikePattern(first) && tileShare(first) > tileShare(second) && isWord(normalizeWord(second));
  return isPatternFirst ? { word: second, tiles: first } : { word: first, tiles: second };
}

function joinedRow(token: string, where: string): WrittenRow {
  const halves = token.split(':').filter((half) => half !== '');
  if (halves.length > 2) {
    throw new InputError(
      `${where}: ${quoted(token)} has more than one colon. Put a space or comma between rows.`,
    );
  }
  if (halves.length < 2) throw missingHalf(halves[0] ?? token, where);
  return inOrder(halves[0], halves[1]);
}

function pairedRow(first: string, second: string | undefined, where: string): WrittenRow {
  if (second === undefined || second.includes(':')) throw missingHalf(first, where);
  const row = inOrder(first, second);
  const isTwoWords = !looksLikePattern(row.tiles) && isWord(normalizeWord(row.tiles));
  if (isTwoWords || tileShare(row.word) === 1) throw missingHalf(first, where);
  return row;
}

/** Pairs each word with its tiles. `firstRow` is the number that messages give the first row. */
export function writtenRows(text: string, firstRow = 1): WrittenRow[] {
  const tokens = boardTokens(text);
  const rows: WrittenRow[] = [];
  for (let next = 0; next < tokens.length; ) {
    if (firstRow + rows.length > MAX_ROWS) throw tooManyRows();
    const where = `Row ${firstRow + rows.length}`;
    const token = tokens[next++];
    rows.push(token.includes(':') ? joinedRow(token, where) : pairedRow(token, tokens[next++], where));
  }
  return rows;
}

/** Validates a row and adds it to the board. Words have `length` letters, or else as many as the first. */
export function withRow(board: Board, { word, tiles }: WrittenRow, length?: number): Board {
  const where = `Row ${board.length + 1}`;
  if (isSolved(board)) {
    throw new InputError(
      `${where} comes after the win in row ${board.length}. Remove it, or correct the winning row.`,
    );
  }
  // A first word whose tiles number five is far more often mistyped than of another length.
  const expected = length ?? board.at(0)?.pattern.length ?? ([...tiles].length === 5 ? 5 : undefined);
  const guess = parseWord(word, where, expected);
  const row: Row = { guess, pattern: parsePattern(tiles, where, lengthOf(guess)) };
  return [...board, row];
}

export const boardOf = (rows: readonly WrittenRow[], length?: number): Board =>
  rows.reduce<Board>((board, row) => withRow(board, row, length), []);

/**
 * Reads a board in any notation of the command line, such as `raise:bygbb clone:bbbyb`.
 * @throws {InputError} naming the row, the cause and the fix.
 */
export function parseBoard(text: string, length?: number): Board {
  return boardOf(writtenRows(text), length);
}
