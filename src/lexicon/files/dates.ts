import { dateOfDay } from '../../support/dates.js';
import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import { placeOf, preferring } from './fields.js';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const MONTH = `(?:${MONTHS.join('|')}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)`;
export const WEEKDAY = '(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?';
const [DAY, YEAR, GAP] = ['\\d\\d?(?:st|nd|rd|th)?', '(?:19|20)\\d\\d', '(?: of |[-/ ]|[.,] )'];
const TIME =
  '(?:(?:T|,? (?:at )?)\\d\\d?:\\d\\d[\\d:.]*(?:\\s?[ap]m\\b)?(?: ?(?:Z|UTC|GMT)\\b)?(?: ?[+-]\\d\\d:?\\d\\d)?)?';
const NAMED = `(?:${DAY}${GAP}?${MONTH}|${MONTH}${GAP}${DAY})`;
/** Fullest first, since "march" may be the answer beside the date. */
const SPELLINGS = [
  `(?:\\d{4}|\\d\\d?)[-/.](?:\\d\\d?|${MONTH})[-/.]\\d{1,4}|\\d\\d?\\. \\d\\d?\\. \\d{4}|${YEAR}[01]\\d[0-3]\\d`,
  `${NAMED}${GAP}?${YEAR}`,
  `${NAMED}${GAP}\\d\\d|${YEAR}${GAP}${MONTH}${GAP}${DAY}`,
  `${MONTH}${GAP}${DAY}|${DAY}${GAP}${MONTH}`,
].map((date) => new RegExp(`(?<![\\w#/.])(${WEEKDAY}\\.?,? )?(${date})${TIME}(?!\\w|[-/.]\\d)`, 'i'));

/** Makes a line's date one token, without its time. A weekday before a comma stays: it may be a column. */
export function withJoinedDate(text: string): string {
  const spelling = /\d/.test(text) && SPELLINGS.find((date) => date.test(text));
  const joined = (_: string, weekday = '', date = '') =>
    (weekday.includes(',') ? weekday : '') + date.replaceAll('. ', '.').replace(/,? (?:of )?/g, '-');
  return spelling ? text.replace(spelling, joined) : text;
}

export const looksLikeDate = (field: string): boolean =>
  /\d/.test(field) &&
  SPELLINGS.some((date) => date.exec(field)?.[0].length === field.replace(/[:.]$/, '').length);

/** A spreadsheet counts days from 1899, and writes that number for a cell that has lost its format. */
export const isSerialDate = (field: string): boolean => /^4[4-9]\d{3}(?:[.,]\d+)?$/.test(field);
const SERIAL_OF_1970 = 25_569;

type Order = 'dmy' | 'mdy' | 'ymd';

/** `YYYY-MM-DD`, if there is such a day. `order` matters only where the date does not show its own. */
function dateIn(field: string, order: Order): string | undefined {
  if (isSerialDate(field)) return dateOfDay(Number.parseInt(field, 10) - SERIAL_OF_1970);
  if (!looksLikeDate(field)) return undefined;
  const text = withJoinedDate(field)
    .toLowerCase()
    .replace(/^.*, /, '')
    .replace(/^(\d{4})(\d\d)(\d\d)/, '$1-$2-$3');
  const parts = text.replace(/(?<=\d)(?:st|nd|rd|th)/, '').match(/\d+|[a-z]+/g) ?? [];
  const named = parts.findIndex((part) => /^[a-z]/.test(part));
  const own = parts[0]?.length === 4 && named !== 0 ? 'ymd' : (['mdy', 'dmy'][named] ?? order);
  const [y, m, d] = [...'ymd'].map((part) => parts[own.indexOf(part)]);
  if (parts.length !== 3 || !/^(?:19|20)?\d\d$/.test(y)) return undefined;
  const month = Number(m) || MONTHS.findIndex((name) => name.startsWith(m)) + 1;
  const date = new Date(Date.UTC(Number(y.padStart(4, '20')), month - 1, Number(d)));
  return date.getUTCMonth() === month - 1 && Number(d) < 32 ? date.toISOString().slice(0, 10) : undefined;
}

/** Reads a column of dates, which as a whole decides the order of day and month. */
export function readDates(name: string, column: { text: string; line?: number }[]): (string | undefined)[] {
  const readings = (['dmy', 'mdy', 'ymd'] as const).map((order) =>
    column.map(({ text }) => dateIn(text, order)),
  );
  const sizes = readings.map((dates) => dates.filter(Boolean).length);
  let best = readings.filter((_, at) => sizes[at] === Math.max(...sizes));
  // Dots put the day first in every country, and no such game is older than 2021.
  best = preferring(
    best,
    (dates) => dates === readings[0] && column.some(({ text }) => /^\d\d?\./.test(text)),
  );
  best = preferring(best, (dates) => dates.every((date = '2021') => date >= '2021'));
  const [dates, other = dates] = best;
  column.forEach((entry, at) => {
    if (dates[at] === other[at] && (dates[at] || !/\d/.test(entry.text))) return;
    // What is no date may hold an answer, so it is not shown.
    const shown = looksLikeDate(entry.text) ? quoted(entry.text) : 'the date';
    const flaw =
      dates[at] && other[at]
        ? `may be ${dates[at]} or ${other[at]}`
        : 'is not a day of the calendar with its year, in the order of the other dates';
    throw new InputError(`${placeOf(name, entry, at)}: ${shown} ${flaw}. Write dates as YYYY-MM-DD.`);
  });
  return dates;
}
