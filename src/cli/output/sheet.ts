import type { RankingRow } from '../../advice/advice.js';
import type { Explanation } from '../../advice/explain.js';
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

export function rankingSheet(rows: readonly RankingRow[]): Sheet {
  const hasGuesses = rows.some((row) => 'guesses' in row);
  return {
    columns: [
      'rank',
      'word',
      'bits',
      'remaining',
      'worst',
      'probability',
      ...(hasGuesses ? ['guesses', 'proven'] : []),
    ],
    rows: rows.map((row) => [
      ...[
        row.rank,
        row.word,
        rounded(row.bits),
        rounded(row.remaining),
        row.worst,
        rounded(row.probability, 6),
      ],
      ...('guesses' in row ? [row.guesses && rounded(row.guesses), row.proven] : []),
    ]),
  };
}

export const explanationSheet = ({ word, groups }: Explanation): Sheet => ({
  columns: ['word', 'pattern', 'probability', 'count', 'next', 'words'],
  rows: groups.map(({ pattern, probability, words, next }) => [
    word,
    pattern,
    rounded(probability, 6),
    words.length,
    next,
    words.join(' '),
  ]),
});
