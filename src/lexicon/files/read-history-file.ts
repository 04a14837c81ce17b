// No message here shows a word or a skipped line: it could spoil an answer.

import { isDigits, isWord, normalizeWord } from '../../game/word.js';
import { InputError } from '../../support/errors.js';
import { readBytes, sourceName, textOf } from '../../support/read-text.js';
import { counted } from '../../support/text.js';
import { readDates, WEEKDAY } from './dates.js';
import { bareWord, placeOf } from './fields.js';
import { type ReadOptions, Table } from './table.js';

function datedTable(bytes: Buffer, name: string, given: ReadOptions) {
  const { text, notes } = textOf(bytes, name, given);
  const table = new Table({ name, text, notes }, given);
  notes.push(...table.records.heading.map(({ line }) => `${name}: skipped line ${line}, as a header.`));
  const [at, rows] = [table.dates()?.at ?? -1, [...table.records.rows()]];
  const cells = rows.map(({ fields, line }) => ({ text: fields[at] ?? '', line }));
  const dates = readDates(name, cells);
  return { table, notes, at, rows: rows.map((row, index) => ({ ...row, date: dates[index] })) };
}

/** Reads past answers from any file with a date and a word a record. */
export function historyFromBytes(bytes: Buffer, name: string, given: ReadOptions = {}) {
  const { table, notes, rows } = datedTable(bytes, name, given);
  const at =
    (rows.some(({ date }) => date) ? (table.givenWords() ?? table.words(true)) : undefined)?.at ?? -1;
  const skipped: string[] = [];
  const days = rows.flatMap(({ date, fields, line }, index) => {
    const word = normalizeWord(bareWord(fields[at]), given);
    if (date && (isWord(word) || isDigits(word))) return { date, word, line };
    skipped.push(placeOf('', { line }, index));
    return [];
  });
  if (days.length === 0)
    throw new InputError(
      `${name} has no dated words. Put a date and a word on each line, the date as YYYY-MM-DD.`,
    );
  if (skipped.length > 0)
    notes.push(
      `${name}: skipped ${counted(skipped.length, 'record')} without a date and a word${skipped[0]} first.`,
    );
  return { name, notes, days };
}

export const readHistoryFile = (path: string, flag: string, options?: ReadOptions) =>
  historyFromBytes(readBytes(path, flag), sourceName(path), options);

export type DatedRecord = { date?: string; fields: string[]; line?: number };

/** Records such as a journal's, each with its date, if it has one, and its other fields split at spaces. */
export function datedRecords(bytes: Buffer, name: string) {
  const { table, rows, at } = datedTable(bytes, name, {});
  const isWeekday = new RegExp(`^${WEEKDAY}$`, 'i');
  const records = rows.map(({ date, fields, line }): DatedRecord => {
    const others = fields.filter(
      (field, place) => !date || !(place === at || (place < at && isWeekday.test(field))),
    );
    return { date, fields: others.flatMap((field) => field.split(/\s+/)).filter(Boolean), line };
  });
  return { heading: table.records.heading, records };
}
