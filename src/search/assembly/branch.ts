// Branch and bound. Each function takes a limit, and gives the true value if that is under the limit.
// Otherwise it gives some lower bound that is not.

import { boundByAllGuesses, boundByCandidates } from './bounds';
import { contendersOf } from './contenders';
import { boundBySize, countsGuesses, isUnlimited, LOSSES, NO_WIN, reachOf } from './cost';
import { restricted } from './hard-mode';
import { LANE, laneAt } from './lanes';
import { remember } from './memo';
import { narrowed, selectAll } from './narrow';
import { copyOf, EXACT, FROM_ALL_GUESSES, FROM_CANDIDATES, FROM_SIZE, Node } from './node';
import { canReduce, reduceSelection } from './reduce';
import { findBestGuess } from './scan';
import { scan } from './scoreboard';
import { Split, splitBy } from './split';
import {
  EASY,
  game,
  intAt,
  isOverBudget,
  isOvertime,
  lettersOf,
  meter,
  REACH,
  release,
  reserve,
  setInt,
  stackTop,
  uses,
} from './state';

/** From this size on, dropping needless guesses pays for itself at once. */
const REDUCE_AT_ONCE = 48;
/** A smaller node drops them once its guesses have cost about as much as that would. */
const REDUCTION_STEPS_A_COLUMN = 1000;
/** With more rows left in easy mode, a guess that loses a game is too rare to test for. */
const TIGHT_ROWS = 4;

function reduced(node: Node): Node {
  const selection = selectAll(node.frame);
  reduceSelection(node, selection, 0);
  return narrowed(node, selection);
}

export function columnCost(node: Node, column: i32, limit: i32): i32 {
  const mark = stackTop;
  const patterns = reserve(node.size * 4);
  for (let member = 0; member < node.size; member++)
    setInt(patterns, member, laneAt(node.rowAt(member) + column * LANE));
  const cost = guessCost(node, lettersOf(intAt(node.frame.words, column)), patterns, limit);
  release(mark);
  return cost;
}

/** The cost of a guess with the least bound. Under that limit, few others need to be listed. */
export function costOfLeader(node: Node): i32 {
  return findBestGuess(node, node.weight, 0) ? columnCost(node, scan.leader, NO_WIN) : NO_WIN;
}

/** The least cost of any guess, or `limit` if none is under it. The node's frame holds only legal guesses. */
function cheapestGuess(node: Node, limit: i32, isReduced: bool): i32 {
  let best = isUnlimited(limit) && countsGuesses(node) ? min(limit, costOfLeader(node)) : limit;
  if (isOverBudget() && !isUnlimited(best)) return best;
  const contenders = contendersOf(node, best);
  if (contenders.count > 0 && countsGuesses(node) && uses(REACH))
    node.reach = reachOf(node, contenders.boundAt(0));
  const reductionDue = meter.work + <i64>node.frame.columns * REDUCTION_STEPS_A_COLUMN;
  for (let at = 0; at < contenders.count; at++) {
    if (max(contenders.boundAt(at), node.value) >= best) break;
    if (isOverBudget()) {
      if (!isUnlimited(best) || (at > 0 && isOvertime())) break;
    } else if (!isReduced && canReduce() && meter.work > reductionDue) {
      return cheapestGuess(reduced(node), best, true);
    }
    const cost = columnCost(node, contenders.columnAt(at), best);
    assert(cost >= contenders.boundAt(at));
    best = min(best, cost);
  }
  return best;
}

/** Raises the node's value to the truth, or to at least the limit. */
function solve(node: Node, limit: i32): void {
  if (node.stage === FROM_SIZE) boundByCandidates(node);
  const isWorthAScan = node.value < limit && (node.rows === 2 || !isUnlimited(limit));
  if (node.stage === FROM_CANDIDATES && isWorthAScan) boundByAllGuesses(node, limit);
  if (node.stage === EXACT || node.value >= limit) return;
  meter.nodes++;
  const mark = stackTop;
  const isLarge = node.size >= REDUCE_AT_ONCE && canReduce() && countsGuesses(node) && !isOverBudget();
  const legal = restricted(node);
  const best = cheapestGuess(isLarge ? reduced(legal) : legal, limit, isLarge);
  release(mark);
  if (best < limit || isUnlimited(best)) {
    node.settle(isUnlimited(best) ? NO_WIN : best);
  } else {
    node.value = best;
    node.stage = FROM_ALL_GUESSES;
  }
  // Over budget, guesses may have been dropped without a bound.
  if (!isOverBudget()) remember(node);
}

/** Any winning strategy is much quicker to find than the best, so a doomed guess is found out first. */
function losesAGame(split: Split): bool {
  for (let at = 0; at < split.count && !isOverBudget(); at++) {
    const group = copyOf(split.groupAt(at));
    group.objective = LOSSES;
    boundBySize(group, group.weightAt(0));
    solve(group, 1);
    if (group.value > 0) return !isOverBudget();
  }
  return false;
}

/** The cost of playing a guess, with the best play after it. */
export function guessCost(node: Node, guess: usize, patterns: usize, limit: i32): i32 {
  // 1. Bound each group by its size.
  const split = splitBy(node, guess, patterns);

  // 2. Ask the memo, and try the group's own candidates. The largest may gain most.
  for (let at = split.count - 1; at >= 0 && split.value < limit; at--) {
    const group = split.groupAt(at);
    const before = group.value;
    boundByCandidates(group);
    split.raise(group, before);
  }

  // 3. Count the groups that any guess can make of it.
  for (let at = split.count - 1; at >= 0 && split.value < limit && !isUnlimited(limit); at--) {
    const group = split.groupAt(at);
    const before = group.value;
    if (group.stage === FROM_CANDIDATES) boundByAllGuesses(group, limit - (split.value - before));
    split.raise(group, before);
  }

  // 4. With no limit to stop it, make sure that the work ahead is not in vain.
  const isAtRisk =
    countsGuesses(node) && isUnlimited(limit) && (game.mode !== EASY || node.rows <= TIGHT_ROWS);
  if (isAtRisk && split.value < limit && losesAGame(split)) return NO_WIN;

  // 5. Search it, within what the other groups leave of the limit.
  for (let at = 0; at < split.count && split.value < limit; at++) {
    const group = split.groupAt(at);
    const before = group.value;
    solve(group, limit - (split.value - before));
    split.raise(group, before);
  }
  return split.value;
}
