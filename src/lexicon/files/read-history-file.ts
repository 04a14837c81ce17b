// No message here shows a word or a skipped line: it could spoil an answer.

import { isDigits, isWord, normalizeWord } from '../../game/word.js';
import { InputError } from '../../support/errors.js';
import { readBytes, sourceName } from '../../support/read-text.js';
import { counted } from '../../support/text.js';
import type { History } from '../history.js';
import { dateColumn, givenWords, wordColumn } from './columns.js';
import { readDates, WEEKDAY } from './dates.js';
import { tableOf } from './read-word-file.js';
import { bareWord, placeOf, type ReadOptions } from './table.js';

function datedTable(bytes: Buffer, name: string, given: ReadOptions) {
  const { table, notes } = tableOf(bytes, name, given);
  notes.push(...table.heading.map(({ line }) => `${name}: skipped line ${line}, as a header.`));
  const at = dateColumn(table)?.at ?? -1;
  const rows = [...table.rows()];
  const dates = readDates(
    name,
    rows.map(({ fields, line }) => ({ text: fields[at] ?? '', line })),
  );
  return { table, notes, at, rows: rows.map((row, index) => ({ ...row, date: dates[index] })) };
}

/** Reads past answers from any file with a date and a word a record. */
export function historyFromBytes(
  bytes: Buffer,
  name: string,
  given: ReadOptions = {},
): History & { days: { line?: number }[] } {
  const { table, notes, rows } = datedTable(bytes, name, given);
  const at = (givenWords(table) ?? wordColumn(table, true))?.at ?? -1;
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

/** Records such as a journal's, each with its date, if it has one, and its other fields split at spaces. */
export function readDatedRecords(path: string, flag: string, options: ReadOptions = {}) {
  const { table, notes, rows, at } = datedTable(readBytes(path, flag), sourceName(path), options);
  const isWeekday = new RegExp(`^${WEEKDAY}$`, 'i');
  const records = rows.map(({ date, fields, line }): { date?: string; fields: string[]; line?: number } => {
    const others = fields.filter(
      (field, place) => !date || !(place === at || (place < at && isWeekday.test(field))),
    );
    return { date, fields: others.flatMap((field) => field.split(/\s+/)).filter(Boolean), line };
  });
  return { name: table.name, notes, records };
}
