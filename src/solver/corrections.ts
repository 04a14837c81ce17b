import { kernelFor } from '../kernel/ranking-kernel.js';
import { subtitleCount } from '../lexicon/built-in.js';
import { type Lexicon, type WordIds, withoutAccents } from '../lexicon/lexicon.js';
import { isSlur } from '../lexicon/slurs.js';
import type { Board } from '../rules/board.js';
import { feedback, isWin, type Pattern, patternFromCode } from '../rules/pattern.js';
import { PLAIN_LETTERS, splitLetters } from '../rules/word.js';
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

export const ACCENTS_HINT =
  'A word fits if accents and final forms make no difference to the tiles. If that is so in your game, use `ignoreAccents`.';

/** Whether one of these words would give the rows in a game whose tiles ignore accents, where this one's do not. */
export function fitsWithoutAccents(lexicon: Lexicon, board: Board, ids: WordIds): boolean {
  const hasAccents = lexicon.alphabet || board.some(({ guess }) => !PLAIN_LETTERS.test(guess));
  if (lexicon.ignoreAccents || !hasAccents) return false;
  const language = withoutAccents(lexicon);
  return notExcluded(lexicon, ids).some((id) =>
    board.every(({ guess, pattern }) => feedback(guess, lexicon.words[id], language) === pattern),
  );
}

/** The likeliest typos first: those that let listed answers fit, then those that let the most words fit. */
export function likelyCorrections(lexicon: Lexicon, board: Board): Correction[] {
  // Then every tile may be right.
  if (fitsWithoutAccents(lexicon, board, lexicon.answers)) return [];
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
  const near = lexicon.words.filter((word) => slips(word) < 3 && !isSlur(word));
  if (likely && near.includes(likely)) return likely;
  const countOf = (word: string) => subtitleCount(word, lexicon.length);
  return near.sort((a, b) => slips(a) - slips(b) || countOf(b) - countOf(a))[0];
}
