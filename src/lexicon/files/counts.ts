import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import type { Entry } from '../word-list.js';

type Mark = '.' | ',';

const NO_COUNT = /^(?:|-|n\/?a|null|none|nan)$/i;
const PLAIN_NUMBER = /^\+?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
/** `1,234` and `1.234` are a thousand or so in one country, and a little over one in the next. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

const withoutSpacing = (text = ''): string => text.replace(/[\s'’_]|%$/g, '');

/** What programs write in place of a number. */
export const marksNoCount = (text: string): boolean =>
  text !== '' && (NO_COUNT.test(text) || /^-?inf(?:inity)?$/i.test(text));

export const looksLikeNumber = (text: string): boolean =>
  /^[+-]?[.,]?\d[\d.,]*(?:e[+-]?\d+)?$/i.test(withoutSpacing(text));

const otherMark = (mark: string): Mark => (mark === '.' ? ',' : '.');

/** The decimal mark that this number alone proves. */
function provenMark(number: string): Mark | undefined {
  const marks = number.match(/[.,]/g);
  if (!marks || AMBIGUOUS.test(number) || !looksLikeNumber(number)) return undefined;
  const last = marks[marks.length - 1];
  return marks.length > 1 && marks[0] === last ? otherMark(last) : last === '.' ? '.' : ',';
}

const place = (name: string, { text, line }: Entry): string =>
  line ? `${name}, line ${line}` : `${name}, ${quoted(text)}`;

function decimalMark(name: string, delimiter: string, entries: readonly Entry[]): Mark {
  const numbers = entries.map((entry) => withoutSpacing(entry.count));
  const proven = numbers.map(provenMark).find(Boolean);
  if (proven) return proven;
  const unclear = numbers.findIndex((number) => AMBIGUOUS.test(number));
  // Only ratios matter, so when every count has the mark, both readings agree.
  if (unclear < 0 || numbers.every((number) => AMBIGUOUS.test(number))) return '.';
  // Where commas split the cells, a comma in a number is not the decimal mark.
  if (delimiter === ',' && numbers[unclear].includes(',')) return '.';
  // No spreadsheet writes a decimal mark before exactly three digits in some rows, and none in the rest.
  if (
    numbers.filter((number) => AMBIGUOUS.test(number)).length > 1 &&
    !numbers.some((number) => /^\d{4}/.test(number))
  ) {
    return otherMark(numbers[unclear].includes(',') ? ',' : '.');
  }
  throw new InputError(
    `${place(name, entries[unclear])}: the count ${quoted(numbers[unclear])} may be thousands or a decimal. Write counts without thousands separators, and decimals with another number of digits.`,
  );
}

/** Reads a column of counts in any country's style. A missing count is 0. */
export function countReader(name: string, delimiter: string): (entries: readonly Entry[]) => number[] {
  return (entries) => {
    const mark = decimalMark(name, delimiter, entries);
    return entries.map((entry) => {
      const written = withoutSpacing(entry.count);
      if (NO_COUNT.test(written)) return 0;
      const number = written
        .replace(new RegExp(`[${otherMark(mark)}](?=\\d{2,3}\\b)`, 'g'), '')
        .replace(mark, '.');
      if (PLAIN_NUMBER.test(number) && Number.isFinite(Number(number))) return Number(number);
      throw new InputError(
        `${place(name, entry)}: the count ${quoted(entry.count ?? '')} is not a number of 0 or more. Correct it.`,
      );
    });
  };
}
