import { type Advice, isOver } from '../../../advice/advice.js';
import { type Findings, hasOutsiders, otherWords } from '../../../solver/findings.js';
import { counted, listed } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { paragraphs } from '../../output/layout.js';
import { rankingTable } from '../../output/ranking-table.js';
import { screenWidth, textWidth, wrap } from '../../output/streams.js';
import { displayWidth, drawTable, sideBySide } from '../../output/table.js';
import { renderRow } from '../../output/tiles.js';
import type { SolveFlags } from './request.js';
import { candidateSentences, type PickLine, PLAY_THIS, typoLines, wordPicks } from './sentences.js';

/** Narrower than this, the sentences go under the board instead of beside it. */
const MIN_SENTENCE_WIDTH = 30;

function boardWithSentences(findings: Findings): string[] {
  const { board } = findings.position;
  const tiles = board.map((row) => `${renderRow(row)} ${colour.dim(row.pattern)}`);
  const sentences = findings.noFit ? [] : candidateSentences(findings);
  const beside = textWidth() - displayWidth(tiles.join('\n')) - GAP;
  const wrapped = (width: number) => sentences.flatMap((sentence) => wrap(sentence, width));
  if (board.length === 0 || beside < MIN_SENTENCE_WIDTH) return paragraphs(tiles, wrapped(textWidth()));
  return sideBySide([tiles, wrapped(beside)]);
}

const GAP = 3;
const MOST_NAMED = 4;
const MIN_WIDTH = 'Board 32: 1,000'.length;

function boardStatus({ position, solved, noFit, candidates }: Findings, width: number): string[] {
  if (solved) return [colour.green('solved')];
  if (noFit) return [colour.red('no word fits')];
  const names =
    candidates.length <= MOST_NAMED ? wrap(candidates.map(({ word }) => word).join(' '), width) : [];
  const others = names.length > 0 ? otherWords(position).words : [];
  const also =
    others.length > 0 ? wrap(`or ${listed(others, 2)}`, width).map((line) => colour.dim(line)) : [];
  return [counted(candidates.length, 'word'), ...names, ...also];
}

/** As many boards side by side as the terminal has room for. Without `withStatus`, only their tiles. */
export function boardGrid(boards: readonly Findings[], withStatus: boolean): string[] {
  const width = Math.max(boards[0].position.game.lexicon.length * 3, MIN_WIDTH);
  const across = Math.max(Math.floor((screenWidth() + GAP) / (width + GAP)), 1);
  const blocks = boards.map((board, at) => [
    `Board ${at + 1}`.padEnd(width),
    ...board.position.board.map(renderRow),
    ...(withStatus ? boardStatus(board, width) : []),
  ]);
  const bands = Array.from({ length: Math.ceil(blocks.length / across) }, (_, band) =>
    blocks.slice(band * across, (band + 1) * across),
  );
  return paragraphs(...bands.map((band) => sideBySide(band, GAP)));
}

function pickLines(picks: readonly PickLine[]): string[] {
  if (picks.length === 0) return [];
  const paint = ({ label }: PickLine, text: string, strong: (text: string) => string) =>
    label === PLAY_THIS
      ? strong(text)
      : label.startsWith('Best') && picks[0].label === PLAY_THIS
        ? colour.dim(text)
        : text;
  return sideBySide(
    [
      picks.map((pick) => paint(pick, pick.label, colour.bold.green)),
      picks.map((pick) => paint(pick, pick.word, colour.bold.green)),
      picks.map((pick) => paint(pick, pick.reason, String)),
    ],
    2,
  );
}

function rankingLines(advice: Advice, flags: SolveFlags): string[] {
  const { game, open, rows, recommended, bestAnswer } = advice;
  // These keep their rows even when they rank below those selected.
  const pickRows = [
    !flags.quiet && recommended,
    !flags.compare && flags.rankBy !== 'guesses' && bestAnswer,
  ].filter((row) => !!row);
  const shown = [...new Map([...pickRows, ...rows].map((row) => [row.word, row])).values()].sort(
    (a, b) => a.rank - b.rank,
  );
  if (shown.length === 0) return [];
  const marked = isOver(advice) || flags.quiet ? undefined : recommended?.word;
  const isUnsure = open.some((position) => position.candidates.length === 1 && hasOutsiders(position));
  return drawTable(rankingTable(game.lexicon, shown, { marked, isUnsure })).map((line, at) =>
    marked && shown[at - 1]?.word === marked ? colour.bold('>') + line.slice(1) : line,
  );
}

export function adviceScreen(advice: Advice, flags: SolveFlags): string[] {
  const { boards, solved } = advice;
  if (flags.quiet) return rankingLines(advice, flags);
  const guesses = counted(
    Math.max(...boards.map(({ position }) => position.board.length)),
    'guess',
    'guesses',
  );
  return paragraphs(
    boards.length === 1 ? boardWithSentences(boards[0]) : boardGrid(boards, true),
    typoLines(advice),
    rankingLines(advice, flags),
    pickLines(wordPicks(advice, flags.rankBy)),
    solved && boards.length > 1 ? [`All ${boards.length} boards solved in ${guesses}.`] : [],
  );
}
