import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import type { Entry } from '../word-list.js';

/** What programs write in place of a number. */
export const NO_COUNT = /^(?:-|#?n\/?a|null|none|nan)$/i;
const PLAIN_NUMBER = /^\+?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
/** `1,234` and `1.234` are a thousand or so in one country, and a little over one in the next. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

const withoutSpacing = (text = ''): string => text.replace(/[\s'’_]|%$/g, '');
const otherMark = (mark: string): string => (mark === '.' ? ',' : '.');
const place = (name: string, { text, line }: Entry) => `${name}, ${line ? `line ${line}` : quoted(text)}`;

export const looksLikeNumber = (text: string): boolean =>
  /^[+-]?(?:[.,]?\d[\d.,]*(?:e[+-]?\d+)?|inf(?:inity)?)$/i.test(withoutSpacing(text));

function decimalMark(name: string, delimiter: string, entries: readonly Entry[]): string {
  const numbers = entries.map((entry) => withoutSpacing(entry.count));
  const proof = numbers.find(
    (number) => /[.,]/.test(number) && !AMBIGUOUS.test(number) && looksLikeNumber(number),
  );
  const [last, before] = [...(proof?.match(/[.,]/g) ?? [])].reverse();
  if (last) return last === before ? otherMark(last) : last;
  const unclear = numbers.filter((number) => AMBIGUOUS.test(number));
  // Only ratios matter, so when every count has the mark, both readings agree.
  if (unclear.length === 0 || unclear.length === numbers.length) return '.';
  const mark = unclear[0].includes(',') ? ',' : '.';
  // No spreadsheet writes a decimal mark before exactly three digits in some rows, and none in the rest.
  const isThousands = unclear.length > 1 && !numbers.some((number) => /^\d{4}/.test(number));
  if (isThousands || mark === delimiter) return otherMark(mark);
  throw new InputError(
    `${place(name, entries[numbers.indexOf(unclear[0])])}: the count ${quoted(unclear[0])} may be thousands or a decimal. Write counts without thousands separators, and decimals with another number of digits.`,
  );
}

/** Reads a column of counts in any country's style. A missing count is 0. */
export function readCounts(name: string, delimiter: string, entries: readonly Entry[]): number[] {
  const mark = decimalMark(name, delimiter, entries);
  const thousands = new RegExp(`[${otherMark(mark)}](?=\\d{2,3}\\b)`, 'g');
  return entries.map((entry) => {
    const written = withoutSpacing(entry.count);
    if (written === '' || NO_COUNT.test(written)) return 0;
    const number = written.replace(thousands, '').replace(mark, '.');
    if (PLAIN_NUMBER.test(number) && Number.isFinite(Number(number))) return Number(number);
    throw new InputError(
      `${place(name, entry)}: the count ${quoted(entry.count ?? '')} is not a number of 0 or more. Correct it.`,
    );
  });
}
