import type { RankedGuess } from '../../solver/ranking.js';
import { rounded, type Sheet } from './present.js';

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

/** A chance as a percentage that never rounds to "impossible" or "certain". */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.00005) return '<0.01%';
  if (chance > 0.9999) return '>99.99%';
  return `${(chance * 100).toFixed(chance < 0.001 || chance > 0.999 ? 2 : 1)}%`;
}
