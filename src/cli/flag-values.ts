import { InvalidArgumentError } from 'commander';
import { DAY_FORMS, namedDay } from '../support/dates.js';
import { languageName, withCommas } from '../support/text.js';

/** A parser for a flag that takes a whole number in a range. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${withCommas(max)}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** The parser of `--top`. */
export function rowCount(text: string): number {
  if (text.toLowerCase() === 'all') return Number.POSITIVE_INFINITY;
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a whole number of 1 or more, or "all".');
}

/** The parser of a flag whose values add up. */
export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** The parser of a flag that takes items between commas, and may be repeated. */
export function commaList(text: string, earlier: string[] = []): string[] {
  const items = text.split(/[\s,;]+/).filter((item) => item !== '');
  if (items.length === 0) throw new InvalidArgumentError('Give one or more items, with commas between them.');
  return [...earlier, ...items];
}

export function calendarDate(text: string): string {
  const date = namedDay(text);
  if (date) return date;
  throw new InvalidArgumentError(`Give ${DAY_FORMS}.`);
}

export function languageCode(text: string): string {
  const [code] = text.trim().toLowerCase().split(/[-_]/);
  if (languageName(code)) return code;
  throw new InvalidArgumentError('Give a language code, such as en, fr, de or es.');
}

export const isAddress = (source: string): boolean => /^[a-z][\w+]+:\/\//i.test(source);

export const SOURCE_RULE = 'Give a file, or an http or https address without a user name.';

/** Whether `update` could take a list from it. */
export function isSource(text: string): boolean {
  if (!isAddress(text)) return text !== '';
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && !url.username;
}
