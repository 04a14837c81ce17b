import type { Board } from '../game/board.js';
import { isWin, type Pattern, patternFromCode } from '../game/pattern.js';
import { kernelFor } from '../kernel/ranking-kernel.js';
import type { Lexicon, WordIds } from '../lexicon/lexicon.js';
import { fitting, notExcluded } from './position.js';

/** A change of one tile that lets an everyday answer fit. */
export interface Correction {
  /** From 1. */
  row: number;
  /** The row's tiles after the change. */
  pattern: Pattern;
  /** The candidates that the board then has. */
  count: number;
}

const differsByOneTile = (a: Pattern, b: Pattern): boolean =>
  [...a].filter((tile, at) => tile !== b[at]).length === 1;

function correctionsAmong(lexicon: Lexicon, board: Board, ids: WordIds): Correction[] {
  return board.flatMap(({ guess, pattern: written }, index) => {
    const fitsOtherRows = fitting(lexicon, board.toSpliced(index, 1), notExcluded(lexicon, ids));
    const counts = new Map<number, number>();
    for (const code of kernelFor(lexicon).patterns(guess, fitsOtherRows))
      counts.set(code, (counts.get(code) ?? 0) + 1);
    return [...counts]
      .map(([code, count]) => ({ row: index + 1, pattern: patternFromCode(code, lexicon.length), count }))
      .filter(
        ({ pattern }) => differsByOneTile(pattern, written) && !(isWin(pattern) && index < board.length - 1),
      );
  });
}

/** The likeliest typos first: those that let listed answers fit, then those that let the most words fit. */
export function correctionsOf(lexicon: Lexicon, board: Board): Correction[] {
  const byCount = (a: Correction, b: Correction) =>
    b.count - a.count || a.row - b.row || (a.pattern < b.pattern ? -1 : 1);
  const listed = correctionsAmong(lexicon, board, lexicon.answers).sort(byCount);
  const isNew = ({ row, pattern }: Correction) =>
    !listed.some((other) => other.row === row && other.pattern === pattern);
  return [...listed, ...correctionsAmong(lexicon, board, lexicon.common).filter(isNew).sort(byCount)];
}
