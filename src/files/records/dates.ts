// The spellings of dates.
import { compile, parse } from 'date-and-time';
import { parser as twoDigitYears } from 'date-and-time/plugins/two-digit-year';
import { dateOfDay, dayNumber } from '../../support/dates.js';
import { preferring } from '../../support/lists.js';

/**
 * To read another spelling, add a line. A slash stands for `/`, `-` or `.`, and a space for any gap, as in
 * `4th of March, 2026` or `04-Mar-26`. A weekday may come before a date, and a time after it.
 * The fullest come first, since "march" may be the answer beside a date.
 */
const SPELLINGS = [
  'YYYY/M/D',
  'D/M/YYYY',
  'M/D/YYYY',
  'D/M/YY',
  'M/D/YY',
  'YY/M/D',
  'YYYYMMDD',
  'YYYY年M月D日',
  'D MMM YYYY',
  'MMM D YYYY',
  'D MMM YY',
  'MMM D YY',
  'YYYY MMM D',
  // Without a year, a date gives no day. These keep it from passing for a word and a number.
  'MMM D',
  'D MMM',
];

const MONTH =
  '(?:january|february|march|april|june|july|august|september|october|november|december|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)';
const WEEKDAY = '(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?';
const YEAR = '(?:19|20)\\d\\d';

/** What each part of a spelling looks like. A group is what the library reads. */
const PARTS: Record<string, string> = {
  YYYY: `(${YEAR})`,
  YY: '(\\d\\d)',
  MMM: `(${MONTH})`,
  MM: '([01]\\d)',
  M: '(\\d\\d?)',
  DD: '([0-3]\\d)',
  D: '(\\d\\d?)(?:st|nd|rd|th)?',
  '/': '(?:[-/]|\\. ?)',
  // Letters and digits need no gap between them: 04MAR2026.
  ' ': '(?: of |[-/ .]|[.,] |(?<=[a-z])|(?=[a-z]))',
};
const NOT_WITHIN_A_WORD = '(?<![\\w#/.])';
/** Nothing more of a word or a number follows, though a time may. */
const ENDS_THERE = '(?=T\\d|(?!\\w|[-/.]\\d))';
const FIELD = /Y+|M+|D+/g;
const FIELD_OR_GAP = /Y+|M+|D+|[/ ]/g;

interface Spelling {
  pattern: RegExp;
  /** Its fields alone, for the library. */
  format: ReturnType<typeof compile>;
  /** Such as `DMY`. */
  order: string;
  namesMonth: boolean;
}

function prepare(spelling: string): Spelling {
  const date = spelling.replace(FIELD_OR_GAP, (part) => PARTS[part]);
  const fields = spelling.match(FIELD) ?? [];
  return {
    pattern: new RegExp(`${NOT_WITHIN_A_WORD}${date}${ENDS_THERE}`, 'i'),
    format: compile(fields.join(' ')),
    order: fields.map((field) => field[0]).join(''),
    namesMonth: spelling.includes('MMM'),
  };
}

const PREPARED = SPELLINGS.map(prepare);
const NUMERIC = PREPARED.filter(({ namesMonth }) => !namesMonth);
const ANY_MONTH = new RegExp(MONTH, 'i');
const WEEKDAY_BEFORE = new RegExp(`\\b${WEEKDAY}\\.?,? $`, 'i');
const CLOCK = /^(?:T|,? (?:at )?)\d\d?:\d\d[\d:.]*(?:\s?[ap]m\b)?/;
const TIME_ZONE = /(?: ?(?:Z|UTC|GMT)\b)?(?: ?[+-]\d\d:?\d\d)?/;
const TIME_AFTER = new RegExp(CLOCK.source + TIME_ZONE.source, 'i');
const WEEKDAY_ALONE = new RegExp(`^${WEEKDAY}[.,:]?$`, 'i');
const MONTH_ALONE = new RegExp(`^${MONTH} ${YEAR}:?$`, 'i');
/** A spreadsheet counts days from 1899, and writes that number for a cell that has lost its format. */
const SERIAL_DATE = /^4[4-9]\d{3}(?:[.,]\d+)?$/;
const SERIAL_START = dayNumber('1899-12-30');
/** `4.3.2026` */
const DOTTED = /^\d\d?\./;
const ORDERS = ['DMY', 'MDY', 'YMD'];
const FIRST_YEAR_OF_WORDLE = '2021';

export const isWeekday = (cell: string): boolean => WEEKDAY_ALONE.test(cell);

/** `March 2025`, as above that month's answers. */
export const isMonthHeading = (text: string): boolean => MONTH_ALONE.test(text);

export const isSerialDate = (cell: string): boolean => SERIAL_DATE.test(cell);

/** An expression is slow the first time that it runs, so only those that could match are tried. */
function spellingsToTry(text: string): Spelling[] {
  if (!/\d/.test(text)) return [];
  return ANY_MONTH.test(text) ? PREPARED : NUMERIC;
}

/** The date that a spelling finds in some text, with its weekday and its time. */
function findSpelled({ pattern }: Spelling, text: string): string | undefined {
  const found = pattern.exec(text);
  if (!found) return undefined;
  const [weekday = ''] = WEEKDAY_BEFORE.exec(text.slice(0, found.index)) ?? [];
  const [time = ''] = TIME_AFTER.exec(text.slice(found.index + found[0].length)) ?? [];
  return weekday + found[0] + time;
}

/** The date somewhere in a line. */
export function findDate(line: string): string | undefined {
  const spelling = spellingsToTry(line).find(({ pattern }) => pattern.test(line));
  return spelling && findSpelled(spelling, line);
}

/** Those that make a date of the whole cell, but for a closing dot or colon. */
function spellingsThatFit(cell: string): Spelling[] {
  const text = cell.replace(/[:.]$/, '');
  return spellingsToTry(text).filter((spelling) => findSpelled(spelling, text) === text);
}

/** True also of a day that the calendar lacks, so that a message can name it. */
export const holdsDate = (cell: string): boolean => spellingsThatFit(cell).length > 0;

export const isWithoutYear = (cell: string): boolean =>
  spellingsThatFit(cell).some(({ order }) => !order.includes('Y'));

/** `YYYY-MM-DD`, if the cell has its year and the calendar has the day. */
function readAs({ pattern, format, order }: Spelling, cell: string): string | undefined {
  if (!order.includes('Y')) return undefined;
  const [, ...fields] = pattern.exec(cell) ?? [];
  // The library knows a month by its first three letters.
  const text = fields.map((field) => (Number(field) ? field : field.slice(0, 3))).join(' ');
  const date = parse(text, format, { timeZone: 'UTC', ignoreCase: true, plugins: [twoDigitYears] });
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString().slice(0, 10);
}

/** A cell's day in each of `ORDERS`. A date with only one spelling shows its own order. */
function daysByOrder(cell: string): (string | undefined)[] {
  if (isSerialDate(cell)) return ORDERS.map(() => dateOfDay(SERIAL_START + Number.parseInt(cell, 10)));
  const fitting = spellingsThatFit(cell);
  const days = fitting.map((spelling) => readAs(spelling, cell));
  return ORDERS.map(
    (order) => days[fitting.length === 1 ? 0 : fitting.findIndex((one) => one.order === order)],
  );
}

/** A column's days, in each order of day, month and year that fits the most of its cells. */
export function columnReadings(cells: string[]): (string | undefined)[][] {
  const days = cells.map(daysByOrder);
  const readings = ORDERS.map((_, order) => days.map((byOrder) => byOrder[order]));
  const sizes = readings.map((reading) => reading.filter(Boolean).length);
  const best = readings.filter((_, at) => sizes[at] === Math.max(...sizes));
  const [dayFirst] = readings;
  // Dots put the day first in every country.
  if (best.includes(dayFirst) && cells.some((cell) => DOTTED.test(cell))) return [dayFirst];
  return preferring(best, (reading) => reading.every((day) => !day || day >= FIRST_YEAR_OF_WORDLE));
}
