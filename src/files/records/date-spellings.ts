// The ways in which a date is written.
import { compile } from 'date-and-time';

/**
 * To read another spelling, add a line made of the `PARTS` below. A slash stands for `/`, `-` or `.`,
 * and a space for any gap, as in `4th of March, 2026` or `04-Mar-26`.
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

export const MONTH =
  '(?:january|february|march|april|june|july|august|september|october|november|december|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)';
export const WEEKDAY = '(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?';
export const YEAR = '(?:19|20)\\d\\d';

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
  ' ': '(?: of |[-/ .]| ?[.,]? |(?<=[a-z])|(?=[a-z]))',
};
const NOT_WITHIN_A_WORD = '(?<![\\w#/.])';
/** Nothing more of a word or a number follows, though a time may. */
const ENDS_THERE = '(?=T\\d|(?!\\w|[-/.]\\d))';
const FIELD = /Y+|M+|D+/g;
const FIELD_OR_GAP = /Y+|M+|D+|[/ ]/g;

export interface Spelling {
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

/** An expression is slow the first time that it runs, so only those that could match are tried. */
export function spellingsToTry(text: string): Spelling[] {
  if (!/\d/.test(text)) return [];
  return ANY_MONTH.test(text) ? PREPARED : NUMERIC;
}
