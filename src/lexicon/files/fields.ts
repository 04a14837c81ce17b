import { isWord, lengthOf, normalizeWord } from '../../game/word.js';
import type { Entry } from '../word-list.js';

export type Row = { fields: string[]; line?: number };
export type Test = (field: string) => unknown;

/** What a file of any format becomes. */
export interface Records {
  /** The header's names, or the JSON keys. */
  names: string[];
  /** The titles and the header above the rows. */
  heading: Row[];
  /** The first rows, by which columns are judged. */
  sample: Row[];
  /** Lazy, so that an oversized list is refused before all of it is read. */
  rows(): Iterable<Row>;
  /** Text only: all that could be a word or a number, whatever its column. */
  tokens?(): Iterable<Entry>;
  delimiter: string;
}

export const WORD_NAME = /^(?:word(?:s| ?list)?|answers?|guess(?:es)?|solutions?|secrets?):?$/i;

export const most = <Item>(items: readonly Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length * 2 > items.length;

/** The items that pass, or all if none does. */
export const preferring = <Item>(items: Item[], test: (item: Item) => unknown): Item[] =>
  items.some(test) ? items.filter(test) : items;

/** What is left of a field without the quotes, brackets, bullets and numbering around it. */
export function bareWord(field = ''): string {
  if (/^[a-zA-Z]+$/.test(field)) return field;
  const visible = field.replace(/[\u00ad\u200b-\u200f\u2060]/g, '');
  return visible.replace(/^(?:\d+[.)]|[\s'"`‘’“”«»[(*•])+|[\s'"`‘’“”«»\]).*:]{1,20}$/g, '');
}

export const holdsWord = (field: string): boolean => isWord(normalizeWord(bareWord(field)));

export const placeOf = (name: string, { line }: { line?: number }, at: number): string =>
  `${name}, ${line ? `line ${line}` : `item ${at + 1}`}`;

export const wordsOf = ({ fields }: Row): string[] => fields.join(' ').split(/\s+/).filter(holdsWord);

export const lengthsIn = (rows: Row[]): Set<number> =>
  new Set(rows.flatMap(wordsOf).map((word) => lengthOf(normalizeWord(bareWord(word)))));
