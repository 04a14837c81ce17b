// The first line of a shared game: `Wordle 1,692 4/6*`.

import type { Mode } from '../rules/mode.js';
import { dateOfPuzzle } from '../support/dates.js';

export interface ShareHeader {
  /** Absent where the header has no number, as in Scoredle's. */
  puzzle?: number;
  date?: string;
  /** A star is for hard mode. */
  mode: Mode;
  won: boolean;
  /** The rows that the game took. */
  guesses: number;
}

const ROWS = 6;
/** With its thousands marked as the player's country does. Some days add an emoji after it. */
const PUZZLE = String.raw`#?(?<puzzle>\d{1,2}[,.'’\s]\d{3}|\d{1,5})[^\p{L}\d/]{1,12}`;
/** JSON may escape the slash. */
const SCORE = String.raw`(?<score>[1-6x]) ?\\?/ ?6(?!\d)(?<stars>(?:\\?\*)*)`;
/** A chat may put stars around it for bold. */
const HEADER = String.raw`(?<bold>\*{0,3})(?<![a-z])(?:wordle|scoredle)[\s*_]{0,9}(?:${PUZZLE})?${SCORE}`;

/** Made on demand, since its Unicode table loads slowly and typed rows have no header. */
export const headerPattern = (): RegExp => new RegExp(HEADER, 'giu');

export function shareHeaders(text: string): ShareHeader[] {
  if (!/dle/i.test(text)) return [];
  return Array.from(text.matchAll(headerPattern()), ({ groups: { bold, puzzle, score, stars } = {} }) => {
    const number = puzzle === undefined ? undefined : Number(puzzle.replace(/\D/g, ''));
    return {
      ...(number !== undefined && { puzzle: number, date: dateOfPuzzle(number) }),
      mode: stars.replaceAll('\\', '').length > bold.length ? 'hard' : 'easy',
      won: Number(score) > 0,
      guesses: Number(score) || ROWS,
    };
  });
}
