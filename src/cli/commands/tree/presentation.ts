import { isWin } from '../../../game/pattern.js';
import type { Tree, TreeNode } from '../../../search/tree.js';
import { outcomesOf, type Position } from '../../../solver/position.js';
import { counted, withCommas } from '../../../support/text.js';
import type { Presentation, Sheet } from '../../output/present.js';

const FORMAT_VERSION = 1;

/** Visits each node in reading order, with its position and the guesses that lead to it. */
function* walk(
  node: TreeNode,
  position: Position,
  path: string[] = [],
): Generator<{ position: Position; path: string[]; canWin: boolean }> {
  const outcomes = outcomesOf(position, node.guess);
  const played = [...path, node.guess];
  yield { position, path: played, canWin: [...outcomes.keys()].some(isWin) };
  for (const [pattern, child] of Object.entries(node.next)) {
    const outcome = outcomes.get(pattern);
    if (outcome) yield* walk(child, outcome, played);
  }
}

function sheetOf({ root }: Tree, start: Position): Sheet {
  const games = [...walk(root, start)]
    .filter(({ canWin }) => canWin)
    .map(({ path }) => [path[path.length - 1], ...path]);
  const width = games.reduce((widest, game) => Math.max(widest, game.length), 0);
  return {
    columns: Array.from({ length: width }, (_, at) => (at === 0 ? 'answer' : `guess${at}`)),
    rows: games
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map((game) => Array.from({ length: width }, (_, at) => game[at] ?? '')),
  };
}

function outline({ root }: Tree, start: Position): string[] {
  return [...walk(root, start)].map(({ position: { board, candidates }, path }) => {
    const pattern = path.length > 1 ? `${board[board.length - 1].pattern} ` : '';
    const left = candidates.length > 1 ? ` (${withCommas(candidates.length)})` : '';
    return `${'  '.repeat(path.length - 1)}${pattern}${path.at(-1)}${left}`;
  });
}

function summaryOf({ root, total, games, failures, proven }: Tree): string[] {
  const mean = (total / games).toFixed(4);
  return [
    `From ${root.guess}: ${counted(total, 'guess', 'guesses')} for ${counted(games, 'game')}, ${mean} a game, ${proven ? 'proven' : 'not proven'}.`,
    ...(failures > 0 ? [`No sure win: ${counted(failures, 'game')} played on past the last row.`] : []),
  ];
}

export function treePresentation(tree: Tree, start: Position, notes: string[]): Presentation {
  const { root, ...figures } = tree;
  return {
    notes,
    json: () => ({
      version: FORMAT_VERSION,
      board: start.board,
      hard: start.rules.hard,
      maxGuesses: start.rules.maxGuesses,
      ...figures,
      notes,
      root,
    }),
    sheet: () => sheetOf(tree, start),
    summary: () => summaryOf(tree),
    screen: () => [...outline(tree, start), '', ...summaryOf(tree)],
  };
}
