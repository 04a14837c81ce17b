import type { RankedGuess } from '../../solver/ranking.js';
import { printable } from '../../support/text.js';
export type Cell = string | number | boolean | null;

export interface Sheet {
  columns: readonly string[];
  rows: readonly (readonly Cell[])[];
}

/** Keeps a number a number in a sheet, without digits that nobody reads. */
export const rounded = (value: number, digits = 4): number => Number(value.toFixed(digits));

export function toTsv({ columns, rows }: Sheet, header = true): string {
  const line = (cells: readonly Cell[]) =>
    `${cells.map((cell) => printable(String(cell ?? ''))).join('\t')}\n`;
  return (header ? [columns, ...rows] : rows).map(line).join('');
}

export const RANKING_COLUMNS = ['rank', 'word', 'bits', 'remaining', 'worst', 'probability'] as const;

export function rankingSheet(rows: readonly RankedGuess[]): Sheet {
  return {
    columns: RANKING_COLUMNS,
    rows: rows.map((row) => [
      row.rank,
      row.word,
      rounded(row.bits),
      rounded(row.remaining),
      row.worst,
      rounded(row.probability, 6),
    ]),
  };
}
