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
