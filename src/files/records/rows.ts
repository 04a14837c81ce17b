// Step 2 of reading a user's file makes rows of cells, whatever the format.

export interface Row {
  cells: string[];
  /** JSON has none. */
  line?: number;
}

export interface Records {
  /** Made as they are asked for, so that an oversized file is refused early. */
  rows(): Iterable<Row>;
  /** JSON has its keys as a header. Text has its header, if any, among the rows. */
  keys?: string[];
  /** Of text. A space stands for any mix of spaces and punctuation. */
  delimiter?: string;
}

/** How a message names a row. `at` counts from 0. */
export const rowName = ({ line }: Pick<Row, 'line'>, at: number): string =>
  line ? `line ${line}` : `item ${at + 1}`;

export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');

/** The rows that are far enough down to be below any title. */
export const lowerHalf = <Item>(rows: Item[]): Item[] => rows.slice(rows.length > 2 ? rows.length / 2 : -1);
