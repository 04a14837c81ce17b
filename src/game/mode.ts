// Which guesses are legal. The search kernel has the rule again, for speed, in search/assembly/hard-mode.ts.

import type { Board } from './board.js';
import { GREEN, GREY, tileNumbers } from './pattern.js';
import { type Language, tileLetters } from './word.js';

export const MODES = ['easy', 'hard'] as const;
export type Mode = (typeof MODES)[number];

/** A mode as the library's options and the JSON documents spell it. */
export interface ModeOptions {
  /** Hard mode: each guess must use all hints. */
  hard?: boolean;
}

export const chosenMode = ({ hard }: ModeOptions): Mode => (hard ? 'hard' : 'easy');

export const limitsGuesses = (mode: Mode): boolean => mode !== 'easy';

export const modeFields = (mode: Mode): { hard: boolean } => ({ hard: limitsGuesses(mode) });

/** To open a sentence. */
export const modeName = (mode: Mode): string => `${mode[0].toUpperCase()}${mode.slice(1)} mode`;

/** Each mode's rule, as a player is told it. */
export const MODE_RULES: Record<Mode, string | undefined> = {
  easy: undefined,
  hard: 'each guess must keep the green letters in place and use the yellow ones',
};

/** What one tile asks of every later guess. A letter is text, or any code for it. */
export interface Requirement<Letter> {
  readonly letter: Letter;
  readonly at: number;
  readonly mustStay: boolean;
  readonly fewestCopies: number;
}

/** Rows laid end to end: each cell's letter, and its tile. */
export interface Cells<Letter> {
  readonly guesses: ArrayLike<Letter>;
  readonly board: ArrayLike<number>;
}

/**
 * What tile `at` requires, in the row of `length` cells that starts at `row`. In hard mode a green stays in place, and a
 * letter appears as often as the row coloured it. Grey letters may return, and a yellow may stay where it was.
 */
export function tileRequirement<Letter>(
  mode: Mode,
  { guesses, board }: Cells<Letter>,
  row: number,
  at: number,
  length: number,
): Requirement<Letter> | undefined {
  if (mode === 'easy' || board[row + at] === GREY) return undefined;
  const letter = guesses[row + at];
  let coloured = 0;
  for (let cell = row; cell < row + length; cell++)
    if (guesses[cell] === letter && board[cell] !== GREY) coloured++;
  return { letter, at, mustStay: board[row + at] === GREEN, fewestCopies: coloured };
}

/** Whether the word of `length` letters that starts at `start` does what is required. */
export function meets<Letter>(
  { letter, at, mustStay, fewestCopies }: Requirement<Letter>,
  letters: ArrayLike<Letter>,
  start: number,
  length: number,
): boolean {
  if (mustStay && letters[start + at] !== letter) return false;
  let copies = 0;
  for (let place = start; place < start + length; place++) if (letters[place] === letter) copies++;
  return copies >= fewestCopies;
}

/** All that a board requires. Greens come first, since they rule out the most. */
export function requirements(mode: Mode, board: Board, language: Language): Requirement<string>[] {
  return board
    .flatMap(({ guess, pattern }) => {
      const cells = { guesses: tileLetters(guess, language), board: tileNumbers(pattern) };
      return cells.board.flatMap((_, at) => tileRequirement(mode, cells, 0, at, pattern.length) ?? []);
    })
    .sort((a, b) => Number(b.mustStay) - Number(a.mustStay));
}

/** Why the mode refuses `word` after `board`, as words to follow "it", or undefined if it is legal. */
export function brokenRule(mode: Mode, board: Board, word: string, language: Language): string | undefined {
  const letters = tileLetters(word, language);
  const unmet = requirements(mode, board, language).filter((one) => !meets(one, letters, 0, letters.length));
  const moved = unmet.find(({ letter, at, mustStay }) => mustStay && letters[at] !== letter);
  if (moved) return `needs "${moved.letter}" as letter ${moved.at + 1}`;
  if (unmet.length === 0) return undefined;
  const { letter } = unmet[0];
  const copies = Math.max(...unmet.map((one) => (one.letter === letter ? one.fewestCopies : 0)));
  return copies === 1 ? `needs the letter "${letter}"` : `needs ${copies} copies of "${letter}"`;
}
