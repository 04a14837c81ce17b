import { readFileSync } from 'node:fs';
import { fingerprint } from '../lexicon/fingerprint.js';
import type { Mode } from '../rules/mode.js';
import { wordCost } from '../search/costs.js';
import type { Position } from '../solver/position.js';
import { dataPath } from '../support/paths.js';
import { counted, withCommas } from '../support/text.js';
import type { OptimalWords } from './optimal.js';
import { isPlainWord } from './ties.js';

export const BOOK_FILE = 'opening-book.json';

/** What one run of `openers --exact` found. */
export interface BookWord {
  word: string;
  total: number;
  /** The openers that the run settled, most promising first. The word is proven only if that is all. */
  covered: number;
  openers: number;
}

export interface BookEntry extends BookWord {
  /** The flags of that run, for people to read. The fingerprint is what matches. */
  flags: string;
  fingerprint: string;
  mode: Mode;
  maxGuesses: number;
  /** The best everyday word, where the best of all is not one. */
  everyday?: BookWord;
}

export interface Book {
  version: 1;
  entries: BookEntry[];
}

/** The book's entry for an empty board, if it has one for just these words and rules. */
function entryFor({ game: { lexicon, mode, maxGuesses } }: Position): BookEntry | undefined {
  if (lexicon.weights) return undefined;
  const book: Book = JSON.parse(readFileSync(dataPath(BOOK_FILE), 'utf8'));
  return book.entries.find(
    (entry) =>
      entry.mode === mode && entry.maxGuesses === maxGuesses && entry.fingerprint === fingerprint(lexicon),
  );
}

/** The position is an empty board. */
export function fromBook(position: Position): OptimalWords | undefined {
  const entry = entryFor(position);
  if (!entry) return undefined;
  const [optimal, everyday] = [entry, entry.everyday ?? entry].map(({ word, total, covered, openers }) =>
    wordCost(position, word, { objective: 'guesses', cost: total, proven: covered === openers }),
  );
  const openers = counted(entry.openers, 'opener');
  const scope = optimal.proven
    ? `proved it against all ${openers}`
    : `covered the ${withCommas(entry.covered)} most promising of ${openers}, so it is the best known`;
  const note = `The optimal word is from the opening book, whose run ${scope}.`;
  // The same lists, given as files, come without their everyday words.
  return { optimal, everyday: isPlainWord(position, everyday.word) ? everyday : undefined, notes: [note] };
}
