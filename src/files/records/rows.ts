// Step 2 of reading a user's file makes rows of cells, whatever the format.
import { InputError } from '../../support/errors.js';
import { take } from '../../support/lists.js';
import { withCommas } from '../../support/text.js';

/** Nearly three centuries of days. */
const MAX_ROWS = 100_000;

export interface FileRow {
  cells: string[];
  /** JSON has none. */
  line?: number;
}

export interface Records {
  /** Made as they are asked for, so that an oversized file is refused early. */
  rows(): Iterable<FileRow>;
  /** JSON has its keys as a header. Text has its header, if any, among the rows. */
  keys?: string[];
  /** Of text. A space stands for any mix of spaces and punctuation. */
  delimiter?: string;
}

/** How a message names a row. `at` counts from 0. */
export const rowName = ({ line }: Pick<FileRow, 'line'>, at: number): string =>
  line ? `line ${line}` : `item ${at + 1}`;

export const filledCells = ({ cells }: FileRow): string[] => cells.filter((cell) => cell !== '');

export const rowText = (row: FileRow): string =>
  row.cells.length === 1 ? row.cells[0] : filledCells(row).join(' ');

/** The rows of a history or a record, if they are within the limit. */
export function limited<Item>(rows: Iterable<Item>, name: string): Item[] {
  const all = take(rows, MAX_ROWS + 1);
  if (all.length <= MAX_ROWS) return all;
  throw new InputError(`${name} has over ${withCommas(MAX_ROWS)} rows. Give a shorter file.`);
}

/** The rows that are far enough down to be below any title. */
export const lowerHalf = <Item>(rows: Item[]): Item[] => rows.slice(rows.length > 2 ? rows.length / 2 : -1);
