import type { Advice } from '../../../advice/advice.js';
import type { Findings } from '../../../solver/findings.js';
import { counted } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { paragraphs, sideBySide } from '../../output/layout.js';
import { rankingTable } from '../../output/ranking-table.js';
import { screenWidth, textWidth, wrap } from '../../output/streams.js';
import { renderRow } from '../../output/tiles.js';
import type { SolveFlags } from './flags.js';
import { candidateSentences, typoLines, type WordPick, wordPicks } from './sentences.js';

/** Narrower than this, the sentences go under the board instead of beside it. */
const MIN_SENTENCE_WIDTH = 30;

function boardWithSentences(findings: Findings): string[] {
  const { board, rules } = findings.position;
  const tiles = board.map((row) => `${renderRow(row)} ${colour.dim(row.pattern)}`);
  const sentences = findings.noFit ? [] : candidateSentences(findings);
  const beside = textWidth() - (rules.lexicon.length * 4 + 4);
  const wrapped = (width: number) => sentences.flatMap((sentence) => wrap(sentence, width));
  if (board.length === 0 || beside < MIN_SENTENCE_WIDTH) return paragraphs(tiles, wrapped(textWidth()));
  return sideBySide([tiles, wrapped(beside)]);
}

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

function pickLines(picks: readonly WordPick[], { rules, boards }: Advice): string[] {
  if (picks.length === 0) return [];
  const isMarked = (pick: WordPick) =>
    pick.isOffList && (boards.length > 1 || boards[0].position.pool === 'answers');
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

export function adviceScreen(advice: Advice, flags: SolveFlags): string[] {
  const { rules, boards, solved, rows, bestGuess, bestAnswer } = advice;
  // The picks keep their rows even when they rank below those selected.
  const pickRows = flags.compare ? [] : [boards.length > 1 && bestGuess, bestAnswer].filter((row) => !!row);
  const shown = [...new Map([...rows, ...pickRows].map((row) => [row.word, row])).values()].sort(
    (a, b) => a.rank - b.rank,
  );
  const table = shown.length > 0 ? rankingTable(rules.lexicon, shown) : [];
  if (flags.quiet) return table;
  const guesses = counted(
    Math.max(...boards.map(({ position }) => position.board.length)),
    'guess',
    'guesses',
  );
  return paragraphs(
    boards.length === 1 ? boardWithSentences(boards[0]) : boardGrid(boards, true),
    typoLines(advice),
    table,
    pickLines(wordPicks(advice, flags.rankBy), advice),
    solved && boards.length > 1 ? [`All ${boards.length} boards solved in ${guesses}.`] : [],
  );
}
