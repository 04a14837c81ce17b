import { readFileSync } from 'node:fs';
import { fingerprint } from '../lexicon/fingerprint.js';
import type { Position } from '../solver/position.js';
import { dataPath } from '../support/paths.js';

export const BOOK_FILE = 'opening-book.json';

/** What one run of `openers --exact` found. */
export interface BookEntry {
  /** The flags of that run, for people to read. The fingerprint is what matches. */
  flags: string;
  fingerprint: string;
  hard: boolean;
  maxGuesses: number;
  word: string;
  total: number;
  /** The openers that the run settled, most promising first. The word is proven only if that is all. */
  covered: number;
  openers: number;
}

export interface Book {
  version: 1;
  entries: BookEntry[];
}

export const isProven = (entry: BookEntry): boolean => entry.covered === entry.openers;

/** The book's entry for an empty board, if it has one for just these words and rules. */
export function bookEntryFor({
  rules: { lexicon, hard, maxGuesses },
  board,
}: Position): BookEntry | undefined {
  if (board.length > 0) return undefined;
  const book: Book = JSON.parse(readFileSync(dataPath(BOOK_FILE), 'utf8'));
  return book.entries.find(
    (entry) =>
      entry.hard === hard && entry.maxGuesses === maxGuesses && entry.fingerprint === fingerprint(lexicon),
  );
}
