import type { Board } from './board.js';
import { type Language, tileLetters } from './word.js';

/** All that hard mode asks of a guess. Grey letters may return, and a yellow may stay where it was. */
export interface Requirements {
  /** Letters that must stay in place. */
  readonly greens: readonly { readonly at: number; readonly letter: string }[];
  /** How often each letter must appear: the most times it was coloured in one row. */
  readonly copies: ReadonlyMap<string, number>;
}

export function requirementsOf(board: Board, language: Language): Requirements {
  const greens: { at: number; letter: string }[] = [];
  const copies = new Map<string, number>();
  for (const { guess, pattern } of board) {
    const coloured = new Map<string, number>();
    tileLetters(guess, language).forEach((letter, at) => {
      if (pattern[at] === 'g') greens.push({ at, letter });
      if (pattern[at] !== 'b') coloured.set(letter, (coloured.get(letter) ?? 0) + 1);
    });
    for (const [letter, count] of coloured) copies.set(letter, Math.max(count, copies.get(letter) ?? 0));
  }
  return { greens, copies };
}

/** Why hard mode refuses `word` after `board`, as words to follow "it", or undefined if it is legal. */
export function hardModeViolation(board: Board, word: string, language: Language): string | undefined {
  const { greens, copies } = requirementsOf(board, language);
  const letters = tileLetters(word, language);
  for (const { at, letter } of greens) {
    if (letters[at] !== letter) return `needs "${letter}" as letter ${at + 1}`;
  }
  for (const [letter, count] of copies) {
    if (letters.filter((other) => other === letter).length < count) {
      return count === 1 ? `needs the letter "${letter}"` : `needs ${count} copies of "${letter}"`;
    }
  }
  return undefined;
}
