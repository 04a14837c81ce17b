import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';
import { type Language, normalizeWord, tileLetters } from './word.js';

/** One tile a letter: `b` absent, `y` present elsewhere, `g` correct. */
export type Pattern = string;

/** A tile's digit in a pattern's code is its place here. */
const TILES = 'byg';

/** The tiles that the game shows for `guess` when the answer is `secret`. */
export function feedback(guess: string, secret: string, language: Language): Pattern {
  const played = tileLetters(normalizeWord(guess, language), language);
  const hidden = tileLetters(normalizeWord(secret, language), language);
  if (played.length !== hidden.length) {
    throw new InputError(`${quoted(guess)} and ${quoted(secret)} differ in length. Use words of one length.`);
  }
  const unmatched = hidden.filter((letter, at) => letter !== played[at]);
  return played
    .map((letter, at) => {
      if (letter === hidden[at]) return 'g';
      const copy = unmatched.indexOf(letter);
      if (copy < 0) return 'b';
      unmatched.splice(copy, 1);
      return 'y';
    })
    .join('');
}

export const winningPattern = (length: number): Pattern => 'g'.repeat(length);

export const isWin = (pattern: Pattern): boolean => pattern === winningPattern(pattern.length);

/** The pattern as a number in base 3, first tile lowest, as the kernels compute it. */
export function patternCode(pattern: Pattern): number {
  return [...pattern].reduceRight((code, tile) => code * 3 + TILES.indexOf(tile), 0);
}

export function patternFromCode(code: number, length: number): Pattern {
  let pattern = '';
  for (let rest = code; pattern.length < length; rest = Math.floor(rest / 3)) pattern += TILES[rest % 3];
  return pattern;
}
