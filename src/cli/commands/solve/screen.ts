import type { Advice } from '../../../solver/advice.js';
import type { Position } from '../../../solver/position.js';
import type { RankedGuess } from '../../../solver/ranking.js';
import { colour } from '../../output/colour.js';
import { paragraphs, sideBySide } from '../../output/layout.js';
import { rankingTable } from '../../output/ranking-table.js';
import { textWidth, wrap } from '../../output/streams.js';
import { renderRow } from '../../output/tiles.js';
import type { SolveFlags } from './flags.js';
import { candidateSentences, correctionLines, type WordPick } from './summary.js';

/** Narrower than this, the sentences go under the board instead of beside it. */
const MIN_SENTENCE_WIDTH = 30;

function boardWithSentences(advice: Advice): string[] {
  const { board, rules } = advice.position;
  const tiles = board.map((row) => `${renderRow(row)} ${colour.dim(row.pattern)}`);
  const sentences = advice.noFit ? [] : candidateSentences(advice);
  const beside = textWidth() - (rules.lexicon.length * 4 + 4);
  const wrapped = (width: number) => sentences.flatMap((sentence) => wrap(sentence, width));
  if (board.length === 0 || beside < MIN_SENTENCE_WIDTH) return paragraphs(tiles, wrapped(textWidth()));
  return sideBySide([tiles, wrapped(beside)]);
}

export function pickLines(
  picks: readonly WordPick[],
  { rules, pool }: Pick<Position, 'rules' | 'pool'>,
): string[] {
  if (picks.length === 0) return [];
  const isMarked = (pick: WordPick) => pick.isOffList && pool === 'answers';
  const lines = sideBySide(
    [
      picks.map(({ label }) => label),
      picks.map((pick) => colour.bold(pick.word) + (isMarked(pick) ? '*' : '')),
      picks.map(({ reason, isAdvised }) =>
        isAdvised ? `${reason} ${colour.bold.green('<- play this')}` : reason,
      ),
    ],
    2,
  );
  if (!picks.some(isMarked) || rules.lexicon.answersOnly) return lines;
  return [
    ...lines,
    colour.dim('* Off the answer list, so often obscure. --answers-only leaves such words out.'),
  ];
}

/** The selected rows, and the picks' even when they rank below them. */
export function withPicks(
  rows: RankedGuess[],
  picks: (RankedGuess | undefined)[],
  flags: SolveFlags,
): RankedGuess[] {
  const all = [...rows, ...(flags.compare ? [] : picks.filter((pick) => pick !== undefined))];
  return [...new Map(all.map((row) => [row.word, row])).values()].sort((a, b) => a.rank - b.rank);
}

export function singleBoardScreen(
  advice: Advice,
  rows: RankedGuess[],
  picks: WordPick[],
  flags: SolveFlags,
): string[] {
  const { position } = advice;
  const shown = withPicks(rows, [advice.bestAnswer], flags);
  const table = shown.length > 0 ? rankingTable(position.rules.lexicon, shown) : [];
  if (flags.quiet) return table;
  const corrections = advice.noFit ? [] : correctionLines(advice);
  return paragraphs(boardWithSentences(advice), corrections, table, pickLines(picks, position));
}
