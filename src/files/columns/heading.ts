// Which rows at the top of a text are above its data. docs/word-lists.md states the rule.
import { most } from '../../support/lists.js';
import { type CellTest, hasOneWordLength, holdsWord, wordLengths } from '../records/cells.js';
import { holdsDate } from '../records/dates.js';
import { filledCells, lowerHalf, type Row } from '../records/rows.js';
import { isNameFor, ROLES } from './column-names.js';

const MAX_HEADING_ROWS = 10;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
/** `My words:`, or the game's name alone. */
const CAPTION = /:$|^wordle$/i;

export interface Signs {
  /** The cell names a column that the reader looks for. */
  isName: CellTest;
  /** The cell is something that no header holds, such as a number. */
  isValue: CellTest;
  /** The reader knows the row for one of its own. */
  isData: (row: Row) => boolean;
  /** The cells are split by spaces, so any sentence has several. */
  isSpaced: boolean;
}

/** Places among the top rows, or -1. */
interface Landmarks {
  header: number;
  firstData: number;
}

const allCells = (rows: Row[]): string[] => rows.flatMap(({ cells }) => cells);
const namesCounts = ({ cells }: Row): boolean => cells.some((cell) => isNameFor(['count'], cell));
export const isAllNames = (row: Row): boolean => filledCells(row).every((cell) => isNameFor(ROLES, cell));
const isAsWide = (row: Row, others: Row[]): boolean =>
  others.some(({ cells }) => cells.length === row.cells.length);

/** The row could be one more of a list's: words of the length of those below, and not written as a title is. */
function continuesList(row: Row, body: Row[]): boolean {
  const isOfWords = wordLengths(allCells(body)).length > 0;
  return (
    isOfWords && hasOneWordLength(allCells([row, ...body])) && !CAPITALISED.test(filledCells(row)[0] ?? '')
  );
}

/** Where the data has dates or numbers, the header is the row that names a column and has none. */
function headingAboveValues(rows: Row[], isValue: CellTest, { isName, isSpaced }: Signs): Landmarks {
  const [top, body] = [rows.slice(0, MAX_HEADING_ROWS), lowerHalf(rows)];
  const isHeader = (row: Row, at: number) =>
    filledCells(row).length > 1 &&
    row.cells.some(isName) &&
    !row.cells.some(isValue) &&
    (!isSpaced || isAsWide(row, rows.slice(at + 1)));
  const hasValueLikeBody = ({ cells }: Row) =>
    cells.some((cell, at) => isValue(cell) && body.some((low) => isValue(low.cells[at] ?? '')));
  const onlyLacksValue = (row: Row) =>
    continuesList(row, body) && !/[\d:]/.test(row.cells.join()) && !namesCounts(row);
  const isData = (row: Row) => hasValueLikeBody(row) || onlyLacksValue(row);
  return { header: top.findIndex(isHeader), firstData: top.findIndex(isData) };
}

/** Where the data is words alone, a row of names may be words too: `guess, crane`. */
function headingAboveWords(rows: Row[], { isName, isSpaced }: Signs): Landmarks {
  const [top, body] = [rows.slice(0, MAX_HEADING_ROWS), lowerHalf(rows)];
  const isHeader = (row: Row, at: number) => {
    const cells = filledCells(row);
    if (cells.length < 2 || !cells.some(isName)) return false;

    const followsWords = at > 0 && top[at - 1].cells.filter(holdsWord).length > 1;
    const isList = hasOneWordLength(allCells(rows.slice(at))) && cells.every(holdsWord);
    if (at === 0 && isAllNames(row)) return !(isList && isSpaced);
    return !isSpaced && !isList && !followsWords && (isAsWide(row, rows.slice(at + 1)) || namesCounts(row));
  };
  const usualLengths = new Set(wordLengths(allCells(body)));
  const isOneWordALine = most(body, ({ cells }) => wordLengths(cells).length === 1);
  const isData = (row: Row) => {
    const lengths = wordLengths(row.cells);
    if (CAPTION.test(filledCells(row).join(' '))) return false;
    if (lengths.length === 1) return true;
    if (isOneWordALine) return continuesList(row, body);
    return usualLengths.size !== 1 || most(lengths, (length) => usualLengths.has(length));
  };
  return { header: top.findIndex(isHeader), firstData: top.findIndex(isData) };
}

/** All the rows down to a header that names a column, or else those that are unlike the rest. */
function sizeByLooks(rows: Row[], signs: Signs): number {
  const isValue = [holdsDate, signs.isValue].find((test) =>
    most(lowerHalf(rows), ({ cells }) => cells.some(test)),
  );
  const { header, firstData } = isValue
    ? headingAboveValues(rows, isValue, signs)
    : headingAboveWords(rows, signs);
  if (header >= 0) return header + 1;
  const start = Math.max(firstData, 0);
  // A name alone on its line is a header the first time, and a word after that.
  const loneName = rows.findIndex((row) => filledCells(row).length === 1 && row.cells.some(signs.isName));
  return loneName === start ? start + 1 : start;
}

/** How many rows are above the data. */
export function headingSize(rows: Row[], signs: Signs): number {
  const size = sizeByLooks(rows, signs);
  const known = rows.slice(0, size).findIndex(signs.isData);
  return known < 0 ? size : known;
}

/** The names of the columns: the heading's last row, unless that is a title. */
export function columnNames(heading: Row[], body: Row[], { isName, isSpaced }: Signs): string[] {
  const last = heading.at(-1);
  if (!last) return [];
  const namesAColumn = (!isSpaced || isAllNames(last)) && last.cells.length > 1 && last.cells.some(isName);
  // A spreadsheet pads a title to the width of its table.
  const isPaddedTitle = last.cells.length > 1 && last.cells.slice(1).every((cell) => cell === '');
  return namesAColumn || (isAsWide(last, body) && !isPaddedTitle) ? last.cells : [];
}
