import { Frame } from './frame';
import { game, intAt, reserve } from './state';

// How far a node's value has been worked out. Below EXACT it is a lower bound.
export const FROM_SIZE = 0;
export const FROM_CANDIDATES = 1;
export const FROM_ALL_GUESSES = 2;
export const EXACT = 3;

/** A set of candidates, with the rows left and the guesses that led to it. */
@unmanaged
export class Node {
  frame!: Frame;
  /** The candidates, as ascending i32 rows of the frame, and so heaviest first. */
  members: usize = 0;
  size: i32 = 0;
  /** Of all its candidates. */
  weight: i32 = 0;
  rows: i32 = 0;
  /** See cost.ts. */
  objective: i32 = 0;
  value: i32 = 0;
  stage: i32 = FROM_SIZE;
  parent!: Node;
  /** The letters of the guess played at the parent. 0 on the empty board, which has none. */
  guess: usize = 0;
  /** Hard mode's requirements; see hard-mode.ts. */
  requirements: i32 = 0;
  /** At least the reach of any guess, here and in every position below. See cost.ts. */
  reach: i32 = 0;
  /** For a group, the first of its families that lose games. For each of those, the next. 0 at the end. */
  next: usize = 0;
  /** Where a search for losses has found none: the id of a guess that loses none. Otherwise -1. */
  safeWord: i32 = 0;

  wordAt(member: i32): i32 {
    return intAt(this.frame.words, intAt(this.members, member));
  }

  weightAt(member: i32): i32 {
    return game.isWeighted ? intAt(game.weights, this.wordAt(member)) : 1;
  }

  rowAt(member: i32): usize {
    return this.frame.matrix + intAt(this.members, member) * this.frame.stride;
  }

  settle(value: i32): void {
    assert(value >= this.value);
    this.value = value;
    this.stage = EXACT;
  }
}

export const NODE_BYTES = 64;

export function copyOf(node: Node): Node {
  const copy = reserve(NODE_BYTES);
  for (let at = 0; at < NODE_BYTES; at += 16) v128.store(copy + at, v128.load(changetype<usize>(node) + at));
  return changetype<Node>(copy);
}
