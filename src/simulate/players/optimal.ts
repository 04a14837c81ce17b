import { Engine } from '../../advice/engine.js';
import { pickWord } from '../../advice/pick.js';
import type { Game } from '../../game/game.js';
import { type Limit, PROOF } from '../../search/race.js';
import { type Position, positionAfter } from '../../solver/position.js';
import { type TreeNode, treeFrom } from '../../studies/tree.js';
import { type Run, UNWATCHED } from '../../support/run.js';
import type { Player } from './player.js';

const pick = async (position: Position, run: Run, limit?: Limit): Promise<string> =>
  (await pickWord(new Engine(position, run), position, { limit })).word;

/** Plays what the solver recommends at each row, within its usual budget. */
export const budgetedPlayer: Player = { choose: ([position]) => pick(position, UNWATCHED) };

/** Proves the whole tree first, on the run's threads, and then plays from it. */
export async function provenPlayer(game: Game, openers: readonly string[], run: Run): Promise<Player> {
  const { root } = await treeFrom(positionAfter(game, []), openers, run);
  run.signal?.throwIfAborted();
  return {
    choose([position]) {
      const node = position.board.reduce<TreeNode | undefined>(
        (parent, row) => parent?.next[row.pattern],
        root,
      );
      // A secret from outside the answer list leaves the tree.
      return node?.guess ?? pick(position, { ...run, ...UNWATCHED }, PROOF);
    },
  };
}
