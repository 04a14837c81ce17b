// Finds the guesses of a frame that have little excess, by whichever way is the least work.

import {
  countByMarks,
  countByPairs,
  HEAVIEST_FOR_PAIRS,
  MOST_FOR_PAIRS,
  weighByMarks,
  weighByPairs,
} from './collisions';
import { bonusOf } from './cost';
import { LANE, LANES } from './lanes';
import { Node } from './node';
import { begin, collisionsIn, report, scan } from './scoreboard';
import { countColours, groupsFor, listPromising, writePromises } from './sieve';
import { game, intAt, release, reserve, SIEVE, spend, stackTop, THRESHOLDS, uses } from './state';

/** About what a sieve and the guesses that pass it cost. */
const SIEVE_STEPS = 6000;
const SIEVE_STEPS_A_BLOCK = 300;

/** Once a frame's columns are in order of their reach, the later ones cannot be of interest. */
function blocksInReach(): i32 {
  const frame = scan.node.frame;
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

/** Quadratic in the rows, but the fewer collisions a scan allows, the sooner it leaves each block. */
function stepsByPairs(blocks: i32): i64 {
  const node = scan.node;
  if (node.size > MOST_FOR_PAIRS || node.weight > HEAVIEST_FOR_PAIRS) return i64.MAX_VALUE;
  const rows = min(node.size, 8 + 5 * ((max(scan.allowed, 0) * node.size) / node.weight));
  return (<i64>blocks * rows * (rows + 10) * 13) / 8;
}

function stepsByColumn(count: i32): i64 {
  const size = scan.node.size;
  return <i64>count * (LANE > 1 ? size * 14 : size * 4 + (game.isWeighted ? 140 : 80));
}

function scanByPairs(from: i32, to: i32): void {
  if (game.isWeighted) weighByPairs(from, to);
  else countByPairs(from, to);
}

function scanByColumn(columns: usize, count: i32): void {
  for (let at = 0; at < count; at += LANE > 1 ? 1 : 8) {
    if (LANE > 1) report(intAt(columns, at), collisionsIn(intAt(columns, at)));
    else if (game.isWeighted) weighByMarks(columns + at * 4, count - at);
    else countByMarks(columns + at * 4, count - at);
  }
  spend(stepsByColumn(count));
}

/** A good leader raises what the others must promise, so the sieve takes the blocks in stretches of growing length. */
function scanSieved(node: Node): void {
  const promises = reserve(scan.blocks * 16);
  const columns = reserve(scan.blocks * LANES * 4);
  countColours(node);
  let member = 0;
  for (let from = 0; from < scan.blocks; ) {
    const to = min(scan.blocks, scan.output ? scan.blocks : max(from * 3, 4));
    const groups = groupsFor(scan.allowed);
    writePromises(node, from, to, groups, promises);
    for (; member < node.size && intAt(node.members, member) < to * LANES; member++) {
      const lane = promises + intAt(node.members, member) * LANE;
      const allowance = groups - groupsFor(scan.allowed + bonusOf(node, member));
      store<u8>(lane, min(<i32>load<u8>(lane) + allowance, 255));
    }
    const count = listPromising(promises, from, to, uses(SIEVE) ? groups : 0, columns);
    if (stepsByPairs(to - from) < stepsByColumn(count) && uses(THRESHOLDS)) scanByPairs(from, to);
    else scanByColumn(columns, count);
    from = to;
    scan.blocks = blocksInReach();
  }
}

function scanFrame(node: Node, allowed: i32, output: usize): void {
  const mark = stackTop;
  begin(node, allowed, output);
  scan.blocks = blocksInReach();
  if (stepsByPairs(scan.blocks) < SIEVE_STEPS + scan.blocks * SIEVE_STEPS_A_BLOCK && uses(THRESHOLDS))
    scanByPairs(0, scan.blocks);
  else scanSieved(node);
  release(mark);
}

/** Whether any useful guess has at most this excess. `scan.leader` is then one with the least. */
export function findBestGuess(node: Node, allowed: i32): bool {
  scanFrame(node, allowed, 0);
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
  scanFrame(node, allowed, list);
  return <i32>((scan.output - list) / 8);
}
