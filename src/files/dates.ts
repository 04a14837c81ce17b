import { dateOfDay, dayNumber, isDate } from '../support/dates.js';
import { preferring } from './fields.js';

export const MONTH =
  '(?:january|february|march|april|june|july|august|september|october|november|december|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)';
export const WEEKDAY = '(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?';
const [DAY, YEAR, GAP] = ['\\d\\d?(?:st|nd|rd|th)?', '(?:19|20)\\d\\d', '(?: of |[-/ ]|[.,] )'];
const TIME = /(?:T|,? (?:at )?)\d\d?:\d\d[\d:.]*(?:\s?[ap]m\b)?(?: ?(?:Z|UTC|GMT)\b)?(?: ?[+-]\d\d:?\d\d)?/;
const NAMED = `(?:${DAY}${GAP}?${MONTH}|${MONTH}${GAP}${DAY})`;
/** Fullest first, since "march" may be the answer beside the date. */
const SPELLINGS = [
  `(?:\\d{4}|\\d\\d?)[-/.](?:\\d\\d?|${MONTH})[-/.]\\d{1,4}|\\d\\d?\\. \\d\\d?\\. \\d{4}|${YEAR}[01]\\d[0-3]\\d`,
  `${NAMED}${GAP}?${YEAR}`,
  `${NAMED}${GAP}\\d\\d|${YEAR}${GAP}${MONTH}${GAP}${DAY}`,
  `${MONTH}${GAP}${DAY}|${DAY}${GAP}${MONTH}`,
].map((date) => RegExp(`(?<![\\w#/.])(${WEEKDAY}\\.?,? )?(${date})(?:${TIME.source})?(?!\\w|[-/.]\\d)`, 'i'));

/** The date in some text: all of it, its weekday, and the rest without its time. */
export const dateIn = (text: string): string[] =>
  (/\d\D|\D\d|\d{8}/.test(text) && SPELLINGS.find((date) => date.test(text))?.exec(text)) || [];
export const looksLikeDate = (field: string): boolean => dateIn(field)[0] === field.replace(/[:.]$/, '');
/** A spreadsheet counts days from 1899, and writes that number for a cell that has lost its format. */
export const isSerialDate = (field: string): boolean => /^4[4-9]\d{3}(?:[.,]\d+)?$/.test(field);

/** `YYYY-MM-DD`, if there is such a day. `order`, such as `dmy`, counts where the date does not show its own. */
function dayOf(field: string, order: string): string | undefined {
  if (isSerialDate(field)) return dateOfDay(dayNumber('1899-12-30') + Number.parseInt(field, 10));
  const text = looksLikeDate(field) ? dateIn(field)[2].replace(/^(\d{4})(\d\d)/, '$1-$2-') : '';
  const parts = text.match(/\d+|[a-z]{3,}/gi) ?? [];
  const own = /^\d{4}/.test(text) ? 'ymd' : ['mdy', 'dmy'][parts.findIndex((part) => /\D/.test(part))];
  const [y = '', m, d = ''] = [...'ymd'].map((part) => parts[(own ?? order).indexOf(part)]);
  const month = String(Number(m) || new Date(`${m} 1, 2000`).getMonth() + 1);
  const date = `${y.length === 2 ? '20' : ''}${y}-${month.padStart(2, '0')}-${d.padStart(2, '0')}`;
  return /^(?:19|20)/.test(date) && isDate(date) ? date : undefined;
}

/** A column's days, in each order of day, month and year that fits it best. */
export function readingsOf(column: string[]): (string | undefined)[][] {
  if (column.every((field) => field.startsWith('20') && isDate(field))) return [column];
  const readings = ['dmy', 'mdy', 'ymd'].map((order) => column.map((field) => dayOf(field, order)));
  const sizes = readings.map((dates) => dates.filter(Boolean).length);
  const best = readings.filter((_, at) => sizes[at] === Math.max(...sizes));
  // Dots put the day first in every country, and no such game is older than 2021.
  if (best[0] === readings[0] && column.some((field) => /^\d\d?\./.test(field))) return [best[0]];
  return preferring(best, (dates) => dates.every((date = '2021') => date >= '2021'));
}
