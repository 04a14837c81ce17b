import { type Advice, isOver, type RankingRow } from '../../../advice/advice.js';
import { type Findings, hasOutsiders, otherWords } from '../../../solver/findings.js';
import { TIE } from '../../../solver/ranking.js';
import { counted, listed } from '../../../support/text.js';
import { TOP } from '../../game-request.js';
import { colour } from '../../output/colour.js';
import { paragraphs, prose } from '../../output/layout.js';
import { rankingTable, type ShownRow } from '../../output/ranking-table.js';
import { screenWidth, textWidth, wrap } from '../../output/streams.js';
import { displayWidth, drawTable, sideBySide } from '../../output/table.js';
import { renderRow } from '../../output/tiles.js';
import { headline, type NamedWord, namedWords } from './named-words.js';
import type { SolveRequest } from './request.js';
import { boardSentences, typoLines } from './sentences.js';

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
  const width = Math.max(
    ...boards.flatMap(({ position }) => position.board.map((row) => displayWidth(renderRow(row)))),
    MIN_WIDTH,
  );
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

/** The word to play has a line to itself. */
function wordLines(named: NamedWord, isFirst: boolean): string[] {
  if (isFirst)
    return [
      ...wrap(headline(named, colour.bold.green), textWidth(), '  '),
      ...wrap(`  ${named.reason}`, textWidth(), '  '),
    ];
  return wrap(`${headline(named, colour.bold)}. ${named.reason}`, textWidth(), '  ');
}

const tileLines = ({ position }: Findings): string[] =>
  position.board.map((row) =>
    displayWidth(renderRow(row)) + row.pattern.length < screenWidth()
      ? `${renderRow(row)} ${colour.dim(row.pattern)}`
      : renderRow(row),
  );

const SHORTEST_FOLD = 3;

function areTied(a: RankingRow, b: RankingRow): boolean {
  const figures = (row: RankingRow) => [
    row.bits,
    row.remaining,
    row.worst,
    row.probability,
    ('guesses' in row && row.guesses) || 0,
  ];
  return (
    a.rank !== null &&
    b.rank === a.rank + 1 &&
    figures(a).every((figure, at) => Math.abs(figure - figures(b)[at]) <= TIE)
  );
}

/** One line for each run of words with the same figures. It shows the one that is named, or else the first. */
function folded(rows: readonly RankingRow[], isNamed: (row: RankingRow) => boolean): ShownRow[] {
  const runs: RankingRow[][] = [];
  for (const [at, row] of rows.entries()) {
    if (at > 0 && areTied(rows[at - 1], row)) runs[runs.length - 1].push(row);
    else runs.push([row]);
  }
  return runs.flatMap((run) =>
    run.length < SHORTEST_FOLD
      ? run
      : { ...(run.find(isNamed) ?? run[0]), rank: run[0].rank ?? 0, tied: run.length - 1 },
  );
}

/** Whoever names the rows or their number wants to see each. */
const areRowsChosen = ({ quiet, compare, top, typed }: SolveRequest): boolean =>
  Boolean(quiet || compare) || top !== TOP.default || typed.has('top');

const toGo = (row: RankingRow): number => ('guesses' in row && row.guesses) || Number.MAX_VALUE;

/** With at most `most` rows, beside those of the picks, which stay even when they rank below the rest. */
function rankingLines(advice: Advice, flags: SolveRequest, most = Number.POSITIVE_INFINITY): string[] {
  const { game, open, rows, recommended, bestAnswer } = advice;
  const pickRows = [
    !flags.quiet && recommended,
    !flags.compare && flags.rankBy !== 'guesses' && bestAnswer,
  ].filter((row) => !!row);
  const all = [...new Map([...pickRows, ...rows].map((row) => [row.word, row])).values()].sort((a, b) =>
    a.rank && b.rank ? a.rank - b.rank : toGo(a) - toGo(b),
  );
  const marked = isOver(advice) || flags.quiet ? undefined : recommended?.word;
  const isChosen = areRowsChosen(flags);
  const lines = isChosen ? all : folded(all, ({ word }) => word === marked);
  const others = lines.filter(({ word }) => !pickRows.some((row) => row.word === word));
  const dropped = others.slice(Math.max(isChosen ? others.length : most - (lines.length - others.length), 0));
  const shown = lines.filter((row) => !dropped.includes(row));
  if (shown.length === 0) return [];
  const isUnsure = open.some((position) => position.candidates.length === 1 && hasOutsiders(position));
  return drawTable(rankingTable(game.lexicon, shown, { marked, isUnsure }), flags.rankBy).map((line, at) =>
    marked && shown[at - 1]?.word === marked ? colour.bold('>') + line.slice(1) : line,
  );
}

const LEGEND = 'bits: how much a word tells. remaining, worst: words left on average, at most.';

/** A terminal's usual height, less the prompt, the blank line above it and the line that was typed. */
const SCREEN_LINES = 21;
/** The table's heading, and the blank line before it. */
const AROUND_ROWS = 2;
const FEWEST_ROWS = 2;

/** The board, the word to play, the likely answers, and then the ranking. That gets the room that is left, unless its rows were chosen. */
export function adviceScreen(advice: Advice, flags: SolveRequest, isTurn: boolean): string[] {
  const { boards, open, solved, notes, recommended } = advice;
  if (flags.quiet) return rankingLines(advice, flags);
  const named = namedWords(advice, flags.rankBy);
  const rowsPlayed = Math.max(...boards.map(({ position }) => position.board.length));
  const top = paragraphs(
    boards.length === 1 ? tileLines(boards[0]) : boardGrid(boards, true),
    named.filter(({ isAdvice }) => isAdvice).flatMap((word, at) => wordLines(word, at === 0)),
    prose(boards.length === 1 ? boardSentences(advice) : typoLines(advice)),
    solved && boards.length > 1
      ? [`All ${boards.length} boards solved in ${counted(rowsPlayed, 'guess', 'guesses')}.`]
      : [],
  );
  const hasOpener = rowsPlayed === 0 && recommended?.word === flags.question.opener;
  if (isTurn && hasOpener) return top;

  const bottom = named.filter(({ isAdvice }) => !isAdvice).flatMap((word) => wordLines(word, false));
  const left = SCREEN_LINES - top.length - bottom.length - prose(notes).length - AROUND_ROWS;
  // Whoever names a measure wants to see the ranking by it.
  const room = !isTurn && flags.typed.has('rankBy') ? Math.max(left, TOP.default) : left;
  const hasChoice = open.some(({ candidates }) => candidates.length > 1) || open.length > 1;
  const isRanked = areRowsChosen(flags) || (hasChoice && room >= FEWEST_ROWS);
  const ranking = isRanked ? rankingLines(advice, flags, room) : [];
  const legend = wrap(` ${LEGEND}`, textWidth(), ' ').map((line) => colour.dim(line));
  const hasLegend = ranking.length > 2 && ranking.length - 1 + legend.length <= room;
  return paragraphs(top, [...ranking, ...(hasLegend ? legend : []), ...bottom]);
}
