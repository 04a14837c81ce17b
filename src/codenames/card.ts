import { isWord, normalizeWord } from '../rules/word.js';
import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';

export const ROLES = ['own', 'opponent', 'neutral', 'assassin'] as const;
export type Role = (typeof ROLES)[number];

export interface Card {
  word: string;
  role: Role;
}

export const MAX_WORD_LENGTH = 60;
const MAX_BOARD_WORDS = 100;

/** The words of a card such as "ice cream" or "yo-yo". */
export const cardParts = (card: string): string[] => card.split(/[\s'’.-]+/).filter((part) => part !== '');

/** A spelling for comparisons, without case, accents or spaces: people type "cafe" for "Café". */
export function folded(text: string): string {
  const plain = cardParts(normalizeWord(text)).join('');
  if (/^[a-z]*$/.test(plain)) return plain;
  const unaccented = plain.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  return unaccented.replaceAll('ß', 'ss').replaceAll('œ', 'oe').replaceAll('æ', 'ae');
}

/** The one spelling of what a user or a model typed. */
export const tidied = (text: string): string => normalizeWord(text.trim().replace(/\s+/g, ' '));

export function isCardWord(word: string): boolean {
  const parts = cardParts(word);
  return (
    word.length <= MAX_WORD_LENGTH &&
    parts.length > 0 &&
    parts.every((part) => isWord(part.replace(/\d/g, 'a')))
  );
}

/** Validates the lists that make up one board, each under the name of its flag. */
export function parseBoardWords<Flag extends string>(
  lists: Record<Flag, readonly string[]>,
): Record<Flag, string[]> {
  const flagOfWord = new Map<string, string>();
  const parse = (text: string, flag: string): string => {
    const word = tidied(text);
    if (!isCardWord(word)) {
      throw new InputError(
        `\`${flag}\`: ${quoted(text)} is not a word. Give words, with commas between them.`,
      );
    }
    const earlier = flagOfWord.get(word);
    if (earlier) {
      const where = earlier === flag ? `twice in \`${flag}\`` : `in both \`${earlier}\` and \`${flag}\``;
      throw new InputError(`${quoted(word)} is ${where}. Give each word once.`);
    }
    if (flagOfWord.set(word, flag).size > MAX_BOARD_WORDS) {
      throw new InputError(`The board has more than ${MAX_BOARD_WORDS} words. Give only those on the table.`);
    }
    return word;
  };
  const parsed = Object.entries<readonly string[]>(lists).map(([flag, texts]) => [
    flag,
    texts.map((text) => parse(text, flag)),
  ]);
  return Object.fromEntries(parsed);
}

/** The words that typed text may mean: the one it spells, or else all that start with it. */
export function wordsMatching(text: string, words: readonly string[]): string[] {
  const typed = folded(text);
  const tests: ((word: string) => boolean)[] = [
    (word) => word === tidied(text),
    (word) => folded(word) === typed,
    (word) => typed !== '' && folded(word).startsWith(typed),
  ];
  return tests.map((test) => words.filter(test)).find((matches) => matches.length > 0) ?? [];
}
