import type { Board } from '../game/board.js';
import { isWin, type Pattern, patternFromCode } from '../game/pattern.js';
import { splitLetters } from '../game/word.js';
import { kernelFor } from '../kernel/ranking-kernel.js';
import { subtitleCount } from '../lexicon/built-in.js';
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
export function likelyCorrections(lexicon: Lexicon, board: Board): Correction[] {
  const byCount = (a: Correction, b: Correction) =>
    b.count - a.count || a.row - b.row || (a.pattern < b.pattern ? -1 : 1);
  const listed = correctionsAmong(lexicon, board, lexicon.answers).sort(byCount);
  const isNew = ({ row, pattern }: Correction) =>
    !listed.some((other) => other.row === row && other.pattern === pattern);
  return [...listed, ...correctionsAmong(lexicon, board, lexicon.common).filter(isNew).sort(byCount)];
}

/** The accepted word that a typo most likely stands for: `likely`, or else two letters swapped, or else one wrong. */
export function wordMeant(lexicon: Lexicon, typed: string, likely?: string): string | undefined {
  const letters = splitLetters(typed, lexicon);
  const slips = (word: string) => {
    const others = splitLetters(word, lexicon);
    const [first, second, third] = [...letters.keys()].filter((at) => letters[at] !== others[at]);
    if (second === undefined) return 2;
    return third === undefined && letters[first] === others[second] && letters[second] === others[first]
      ? 1
      : 3;
  };
  const near = lexicon.words.filter((word) => slips(word) < 3);
  if (likely && near.includes(likely)) return likely;
  const countOf = (word: string) => subtitleCount(word, lexicon.length);
  return near.sort((a, b) => slips(a) - slips(b) || countOf(b) - countOf(a))[0];
}
