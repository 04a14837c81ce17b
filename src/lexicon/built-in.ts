import { readFileSync } from 'node:fs';
import { InputError } from '../support/errors.js';
import { dataPath } from '../support/paths.js';
import type { ListName } from './lexicon.js';

export const WORDLE_LENGTH = 5;
export const ENGLISH_LENGTHS = { min: 4, max: 11 };

export const readLines = (...parts: string[]): string[] =>
  readFileSync(dataPath(...parts), 'latin1')
    .trimEnd()
    .split('\n');

const ENGLISH_RANGE = `${ENGLISH_LENGTHS.min} to ${ENGLISH_LENGTHS.max}`;

/** The list for words of this length, when the user names none. */
export const defaultList = (length: number): ListName => (length === WORDLE_LENGTH ? 'nyt' : 'english');

/** @throws {InputError} if the list has no words of this length. */
export function listFolder(list: ListName, length: number): string[] {
  const isEnglishLength = length >= ENGLISH_LENGTHS.min && length <= ENGLISH_LENGTHS.max;
  if (list === 'english' && isEnglishLength) return [list, String(length)];
  if (list !== 'english' && length === WORDLE_LENGTH) return [list === 'today' ? 'nyt' : list];
  const fix = isEnglishLength ? 'use `list: english`' : 'give your own list with `answers`';
  throw new InputError(
    `The ${list} list has words of ${list === 'english' ? ENGLISH_RANGE : WORDLE_LENGTH} letters, not ${length}. Check the word, or ${fix}.`,
  );
}

/** A part of a built-in list, sorted. Each length has files of its own, so only one is read. */
export const builtInWords = (
  list: ListName,
  part: 'answers' | 'guesses' | 'common',
  length: number,
): string[] => readLines(...listFolder(list, length), `${part}.txt`);

const frequencyTexts = new Map<number, string>();

function frequencyText(length: number): string {
  const text = frequencyTexts.get(length) ?? readFileSync(dataPath('frequencies', `${length}.txt`), 'latin1');
  frequencyTexts.set(length, text);
  return text;
}

/** As `subtitleCount` for many words, in one walk through both lists. */
export function subtitleCounts(words: readonly string[], length: number): Float64Array {
  const lines = frequencyText(length).split('\n');
  const counts = new Float64Array(words.length);
  for (let id = 0, at = 0; id < words.length; id++) {
    const word = words[id];
    // Other letters may put the words in another order than the lines.
    if (word > words[id + 1]) return Float64Array.from(words, (other) => subtitleCount(other, length));
    while (at < lines.length - 1 && lines[at] < word) at++;
    if (lines[at].startsWith(word)) counts[id] = Number(lines[at].slice(length));
  }
  return counts;
}

/** How often a word of plain letters comes in 51 million words of film subtitles. */
export function subtitleCount(word: string, length: number): number {
  const text = frequencyText(length);
  // A binary search in the sorted text: a call looks up a few words, and splitting it would cost more.
  for (let low = 0, high = text.length; low < high; ) {
    const start = text.lastIndexOf('\n', ((low + high) >>> 1) - 1) + 1;
    const end = text.indexOf('\n', start);
    const found = text.slice(start, start + length);
    if (found === word) return Number(text.slice(start + length, end));
    if (found < word) low = end + 1;
    else high = start;
  }
  return 0;
}
