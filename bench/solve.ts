import { loadLexicon } from '../src/files/load-lexicon.js';
import { newGame } from '../src/game/game.js';
import { formatBoard } from '../src/rules/board.js';
import { feedback } from '../src/rules/pattern.js';
import { positionAfter } from '../src/solver/position.js';
import { drawnOpeners } from './drawn.js';
import {
  againstStartUp,
  commandLine,
  geometricMean,
  memoryOf,
  type Result,
  type Section,
  scratchFolder,
  timesStartUp,
} from './measure.js';

const MID_GAME = ['--board', 'raise:bygbb'];

const SMALL_BOARDS = 10;
const MOST_CANDIDATES = 50;

/** Drawn openers, each played on a drawn answer. */
function smallBoards(seed: number): string[] {
  const game = newGame(loadLexicon());
  const words = drawnOpeners(seed).slice(0, 20 * SMALL_BOARDS);
  return words
    .slice(1)
    .map((guess, at) => positionAfter(game, [{ guess, pattern: feedback(guess, words[at], game.lexicon) }]))
    .filter(({ candidates }) => candidates.length <= MOST_CANDIDATES)
    .slice(0, SMALL_BOARDS)
    .map(({ board }) => formatBoard(board));
}

function onSmallBoards(seed: number, shown: string, flags: string[], limit: number): Result {
  const ratios = smallBoards(seed).map(
    (board) => timesStartUp(() => commandLine([board, ...flags]), 15).ratio,
  );
  const worst = Math.max(...ratios);
  return {
    work: `${ratios.length} drawn boards of up to ${MOST_CANDIDATES} candidates, ${shown}`,
    measured: `${geometricMean(ratios).toFixed(2)} x node, at worst ${worst.toFixed(2)}`,
    target: `at worst ${limit} x`,
    met: worst <= limit,
  };
}

export const bench: Section = ({ seed }) => [
  onSmallBoards(seed, 'as a table', ['--format', 'table'], 2.8),
  onSmallBoards(seed, 'in a pipe', [], 2.3),
  againstStartUp('raise:bygbb', () => commandLine(MID_GAME), 2.3),
  againstStartUp('raise:bygbb, as a table', () => commandLine([...MID_GAME, '--format', 'table']), 2.8),
  memoryOf('raise:bygbb, peak memory', commandLine(MID_GAME), 80),
  againstStartUp('empty board, cache warm', () => commandLine([]), 2.1),
  againstStartUp('empty board, cache cold', () => commandLine(['--cache-dir', scratchFolder()]), 5),
  againstStartUp(
    'raise:bygbb, cache cold',
    () => commandLine([...MID_GAME, '--cache-dir', scratchFolder()]),
    5,
  ),
];
