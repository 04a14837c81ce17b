// The rule that picks the word, the count and the date. docs/word-lists.md states it.
import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import { looksLikeNumber } from './counts.js';
import { looksLikeDate, WEEKDAY } from './dates.js';
import {
  COUNT_NAME,
  holdsWord,
  lengthsIn,
  most,
  preferring,
  type Reading,
  type Table,
  WORD_NAME,
} from './table.js';

/** `fields` are its filled fields in the sample. */
export type Column = { at: number; name: string; fields: string[] };

const MAX_COLUMNS = 100;
const OTHER_NUMBER_NAME = /rank|^(?:id|key|no\.?|#)$|index|number|length|letters|date|year|day|puzzle|game/i;
const LABEL = new RegExp(`^(?:${WEEKDAY}|wordle|yes|no|true|false)\\W*$`, 'i');

export function columnsOf({ names, sample }: Table): Column[] {
  const length = Math.min(MAX_COLUMNS, Math.max(names.length, ...sample.map((row) => row.fields.length)));
  const fieldsAt = (at: number) => sample.map((row) => row.fields[at]).filter(Boolean);
  return Array.from({ length }, (_, at) => ({ at, name: names[at] ?? '', fields: fieldsAt(at) }));
}

/** The columns that most rows fill with fields of one kind. */
export const columnsWith = (table: Table, test: (field: string) => unknown): Column[] =>
  columnsOf(table).filter(({ at }) => most(table.sample, ({ fields }) => test(fields[at] ?? '')));

const label = ({ at, name }: Column): string => (name ? quoted(name) : `column ${at + 1}`);
const withExample = (column: Column): string =>
  `${label(column)} (such as ${quoted(column.fields[0] ?? '')})`;

export function givenColumn(
  file: Reading,
  option: 'column' | 'countColumn',
  columns: Column[],
  fits: (field: string) => unknown,
) {
  const [flag, wanted] = [
    option === 'column' ? '--column' : '--count-column',
    [file[option] ?? []].flat().map(String),
  ];
  const column = wanted
    .map(
      (given) =>
        columns.find(({ name }) => name.toLowerCase() === given.trim().toLowerCase()) ??
        columns[Number(given) - 1],
    )
    .find((column) => column && (!file.isShared || column.fields.some(fits)));
  if (column || wanted.length === 0) return column;
  const lack = `${file.name} has no column ${wanted.map((given) => quoted(given)).join(' or ')}`;
  if (!file.isShared) throw new InputError(`${lack}. Give ${flag} ${columns.map(label).join(' or ')}.`);
  file.notes.push(`${lack} for ${flag}, so it is read without that flag.`);
}

export function refuseRivals(name: string, columns: Column[], what: string, fix: string, show = label): void {
  if (columns.length < 2) return;
  throw new InputError(`${name}: the ${what} could be in ${columns.map(show).join(' or in ')}. ${fix}.`);
}

/** Where no column has letters, numbers of one length are the words of a game of digits. */
export function wordColumns(table: Table): Column[] {
  const letters = columnsWith(table, holdsWord);
  if (letters.length > 0) return letters;
  // Beside dates, a shorter number is the puzzle's.
  const digits = columnsWith(table, looksLikeDate).length > 0 ? /^\d{5,7}$/ : /^\d{3,12}$/;
  return columnsWith(table, (field) => digits.test(field)).filter(
    ({ name, fields }) => !COUNT_NAME.test(name) && most(fields, ({ length }) => length === fields[0].length),
  );
}

export const givenWords = (table: Table): Column | undefined =>
  givenColumn(
    table,
    'column',
    columnsOf(table),
    (field) => holdsWord(field) || wordColumns(table).some(({ fields }) => fields.includes(field)),
  );

/** Under `isSecret`, messages show no words. */
export function wordColumn(table: Table, isSecret = false): Column | undefined {
  let columns = preferring(wordColumns(table), ({ fields }) => !fields.every((field) => LABEL.test(field)));
  columns = preferring(columns, ({ fields }) => new Set(fields).size * 2 > fields.length);
  const lengths = columns.map((column) => [...lengthsIn([column])].sort().join());
  columns = columns.filter((_, at) => at === 0 || (lengths[at] === lengths[0] && !lengths[0].includes(',')));
  const named = columnsOf(table).filter(({ name, fields }) => WORD_NAME.test(name) && fields.some(holdsWord));
  if (named.length > 0)
    columns = preferring(named, ({ fields }) => !fields.every((field) => LABEL.test(field)));
  refuseRivals(table.name, columns, 'words', 'Choose one with --column', isSecret ? label : withExample);
  return columns[0];
}

/** `check` fails if the file does not say which column it is. That matters only once the counts are used. */
export function countColumn(table: Table, word: Column, given?: Column) {
  const numbersRows = ({ at, fields }: Column) =>
    at < word.at && new Set(fields.map((field, row) => Number.parseInt(field, 10) - row)).size === 1;
  const isCount = (column: Column) =>
    column.at !== word.at &&
    !OTHER_NUMBER_NAME.test(column.name) &&
    (column.name || !(table.names.filter(Boolean).length > 1 || numbersRows(column)));
  let columns = columnsOf(table).filter((column) => COUNT_NAME.test(column.name) && isCount(column));
  if (columns.length === 0)
    columns = columnsWith(table, (field) => looksLikeNumber(field) && !looksLikeDate(field)).filter(isCount);
  if (given) columns = [given];
  const check = () =>
    refuseRivals(table.name, columns, 'counts', 'Choose one with --count-column', withExample);
  return { at: columns[0]?.at ?? -1, check };
}

export function dateColumn(table: Table): Column | undefined {
  let columns = columnsOf(table).filter(({ fields }) => fields.some(looksLikeDate));
  columns = preferring(columns, ({ fields }) => most(fields, looksLikeDate));
  for (const header of [/date|day/i, /^date$/i])
    columns = preferring(columns, ({ name }) => header.test(name));
  refuseRivals(table.name, columns, 'dates', 'Give the right one the header "date"');
  return columns[0];
}
