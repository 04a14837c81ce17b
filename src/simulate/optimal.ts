import { Engine, type Observer, UNOBSERVED } from '../advice/engine.js';
import { livePick } from '../advice/live-pick.js';
import { optimalWord } from '../advice/pick.js';
import { formatBoard } from '../game/board.js';
import { runLocally } from '../search/race.js';
import { bestGuess } from '../solver/best-words.js';
import { type Game, type Position, positionAfter } from '../solver/position.js';
import { type TreeNode, treeFrom } from '../studies/tree.js';
import type { Strategy } from './strategy.js';

/** Plays what the solver recommends at each row, within its usual budget. */
export function liveOptimalPlayer(): { choose(position: Position): Promise<string> } {
  const known = new Map<string, string>();
  return {
    async choose(position) {
      if (position.candidates.length === 1) return bestGuess(position);
      const key = formatBoard(position.board);
      const word =
        known.get(key) ?? (await livePick(position, 'bits', { threads: 1, observer: UNOBSERVED })).word;
      known.set(key, word);
      return word;
    },
  };
}

/** Works out the whole tree first, on its own threads, and then plays from it. */
export async function optimalStrategy(
  game: Game,
  {
    openers,
    threads,
    signal,
    onProgress,
  }: {
    openers: readonly string[];
    threads: number;
    signal?: AbortSignal;
    onProgress?(gamesDone: number): void;
  },
): Promise<Strategy> {
  const observer: Observer = {
    watch: async (_, work) => work((done) => onProgress?.(done)),
    interruptible: (work) => work(signal),
  };
  const { root } = await treeFrom(positionAfter(game, []), openers, { threads, observer });
  signal?.throwIfAborted();

  /** A secret from outside the answer list leaves the tree. */
  function searchAfresh(position: Position): string {
    const { searcher } = new Engine(position, { observer });
    return runLocally(searcher, optimalWord(searcher, position)).word;
  }

  return {
    choose(position) {
      const node = position.board.reduce<TreeNode | undefined>(
        (parent, row) => parent?.next[row.pattern],
        root,
      );
      return node?.guess ?? searchAfresh(position);
    },
  };
}
