import { Frame } from './frame';
import { intAt, reserve } from './state';

/** Minimise the guesses summed over the candidates, among strategies that win every game. */
export const GUESSES = 0;
/** Minimise the games lost. */
export const LOSSES = 1;

/** The value of a position where no strategy wins every game, and the limit that rules out nothing. */
export const NO_WIN = 1 << 28;

/** A limit stays unlimited when other groups' values are taken from it. */
export function isUnlimited(limit: i32): bool {
  return limit > NO_WIN / 2;
}

// How far a node's value has been worked out. Below EXACT it is a lower bound.
export const FROM_SIZE = 0;
export const FROM_CANDIDATES = 1;
export const FROM_ALL_GUESSES = 2;
export const EXACT = 3;

/** A set of candidates, with the rows left and the guesses that led to it. */
@unmanaged
export class Node {
  frame!: Frame;
  /** The candidates, as ascending i32 rows of the frame. */
  members: usize = 0;
  size: i32 = 0;
  rows: i32 = 0;
  objective: i32 = GUESSES;
  value: i32 = 0;
  stage: i32 = FROM_SIZE;
  /** The fewest collisions of any candidate, once they have been tested. */
  candidateCollisions: i32 = 0;
  parent!: Node;
  /** The letters of the guess played at the parent. 0 on the empty board, which has none. */
  guess: usize = 0;
  /** Hard mode's requirements; see hard-mode.ts. */
  requirements: i32 = 0;

  wordAt(member: i32): i32 {
    return intAt(this.frame.words, intAt(this.members, member));
  }

  rowAt(member: i32): usize {
    return this.frame.matrix + intAt(this.members, member) * this.frame.stride;
  }
}

export const NODE_BYTES = 48;

export function copyOf(node: Node): Node {
  const copy = reserve(NODE_BYTES);
  for (let at = 0; at < NODE_BYTES; at += 16) v128.store(copy + at, v128.load(changetype<usize>(node) + at));
  return changetype<Node>(copy);
}
