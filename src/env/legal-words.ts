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
const ANYWHERE = -1;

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

/**
 * All legal words at once, as `isLegal` finds them one by one. Each hint has a bit for every word, set
 * where the word uses it, so a mask is a few ANDs of short arrays.
 */
export class Masks {
  /** The 32-bit numbers of one mask. */
  readonly size: number;
  private readonly hints = new Map<number, Int32Array>();
  private readonly scratch: Int32Array;

  constructor(private readonly setup: Setup) {
    this.size = Math.ceil(setup.words.length / 32);
    this.scratch = new Int32Array(this.size);
  }

  /** A byte for each word. */
  fill(cells: Cells, row: number, mask: Uint8Array): Uint8Array {
    if (row === NO_HINTS) return mask.fill(1);
    const bits = this.pack(cells, row, this.scratch);
    for (let word = 0; word < this.setup.words.length; word++) mask[word] = (bits[word >> 5] >> word) & 1;
    return mask;
  }

  /** A bit for each word, lowest first. */
  pack({ guesses, board }: Cells, row: number, bits: Int32Array): Int32Array {
    const { length } = this.setup;
    bits.fill(-1);
    for (let at = 0; at < length; at++) {
      if (board[row + at] === ABSENT) continue;
      const letter = guesses[row + at];
      let copies = 0;
      for (let other = 0; other < length; other++)
        if (guesses[row + other] === letter && board[row + other] !== ABSENT) copies++;
      const users = this.wordsWith(letter, copies, board[row + at] === CORRECT ? at : ANYWHERE);
      for (let part = 0; part < bits.length; part++) bits[part] &= users[part];
    }
    return bits;
  }

  private wordsWith(letter: number, copies: number, place: number): Int32Array {
    const { codes, length, words } = this.setup;
    const key = (letter * (length + 1) + copies) * (length + 1) + place + 1;
    const known = this.hints.get(key);
    if (known) return known;
    const bits = new Int32Array(this.size);
    for (let word = 0; word < words.length; word++) {
      if (place !== ANYWHERE && codes[word * length + place] !== letter) continue;
      let found = 0;
      for (let at = 0; at < length; at++) if (codes[word * length + at] === letter) found++;
      if (found >= copies) bits[word >> 5] |= 1 << word;
    }
    this.hints.set(key, bits);
    return bits;
  }
}

/** Each legal word is as likely as any other. The secret is always legal, so the loop ends. */
export function sampleLegal(setup: Setup, cells: Cells, row: number, dice: Dice, game: number): number {
  for (;;) {
    const word = dice.below(game, setup.words.length);
    if (isLegal(setup, word, cells, row)) return word;
  }
}
