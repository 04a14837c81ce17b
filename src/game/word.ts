import { InputError } from '../support/errors.js';
import { counted, quoted } from '../support/text.js';

export const MIN_LENGTH = 3;
export const MAX_LENGTH = 12;

// Tried first everywhere: the Unicode tables behind the other expressions are slow to load.
const PLAIN_LETTERS = /^[a-z]+$/;
const LETTER = /\P{M}\p{M}*/gu;
const WORD = /^(?:\p{L}\p{M}*)+$/u;

/** The one spelling of a word: lower case, composed, and with a single form of the Greek sigma. */
export function normalizeWord(text: string): string {
  const lower = text.toLowerCase();
  return PLAIN_LETTERS.test(lower) ? lower : lower.normalize('NFC').replaceAll('ς', 'σ');
}

/** Whether normalized text is made of letters alone, in any alphabet. */
export function isWord(text: string): boolean {
  return PLAIN_LETTERS.test(text) || WORD.test(text);
}

/** In some games the symbols are digits. A word never mixes them with letters: that is a typo. */
export const isDigits = (text: string): boolean => /^\d+$/.test(text);

/** A letter is a character with the accents that follow it. */
export function lettersOf(word: string): string[] {
  return PLAIN_LETTERS.test(word) ? word.split('') : (word.match(LETTER) ?? []);
}

export function lengthOf(word: string): number {
  return PLAIN_LETTERS.test(word) ? word.length : lettersOf(word).length;
}

/** Validates a word that a user gave. `where` opens the message, such as `Row 2` or `--opener`. */
export function parseWord(text: string, where: string, length?: number): string {
  const word = normalizeWord(text.trim());
  if (!isWord(word) && !isDigits(word))
    throw new InputError(`${where}: ${quoted(text)} is not a word. Use letters only.`);
  const actual = lengthOf(word);
  const fits = length === undefined ? actual >= MIN_LENGTH && actual <= MAX_LENGTH : actual === length;
  if (!fits) {
    const wanted = length ?? `${MIN_LENGTH} to ${MAX_LENGTH}`;
    throw new InputError(
      `${where}: ${quoted(word)} has ${counted(actual, 'letter')}. Use a word of ${wanted} letters.`,
    );
  }
  return word;
}
