// Everything that is laid out in columns on a screen. cli-table3 loads only when something is drawn.

import { cellText, columnsWith, type Table } from '../../support/columns.js';
import { cliTable, stringWidth } from '../../support/on-first-use.cjs';
import { colour } from './colour.js';
import { screenWidth } from './streams.js';

const GAP = 2;
/** cli-table3 takes time in proportion to the square of the rows. */
const PAGE_ROWS = 50;

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid';
const NO_BORDERS = Object.fromEntries(BORDERS.split(' ').map((part) => [part, '']));

/** The columns that the widest line of some text takes on a terminal. */
export const displayWidth = (text: string): number =>
  Math.max(...text.split('\n').map((line) => stringWidth()(line)));

const columnWidths = (rows: readonly (readonly string[])[]): number[] =>
  rows[0].map((_, at) => rows.reduce((widest, row) => Math.max(widest, displayWidth(row[at])), 1));

/** Cells in a grid with no borders, in pages that share their widths. A cell may have several lines. */
export function drawGrid(
  rows: readonly (readonly string[])[],
  colAligns: ('left' | 'right')[] = [],
  gap = GAP,
  colWidths = columnWidths(rows),
): string[] {
  const Grid = cliTable();
  const lines: string[] = [];
  for (let first = 0; first < rows.length; first += PAGE_ROWS) {
    const page = new Grid({
      colWidths,
      colAligns,
      chars: { ...NO_BORDERS, middle: ' '.repeat(gap) },
      style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
    });
    page.push(...rows.slice(first, first + PAGE_ROWS).map((row) => [...row]));
    lines.push(...page.toString().split('\n'));
  }
  return lines.map((line) => line.trimEnd());
}

/** Joins blocks of lines left to right. */
export const sideBySide = (blocks: readonly (readonly string[])[], gap = 3): string[] =>
  drawGrid([blocks.map((lines) => lines.join('\n'))], [], gap);

const widthOf = (places: readonly number[], widths: readonly number[]): number =>
  places.reduce((sum, at) => sum + widths[at] + GAP, 1 - GAP);

/** The places of the columns from `first` on, less the spare ones for which there is no room. */
function columnsThatFit(spareness: readonly number[], widths: readonly number[], first = 0): number[] {
  let kept = [...widths.keys()].slice(first);
  const spare = kept.filter((at) => spareness[at]).sort((a, b) => spareness[a] - spareness[b] || a - b);
  while (spare.length > 0 && widthOf(kept, widths) > screenWidth()) {
    const dropped = spare.pop();
    kept = kept.filter((at) => at !== dropped);
  }
  return kept;
}

/** A result's table, as lines, always with the column named `rankedBy`. The screen's first column is left free for a mark. */
export function drawTable(result: Table, rankedBy?: string): string[] {
  const columns = columnsWith(result, 'title');
  const cells = [
    columns.map(({ title = '' }) => title && colour.dim(title)),
    ...result.rows.map((row) => columns.map((column) => cellText(column, row))),
  ];
  const widths = columnWidths(cells);
  const spareness = columns.map(({ name, spare = 0 }) => (rankedBy && name === rankedBy ? 0 : spare));
  const beside = columnsThatFit(spareness, widths);
  // Tiles or labels may leave no room beside them, and then the rest of the row goes below.
  const isStacked = widthOf(beside, widths) > screenWidth() && widths[0] * 4 > screenWidth();
  const kept = isStacked ? columnsThatFit(spareness, widths, 1) : beside;
  const only = <Item>(items: readonly Item[]) => kept.map((at) => items[at]);
  const aligns = only(columns).map(({ figure }) => (figure ? 'right' : 'left'));
  return drawGrid(cells.map(only), aligns, GAP, only(widths))
    .flatMap((line, at) => (isStacked && cells[at][0] ? [cells[at][0], line] : line))
    .map((line) => line && ` ${line}`);
}
