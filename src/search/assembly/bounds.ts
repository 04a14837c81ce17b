// Lower bounds on a node's value, in stages of rising cost.

import { boundByExcess, excessUnder, hasExcessBound, meetsBound, NO_WIN } from './cost';
import { applyMode, unmetBy } from './hard-mode';
import { recall, remember } from './memo';
import { EXACT, FROM_ALL_GUESSES, FROM_CANDIDATES, Node } from './node';
import { findBestCandidate, findBestGuess } from './scan';
import { largestGroup, scan } from './scoreboard';
import { GROUP_BOUNDS, intAt, uses } from './state';

/** Below this size, testing the candidates is cheaper than asking the memo, and mostly settles the node. */
const ASK_MEMO_FIRST = 7;

/** From this size on, the candidates hardly ever settle a node, and a scan stops once it has shown enough. */
const LARGE_GROUP = 20;

/** Takes the guess that a scan found to be one that no other has a lower bound than. */
function boundByLeader(node: Node): void {
  const bound = boundByExcess(node, scan.leastExcess);
  if (!meetsBound(node, largestGroup(node, scan.leader))) {
    node.value = max(node.value, bound);
    return;
  }
  node.settle(bound);
  if (bound === 0) node.safeWord = intAt(node.frame.words, scan.leader);
}

function testCandidates(node: Node): void {
  if (!uses(GROUP_BOUNDS)) return;
  // A word that is no candidate has no bonus, so its excess is at least 0.
  if (findBestCandidate(node, hasExcessBound(node) ? 0 : node.weight)) boundByLeader(node);
  else node.value = max(node.value, boundByExcess(node, 0));
}

/** Takes a node from FROM_SIZE to at least FROM_CANDIDATES. */
export function boundByCandidates(node: Node): void {
  const isSmall = node.size < ASK_MEMO_FIRST;
  node.stage = FROM_CANDIDATES;
  if (isSmall) testCandidates(node);
  if (node.stage === EXACT) return;
  applyMode(node);
  if (recall(node) || isSmall || node.size >= LARGE_GROUP) return;
  testCandidates(node);
  if (node.stage === EXACT) remember(node);
}

/**
 * Takes a node from FROM_CANDIDATES to at least FROM_ALL_GUESSES, or else its value to `wanted`.
 * Showing that every guess has some excess is much quicker than finding the least.
 */
export function boundByAllGuesses(node: Node, wanted: i32): void {
  node.stage = FROM_ALL_GUESSES;
  if (!hasExcessBound(node) || !uses(GROUP_BOUNDS)) return;
  const isShort = node.rows > 2 && node.size >= LARGE_GROUP;
  if (findBestGuess(node, excessUnder(node, isShort ? wanted : NO_WIN), unmetBy(node))) {
    boundByLeader(node);
  } else if (isShort) {
    node.value = wanted;
    node.stage = FROM_CANDIDATES;
  } else {
    node.settle(NO_WIN);
  }
  remember(node);
}
