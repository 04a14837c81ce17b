import type { Branch, StoredTree } from '../../files/trees/stored-tree.js';
import { rowsLeft } from '../../solver/position.js';
import { Fault, type Player } from './player.js';

export function treePlayer({ root, remedy }: StoredTree): Player {
  let last: Branch | undefined;
  return {
    choose([position]) {
      last = position.board.reduce<Branch | undefined>((branch, row) => branch?.next.get(row.pattern), root);
      // Past the last row the game is lost anyway, and a tree need not play on.
      if (last || rowsLeft(position) <= 0) return last?.guess;
      throw new Fault(`has no branch for these tiles. ${remedy}`);
    },
    evidence: () => (last?.line ? [`The word is on line ${last.line}.`] : []),
  };
}
