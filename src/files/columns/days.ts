// The day of each row: its date, or else its puzzle's number.
import { dateOfPuzzle } from '../../support/dates.js';
import { distinct, most, preferring, take } from '../../support/lists.js';
import { quoted, withCommas } from '../../support/text.js';
import { wholeNumber } from '../records/cells.js';
import { columnReadings, holdsDate, isSerialDate, isWithoutYear } from '../records/dates.js';
import { type Row, rowName } from '../records/rows.js';
import { type Column, cellIn, columnLabel, type Table } from '../table.js';
import { countsUp } from './counts.js';

/** Nearly three centuries of days. */
const MAX_ROWS = 100_000;
/** It will be reached in 2048. */
const LAST_PUZZLE = 9999;
const PUZZLE_MARK = /^(?:wordle\s*#?|#)/i;
const NO_DAY = 'is not a day of the calendar with its year, in the order of the other dates';
const WRITE_DATES = 'Write dates as YYYY-MM-DD.';

export interface DatedRow extends Row {
  /** How a message names the file and the row. */
  where: string;
  date?: string;
  puzzle?: number;
  /** Why the row's date cannot be read, as a whole message that shows no word. */
  flaw?: string;
}

export interface DatedRows {
  rows: DatedRow[];
  /** The columns of the dates and the puzzles' numbers. */
  dayColumns: Column[];
  /** The message about a file with more rows than were read. */
  excess?: string;
}

/** The one of dates, or else of a spreadsheet's day numbers. Among several, the header decides. */
function dateColumn(table: Table): Column | undefined {
  const withSome = (test: typeof holdsDate) => table.columns.filter(({ cells }) => cells.some(test));
  const isDate = withSome(holdsDate).length > 0 ? holdsDate : isSerialDate;
  let found = preferring(withSome(isDate), ({ cells }) => most(cells, isDate));
  for (const named of [table.named('day'), table.named('date')])
    found = preferring(found, (column) => named.includes(column));
  return table.sole(found, 'dates', 'Give the right one the header "date"');
}

function puzzleNumber(cell: string): number | undefined {
  const number = wholeNumber(cell.replace(PUZZLE_MARK, ''));
  return number !== undefined && number <= LAST_PUZZLE ? number : undefined;
}

/** Rising or falling. */
function isInOrder({ cells }: Column): boolean {
  const numbers = cells.flatMap((cell) => puzzleNumber(cell) ?? []);
  const steps = numbers.slice(1).map((number, at) => Math.sign(number - numbers[at]));
  return steps.includes(1) !== steps.includes(-1);
}

/** The one with a header for puzzles; or else the only one of whole numbers that have a `#`, or are in order and no row numbers. */
function puzzleColumn(table: Table, taken: (Column | undefined)[]): Column | undefined {
  const numbers = table
    .holding((cell) => puzzleNumber(cell) !== undefined)
    .filter((one) => !taken.includes(one));
  const named = table.named('puzzle').find((column) => numbers.includes(column));
  if (named) return named;
  const found = numbers.filter((column) => {
    const isUnclaimed = !column.name || table.named('number').includes(column);
    const isRowNumbers = countsUp(column) && Number.parseInt(column.cells[0], 10) <= 1;
    const couldBeScores = most(column.cells, (cell) => cell.length === 1);
    const isMarked = column.cells.every((cell) => PUZZLE_MARK.test(cell));
    return isUnclaimed && (isMarked || (isInOrder(column) && !isRowNumbers && !couldBeScores));
  });
  return found.length === 1 ? found[0] : undefined;
}

/** What `Jan. 3` would be in the year of `day`, and so whether it is that day. */
const fallsOn = (cell: string, day: string): boolean =>
  columnReadings([`${cell} ${day.slice(0, 4)}`])[0][0] === day;

/** `readings` are what the cell could mean, and `puzzleDay` is the day of the row's puzzle. */
function dayIn(
  cell: string,
  readings: (string | undefined)[],
  puzzleDay?: string,
): { date?: string; flaw?: string } {
  const [date, other] = distinct(readings);
  if (date && distinct(readings).length === 1) return { date };
  if (!/\d/.test(cell)) return { date: puzzleDay };
  const shown = holdsDate(cell) ? quoted(cell) : 'the date';
  if (puzzleDay && isWithoutYear(cell))
    return fallsOn(cell, puzzleDay)
      ? { date: puzzleDay }
      : { flaw: `${shown} is not the day of its puzzle, ${puzzleDay}. Correct one of them.` };
  if (puzzleDay && readings.includes(puzzleDay)) return { date: puzzleDay };
  return { flaw: `${shown} ${date && other ? `may be ${date} or ${other}` : NO_DAY}. ${WRITE_DATES}` };
}

/** `taken` are columns of numbers that are known to be something else. */
export function datedRows(table: Table, taken: (Column | undefined)[] = []): DatedRows {
  const all = take(table.rows(), MAX_ROWS + 1);
  const excess = all.splice(MAX_ROWS).length > 0;
  const dates = dateColumn(table);
  const puzzles = puzzleColumn(table, [dates, ...taken]);
  const readings = columnReadings(all.map((row) => cellIn(row, dates)));
  const rows = all.map((row, at) => {
    const where = `${table.name}, ${rowName(row, at)}`;
    const puzzle = puzzleNumber(cellIn(row, puzzles));
    const puzzleDay = puzzle === undefined ? undefined : dateOfPuzzle(puzzle);
    const { date, flaw } = dayIn(
      cellIn(row, dates),
      readings.map((reading) => reading[at]),
      puzzleDay,
    );
    return { cells: row.cells, line: row.line, where, date, puzzle, flaw: flaw && `${where}: ${flaw}` };
  });
  const example = rows.find(({ date }) => date);
  if (!dates && puzzles && example && !table.named('puzzle').includes(puzzles))
    table.notes.push(
      `${example.where}: took ${columnLabel(puzzles)} for the puzzle's number, so the day is ${example.date}.`,
    );
  return {
    rows,
    dayColumns: [dates ?? [], puzzles ?? []].flat(),
    excess: excess ? `${table.name} has over ${withCommas(MAX_ROWS)} rows. Give a shorter file.` : undefined,
  };
}
