import { type Board, isSolved } from '../rules/board.js';
import { letterCount, parseWord } from '../rules/word.js';
import { InputError } from '../support/errors.js';
import { counted } from '../support/text.js';
import { toBoard, type WrittenRow } from './parse-board.js';
import { BOARD_SEPARATOR, parsePattern } from './tile-symbols.js';

export const MAX_BOARDS = 32;

/** Dordle has 7 rows, Quordle 9 and Octordle 13. */
export const defaultRows = (boards: number): number => boards + 5;

/** The number of boards that the first row is written for. */
export function boardCountIn(rows: readonly WrittenRow[]): number | undefined {
  const count = rows.at(0)?.tiles.split(BOARD_SEPARATOR).length;
  if (count === undefined || count <= MAX_BOARDS) return count;
  throw new InputError(`Row 1 has ${count} patterns. Give at most ${MAX_BOARDS} boards.`);
}

function extended(board: Board, guess: string, { tiles, note }: WrittenRow, where: string): Board {
  if (isSolved(board) && tiles === '') return board;
  if (isSolved(board)) {
    throw new InputError(
      `${where}: that board was won in row ${board.length}. Leave its pattern empty, but keep the slash.`,
    );
  }
  if (tiles === '')
    throw new InputError(`${where}: the pattern is missing. Only a solved board's may be empty.`);
  return [
    ...board,
    { guess, pattern: parsePattern(tiles, where, letterCount(guess)), ...(note && { note }) },
  ];
}

function withSharedRow(boards: readonly Board[], written: WrittenRow, row: number, length?: number): Board[] {
  const where = `Row ${row + 1}`;
  if (boards.every(isSolved)) throw new InputError(`${where} comes after every board is won. Remove it.`);
  const guess = parseWord(written.word, where, length ?? boards[0].at(0)?.pattern.length);
  const patterns = written.tiles.split(BOARD_SEPARATOR);
  if (patterns.length !== boards.length) {
    throw new InputError(
      `${where} has ${counted(patterns.length, 'pattern')} for ${boards.length} boards. Give one a board with / between them, empty for a solved board.`,
    );
  }
  return boards.map((board, at) =>
    extended(board, guess, { ...written, tiles: patterns[at] }, `${where}, board ${at + 1}`),
  );
}

/** The boards that share these guesses. A solved board has no rows after its win. */
export function toBoards(rows: readonly WrittenRow[], count: number, length?: number): Board[] {
  if (count === 1) return [toBoard(rows, length)];
  const start = Array.from({ length: count }, (): Board => []);
  return rows.reduce((boards, row, at) => withSharedRow(boards, row, at, length), start);
}

/** The inverse of `toBoards`. */
export const sharedRows = (boards: readonly Board[]): Board =>
  boards
    .reduce((a, b) => (b.length > a.length ? b : a))
    .map(({ guess }, row) => ({
      guess,
      pattern: boards.map((board) => board[row]?.pattern ?? '').join(BOARD_SEPARATOR),
    }));
