import { isWin, type Pattern } from './pattern.js';

export interface Row {
  readonly guess: string;
  readonly pattern: Pattern;
  /** Says how the tiles were read, where two notations could be meant. */
  readonly note?: string;
}

export type Board = readonly Row[];

export const MAX_ROWS = 100;
export const DEFAULT_MAX_GUESSES = 6;

export const isSolved = (board: Board): boolean => board.some((row) => isWin(row.pattern));

export const formatRow = (row: Row): string => `${row.guess}:${row.pattern}`;

/** The inverse of `parseBoard`. */
export const formatBoard = (board: Board): string => board.map(formatRow).join(' ');
