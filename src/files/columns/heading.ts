// Which rows at the top of a text are above its data. docs/word-lists.md states the rule.
import { most } from '../../support/lists.js';
import {
  type CellTest,
  hasCheckbox,
  hasOneWordLength,
  holdsWord,
  isCapitalised,
  wordLengths,
} from '../records/cells.js';
import { holdsDate } from '../records/dates.js';
import { type FileRow, filledCells, lowerHalf, rowText } from '../records/rows.js';
import { isNameFor, ROLES } from './column-names.js';

export const MAX_HEADING_ROWS = 10;
/** `My words:`, or the game's name alone. */
const CAPTION = /:$|^wordle$/i;
const DIGIT_OR_COLON = /[\d:]/;

/** What tells a header from data, in one file and for one reader. */
export interface Signs {
  /** The cell names a column that the reader looks for. */
  isName: CellTest;
  /** The cell is something that no header holds, such as a number. */
  isValue: CellTest;
  /** The reader knows the row for one of its own. */
  isData: (row: FileRow, body: FileRow[]) => boolean;
  /** The cells are split by spaces, so any sentence has several. */
  isSpaced: boolean;
}

const allCells = (rows: FileRow[]): string[] => rows.flatMap(({ cells }) => cells);

const namesCounts = ({ cells }: FileRow): boolean => cells.some((cell) => isNameFor(['count'], cell));

export const isAllNames = (row: FileRow): boolean => filledCells(row).every((cell) => isNameFor(ROLES, cell));

const isAsWide = (row: FileRow, others: FileRow[]): boolean =>
  others.some(({ cells }) => cells.length === row.cells.length);

/** The row could be one more of a list's: words of the length of those below, and not written as a title is. */
function continuesList(row: FileRow, body: FileRow[]): boolean {
  if (wordLengths(allCells(body)).length === 0) return false;
  return hasOneWordLength(allCells([row, ...body])) && !isCapitalised(filledCells(row)[0]);
}

/** Above data with dates or numbers, a header has none, though "lost" is a name as well as a score. */
function isHeaderAboveValues(row: FileRow, below: FileRow[], isValue: CellTest, isSpaced: boolean): boolean {
  return !row.cells.some(isValue) && (!isSpaced || isAsWide(row, below));
}

/** Above words alone, a row of names may be more of the words: `guess, crane`. */
function isHeaderAboveWords(
  row: FileRow,
  above: FileRow | undefined,
  below: FileRow[],
  isSpaced: boolean,
): boolean {
  const isLikeTheWords = filledCells(row).every(holdsWord) && hasOneWordLength(allCells([row, ...below]));
  if (!above && isAllNames(row)) return !(isSpaced && isLikeTheWords);
  const followsWords = above !== undefined && above.cells.filter(holdsWord).length > 1;
  if (isSpaced || isLikeTheWords || followsWords) return false;
  return isAsWide(row, below) || namesCounts(row);
}

/** It has a value in a column where the rows below have one, or it is a word of theirs that lacks its value. */
function isLikeValues(row: FileRow, body: FileRow[], isValue: CellTest): boolean {
  const hasValueAt = (at: number) => (other: FileRow) => isValue(other.cells[at] ?? '');
  if (row.cells.some((cell, at) => isValue(cell) && body.some(hasValueAt(at)))) return true;
  return continuesList(row, body) && !DIGIT_OR_COLON.test(row.cells.join()) && !namesCounts(row);
}

/** It is one word, or several that are of the length of those below. */
function isLikeWords(row: FileRow, body: FileRow[], isSpaced: boolean): boolean {
  if (CAPTION.test(rowText(row))) return false;
  if (hasCheckbox(row) && body.some(hasCheckbox)) return true;
  if (!isSpaced && row.cells.filter(isCapitalised).length > 1 && !allCells(body).some(isCapitalised))
    return false;
  const lengths = wordLengths(row.cells);
  // Whatever stands beside them, a word above others of its length and its letter case is one of them.
  const headsWords = (cell: string, at: number) =>
    body.every(
      ({ cells }) =>
        [cell, cells[at] ?? ''].every(holdsWord) &&
        hasOneWordLength([cell, cells[at]]) &&
        isCapitalised(cell) === isCapitalised(cells[at]),
    );
  if (
    lengths.length === 1 ||
    (!isSpaced && row.cells.length > 1 && isAsWide(row, body) && row.cells.some(headsWords))
  )
    return true;
  if (most(body, ({ cells }) => wordLengths(cells).length === 1)) return continuesList(row, body);
  const usual = new Set(wordLengths(allCells(body)));
  return usual.size !== 1 || most(lengths, (length) => usual.has(length));
}

/** All the rows down to a header that names a column, or else those that are unlike the rest. */
function sizeByLooks(rows: FileRow[], signs: Signs): number {
  const { isName, isSpaced } = signs;
  const [top, body] = [rows.slice(0, MAX_HEADING_ROWS), lowerHalf(rows)];
  // Undefined if the data is words alone.
  const isValue = [holdsDate, signs.isValue].find((test) => most(body, ({ cells }) => cells.some(test)));

  const header = top.findIndex((row, at) => {
    if (filledCells(row).length < 2 || !row.cells.some(isName)) return false;
    const below = rows.slice(at + 1);
    return isValue
      ? isHeaderAboveValues(row, below, (cell) => isValue(cell) && !isNameFor(['lost'], cell), isSpaced)
      : isHeaderAboveWords(row, rows[at - 1], below, isSpaced);
  });
  if (header >= 0) return header + 1;

  const firstLikeData = top.findIndex((row) =>
    isValue ? isLikeValues(row, body, isValue) : isLikeWords(row, body, isSpaced),
  );
  const start = Math.max(firstLikeData, 0);
  // A name alone on its line is a header the first time, and a word after that.
  const loneName = top.findIndex((row) => filledCells(row).length === 1 && row.cells.some(isName));
  return loneName === start ? start + 1 : start;
}

/** How many rows are above the data. */
export function headingSize(rows: FileRow[], signs: Signs): number {
  const size = sizeByLooks(rows, signs);
  const known = rows.slice(0, size).findIndex((row, at) => signs.isData(row, rows.slice(at + 1)));
  return known < 0 ? size : known;
}

/** The names of the columns: the heading's last row, unless that is a title. */
export function columnNames(heading: FileRow[], body: FileRow[], { isName, isSpaced }: Signs): string[] {
  const last = heading.at(-1);
  if (!last) return [];
  const hasSeveral = last.cells.length > 1;
  if (hasSeveral && last.cells.some(isName) && (!isSpaced || isAllNames(last))) return last.cells;
  // A spreadsheet pads a title to the width of its table.
  const isPaddedTitle = hasSeveral && last.cells.slice(1).every((cell) => cell === '');
  return isAsWide(last, body) && !isPaddedTitle ? last.cells : [];
}
