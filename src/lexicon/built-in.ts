import { readFileSync } from 'node:fs';
import { InputError } from '../support/errors.js';
import { dataPath } from '../support/paths.js';
import { firstNotBefore, type ListName } from './lexicon.js';

export const WORDLE_LENGTH = 5;

const readLines = (...parts: string[]): string[] =>
  readFileSync(dataPath(...parts), 'latin1')
    .trimEnd()
    .split('\n');

/** A part of a built-in list, sorted. */
export function builtInWords(
  list: ListName,
  part: 'answers' | 'guesses' | 'common',
  length: number,
): string[] {
  if (length !== WORDLE_LENGTH) {
    throw new InputError(
      `The ${list} list has words of ${WORDLE_LENGTH} letters, not ${length}. Check the word, or give your own list with --answers FILE.`,
    );
  }
  return readLines(list, `${part}.txt`);
}

const frequencyLines = new Map<number, string[]>();

/** How often a word of plain letters comes in 51 million words of film subtitles. */
export function subtitleCount(word: string, length: number): number {
  const lines = frequencyLines.get(length) ?? readLines('frequencies', `${length}.txt`);
  frequencyLines.set(length, lines);
  const line = lines[firstNotBefore(lines, word)];
  return line?.startsWith(`${word}\t`) ? Number(line.slice(word.length + 1)) : 0;
}
