import { isWin, type Pattern } from '../game/pattern.js';
import { outcomesOf, type Position, rowsLeft } from '../solver/position.js';
import { bookEntryFor, isProven } from './book.js';
import { optimalWord } from './optimal.js';
import type { Search } from './race.js';
import type { Searcher } from './searcher.js';

export interface TreeNode {
  guess: string;
  /** What to play after each pattern. The winning pattern has no entry. */
  next: Record<Pattern, TreeNode>;
}

/** A whole strategy. Games that miss the last row are played on to the end. */
export interface Tree {
  /** The guesses from the root on, summed over the games. */
  total: number;
  games: number;
  /** The games that are not won in the rows left. */
  failures: number;
  /** Whether every word, but for a given opener, is proven optimal. */
  proven: boolean;
  root: TreeNode;
}

export interface TreeOptions {
  /** The first word. Default: the book's, or else the optimal one. */
  opener?: string;
  onGame?(gamesDone: number): void;
}

/** The optimal strategy from a position that has candidates and is not solved. */
export function* optimalTree(searcher: Searcher, start: Position, options: TreeOptions = {}): Search<Tree> {
  const book = options.opener === undefined ? bookEntryFor(start) : undefined;
  const tally = { total: 0, games: 0, failures: 0, proven: !book || isProven(book) };

  function* bestWord(position: Position): Search<string> {
    if (position.candidates.length === 1) return position.rules.lexicon.words[position.candidates[0]];
    const { word, proven } = yield* optimalWord(searcher, position);
    tally.proven &&= proven;
    return word;
  }

  function* grow(position: Position, given?: string): Search<TreeNode> {
    const node: TreeNode = { guess: given ?? (yield* bestWord(position)), next: {} };
    tally.total += position.candidates.length;
    for (const [pattern, outcome] of [...outcomesOf(position, node.guess)].sort(([a], [b]) =>
      a < b ? -1 : 1,
    )) {
      if (isWin(pattern)) {
        if (rowsLeft(outcome) < 0) tally.failures++;
        tally.games++;
        options.onGame?.(tally.games);
      } else {
        node.next[pattern] = yield* grow(outcome);
      }
    }
    return node;
  }

  const root = yield* grow(start, options.opener ?? book?.word);
  return { ...tally, root };
}
