// One description of a result's columns gives its table, its TSV and its CSV.
import { printable, withCommas } from './text.js';

export type Cell = string | number | boolean | null;

export interface Column<Item> {
  /** Its header in TSV and CSV. Without one, it is only on the screen. */
  name?: string;
  /** Its heading on the screen. Without one, it is only in TSV and CSV. */
  title?: string;
  /** Default: the row's field of that name. */
  value?(row: Item): Cell | undefined;
  /** The decimals that TSV and CSV keep. Default 4. */
  digits?: number | ((row: Item) => number);
  /** How the screen shows a number. Such a column is aligned to the right. */
  figure?(value: number): string;
  /** How the screen shows the cell, in place of its value. It may be coloured; users' text must be made printable. */
  show?(row: Item): string;
  /** A narrow terminal does without it. Higher numbers go first. */
  spare?: number;
}

export interface Table<Item = never> {
  /** `false` stands for a column that this result does not have. */
  columns: readonly (Column<Item> | false | undefined)[];
  rows: readonly unknown[];
}

export const table = <Item>(columns: Table<NoInfer<Item>>['columns'], rows: readonly Item[]): Table => ({
  columns,
  rows,
});

/** A result of one row, with a column for each field. */
export const fieldsTable = (fields: Record<string, Cell>): Table =>
  table(
    Object.keys(fields).map((name) => ({ name })),
    [fields],
  );

export const fixed =
  (digits: number) =>
  (value: number): string =>
    value.toFixed(digits);

/** A column with the same header everywhere. */
export const textColumn = (name: string) => ({ name, title: name });
export const figureColumn = (name: string, figure = withCommas) => ({ name, title: name, figure });

export const columnsWith = ({ columns }: Table, header: 'name' | 'title'): Column<never>[] =>
  columns.flatMap((column) => (column && column[header] !== undefined ? column : []));

function cellValue({ name = '', value }: Column<never>, row: unknown): Cell {
  return (value ? value(row as never) : (row as Record<string, Cell | undefined>)[name]) ?? null;
}

/** A cell as people see it. */
export function cellText(column: Column<never>, row: unknown): string {
  if (column.show) return column.show(row as never);
  const value = cellValue(column, row);
  if (column.figure) return typeof value === 'number' ? column.figure(value) : '-';
  return printable(String(value ?? ''));
}

/** The records of TSV and CSV. Numbers stay numbers, without the digits that nobody reads. */
export function records(result: Table, header = true): Cell[][] {
  const columns = columnsWith(result, 'name');
  const cell = (column: Column<never>, row: unknown) => {
    const value = cellValue(column, row);
    const { digits = 4 } = column;
    return typeof value === 'number'
      ? Number(value.toFixed(typeof digits === 'number' ? digits : digits(row as never)))
      : value;
  };
  const rows = result.rows.map((row) => columns.map((column) => cell(column, row)));
  return header ? [columns.map(({ name = '' }) => name), ...rows] : rows;
}

export const toTsv = (result: Table, header?: boolean): string =>
  records(result, header)
    .map((cells) => `${cells.map((cell) => printable(String(cell ?? ''))).join('\t')}\n`)
    .join('');
