import { playableIds } from '../../../lexicon/lexicon.js';
import type { Position } from '../../../solver/position.js';
import type { GuessScore } from '../../../solver/ranking.js';
import { withCommas } from '../../../support/text.js';
import { paragraph, paragraphs } from '../../output/layout.js';
import type { Presentation } from '../../output/present.js';
import { rankingSheet } from '../../output/ranking-sheet.js';

export interface ExactOpeners {
  /** Best first. A total is null where the opener cannot win every game. */
  rows: (GuessScore & { total: number | null; proven: boolean })[];
  /** The openers that the run settled. */
  covered: number;
  /** A sentence on what the run proved. */
  scope: string;
  notes: string[];
}

export function exactPresentation(
  start: Position,
  { rows, covered, scope, notes }: ExactOpeners,
  quiet?: boolean,
): Presentation {
  const games = start.candidates.length;
  const ranking = rows.map((row, at) => ({ rank: at + 1, ...row }));
  const summary = [
    `A total is the guesses that optimal play takes for all ${withCommas(games)} answers.`,
    scope,
  ];
  return {
    notes,
    json: () => ({ ranking, games, covered, openers: playableIds(start.rules.lexicon).length, notes }),
    sheet() {
      const { columns, rows: cells } = rankingSheet(ranking);
      return {
        columns: [...columns, 'total', 'proven'],
        rows: cells.map((row, at) => [...row, rows[at].total, rows[at].proven]),
      };
    },
    summary: () => summary,
    async screen() {
      const { renderTable } = await import('../../output/table.js');
      const columns = ['rank', 'word', 'total', 'mean', 'bits', ''].map((title) => ({
        title,
        align: title === 'word' || title === '' ? ('left' as const) : ('right' as const),
      }));
      const table = renderTable(
        columns,
        ranking.map(({ rank, word, total, bits, proven }) => [
          String(rank),
          word,
          ...(total === null ? ['-', '-'] : [String(total), (total / games).toFixed(4)]),
          bits.toFixed(4),
          proven ? (total === null ? 'cannot win every game' : 'proven') : 'not proven',
        ]),
      );
      return quiet
        ? table
        : paragraphs(
            table,
            summary.flatMap((line) => paragraph(line)),
          );
    },
  };
}
