// Which column holds the counts of a list, and what they are in any country's style.
import type { Entry } from '../../lexicon/word-list.js';
import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import { bareNumber, holdsNumber, isMissing } from '../records/cells.js';
import { holdsDate } from '../records/dates.js';
import type { FileColumn, FileTable } from '../table.js';
import { isNameFor } from './column-names.js';

type DecimalMark = '.' | ',';

/** `1,234` and `1.234` are a thousand or so in one country, and a little over one in the next. */
const EITHER_MARK = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** Its last mark is its only comma, or it has two dots. */
const SHOWS_DECIMAL_COMMA = /^[^,]*,[^.,]*$|\..*\./;
const UNMARKED_THOUSANDS = /^\d{4}/;
/** By the decimal mark. India has groups of two digits too. */
const THOUSANDS_MARK = { '.': /,(?=\d{2,3}\b)/g, ',': /\.(?=\d{2,3}\b)/g };

/** Fewer may run so by chance. */
const FEWEST_PLACES = 4;

/** Each is one more than the one above. */
const countsUp = ({ cells }: FileColumn): boolean =>
  new Set(cells.map((cell, row) => Number.parseInt(cell, 10) - row)).size === 1;

/** 1, 2, 3 and so on. */
export const isPlaces = (column: FileColumn): boolean =>
  column.cells.length > 2 && /^[01](?:[.,]0*)?$/.test(column.cells[0]) && countsUp(column);

/** Ranks in any order give each place once, but for ties. With gaps they only rise, where counts mostly fall. */
export function mayBePlaces(numbers: readonly number[]): boolean {
  const counts = numbers.filter(Boolean);
  const sorted = counts.toSorted((a, b) => a - b);
  const isEachPlace = sorted.every((count, at) => count === sorted[0] + at || count === sorted[at - 1]);
  const rises = counts.every((count, at) => at === 0 || count > counts[at - 1]);
  const falls = counts.every((count, at) => at === 0 || count <= counts[at - 1]);
  if (!counts.every(Number.isInteger) || falls) return false;
  return (
    (isEachPlace && new Set(counts).size + Number(rises) >= FEWEST_PLACES) ||
    (rises && counts.length >= 2 * FEWEST_PLACES)
  );
}

/** Those with a header for counts, or else those of numbers that are no ranks, row numbers or dates. */
export function countColumns(table: FileTable, words: FileColumn): FileColumn[] {
  const couldBeCounts = (column: FileColumn) => {
    if (column === words) return false;
    if (isNameFor(['notCount', 'day'], column.name)) return false;
    if (isNameFor(['count'], column.name)) return true;
    return !isPlaces(column) && (column.name !== '' || column.at > words.at || !countsUp(column));
  };
  const named = table.named('count').filter(couldBeCounts);
  if (named.length > 0) return named;
  return table
    .holding((cell) => holdsNumber(cell) && !cell.startsWith('#') && !holdsDate(cell))
    .filter(couldBeCounts);
}

/** Undefined where the column does not show it. JSON, which has no delimiter, has a decimal point. */
function decimalMark(numbers: string[], delimiter?: string): DecimalMark | undefined {
  const proof = numbers.find(
    (number) => /[.,]/.test(number) && !EITHER_MARK.test(number) && holdsNumber(number),
  );
  if (proof) return SHOWS_DECIMAL_COMMA.test(proof) ? ',' : '.';
  const unclear = numbers.filter((number) => EITHER_MARK.test(number));
  // Only ratios matter, so when every count has the mark, both readings agree.
  if (!delimiter || unclear.length === numbers.length || unclear[0]?.includes(delimiter)) return '.';
  // No spreadsheet writes a decimal mark before exactly three digits in some rows, and none in the rest.
  if (unclear.length > 1 && !numbers.some((number) => UNMARKED_THOUSANDS.test(number)))
    return unclear[0].includes('.') ? ',' : '.';
}

/** A missing count is 0, and a wrong or unclear one NaN. */
export function parseCounts(entries: readonly Entry[], delimiter?: string): number[] {
  const numbers = entries
    .map(({ count }) => bareNumber(count))
    .map((number) => (isMissing(number) ? '' : number));
  const shown = decimalMark(numbers, delimiter);
  const mark = shown ?? '.';
  return numbers.map((number) => {
    if (!shown && EITHER_MARK.test(number)) return NaN;
    const count = Number(number.replace(THOUSANDS_MARK[mark], '').replace(mark, '.'));
    return count >= 0 && count < Infinity ? count : NaN;
  });
}

export function checkedCounts(name: string, entries: readonly Entry[], delimiter?: string): number[] {
  const counts = parseCounts(entries, delimiter);
  if (!counts.some(Number.isNaN)) return counts;
  const { text, line, count = '' } = entries[counts.findIndex(Number.isNaN)];
  const place = `${name}, ${line ? `line ${line}` : quoted(text)}: the count ${quoted(count)}`;
  if (!EITHER_MARK.test(count)) throw new InputError(`${place} is not a number of 0 or more. Correct it.`);
  throw new InputError(`${place} may be thousands or a decimal. Leave out the mark, or add a last 0.`);
}
