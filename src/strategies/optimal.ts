import { checkSearchable } from '../search/limits.js';
import { optimalWord } from '../search/optimal.js';
import { type ProverOptions, prove } from '../search/prover.js';
import { runLocally } from '../search/race.js';
import { Searcher, setupFor } from '../search/searcher.js';
import { optimalTree, type TreeNode } from '../search/tree.js';
import { type Position, positionOf, type Rules, uniformRules } from '../solver/position.js';
import type { Strategy } from '../solver/strategy.js';

/** Works out the whole tree first, on its own threads, and then plays from it. */
export async function optimalStrategy(
  given: Rules,
  options: ProverOptions & { opener?: string; onProgress?(gamesDone: number): void },
): Promise<Strategy> {
  const rules = uniformRules(given);
  const start = positionOf(rules, []);
  checkSearchable(start);
  const searcher = new Searcher(setupFor(start));
  let games = 0;
  const onGame = (done: number) => {
    games = done;
  };
  const search = optimalTree(searcher, start, { opener: options.opener, onGame });
  const { root } = await prove(searcher, search, { ...options, onTick: () => options.onProgress?.(games) });
  options.signal?.throwIfAborted();

  /** A secret from outside the answer list leaves the tree. */
  function searchAfresh(position: Position): string {
    const own = new Searcher(setupFor(position));
    return runLocally(own, optimalWord(own, position)).word;
  }

  return {
    choose(position) {
      const node = position.board.reduce<TreeNode | undefined>(
        (parent, row) => parent?.next[row.pattern],
        root,
      );
      return node?.guess ?? searchAfresh({ ...position, rules });
    },
  };
}
