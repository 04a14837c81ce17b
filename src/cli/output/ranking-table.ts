import { idOf, type Lexicon } from '../../lexicon/lexicon.js';
import type { RankedGuess } from '../../solver/ranking.js';
import { percent } from '../../support/text.js';
import { colour } from './colour.js';
import { RANKING_COLUMNS } from './sheet.js';
import { type Column, renderTable } from './table.js';

const COLUMNS: Column[] = [
  ...RANKING_COLUMNS.map((title): Column => ({ title, align: title === 'word' ? 'left' : 'right' })),
  { title: '' },
];

function cellsOf(
  lexicon: Lexicon,
  { rank, word, bits, remaining, worst, probability }: RankedGuess,
): string[] {
  const measures = [bits.toFixed(4), remaining.toFixed(2), String(worst)];
  if (probability > 0)
    return [
      String(rank),
      colour.green(word),
      ...measures,
      percent(probability),
      colour.green('possible answer'),
    ];
  const isListed = lexicon.isAnswer[idOf(lexicon, word) ?? -1];
  return [String(rank), word, ...measures, colour.dim('-'), isListed ? '' : colour.dim('off the list')];
}

/** Ranked guesses for a terminal, with possible answers and words off the answer list marked. */
export const rankingTable = (lexicon: Lexicon, rows: readonly RankedGuess[]): string[] =>
  renderTable(
    COLUMNS,
    rows.map((row) => cellsOf(lexicon, row)),
  );
