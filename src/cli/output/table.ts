import Table from 'cli-table3';
import { colour } from './colour.js';

export interface Column {
  title: string;
  align?: 'left' | 'right';
}

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid';
const chars = { ...Object.fromEntries(BORDERS.split(' ').map((border) => [border, ''])), middle: ' ' };

/** cli-table3 takes quadratic time in the rows, so long tables are drawn a page at a time. */
const PAGE_ROWS = 16;

function draw(columns: readonly Column[], rows: readonly (readonly string[])[], colWidths: number[]) {
  const table = new Table({
    chars,
    colWidths,
    // Never shown, but measured for each long cell, and plain text is quicker to measure than an ellipsis.
    truncate: '~',
    colAligns: columns.map((column) => column.align ?? 'left'),
    style: { head: [], border: [], 'padding-left': 1, 'padding-right': 0, compact: true },
  });
  table.push(...rows.map((row) => [...row]));
  const lines = table.toString().split('\n');
  return { lines: lines.map((line) => line.trimEnd()), widths: table.options.colWidths.map(Number) };
}

/** A table without borders, as lines. Cells may be coloured; users' text must be made printable first. */
export function renderTable(columns: readonly Column[], rows: readonly (readonly string[])[]): string[] {
  const all = [columns.map((column) => colour.dim(column.title)), ...rows];
  if (all.length <= PAGE_ROWS) return draw(columns, all, []).lines;
  const pages = Array.from({ length: Math.ceil(all.length / PAGE_ROWS) }, (_, page) =>
    all.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS),
  );
  const pageWidths = pages.map((page) => draw(columns, page, []).widths);
  const widths = columns.map((_, at) => Math.max(...pageWidths.map((ofPage) => ofPage[at])));
  return pages.flatMap((page) => draw(columns, page, [...widths]).lines);
}
