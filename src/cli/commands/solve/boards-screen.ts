import type { Findings } from '../../../solver/advice.js';
import type { RankedGuess } from '../../../solver/ranking.js';
import type { SharedAdvice } from '../../../solver/several-boards.js';
import { counted } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { paragraphs, sideBySide } from '../../output/layout.js';
import { rankingTable } from '../../output/ranking-table.js';
import { screenWidth, wrap } from '../../output/streams.js';
import { renderRow } from '../../output/tiles.js';
import type { SolveFlags } from './flags.js';
import { pickLines, withPicks } from './screen.js';
import type { WordPick } from './summary.js';

const GAP = 3;
const MOST_NAMED = 4;
const MIN_WIDTH = 'Board 32: 1,000'.length;

function statusOf({ solved, noFit, candidates }: Findings, width: number): string[] {
  if (solved) return [colour.green('solved')];
  if (noFit) return [colour.red('no word fits')];
  const names =
    candidates.length <= MOST_NAMED ? wrap(candidates.map(({ word }) => word).join(' '), width) : [];
  return [counted(candidates.length, 'word'), ...names];
}

/** As many boards side by side as the terminal has room for. Without `withStatus`, only their tiles. */
export function boardGrid(boards: readonly Findings[], withStatus: boolean): string[] {
  const width = Math.max(boards[0].position.rules.lexicon.length * 3, MIN_WIDTH);
  const across = Math.max(Math.floor((screenWidth() + GAP) / (width + GAP)), 1);
  const blocks = boards.map((board, at) => [
    `Board ${at + 1}`.padEnd(width),
    ...board.position.board.map(renderRow),
    ...(withStatus ? statusOf(board, width) : []),
  ]);
  const bands = Array.from({ length: Math.ceil(blocks.length / across) }, (_, band) =>
    blocks.slice(band * across, (band + 1) * across),
  );
  return paragraphs(...bands.map((band) => sideBySide(band, GAP)));
}

interface BoardsView {
  boards: readonly Findings[];
  advice: SharedAdvice;
  rows: RankedGuess[];
  picks: WordPick[];
  fixes: string[];
}

export function boardsScreen(
  { boards, advice, rows, picks, fixes }: BoardsView,
  flags: SolveFlags,
): string[] {
  const { rules, board } = boards.reduce((a, b) =>
    b.position.board.length > a.position.board.length ? b : a,
  ).position;
  const shown = withPicks(rows, [advice.bestGuess, advice.bestAnswer], flags);
  const table = shown.length > 0 ? rankingTable(rules.lexicon, shown) : [];
  if (flags.quiet) return table;
  const verdict = boards.every(({ solved }) => solved)
    ? [`All ${boards.length} boards solved in ${counted(board.length, 'guess', 'guesses')}.`]
    : [];
  return paragraphs(
    boardGrid(boards, true),
    fixes,
    table,
    pickLines(picks, { rules, pool: 'answers' }),
    verdict,
  );
}
