import { isWord, normalizeWord } from '../../game/word.js';
import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import type { Entry } from '../word-list.js';

/** A column is given by its name, or by its number from 1. */
export interface ReadOptions {
  column?: string | number;
  countColumn?: string | number;
  encoding?: string;
}

export interface Row {
  fields: string[];
  line?: number;
}

/** What a file of any format becomes. */
export interface Table {
  name: string;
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

export const SAMPLE_ROWS = 40;
const MAX_COLUMNS = 100;

export const WORD_NAME = /^(?:word(?:s| ?list)?|answers?|guess(?:es)?|solutions?|secrets?):?$/i;
export const COUNT_NAME = /count|freq|weight|occurr|prob|^(?:n|total|uses):?$/i;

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

export interface Column {
  at: number;
  name: string;
  /** Its filled fields in the sample. */
  fields: string[];
}

export function columnsOf({ names, sample }: Pick<Table, 'names' | 'sample'>): Column[] {
  const width = Math.min(MAX_COLUMNS, Math.max(names.length, ...sample.map((row) => row.fields.length)));
  const fieldsAt = (at: number) => sample.map((row) => row.fields[at]).filter(Boolean);
  return Array.from({ length: width }, (_, at) => ({ at, name: names[at] ?? '', fields: fieldsAt(at) }));
}

const label = ({ at, name, fields }: Column): string =>
  `${name ? quoted(name) : `column ${at + 1}`}${fields[0] ? ` (such as ${quoted(fields[0])})` : ''}`;

export const isNamed = (name: string, wanted: string | number | undefined): boolean =>
  name.toLowerCase() === String(wanted).trim().toLowerCase();

/** The column that `flag` gave. */
export function givenColumn(name: string, columns: Column[], wanted: string | number, flag: string): Column {
  const column = columns.find((column) => isNamed(column.name, wanted)) ?? columns[Number(wanted) - 1];
  if (column) return column;
  const choice = columns.map((column) => label({ ...column, fields: [] })).join(', ') || 'its columns';
  throw new InputError(`${name} has no column ${quoted(String(wanted))}. Give ${flag} one of ${choice}.`);
}

export function soleColumn(name: string, columns: Column[], what: string, fix: string): Column | undefined {
  if (columns.length < 2) return columns[0];
  throw new InputError(`${name}: the ${what} could be in ${columns.map(label).join(' or in ')}. ${fix}.`);
}
