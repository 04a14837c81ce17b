// Which guesses are legal. The search kernel has the rule again, for speed, in search/assembly/hard-mode.ts.

import type { Board } from './board.js';
import { GREEN, GREY, tileNumbers } from './pattern.js';
import { type Language, tileLetters } from './word.js';

export const MODES = ['easy', 'hard', 'ultra-hard'] as const;
export type Mode = (typeof MODES)[number];

/** A mode as the library's options and the JSON documents spell it. */
export interface ModeOptions {
  /** Hard mode: each guess must use all hints. */
  hard?: boolean;
  /** Ultra-hard mode: each guess must fit all the tiles so far, as if it could be the answer. */
  ultraHard?: boolean;
}

export const chosenMode = ({ hard, ultraHard }: ModeOptions): Mode =>
  ultraHard ? 'ultra-hard' : hard ? 'hard' : 'easy';

/** The option that chose a mode other than easy, as a message names it. */
export const modeOption = (mode: Mode): string => (mode === 'ultra-hard' ? '`ultraHard`' : '`hard`');

export const limitsGuesses = (mode: Mode): boolean => mode !== 'easy';

export const stricterMode = (a: Mode, b: Mode): Mode => (MODES.indexOf(a) > MODES.indexOf(b) ? a : b);

export interface ModeFields {
  /** True in ultra-hard mode too. */
  hard: boolean;
  ultraHard?: true;
}

export const modeFields = (mode: Mode): ModeFields => ({
  hard: limitsGuesses(mode),
  ...(mode === 'ultra-hard' && { ultraHard: true }),
});

/** To open a sentence. */
export const modeName = (mode: Mode): string => `${mode[0].toUpperCase()}${mode.slice(1)} mode`;

/** Each mode's rule, as a player is told it. */
export const MODE_RULES: Record<Mode, string | undefined> = {
  easy: undefined,
  hard: 'each guess must keep the green letters in place and use the yellow ones',
  'ultra-hard': 'each guess must fit all the tiles so far, as if it could be the answer',
};

/** What one tile asks of every later guess. A letter is text, or any code for it. */
export interface Requirement<Letter> {
  readonly letter: Letter;
  readonly at: number;
  readonly mustStay: boolean;
  readonly mustLeave: boolean;
  readonly fewestCopies: number;
  readonly mostCopies: number;
}

/** Rows laid end to end: each cell's letter, and its tile. */
export interface Cells<Letter> {
  readonly guesses: ArrayLike<Letter>;
  readonly board: ArrayLike<number>;
}

/**
 * What tile `at` requires, in the row of `length` cells that starts at `row`. In hard mode a green stays in place, and a
 * letter appears as often as the row coloured it. Ultra-hard mode adds that any other letter leaves its place,
 * and that a grey one appears no more often than that.
 */
export function tileRequirement<Letter>(
  mode: Mode,
  { guesses, board }: Cells<Letter>,
  row: number,
  at: number,
  length: number,
): Requirement<Letter> | undefined {
  const tile = board[row + at];
  if (mode === 'easy' || (mode === 'hard' && tile === GREY)) return undefined;
  const letter = guesses[row + at];
  let coloured = 0;
  for (let cell = row; cell < row + length; cell++)
    if (guesses[cell] === letter && board[cell] !== GREY) coloured++;
  return {
    letter,
    at,
    mustStay: tile === GREEN,
    mustLeave: mode === 'ultra-hard' && tile !== GREEN,
    fewestCopies: coloured,
    mostCopies: tile === GREY ? coloured : length,
  };
}

/** Whether the word of `length` letters that starts at `start` does what is required. */
export function meets<Letter>(
  { letter, at, mustStay, mustLeave, fewestCopies, mostCopies }: Requirement<Letter>,
  letters: ArrayLike<Letter>,
  start: number,
  length: number,
): boolean {
  if (letters[start + at] === letter ? mustLeave : mustStay) return false;
  let copies = 0;
  for (let place = start; place < start + length; place++) if (letters[place] === letter) copies++;
  return copies >= fewestCopies && copies <= mostCopies;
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
  if (!limitsGuesses(mode)) return undefined;
  const letters = tileLetters(word, language);
  const unmet = requirements(mode, board, language).filter((one) => !meets(one, letters, 0, letters.length));
  const moved = unmet.find(({ letter, at, mustStay }) => mustStay && letters[at] !== letter);
  if (moved) return `needs "${moved.letter}" as letter ${moved.at + 1}`;
  if (unmet.length === 0) return undefined;
  const { letter, at } = unmet[0];
  const own = unmet.filter((one) => one.letter === letter);
  const fewest = Math.max(...own.map((one) => one.fewestCopies));
  const most = Math.min(...own.map((one) => one.mostCopies));
  const copies = letters.filter((other) => other === letter).length;
  if (copies < fewest)
    return fewest === 1 ? `needs the letter "${letter}"` : `needs ${fewest} copies of "${letter}"`;
  if (most === 0) return `cannot have the letter "${letter}", which was grey`;
  if (copies > most) return `cannot have ${copies} copies of "${letter}", since one was grey`;
  return `cannot have "${letter}" as letter ${at + 1}, where it was not green`;
}
