// The cost model: all that depends on the objective. docs/optimal.md derives each bound.
//
// A collision is a candidate that gets the same pattern as a heavier or earlier one. A guess's excess is
// the weight of its collisions, less its bonus if it is a candidate. Bounds and the order of trial follow from it.
// Its reach is the candidates' weight less that excess. It has no more reach on any part of them.

import { copyOf, EXACT, FROM_SIZE, Node } from './node';

/** Minimise weight times guesses, summed over the candidates, among strategies that win every game. */
export const GUESSES = 0;
/** Minimise the weight of the games lost. */
export const LOSSES = 1;

/** The value where no strategy wins every game, and the limit that rules out nothing. Twice it fits an i32. */
export const NO_WIN = (1 << 30) - 1;

/** A limit stays unlimited when other groups' values are taken from it. */
export function isUnlimited(limit: i32): bool {
  return limit > NO_WIN / 2;
}

export function countsGuesses(node: Node): bool {
  return node.objective === GUESSES;
}

/** What the next guess costs by itself, apart from its groups. */
export function costOfRow(node: Node): i32 {
  return countsGuesses(node) ? node.weight : 0;
}

/** `heaviest` is the weight of the node's first candidate. */
export function boundBySize(node: Node, heaviest: i32): void {
  node.stage = FROM_SIZE;
  node.safeWord = -1;
  if (countsGuesses(node)) {
    node.value = 2 * node.weight + max(-heaviest, node.weight - node.reach);
    if (node.rows < min(node.size, 2)) node.settle(NO_WIN);
    else if (node.size <= 2) node.stage = EXACT;
  } else {
    node.value = 0;
    if (node.size <= node.rows) node.settle(0);
    else if (node.rows <= 1) node.settle(node.weight - heaviest * max(node.rows, 0));
  }
}

/** A copy of the node that counts losses, bounded by its size. */
export function forLosses(node: Node): Node {
  const copy = copyOf(node);
  copy.objective = LOSSES;
  boundBySize(copy, copy.weightAt(0));
  return copy;
}

/** What a candidate saves by being played, since it may win at once. */
export function bonusOf(node: Node, member: i32): i32 {
  return countsGuesses(node) ? node.weightAt(member) : 0;
}

/** Past this a guess is useless: it leaves one group, or it cannot win every game in the last row. */
export function mostCollisions(node: Node): i32 {
  return countsGuesses(node) && node.rows === 2 ? 0 : node.weight - node.weightAt(0) - 1;
}

/** Games lost have no bound by excess until the next guess is the last but one. */
export function hasExcessBound(node: Node): bool {
  return countsGuesses(node) || node.rows === 2;
}

/** What a guess must cost at least. */
export function boundByExcess(node: Node, excess: i32): i32 {
  if (!hasExcessBound(node)) return 0;
  return countsGuesses(node) ? 2 * node.weight + excess : excess;
}

/** Where guesses are counted, the reach of a guess with this bound. */
export function reachOf(node: Node, bound: i32): i32 {
  return 3 * node.weight - bound;
}

/** The most excess that a guess can have and still come in under the limit. */
export function excessUnder(node: Node, limit: i32): i32 {
  return hasExcessBound(node) ? limit - 1 - boundByExcess(node, 0) : node.weight;
}

/** Whether a useful guess costs just its bound, given the size of its largest group. */
export function meetsBound(node: Node, largestGroup: i32): bool {
  if (node.rows === 2) return true;
  // A pair costs what its size says, and a group with a row for each word loses none.
  return countsGuesses(node) ? largestGroup <= 2 : largestGroup < node.rows;
}
