import { isWord, letterCount } from '../game/word.js';

export type Row = { fields: string[]; line?: number };
export type Test = (field: string) => unknown;
/** What a file of any format becomes. Its columns are judged by `sample`, the first rows below the heading. */
export interface Records {
  names: string[];
  heading: Row[];
  sample: Row[];
  delimiter?: string;
  /** Lazy, so that an oversized list is refused early. Under `isLoose`, each word of a text is a row. */
  rows(isLoose?: boolean): Iterable<Row>;
}

export const most = <Item>(items: readonly Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length * 2 > items.length;
/** The items that pass, or all if none does. */
export const preferring = <Item>(items: Item[], test: (item: Item) => unknown): Item[] =>
  items.some(test) ? items.filter(test) : items;
export const placeOf = ({ line }: Partial<Row>, at: number) => (line ? `line ${line}` : `item ${at + 1}`);

export const WORD_NAME = /^(?:word(?:s| ?list)?|answers?|guess(?:es)?|solutions?|secrets?):?$/i;
/** The quotes, brackets, bullets and numbering around a word. */
const TRIMMINGS = /^(?:\d+[.)]|[\s'"`‘’“”«»[(*•])+|[\s'"`‘’“”«»\]).*:]{1,20}$/g;
export const bareWord = (field = ''): string =>
  /^[a-z]+$/i.test(field) ? field : field.replace(/\p{Cf}/gu, '').replace(TRIMMINGS, '');
export const holdsWord = (field: string): boolean => isWord(bareWord(field));
export const wordLengths = ({ fields }: Row): number[] =>
  fields.join(' ').split(/\s+/).map(bareWord).filter(isWord).map(letterCount);
export const isOneLength = (rows: Row[]): boolean => new Set(rows.flatMap(wordLengths)).size === 1;
