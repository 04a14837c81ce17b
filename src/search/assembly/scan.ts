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
import { countLetters, ENOUGH, groupsFor, listPromising, sieve, weighPromises } from './sieve';
import { game, intAt, release, reserve, SIEVE, spend, stackTop, THRESHOLDS, uses } from './state';

/** About what a sieve and the guesses that pass it cost. */
const SIEVE_STEPS = 6000;
const SIEVE_STEPS_A_BLOCK = 300;

/** More groups than the best guess of five letters mostly makes. Promises of that many rank the guesses. */
const HOPED_GROUPS = 60;
const MOST_FAVOURITES = 200;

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
function stepsByPairs(): i64 {
  const node = scan.node;
  if (node.size > MOST_FOR_PAIRS || node.weight > HEAVIEST_FOR_PAIRS) return i64.MAX_VALUE;
  const rows = min(node.size, 8 + 5 * ((max(scan.allowed, 0) * node.size) / node.weight));
  return (<i64>scan.blocks * rows * (rows + 10) * 13) / 8;
}

function stepsByColumn(count: i32): i64 {
  const size = scan.node.size;
  return <i64>count * (LANE > 1 ? size * 14 : size * 4 + (game.isWeighted ? 140 : 80));
}

function scanByPairs(): void {
  scan.nextMember = 0;
  if (game.isWeighted) weighByPairs();
  else countByPairs();
}

function scanByColumn(columns: usize, count: i32): void {
  scan.nextMember = 0;
  for (let at = 0; at < count; at += LANE > 1 ? 1 : 8) {
    if (LANE > 1) report(intAt(columns, at), collisionsIn(intAt(columns, at)));
    else if (game.isWeighted) weighByMarks(columns + at * 4, count - at);
    else countByMarks(columns + at * 4, count - at);
  }
  spend(stepsByColumn(count));
}

/** A good leader raises what the others must promise, so the most promising go first. */
function scanFavourites(columns: usize): void {
  const hope = min((sieve.size * 4) / 5, HOPED_GROUPS);
  if (groupsFor(scan.allowed) >= (hope * 4) / 5) return;
  const highest = weighPromises(scan.node, scan.blocks, hope, hope);
  scanByColumn(columns, min(listPromising(scan.blocks, highest - highest / 25, columns), MOST_FAVOURITES));
  scan.blocks = blocksInReach();
}

function scanSieved(node: Node): void {
  const columns = reserve(scan.blocks * LANES * 4);
  countLetters(node);
  if (!scan.output) scanFavourites(columns);
  const groups = groupsFor(scan.allowed);
  const needed = groups > 1 && uses(SIEVE) ? ENOUGH : 0;
  const asCandidate = groupsFor(scan.allowed + bonusOf(node, 0));
  if (weighPromises(node, scan.blocks, max(groups, 2), asCandidate) < needed) return;
  const count = listPromising(scan.blocks, needed, columns);
  if (stepsByPairs() < stepsByColumn(count) && uses(THRESHOLDS)) scanByPairs();
  else scanByColumn(columns, count);
}

function scanFrame(node: Node, allowed: i32, output: usize): void {
  const mark = stackTop;
  begin(node, allowed, output);
  scan.blocks = blocksInReach();
  if (stepsByPairs() < SIEVE_STEPS + scan.blocks * SIEVE_STEPS_A_BLOCK && uses(THRESHOLDS)) scanByPairs();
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
