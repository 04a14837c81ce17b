// Finds the guesses of a frame that have little excess, by whichever way is the least work.

import {
  countByMarks,
  countByPairs,
  HEAVIEST_FOR_MARKS,
  HEAVIEST_FOR_PAIRS,
  MOST_FOR_PAIRS,
  weighByMarks,
  weighByPairs,
} from './collisions';
import { bonusOf } from './cost';
import { keepLegal } from './hard-mode';
import { ALL_LANES, LANE, LANES } from './lanes';
import { Node } from './node';
import { begin, collisionsIn, report, scan } from './scoreboard';
import { countColours, sift } from './sieve';
import { game, intAt, release, reserve, SIEVE, setInt, spend, stackTop, THRESHOLDS, uses } from './state';

/** About what a sieve and the guesses that pass it cost. */
const SIEVE_STEPS = 6000;
const SIEVE_STEPS_A_BLOCK = 300;

/** Once a frame's columns are in order of their reach, the later ones cannot be of interest. */
function blocksInReach(): i32 {
  const frame = scan.node.frame;
  if (scan.allowed < 0) return scan.blocksWithCandidates;
  if (!frame.reaches) return frame.blocks;
  const needed = scan.node.weight - scan.allowed;
  let low = 0;
  for (let high = frame.blocks; low < high; ) {
    const middle = (low + high) >> 1;
    if (intAt(frame.reaches, intAt(frame.words, middle * LANES)) >= needed) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The blocks that a scan has come to, and how many of them and of their columns are still selected. */
@unmanaged
class Stretch {
  from: i32 = 0;
  to: i32 = 0;
  blocks: i32 = 0;
  columns: i32 = 0;
}
const stretch = changetype<Stretch>(memory.data(offsetof<Stretch>(), 16));

function countSelected(): void {
  let blocks = 0;
  let columns = 0;
  for (let block = stretch.from, to = stretch.to; block < to; block++) {
    const lanes = intAt(scan.selection, block);
    blocks += <i32>(lanes !== 0);
    columns += popcnt(lanes);
  }
  stretch.blocks = blocks;
  stretch.columns = columns;
}

/** Quadratic in the rows, but the fewer collisions a scan allows, the sooner it leaves each block. */
function stepsByPairs(): i64 {
  const node = scan.node;
  if (node.size > MOST_FOR_PAIRS || node.weight > HEAVIEST_FOR_PAIRS) return i64.MAX_VALUE;
  const rows = min(node.size, 8 + 5 * ((max(scan.allowed, 0) * node.size) / node.weight));
  return (<i64>stretch.blocks * rows * (rows + 10) * 13) / 8;
}

function suitsMarks(): bool {
  return LANE === 1 && intAt(scan.weights, 0) <= HEAVIEST_FOR_MARKS;
}

function stepsByColumn(): i64 {
  const size = scan.node.size;
  return <i64>stretch.columns * (suitsMarks() ? size * 4 + (game.isWeighted ? 140 : 80) : size * 14);
}

function scanByPairs(): void {
  if (game.isWeighted) weighByPairs(stretch.from, stretch.to);
  else countByPairs(stretch.from, stretch.to);
}

function scanByColumn(): void {
  const columns = reserve(stretch.columns * 4);
  let count = 0;
  for (let block = stretch.from, to = stretch.to; block < to; block++) {
    for (let lanes = intAt(scan.selection, block); lanes; lanes &= lanes - 1)
      setInt(columns, count++, block * LANES + ctz(lanes));
  }
  const byMarks = suitsMarks();
  for (let at = 0; at < count; at += byMarks ? 8 : 1) {
    if (!byMarks) report(intAt(columns, at), collisionsIn(intAt(columns, at)));
    else if (game.isWeighted) weighByMarks(columns + at * 4, count - at);
    else countByMarks(columns + at * 4, count - at);
  }
  spend(stepsByColumn());
}

/** A good leader raises what the others must do, so a scan takes the blocks in stretches of growing length. */
function scanFrame(node: Node, allowed: i32, output: usize, unmet: i32): void {
  const mark = stackTop;
  begin(node, allowed, output);
  let isSieveReady = false;
  for (stretch.from = 0; stretch.from < blocksInReach(); stretch.from = stretch.to) {
    const from = stretch.from;
    const to = min(blocksInReach(), max(from * 3, 4));
    stretch.to = to;
    for (let block = from; block < to; block++) setInt(scan.selection, block, ALL_LANES);
    if (unmet) keepLegal(node, unmet, scan.selection, from, to);
    countSelected();
    const sieving = (isSieveReady ? 0 : SIEVE_STEPS) + stretch.blocks * SIEVE_STEPS_A_BLOCK;
    if (uses(SIEVE) && (sieving < min(stepsByPairs(), stepsByColumn()) || !uses(THRESHOLDS))) {
      if (!isSieveReady) countColours(node);
      isSieveReady = true;
      sift(from, to);
      countSelected();
    }
    if (stepsByPairs() < stepsByColumn() && uses(THRESHOLDS)) scanByPairs();
    else scanByColumn();
    spend((to - from) * 15 + 200);
  }
  release(mark);
}

/**
 * Whether any useful guess has at most this excess. `scan.leader` is then one with the least.
 * `unmet` is hard mode's requirements that the frame does not meet.
 */
export function findBestGuess(node: Node, allowed: i32, unmet: i32): bool {
  scanFrame(node, allowed, 0, unmet);
  return scan.leader >= 0;
}

/** As `findBestGuess`, among the node's own candidates. */
export function findBestCandidate(node: Node, allowed: i32): bool {
  const mark = stackTop;
  begin(node, allowed, 0);
  for (let member = 0; member < node.size && -bonusOf(node, member) <= scan.allowed; member++) {
    const column = intAt(node.members, member);
    report(column, collisionsIn(column));
    spend(node.size * 14);
  }
  release(mark);
  return scan.leader >= 0;
}

/**
 * Lists each useful guess with at most this excess, and returns how many there are. An entry is two i32:
 * the column, and a key of twice the excess, plus one unless it is a candidate.
 */
export function listGuesses(node: Node, allowed: i32, list: usize): i32 {
  scanFrame(node, allowed, list, 0);
  return <i32>((scan.output - list) / 8);
}
