import { normalizeWord, tileLetters } from '../rules/word.js';
import { quoted } from '../support/text.js';
import { InvalidWordError } from './errors.js';

export const UNUSED = -1;

export const A_TO_Z: readonly string[] = Object.freeze([...'abcdefghijklmnopqrstuvwxyz']);

/** `apple` becomes 0 15 15 11 4. For a list with letters beyond a to z, pass the environment's `letters`. */
export function encodeWord(word: string, letters: readonly string[] = A_TO_Z): number[] {
  return tileLetters(normalizeWord(word), {}).map((letter) => {
    const code = letters.indexOf(letter);
    if (code >= 0) return code;
    throw new InvalidWordError(
      `${quoted(word)} has ${quoted(letter)}, which has no code. Use letters from ${quoted(letters.join(''), 100)}.`,
    );
  });
}

/** The inverse of `encodeWord`. */
export function decodeWord(codes: ArrayLike<number>, letters: readonly string[] = A_TO_Z): string {
  return Array.from(codes, (code) => {
    if (Number.isInteger(code) && code >= 0 && code < letters.length) return letters[code];
    throw new InvalidWordError(
      `${typeof code === 'number' ? code : `A value of type ${typeof code}`} is no letter's code. Use whole numbers from 0 to ${letters.length - 1}.`,
    );
  }).join('');
}
