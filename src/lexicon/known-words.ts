import { MIN_LENGTH, PLAIN_LETTERS } from '../rules/word.js';
import { builtInWords, ENGLISH_LENGTHS, subtitleCount } from './built-in.js';
import { isEveryday, type Lexicon, wordId } from './lexicon.js';

/** About once in a million words of subtitles. */
export const FAMILIAR_COUNT = 50;

/** The endings of a plural or a third person, and what stands in their place in the plain word. */
const REGULAR_ENDINGS: [RegExp, string][] = [
  [/([^s])s$/, '$1'],
  [/(s|x|z|ch|sh|o)es$/, '$1'],
  [/ies$/, 'y'],
];

const isOftenHeard = (word: string): boolean =>
  word.length >= MIN_LENGTH && subtitleCount(word, word.length) >= FAMILIAR_COUNT;

const englishWords = new Map<number, string[]>();

function isKnownStem(word: string): boolean {
  const { length } = word;
  if (length < ENGLISH_LENGTHS.min) return isOftenHeard(word);
  const words =
    englishWords.get(length) ??
    builtInWords('english', 'answers', length).concat(builtInWords('english', 'common', length));
  englishWords.set(length, words);
  return words.includes(word);
}

/**
 * Whether people know the word: it is an everyday word, is often heard, or is the regular plural or third person of
 * a known word. Such forms are no everyday words only because they are never answers.
 */
export function isKnownWord(lexicon: Lexicon, word: string): boolean {
  if (isEveryday(lexicon, wordId(lexicon, word) ?? -1)) return true;
  if (!PLAIN_LETTERS.test(word)) return false;
  return (
    isOftenHeard(word) ||
    REGULAR_ENDINGS.some(([ending, stem]) => ending.test(word) && isKnownStem(word.replace(ending, stem)))
  );
}
