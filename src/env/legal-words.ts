import type { Dice } from '../support/random.js';
import { ABSENT, CORRECT } from './encoding.js';
import type { Setup } from './setup.js';

/** Rows laid end to end: each cell's letter code, and its tile. */
export interface Cells {
  readonly guesses: ArrayLike<number>;
  readonly board: ArrayLike<number>;
}

/** In place of a row's first cell: no row restricts the next guess. */
export const NO_HINTS = -1;

/**
 * Hard mode on letter codes, without allocating. `row` is the first cell of the last row played:
 * that row kept the hints of all before it, so it alone decides.
 */
export function isLegal({ codes, length }: Setup, word: number, { guesses, board }: Cells, row: number) {
  if (row === NO_HINTS) return true;
  const start = word * length;
  for (let at = 0; at < length; at++) {
    if (board[row + at] === ABSENT) continue;
    const letter = guesses[row + at];
    if (board[row + at] === CORRECT && codes[start + at] !== letter) return false;
    let spareCopies = 0;
    for (let other = 0; other < length; other++) {
      if (codes[start + other] === letter) spareCopies++;
      if (guesses[row + other] === letter && board[row + other] !== ABSENT) spareCopies--;
    }
    if (spareCopies < 0) return false;
  }
  return true;
}

export function fillMask(setup: Setup, cells: Cells, row: number, mask: Uint8Array): Uint8Array {
  if (row === NO_HINTS) return mask.fill(1);
  for (let word = 0; word < setup.words.length; word++) mask[word] = isLegal(setup, word, cells, row) ? 1 : 0;
  return mask;
}

/** Each legal word is as likely as any other. The secret is always legal, so the loop ends. */
export function sampleLegal(setup: Setup, cells: Cells, row: number, dice: Dice, game: number): number {
  for (;;) {
    const word = dice.below(game, setup.words.length);
    if (isLegal(setup, word, cells, row)) return word;
  }
}
