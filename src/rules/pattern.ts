import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';
import { type Language, normalizeWord, tileLetters } from './word.js';

/** One tile a letter: `b` absent, `y` present elsewhere, `g` correct. */
export type Pattern = string;

/** Tiles as numbers, which are also their digits in a pattern's code. */
export const GREY = 0;
const YELLOW = 1;
export const GREEN = 2;
const TILES = 'byg';

export const tileNumbers = (pattern: Pattern): number[] => Array.from(pattern, (tile) => TILES.indexOf(tile));

export const patternFromTiles = (tiles: ArrayLike<number>): Pattern =>
  Array.from(tiles, (tile) => TILES[tile]).join('');

/**
 * The rule that colours a row: greens first, then a yellow for each spare copy, from the left. `guess` and `secret` are
 * where the two words start in `codes`. `spareCopies` has a 0 for each code, before and after. The environment calls this
 * millions of times a second, so it allocates nothing and turns comparisons into numbers in place of branches.
 */
export function colourTiles(
  codes: Int16Array,
  guess: number,
  secret: number,
  tiles: Int8Array,
  spareCopies: Uint16Array,
): void {
  const { length } = tiles;
  for (let at = 0; at < length; at++) {
    const isGreen = Number(codes[guess + at] === codes[secret + at]);
    tiles[at] = isGreen * GREEN;
    spareCopies[codes[secret + at]] += 1 - isGreen;
  }
  for (let at = 0; at < length; at++) {
    const letter = codes[guess + at];
    const isYellow = Number(tiles[at] === GREY) & Number(spareCopies[letter] > 0);
    tiles[at] += isYellow * YELLOW;
    spareCopies[letter] -= isYellow;
  }
  for (let at = 0; at < length; at++) spareCopies[codes[secret + at]] = 0;
}

/** The tiles that the game shows for `guess` when the answer is `secret`. */
export function feedback(guess: string, secret: string, language: Language): Pattern {
  const played = tileLetters(normalizeWord(guess, language), language);
  const hidden = tileLetters(normalizeWord(secret, language), language);
  if (played.length !== hidden.length) {
    throw new InputError(`${quoted(guess)} and ${quoted(secret)} differ in length. Use words of one length.`);
  }
  const letters = [...played, ...hidden];
  const codes = new Int16Array(letters.map((letter) => letters.indexOf(letter)));
  const tiles = new Int8Array(played.length);
  colourTiles(codes, 0, played.length, tiles, new Uint16Array(letters.length));
  return patternFromTiles(tiles);
}

export const winningPattern = (length: number): Pattern => 'g'.repeat(length);

export const isWin = (pattern: Pattern): boolean => pattern === winningPattern(pattern.length);

/** The pattern as a number in base 3, first tile lowest, as the kernels compute it. */
export function patternCode(pattern: Pattern): number {
  return tileNumbers(pattern).reduceRight((code, tile) => code * 3 + tile, 0);
}

export function patternFromCode(code: number, length: number): Pattern {
  let pattern = '';
  for (let rest = code; pattern.length < length; rest = Math.floor(rest / 3)) pattern += TILES[rest % 3];
  return pattern;
}
