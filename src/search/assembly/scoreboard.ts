// A scan in progress: its node, how much excess is still of interest, and the guesses found.

import { bonusOf, mostCollisions } from './cost';
import { LANE, LANES, laneAt } from './lanes';
import { Node } from './node';
import { EASY, game, intAt, reserve, reserveZeroed, setInt, spend } from './state';

@unmanaged
class Scan {
  node!: Node;
  /** For each candidate, the i32 address of its row and its i32 weight. */
  rows: usize = 0;
  weights: usize = 0;
  mostCollisions: i32 = 0;
  /** The most excess that is still of interest. */
  allowed: i32 = 0;
  /** No later block has a candidate, and so none has a bonus. */
  blocksWithCandidates: i32 = 0;
  /** The columns that are still to be counted. See narrow.ts. */
  selection: usize = 0;
  /** The first candidate whose column has not been passed. */
  nextMember: i32 = 0;
  /** Where the next guess is listed. 0 when only the best is wanted. */
  output: usize = 0;
  /** The column with the least excess, or -1. */
  leader: i32 = 0;
  leastExcess: i32 = 0;
  /** An i32 for each pattern: the stamp of the last column that had it. */
  stamps: usize = 0;
  stamp: i32 = 0;
  /** An f32 for each pattern: its `gripOf`, or 0 until that is needed. */
  grips: usize = 0;
}
export const scan = changetype<Scan>(memory.data(offsetof<Scan>(), 16));

export function reserveStamps(): void {
  scan.stamps = reserveZeroed((game.winningPattern + 1) * 4);
  scan.grips = reserveZeroed((game.winningPattern + 1) * 4);
}

/** The first of `count` stamps that no pattern has. */
function takeStamps(count: i32): i32 {
  if (scan.stamp > i32.MAX_VALUE - count) {
    memory.fill(scan.stamps, 0, (game.winningPattern + 1) * 4);
    scan.stamp = 0;
  }
  scan.stamp += count;
  return scan.stamp - count + 1;
}

export function largestGroup(node: Node, column: i32): i32 {
  // A pattern's stamp counts up from here with each candidate that gets it.
  const first = takeStamps(node.size);
  let largest = first;
  for (let member = 0; member < node.size; member++) {
    const pattern = laneAt(node.rowAt(member) + column * LANE);
    const stamp = max(intAt(scan.stamps, pattern) + 1, first);
    setInt(scan.stamps, pattern, stamp);
    largest = max(largest, stamp);
  }
  spend(node.size * 14);
  return largest - first + 1;
}

/** How many times as likely a tile of each colour makes a loss, by the guesses that it bars. Found by trial. */
const GREEN_GRIP: f32 = 2;
const YELLOW_GRIP: f32 = 1.3;

function gripOf(pattern: i32): f32 {
  let grip: f32 = 1;
  for (let rest = pattern; rest > 0 && game.mode !== EASY; rest /= 3)
    if (rest % 3 > 0) grip *= rest % 3 === 2 ? GREEN_GRIP : YELLOW_GRIP;
  store<f32>(scan.grips + pattern * 4, grip);
  return grip;
}

/** A guess at how likely a column is to lose games: the pairs that it leaves together, by how tightly their tiles bind. */
export function perilOf(node: Node, column: i32): f32 {
  const first = takeStamps(node.size);
  const rows = node.frame.matrix + column * LANE;
  const stride = node.frame.stride;
  let peril: f32 = 0;
  for (let member = 0, size = node.size; member < size; member++) {
    const pattern = laneAt(rows + intAt(node.members, member) * stride);
    const stamp = max(intAt(scan.stamps, pattern) + 1, first);
    setInt(scan.stamps, pattern, stamp);
    const grip = load<f32>(scan.grips + pattern * 4);
    peril += f32(stamp - first) * (grip > 0 ? grip : gripOf(pattern));
  }
  spend(node.size * 20);
  return peril;
}

export function collisionsIn(column: i32): i32 {
  const stamp = takeStamps(1);
  const stamps = scan.stamps;
  const rows = scan.rows;
  const weights = scan.weights;
  let collisions = 0;
  for (let member = 0, size = scan.node.size; member < size; member++) {
    const pattern = laneAt(<usize>intAt(rows, member) + column * LANE);
    collisions += intAt(weights, member) & -(<i32>(intAt(stamps, pattern) === stamp));
    setInt(stamps, pattern, stamp);
  }
  return collisions;
}

/** A scan reports its columns in rising order. */
export function report(column: i32, collisions: i32): void {
  if (collisions > scan.mostCollisions) return;
  const node = scan.node;
  let member = scan.nextMember;
  while (member < node.size && intAt(node.members, member) < column) member++;
  scan.nextMember = member;
  const isCandidate = member < node.size && intAt(node.members, member) === column;
  const excess = isCandidate ? collisions - bonusOf(node, member) : collisions;
  if (excess > scan.allowed) return;
  if (scan.output) {
    store<i32>(scan.output, column);
    store<i32>(scan.output, excess * 2 + <i32>!isCandidate, 4);
    scan.output += 8;
  } else {
    assert(collisions === collisionsIn(column));
    scan.leader = column;
    scan.leastExcess = excess;
    scan.allowed = excess - 1;
  }
}

export function begin(node: Node, allowed: i32, output: usize): void {
  assert(node.size >= 2 && node.rows >= 2);
  const rows = reserve(node.size * 8);
  const weights = rows + node.size * 4;
  for (let member = 0; member < node.size; member++) {
    assert(
      node.weightAt(member) >= 1 && (member === 0 || node.weightAt(member) <= node.weightAt(member - 1)),
    );
    setInt(rows, member, <i32>node.rowAt(member));
    setInt(weights, member, node.weightAt(member));
  }
  scan.node = node;
  scan.rows = rows;
  scan.weights = weights;
  // This also rules out the zero lanes past the last column, which leave one group.
  scan.mostCollisions = mostCollisions(node);
  scan.allowed = min(allowed, scan.mostCollisions);
  scan.blocksWithCandidates = intAt(node.members, node.size - 1) / LANES + 1;
  scan.selection = reserve(node.frame.blocks * 4);
  scan.nextMember = 0;
  scan.output = output;
  scan.leader = -1;
}
