// The rule that picks the word, the count and the date. docs/word-lists.md states it.
import { looksLikeNumber } from './counts.js';
import { looksLikeDate, WEEKDAY } from './dates.js';
import {
  bareWord,
  COUNT_NAME,
  type Column,
  columnsOf,
  givenColumn,
  holdsWord,
  most,
  preferring,
  type ReadOptions,
  soleColumn,
  type Table,
  WORD_NAME,
} from './table.js';
import { lengthsIn } from './text-table.js';

const OTHER_NUMBER_NAME = /rank|^id$|index|^no\.?$|^#$|^$|number|length|letters|date|year|day|puzzle|game/i;
const LABEL = new RegExp(`^(?:${WEEKDAY}|wordle|yes|no|true|false)$`, 'i');

const lengthsOf = ({ fields }: Column): number[] => [...lengthsIn([{ fields }])];

/** The columns that most rows fill with fields of one kind. */
export const columnsWith = (table: Table, test: (field: string) => boolean): Column[] =>
  columnsOf(table).filter(({ at }) => most(table.sample, ({ fields }) => test(fields[at] ?? '')));

/** Numbers of one length are the words of a game of digits, where no column has letters. */
export function wordColumns(table: Table): Column[] {
  const letters = columnsWith(table, holdsWord);
  if (letters.length > 0) return letters;
  const digits = columnsWith(table, (field) => /^\d{3,12}$/.test(bareWord(field)) && !looksLikeDate(field));
  return digits.filter(
    ({ name, fields }) =>
      !COUNT_NAME.test(name) && most(fields, (field) => field.length === fields[0].length),
  );
}

/** Under `isSecret`, messages show no words. */
export function wordColumn(table: Table, { column }: ReadOptions, isSecret = false): Column | undefined {
  if (column !== undefined) return givenColumn(table.name, columnsOf(table), column, '--column');
  const isNamed = ({ name, fields }: Column) => WORD_NAME.test(name) && fields.some(holdsWord);
  let columns = columnsOf(table).filter(isNamed);
  if (columns.length === 0) {
    columns = preferring(wordColumns(table), ({ name }) => WORD_NAME.test(name));
    columns = preferring(columns, ({ fields }) => !fields.every((field) => LABEL.test(bareWord(field))));
    columns = preferring(columns, ({ fields }) => new Set(fields).size * 2 > fields.length);
    columns = columns.filter(
      (other) =>
        lengthsOf(columns[0]).some((length) => lengthsOf(other).join() === `${length}`) ||
        other === columns[0],
    );
  }
  const shown = columns.map((column) => (isSecret ? { ...column, fields: [] } : column));
  return soleColumn(table.name, shown, 'words', 'Choose one with --column');
}

/** More than one, if the file does not say which. */
export function countColumns(table: Table, word: Column, { countColumn }: ReadOptions): Column[] {
  if (countColumn !== undefined)
    return [givenColumn(table.name, columnsOf(table), countColumn, '--count-column')];
  const named = columnsOf(table).filter(({ name }) => COUNT_NAME.test(name) && !OTHER_NUMBER_NAME.test(name));
  const numbersRows = ({ at, fields }: Column) =>
    at < word.at &&
    fields.every(
      (field, row) => row === 0 || Number.parseInt(field, 10) === Number.parseInt(fields[row - 1], 10) + 1,
    );
  const isCount = (column: Column) =>
    table.names.filter(Boolean).length > 1 ? !OTHER_NUMBER_NAME.test(column.name) : !numbersRows(column);
  const numbers = columnsWith(table, (field) => looksLikeNumber(field) && !looksLikeDate(field));
  return (named.length > 0 ? named : numbers.filter(isCount)).filter(({ at }) => at !== word.at);
}

export function dateColumn(table: Table): Column | undefined {
  const dated = columnsOf(table).filter(({ fields }) => fields.some(looksLikeDate));
  const columns = preferring(dated, ({ fields }) => most(fields, looksLikeDate));
  const named = preferring(
    preferring(columns, ({ name }) => /^(?:print_)?date$|^day$/i.test(name)),
    ({ name }) => /date/i.test(name),
  );
  const shown = named.map((column) => ({ ...column, fields: [] }));
  return soleColumn(table.name, shown, 'dates', 'Give the right one the header "date"');
}
