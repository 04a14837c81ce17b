// No screen volunteers a slur. All that is printed for people passes through `discreet`; data does not.
import { type Lexicon, wordId } from '../../lexicon/lexicon.js';
import { isSlur, masked } from '../../lexicon/slurs.js';

/** A colour code, or a word that is no part of a path. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code ends in a letter, right before a word
const TOKENS = /\x1b\[[\d;]*m|[/\\]?[A-Za-zÀ-ɏ]+[/\\]?/g;

let words: Lexicon | undefined;
const ownTexts = process.argv.slice(2);

/** Masking starts once a game's words are known, and only in English. */
export function maskSlursOf(lexicon: Lexicon): void {
  words = (lexicon.language ?? 'en').split('-')[0] === 'en' ? lexicon : undefined;
}

/** The player's own words are shown as they are: those of the command line, and those of this text. */
export function spare(text: string): string {
  ownTexts.push(text);
  return text;
}

/** Whether a word is a slur that is neither a listed answer nor the player's own. */
export const isUnwelcome = (word: string): boolean =>
  words !== undefined &&
  isSlur(word) &&
  !words.isAnswer[wordId(words, word) ?? -1] &&
  !ownTexts.some((text) => new RegExp(`(?<![a-z])${word}(?![a-z])`, 'i').test(text));

/** Text with such words masked. Its layout stays the same. */
export const discreet = (text: string): string =>
  words ? text.replace(TOKENS, (token) => (isUnwelcome(token) ? masked(token) : token)) : text;
