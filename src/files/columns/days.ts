// The day of each row: its date, or else its puzzle's number.
import { dateOfPuzzle } from '../../support/dates.js';
import { distinct, most, preferring } from '../../support/lists.js';
import { quoted, withCommas } from '../../support/text.js';
import { type CellTest, isMissing, wholeNumber } from '../records/cells.js';
import { columnReadings, daysInZones, holdsDate, isSerialDate, isWithoutYear } from '../records/dates.js';
import { type FileRow, rowName } from '../records/rows.js';
import { cellIn, columnLabel, type FileColumn, type FileTable } from '../table.js';

/** It will be reached in 2048. */
const LAST_PUZZLE = 9999;
/** A column that starts lower is likelier of scores, or of the rows' own numbers. */
const LOWEST_UNMARKED_PUZZLE = 10;
const PUZZLE_MARK = /^[([]?(?:wordle\s*#?|#)/i;
/** `(1719):` or `1719.` */
const AROUND_A_NUMBER = /^[([]|[)\].:]{1,2}$/g;
const NO_DAY = 'is not a day of the calendar with its year, in the order of the other dates';
const WRITE_DATES = 'Write dates as YYYY-MM-DD.';

/** A row's day, or why it cannot be told. No flaw shows a word. */
interface Day {
  date?: string;
  flaw?: string;
}

export interface DatedRow extends FileRow, Day {
  /** How a message names the file and the row. */
  where: string;
  /** Only where the file says that the number is a puzzle's. */
  puzzle?: number;
}

export interface DatedRows {
  rows: DatedRow[];
  /** The columns of the dates and the puzzles' numbers. */
  dayColumns: FileColumn[];
}

/** Those of dates, or else of a spreadsheet's day numbers. Among several, the header decides. */
function dateColumns(table: FileTable): FileColumn[] {
  const withSome = (test: CellTest) => table.columns.filter(({ cells }) => cells.some(test));
  const isDate = withSome(holdsDate).length > 0 ? holdsDate : isSerialDate;
  let found = preferring(withSome(isDate), ({ cells }) => most(cells, isDate));
  for (const named of [table.named('day'), table.named('date')])
    found = preferring(found, (column) => named.includes(column));
  return found;
}

function puzzleNumber(cell: string): number | undefined {
  const number = wholeNumber(cell.replace(PUZZLE_MARK, '').replace(AROUND_A_NUMBER, ''));
  return number !== undefined && number <= LAST_PUZZLE ? number : undefined;
}

/** Its numbers mostly go up or down by one, as days do. */
function runsLikeDays({ cells }: FileColumn): boolean {
  const numbers = distinct(cells.flatMap((cell) => puzzleNumber(cell) ?? []));
  const steps = numbers.slice(1).map((number, at) => Math.abs(number - numbers[at]));
  return Math.min(...numbers) >= LOWEST_UNMARKED_PUZZLE && most(steps, (step) => step === 1);
}

/** The one with a header for puzzles or a `#` in its cells. Or else, as a guess, the only one that runs like days. */
function puzzleColumn(table: FileTable, dates?: FileColumn): { column?: FileColumn; isGuess: boolean } {
  const numbers = table.holding((cell) => puzzleNumber(cell) !== undefined).filter((one) => one !== dates);
  const isMarked = ({ cells }: FileColumn) => cells.every((cell) => PUZZLE_MARK.test(cell));
  const sure = numbers.find((column) => table.named('puzzle').includes(column) || isMarked(column));
  if (sure) return { column: sure, isGuess: false };
  const likely = numbers.filter(
    (one) => (!one.name || table.named('number').includes(one)) && runsLikeDays(one),
  );
  return { column: likely.length === 1 ? likely[0] : undefined, isGuess: true };
}

function dayFromPuzzle(cell: string): Day {
  const puzzle = puzzleNumber(cell);
  if (puzzle !== undefined) return { date: dateOfPuzzle(puzzle) };
  return isMissing(cell)
    ? {}
    : { flaw: `the puzzle's number is not one from 0 to ${withCommas(LAST_PUZZLE)}. Correct it.` };
}

/** Whether `Jan. 3`, in the year of `day`, is that day. */
const fallsOn = (cell: string, day: string): boolean =>
  columnReadings([`${cell} ${day.slice(0, 4)}`])[0][0] === day;

/** `readings` are what the cell could mean. The day of the row's puzzle gives a missing year, and settles an open order. */
function dayFromDate(cell: string, readings: (string | undefined)[], puzzleDay?: string): Day {
  const [date, other] = readings;
  if (date && readings.length === 1) return { date };
  const shown = holdsDate(cell) ? quoted(cell) : 'the date';
  if (puzzleDay && isWithoutYear(cell) && !fallsOn(cell, puzzleDay))
    return { flaw: `${shown} is not the day of its puzzle, ${puzzleDay}. Correct one of them.` };
  if (puzzleDay && (isWithoutYear(cell) || readings.includes(puzzleDay))) return { date: puzzleDay };
  return { flaw: `${shown} ${date && other ? `may be ${date} or ${other}` : NO_DAY}. ${WRITE_DATES}` };
}

/** `isOfPlay`: the rows are games, and not a history's answers. */
export function datedRows(table: FileTable, isOfPlay = false): DatedRows {
  const all = [...table.rows()];
  const candidates = dateColumns(table);
  const [dates] = candidates;
  const unclear = table.ambiguity(candidates, 'dates', 'Give the right one the header "date"');
  const { column: puzzles, isGuess } = puzzleColumn(table, dates);
  const readings = columnReadings(all.map((row) => cellIn(row, dates)));

  const rows = all.map((row, at): DatedRow => {
    const { cells, line } = row;
    const where = `${table.name}, ${rowName(row, at)}`;
    const puzzle = isGuess ? undefined : puzzleNumber(cellIn(row, puzzles));
    if (unclear) return { cells, line, where, puzzle, flaw: unclear };
    const [cell, byPuzzle] = [cellIn(row, dates), dayFromPuzzle(cellIn(row, puzzles))];
    // Beside dates, numbers that may be anything give no day by themselves.
    const withoutDate = dates && isGuess ? {} : byPuzzle;
    const { date, flaw } = /\d/.test(cell)
      ? dayFromDate(
          cell,
          distinct(readings.map((reading) => reading[at])).flatMap(
            (day) => day && daysInZones(cell, day, isOfPlay),
          ),
          byPuzzle.date,
        )
      : withoutDate;
    return { cells, line, where, puzzle, date, flaw: flaw && `${where}: ${flaw}` };
  });

  const example = rows.find(({ date }) => date);
  if (!dates && puzzles && isGuess && example)
    table.notes.push(
      `${example.where}: took ${columnLabel(puzzles)} for the puzzle's number, so the day is ${example.date}.`,
    );
  return { rows, dayColumns: [dates ?? [], puzzles ?? []].flat() };
}
