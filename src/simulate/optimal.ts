import { Engine } from '../advice/engine.js';
import { optimalWord } from '../advice/optimal.js';
import { pickWord } from '../advice/pick.js';
import { formatBoard } from '../game/board.js';
import { runLocally } from '../search/race.js';
import { bestGuess } from '../solver/best-words.js';
import type { Game } from '../solver/game.js';
import { type Position, positionAfter } from '../solver/position.js';
import { type TreeNode, treeFrom } from '../studies/tree.js';
import { partOf, UNWATCHED } from '../support/run.js';
import type { Strategy } from './strategy.js';

/** Plays what the solver recommends at each row, within its usual budget. */
export function liveOptimalPlayer(): { choose(position: Position): Promise<string> } {
  const known = new Map<string, string>();
  return {
    async choose(position) {
      if (position.candidates.length === 1) return bestGuess(position);
      const key = formatBoard(position.board);
      const word = known.get(key) ?? (await pickWord(new Engine(position, UNWATCHED), position)).word;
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
  const run = partOf({ ...UNWATCHED, threads, signal }, (done) => onProgress?.(done));
  const { root } = await treeFrom(positionAfter(game, []), openers, run);
  signal?.throwIfAborted();

  /** A secret from outside the answer list leaves the tree. */
  function searchAfresh(position: Position): string {
    const { searcher } = new Engine(position, UNWATCHED);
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
