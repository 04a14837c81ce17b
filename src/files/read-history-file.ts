// No message here shows a word or a skipped line: it could spoil an answer.
import { isDigits, isWord, normalizeWord } from '../game/word.js';
import { InputError } from '../support/errors.js';
import { counted, quoted } from '../support/text.js';
import { isSerialDate, looksLikeDate, readingsOf } from './dates.js';
import { bareWord, most, placeOf, preferring } from './fields.js';
import { readBytes, sourceName, textOf } from './read-text.js';
import { type ReadOptions, type Table, tableOf } from './table.js';

const NO_DAY = 'is not a day of the calendar with its year, in the order of the other dates';

/** Each row with its date, if it has one, and the place of that among its fields. */
export function datedRows({ name, columns, rows, sole }: Table) {
  const isDate = columns.some(({ fields }) => fields.some(looksLikeDate)) ? looksLikeDate : isSerialDate;
  let found = columns.filter(({ fields }) => fields.some(isDate));
  found = preferring(found, ({ fields }) => most(fields, isDate));
  for (const header of [/date|day/i, /^date$/i]) found = preferring(found, ({ name }) => header.test(name));
  const [at, all] = [sole(found, 'dates', 'Give the right one the header "date"')?.at, [...rows()]];
  const [dates, others = dates] = readingsOf(all.map(({ fields }) => fields[at] ?? ''));
  return all.map((row, index) => {
    const [field = '', date, other] = [row.fields[at], dates[index], others[index]];
    if (date === other && (date || !/\d/.test(field))) return { ...row, date, at };
    const shown = looksLikeDate(field) ? quoted(field) : 'the date';
    const flaw = date && other ? `may be ${date} or ${other}` : NO_DAY;
    throw new InputError(`${name}, ${placeOf(row, index)}: ${shown} ${flaw}. Write dates as YYYY-MM-DD.`);
  });
}

/** Reads past answers from any file with a date and a word a record. */
export function historyFromBytes(bytes: Buffer, name: string, options: ReadOptions = {}) {
  const { text, notes } = textOf(bytes, name, options);
  const table = tableOf(text, { name, notes, isSecret: true }, options);
  notes.push(...table.heading.map(({ line }) => `${name}: skipped line ${line}, as a header.`));
  const rows = datedRows(table);
  const words = rows.some(({ date }) => date) ? table.words() : [];
  const column = table.given('`column`', table.isWord) ?? table.sole(words, 'words');
  const wordIn = (fields: string[]) => normalizeWord(bareWord(fields[column?.at]), options);
  const all = rows.map(({ date = '', fields, line }) => ({ date, word: wordIn(fields), line }));
  const days = all.filter(({ date, word }) => date && (isWord(word) || isDigits(word)));
  if (days.length === 0) throw new InputError(`${name} has no dated words. Write lines as YYYY-MM-DD word.`);
  const first = all.findIndex((day, at) => day !== days[at]);
  const lack = `${counted(all.length - days.length, 'record')} without a date and a word`;
  if (first >= 0) notes.push(`${name}: skipped ${lack}, ${placeOf(all[first], first)} first.`);
  return { name, notes, days };
}

export const readHistoryFile = (path: string, flag: string, options?: ReadOptions) =>
  historyFromBytes(readBytes(path, flag), sourceName(path), options);
