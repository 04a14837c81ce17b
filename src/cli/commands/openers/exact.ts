import { playableCount, typedWord } from '../../../lexicon/lexicon.js';
import type { Position } from '../../../solver/position.js';
import { comparedOpeners, provenOpeners } from '../../../studies/openers/exact.js';
import { withCommas } from '../../../support/text.js';
import { paragraph, paragraphs } from '../../output/layout.js';
import type { Presentation } from '../../output/present.js';
import { rankingSheet, rounded } from '../../output/sheet.js';
import { renderTable } from '../../output/table.js';
import { effortOf } from '../../wordle-options.js';
import type { OpenersFlags } from './flags.js';

export async function exactOpeners(start: Position, flags: OpenersFlags): Promise<Presentation> {
  const { lexicon } = start.game;
  const named = flags.compare?.map((text) => typedWord(lexicon, text, '--compare'));
  const { rows, covered, scope, ...result } = await (named
    ? comparedOpeners(start, [...new Set(named)], effortOf(flags))
    : provenOpeners(start, { ...flags, noRepeats: !flags.repeats }, effortOf(flags)));
  const notes = [...lexicon.notes, ...result.notes];
  const games = start.candidates.length;
  const ranking = rows.map((row, at) => ({ rank: at + 1, ...row }));
  const summary = [
    lexicon.weights
      ? `A mean is the guesses that optimal play takes, over ${withCommas(games)} answers weighed by the prior.`
      : `A total is the guesses that optimal play takes for all ${withCommas(games)} answers.`,
    scope,
  ];
  return {
    notes,
    json: () => ({ ranking, games, covered, openers: playableCount(lexicon), notes }),
    sheet() {
      const { columns, rows: cells } = rankingSheet(ranking);
      return {
        columns: [...columns, 'total', 'proven', 'expectedGuesses'],
        rows: rows.map(({ total, proven, expectedGuesses: mean }, at) => [
          ...cells[at],
          total,
          proven,
          mean && rounded(mean, 6),
        ]),
      };
    },
    summary: () => summary,
    screen() {
      const table = renderTable(
        ['rank', 'word', 'total', 'mean', 'bits', ''].map((title) => ({
          title,
          align: title === 'word' || title === '' ? 'left' : 'right',
        })),
        ranking.map(({ rank, word, total, expectedGuesses, bits, proven }) => [
          String(rank),
          word,
          String(total ?? '-'),
          expectedGuesses?.toFixed(4) ?? '-',
          bits.toFixed(4),
          proven ? (expectedGuesses === null ? 'cannot win every game' : 'proven') : 'not proven',
        ]),
      );
      return flags.quiet
        ? table
        : paragraphs(
            table,
            summary.flatMap((line) => paragraph(line)),
          );
    },
  };
}
