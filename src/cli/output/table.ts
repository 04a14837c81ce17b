import stringWidth from 'string-width';
import { COLOURS, colour } from './colour.js';

export interface Column {
  title: string;
  align?: 'left' | 'right';
}

function widthOf(cell: string): number {
  const text = cell.replace(COLOURS, '');
  // The library first compiles a large expression for emoji, which takes a twentieth of a mid-game call.
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

/** A table without borders, as lines. Cells may be coloured; users' text must be made printable first. */
export function renderTable(columns: readonly Column[], rows: readonly (readonly string[])[]): string[] {
  const all = [columns.map((column) => colour.dim(column.title)), ...rows];
  const padded = columns.map(({ align }, at) => {
    const cells = all.map((row) => row[at] ?? '');
    const widths = cells.map(widthOf);
    const widest = widths.reduce((a, b) => Math.max(a, b));
    return cells.map((cell, row) => {
      const padding = ' '.repeat(widest - widths[row]);
      return align === 'right' ? padding + cell : cell + padding;
    });
  });
  return all.map((_, row) => ` ${padded.map((cells) => cells[row]).join('  ')}`.trimEnd());
}
