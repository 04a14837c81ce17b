import type { Entry } from '../lexicon/word-list.js';
import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';

export const COUNT_NAME = /count(?!r|y)|freq|weight|occurr|prob|^(?:n|total|uses):?$/i;
/** What programs write in place of a number. */
export const NO_NUMBER = /^(?:[-–—]|#?n\/?a|null|none|nan)$/i;
/** `1,234` and `1.234` are a thousand or so in one country, and a little over one in the next. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

const withoutSpacing = (text = ''): string => text.replace(/[\s'’_]|%$/g, '');
export const looksLikeNumber = (text: string): boolean =>
  /^[#+-]?(?:[.,]?\d[\d.,]*(?:e[+-]?\d+)?|inf(?:inity)?)$/i.test(withoutSpacing(text));

/** Undefined where the column does not show it. JSON, which has no delimiter, has a decimal point. */
function hasDecimalComma(numbers: string[], delimiter?: string): boolean | undefined {
  const proof = numbers.find((one) => /[.,]/.test(one) && !AMBIGUOUS.test(one) && looksLikeNumber(one));
  if (proof) return /^[^,]*,[^.,]*$|\..*\./.test(proof);
  const open = numbers.filter((number) => AMBIGUOUS.test(number));
  // Only ratios matter, so when every count has the mark, both readings agree.
  if (!delimiter || open.length === numbers.length || open[0]?.includes(delimiter)) return false;
  // No spreadsheet writes a decimal mark before exactly three digits in some rows, and none in the rest.
  if (open.length > 1 && !numbers.some((number) => /^\d{4}/.test(number))) return open[0].includes('.');
}

/** Reads a column of counts in any country's style. A missing count is 0, and a wrong or unclear one NaN. */
export function countsOf(entries: readonly Entry[], delimiter?: string): number[] {
  const numbers = entries.map(({ count }) => withoutSpacing(count).replace(NO_NUMBER, ''));
  const isComma = hasDecimalComma(numbers, delimiter);
  const thousands = isComma ? /\.(?=\d{2,3}\b)/g : /,(?=\d{2,3}\b)/g;
  return numbers.map((number) => {
    const count = Number(number.replace(thousands, '').replace(isComma ? ',' : '.', '.'));
    return count >= 0 && count < Infinity && (isComma !== undefined || !AMBIGUOUS.test(number)) ? count : NaN;
  });
}

export function checkedCounts(name: string, entries: readonly Entry[], delimiter?: string): number[] {
  const counts = countsOf(entries, delimiter);
  if (!counts.some(Number.isNaN)) return counts;
  const { text, line, count = '' } = entries[counts.findIndex(Number.isNaN)];
  const place = `${name}, ${line ? `line ${line}` : quoted(text)}: the count ${quoted(count)}`;
  if (!AMBIGUOUS.test(count)) throw new InputError(`${place} is not a number of 0 or more. Correct it.`);
  throw new InputError(`${place} may be thousands or a decimal. Leave out the mark, or add a last 0.`);
}
