// Lower bounds on a node's value, in stages of rising cost. docs/optimal.md derives each.

import { restricted, setRequirements } from './hard-mode';
import { recall, remember } from './memo';
import { EXACT, FROM_ALL_GUESSES, FROM_CANDIDATES, FROM_SIZE, GUESSES, LOSSES, NO_WIN, Node } from './node';
import { fewestCandidateCollisions, fewestCollisions } from './scan';
import { release, stackTop } from './state';

/** Below this size, testing the candidates is cheaper than asking the memo, and mostly settles the node. */
const ASK_MEMO_FIRST = 7;

/** From this size on, the candidates hardly ever settle a node, and are tested only for a full scan. */
const TEST_CANDIDATES_LATE = 20;
const UNTESTED = -1;

function settle(node: Node, value: i32): void {
  node.value = value;
  node.stage = EXACT;
}

/** What a guess with so many collisions must cost at least. */
export function guessBound(node: Node, collisions: i32, isCandidate: bool): i32 {
  if (node.objective === LOSSES) return node.rows === 2 ? collisions : 0;
  return 2 * node.size + collisions - <i32>isCandidate;
}

/** The most collisions that a guess can have and still come in under the limit. */
export function collisionsUnder(node: Node, limit: i32): i32 {
  if (node.objective === LOSSES) return node.rows === 2 ? limit - 1 : node.size;
  return node.rows === 2 ? 0 : limit - 2 * node.size;
}

export function boundBySize(node: Node): void {
  const size = node.size;
  node.stage = FROM_SIZE;
  if (node.objective === LOSSES) {
    node.value = 0;
    if (size <= node.rows || node.rows <= 1) settle(node, max(size - node.rows, 0));
  } else {
    node.value = 2 * size - 1;
    if (node.rows < min(size, 2)) settle(node, NO_WIN);
    else if (size <= 2) node.stage = EXACT;
  }
}

function testCandidates(node: Node): void {
  const collisions = fewestCandidateCollisions(node);
  node.candidateCollisions = collisions;
  node.stage = FROM_CANDIDATES;
  if (node.objective === LOSSES) {
    // No group is larger than this, and one that small can be played out word by word.
    if (collisions + 1 < node.rows) settle(node, 0);
  } else if (collisions === 0) {
    settle(node, 2 * node.size - 1);
  } else {
    node.value = max(node.value, 2 * node.size);
    if (collisions === 1 && node.rows > 2) node.stage = EXACT;
  }
}

/** Takes a node from FROM_SIZE to at least FROM_CANDIDATES. */
export function boundByCandidates(node: Node): void {
  const isSmall = node.size < ASK_MEMO_FIRST;
  node.stage = FROM_CANDIDATES;
  node.candidateCollisions = UNTESTED;
  if (isSmall) testCandidates(node);
  if (node.stage === EXACT) return;
  setRequirements(node);
  if (recall(node) || isSmall || node.size >= TEST_CANDIDATES_LATE) return;
  testCandidates(node);
  if (node.stage === EXACT) remember(node);
}

/** `fewest` is the fewest collisions of any guess if a short scan has found that, or else UNTESTED. */
function boundByFullScan(node: Node, legal: Node, fewest: i32): void {
  if (node.candidateCollisions === UNTESTED) testCandidates(node);
  if (node.stage === EXACT) return;
  node.stage = FROM_ALL_GUESSES;
  if (node.objective === LOSSES) {
    settle(node, fewestCollisions(legal, node.candidateCollisions));
  } else if (node.rows === 2) {
    settle(node, fewestCollisions(legal, 1) === 0 ? 2 * node.size : NO_WIN);
  } else {
    // The best candidate is worth a guess with one collision fewer.
    const ceiling = node.candidateCollisions - 1;
    const collisions = fewest === UNTESTED ? fewestCollisions(legal, ceiling) : min(fewest, ceiling);
    node.value = 2 * node.size + collisions;
    // One collision leaves a pair at worst, and a pair costs just what the bound says.
    if (collisions < ceiling && collisions <= 1) node.stage = EXACT;
  }
}

/**
 * Takes a node from FROM_CANDIDATES to at least FROM_ALL_GUESSES, or else its value to `wanted`.
 * Showing that every guess has a few collisions is much quicker than finding the fewest.
 */
export function boundByAllGuesses(node: Node, wanted: i32): void {
  if (node.objective === LOSSES && node.rows > 2) {
    // Games lost have no bound worth a scan until the next guess is the last but one.
    node.stage = FROM_ALL_GUESSES;
    return;
  }
  const mark = stackTop;
  const legal = restricted(node);
  const enough = wanted - guessBound(node, 0, true);
  const isShort =
    node.objective === GUESSES &&
    node.rows > 2 &&
    node.size >= TEST_CANDIDATES_LATE &&
    enough < node.size - 1;
  const fewest = isShort ? fewestCollisions(legal, enough) : UNTESTED;
  if (isShort && fewest === enough) node.value = guessBound(node, enough, true);
  else boundByFullScan(node, legal, fewest);
  release(mark);
  remember(node);
}
