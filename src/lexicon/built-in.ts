import { readFileSync } from 'node:fs';
import { InputError } from '../support/errors.js';
import { dataPath } from '../support/paths.js';
import { firstNotBefore, type ListName } from './lexicon.js';

export const WORDLE_LENGTH = 5;
export const ENGLISH_LENGTHS = { min: 4, max: 11 };

const readLines = (...parts: string[]): string[] =>
  readFileSync(dataPath(...parts), 'latin1')
    .trimEnd()
    .split('\n');

const ENGLISH_RANGE = `${ENGLISH_LENGTHS.min} to ${ENGLISH_LENGTHS.max}`;

/** The list for words of this length, when the user names none. */
export const defaultList = (length: number): ListName => (length === WORDLE_LENGTH ? 'nyt' : 'english');

function folderOf(list: ListName, length: number): string[] {
  const isEnglishLength = length >= ENGLISH_LENGTHS.min && length <= ENGLISH_LENGTHS.max;
  if (list === 'english' && isEnglishLength) return [list, String(length)];
  if (list !== 'english' && length === WORDLE_LENGTH) return [list];
  const fix = isEnglishLength ? 'use --list english' : 'give your own list with --answers FILE';
  throw new InputError(
    `The ${list} list has words of ${list === 'english' ? ENGLISH_RANGE : WORDLE_LENGTH} letters, not ${length}. Check the word, or ${fix}.`,
  );
}

/** A part of a built-in list, sorted. Each length has files of its own, so only one is read. */
export const builtInWords = (
  list: ListName,
  part: 'answers' | 'guesses' | 'common',
  length: number,
): string[] => readLines(...folderOf(list, length), `${part}.txt`);

const frequencyLines = new Map<number, string[]>();

/** How often a word of plain letters comes in 51 million words of film subtitles. */
export function subtitleCount(word: string, length: number): number {
  const lines = frequencyLines.get(length) ?? readLines('frequencies', `${length}.txt`);
  frequencyLines.set(length, lines);
  const line = lines[firstNotBefore(lines, word)];
  return line?.startsWith(`${word}\t`) ? Number(line.slice(word.length + 1)) : 0;
}
