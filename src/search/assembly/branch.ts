// Branch and bound. Each function takes a limit, and gives the true value if that is under the limit.
// Otherwise it gives some lower bound that is not. After a cut, a value under the limit is only that of
// some strategy, and any other means that none was found.

import { boundByAllGuesses, boundByCandidates } from './bounds';
import { contendersOf, sortByPeril } from './contenders';
import { countsGuesses, forLosses, isUnlimited, NO_WIN, reachOf } from './cost';
import { cutsShort } from './cuts';
import { familiesOf, partOf, take } from './families';
import { patternsOf } from './fill';
import { restricted } from './hard-mode';
import { LANE, laneAt } from './lanes';
import { remember } from './memo';
import { narrowed, selectAll } from './narrow';
import { EXACT, FROM_ALL_GUESSES, FROM_CANDIDATES, FROM_SIZE, Node } from './node';
import { canReduce, reduceSelection } from './reduce';
import { findBestGuess } from './scan';
import { scan } from './scoreboard';
import { Split, splitBy } from './split';
import {
  EASY,
  FAMILIES,
  game,
  intAt,
  isOverBudget,
  isOvertime,
  lettersOf,
  meter,
  REACH,
  release,
  reserve,
  reserveZeroed,
  setInt,
  stackTop,
  uses,
} from './state';
import { boundByTraps, newTraps, noteTraps, Traps, usesTraps } from './traps';

/** From this size on, dropping needless guesses pays for itself at once. */
const REDUCE_AT_ONCE = 48;
/** A smaller node drops them once its guesses have cost about as much as that would. A search for losses gains more. */
const REDUCTION_STEPS_A_COLUMN = 1000;
const REDUCTION_STEPS_FOR_LOSSES = 300;
/** With more rows left in easy mode, a guess that loses a game is too rare to test for. */
const TIGHT_ROWS = 4;
/** With two rows left, one scan settles a group sooner than its large families would. */
const ROWS_FOR_LARGE_FAMILIES = 3;

/** What the latest calls found, beside the costs that they returned. */
@unmanaged
class Latest {
  /** Of `splitCost`: whether the quick bounds left the guess to be searched. */
  isFollowedUp: bool = false;
  /** Of `cheapestGuess`, if that gave 0: the id of the guess. */
  safeWord: i32 = 0;
}
const latest = changetype<Latest>(memory.data(offsetof<Latest>(), 16));

function mayLose(node: Node): bool {
  return game.mode !== EASY || node.rows <= TIGHT_ROWS;
}

function reduced(node: Node): Node {
  const selection = selectAll(node.frame);
  reduceSelection(node, selection, 0);
  return narrowed(node, selection);
}

/** Adds to the traps, if there are any, those that the column falls into. */
export function columnCost(node: Node, column: i32, limit: i32, traps: Traps | null): i32 {
  const mark = stackTop;
  const cuts = meter.cuts;
  const patterns = reserve(node.size * 4);
  for (let member = 0; member < node.size; member++)
    setInt(patterns, member, laneAt(node.rowAt(member) + column * LANE));
  const split = splitBy(node, lettersOf(intAt(node.frame.words, column)), patterns);
  const cost = splitCost(node, split, limit);
  if (traps && meter.cuts === cuts) noteTraps(traps, column, split);
  release(mark);
  return cost;
}

/** The cost of a guess with the least bound, or if that may lose, of one that is known not to. Under that limit, few others need to be listed. */
function firstCost(node: Node): i32 {
  if (!findBestGuess(node, node.weight, 0)) return NO_WIN;
  const cost = columnCost(node, scan.leader, NO_WIN, null);
  if (cost < NO_WIN) return cost;
  const known = forLosses(node);
  if (known.stage !== EXACT) boundByCandidates(known);
  const word = known.safeWord;
  return word < 0 ? NO_WIN : splitCost(node, splitBy(node, lettersOf(word), patternsOf(node, word)), NO_WIN);
}

/** The least cost of any guess, or `limit` if none is under it. The node's frame holds only legal guesses. */
function cheapestGuess(node: Node, limit: i32, isReduced: bool): i32 {
  let best = isUnlimited(limit) && countsGuesses(node) ? min(limit, firstCost(node)) : limit;
  if (cutsShort(node, best, 0)) return best;
  const contenders = contendersOf(node, best);
  sortByPeril(contenders);
  if (contenders.count > 0 && countsGuesses(node) && uses(REACH))
    node.reach = reachOf(node, contenders.boundAt(0));
  const traps = usesTraps(node) ? newTraps(node) : null;
  const stepsAColumn = countsGuesses(node) ? REDUCTION_STEPS_A_COLUMN : REDUCTION_STEPS_FOR_LOSSES;
  const reductionDue = meter.work + <i64>node.frame.columns * stepsAColumn;
  for (let at = 0, tried = 0; at < contenders.count; at++) {
    if (max(contenders.boundAt(at), node.value) >= best || cutsShort(node, best, tried)) break;
    if (!isReduced && canReduce() && meter.work > reductionDue && !isOverBudget())
      return cheapestGuess(reduced(node), best, true);
    const column = contenders.columnAt(at);
    if (traps && boundByTraps(traps, column, best) >= best) continue;
    const cost = columnCost(node, column, best, traps);
    assert(cost >= contenders.boundAt(at));
    if (latest.isFollowedUp || isOvertime()) tried++;
    if (cost === 0) latest.safeWord = intAt(node.frame.words, column);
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
  const cuts = meter.cuts;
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
  if (best === 0) {
    // No guess that was left untried could lose less than nothing.
    meter.cuts = cuts;
    node.safeWord = latest.safeWord;
  }
  if (meter.cuts === cuts) remember(node);
}

/** A group loses at least what families that share no word lose together. */
function boundByFamilies(group: Node, differences: i32, limit: i32): void {
  if (group.stage === EXACT || group.size <= group.rows || isOvertime() || !uses(FAMILIES)) return;
  if (differences > 1 && group.rows < ROWS_FOR_LARGE_FAMILIES) return;
  const wanted = countsGuesses(group) ? 1 : limit;
  const families = familiesOf(group, differences);
  const taken = reserveZeroed(group.size);
  const cuts = meter.cuts;
  let lost = 0;
  let losers: usize = 0;
  for (let at = 0; at < families.count && lost < wanted; at++) {
    const part = partOf(families, at, taken);
    solve(part, wanted - lost);
    // A value that is not proven bounds nothing, and so the group's own proof does not rest on it.
    const isProven = meter.cuts === cuts;
    meter.cuts = cuts;
    if (isProven && part.size === group.size && !countsGuesses(group)) group.stage = part.stage;
    if (!isProven || part.value === 0) continue;
    lost += part.value;
    take(group, part, taken);
    part.next = losers;
    losers = changetype<usize>(part);
  }
  if (lost === 0 || (!countsGuesses(group) && lost < group.value)) return;
  group.next = losers;
  if (countsGuesses(group)) group.settle(NO_WIN);
  else group.value = lost;
}

function raiseByFamilies(split: Split, differences: i32, limit: i32): void {
  for (let at = split.count - 1; at >= 0 && split.value < limit; at--) {
    const group = split.groupAt(at);
    const before = group.value;
    boundByFamilies(group, differences, limit - (split.value - before));
    split.raise(group, before);
  }
}

/** Any winning strategy is much quicker to find than the best. So where the limit would not stop a search soon, a doomed group is found out first. */
function testForLosses(split: Split, limit: i32): void {
  for (let at = 0; at < split.count && split.value < limit && !isOvertime(); at++) {
    const group = split.groupAt(at);
    // The test is worth it where the limit leaves a guess a game to spare, or half that where the test is quick.
    if (limit - split.value < (group.rows > 3 ? group.weight : group.weight / 2)) continue;
    const before = group.value;
    if (!isUnlimited(limit)) boundByFamilies(group, 2, limit);
    if (group.stage !== EXACT) {
      const test = forLosses(group);
      solve(test, 1);
      if (test.value > 0 && !isOvertime()) group.settle(NO_WIN);
    }
    split.raise(group, before);
  }
}

/** The cost of playing a guess, with the best play after it. The split has bounded each group by its size. */
export function splitCost(node: Node, split: Split, limit: i32): i32 {
  // 1. Ask the memo, and try the group's own candidates. The largest may gain most.
  for (let at = split.count - 1; at >= 0 && split.value < limit; at--) {
    const group = split.groupAt(at);
    const before = group.value;
    boundByCandidates(group);
    split.raise(group, before);
  }

  // 2. Count the groups that any guess can make of it, and the games that its small families lose.
  if (!countsGuesses(node)) raiseByFamilies(split, 1, limit);
  for (let at = split.count - 1; at >= 0 && split.value < limit && !isUnlimited(limit); at--) {
    const group = split.groupAt(at);
    const before = group.value;
    if (group.stage === FROM_CANDIDATES) boundByAllGuesses(group, limit - (split.value - before));
    split.raise(group, before);
  }
  const isAtRisk = countsGuesses(node) && (isUnlimited(limit) ? mayLose(node) : game.mode !== EASY);
  if (isAtRisk) raiseByFamilies(split, 1, limit);
  const isFollowedUp = split.value < limit;

  // 3. Make sure that the work ahead is not in vain.
  if (!countsGuesses(node) || (isAtRisk && isUnlimited(limit))) raiseByFamilies(split, 2, limit);
  if (isAtRisk) testForLosses(split, limit);

  // 4. Search it, within what the other groups leave of the limit.
  for (let at = 0; at < split.count && split.value < limit; at++) {
    const group = split.groupAt(at);
    const before = group.value;
    solve(group, limit - (split.value - before));
    split.raise(group, before);
  }
  latest.isFollowedUp = isFollowedUp;
  return split.value;
}
