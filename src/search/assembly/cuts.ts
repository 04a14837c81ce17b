// When a search leaves guesses untried: after its budget, or where the host has asked for a narrow one.

import { countsGuesses, isUnlimited } from './cost';
import { Node } from './node';
import { isOverBudget, isOvertime, meter, THRESHOLDS, uses } from './state';

/** With no more rows or candidates than these, trying every guess for losses is quick, and the proof serves many positions. */
const FEW_ROWS = 3;
const FEW_CANDIDATES = 12;
const WIDTH_OVER_BUDGET = 2;

function hasTriedEnough(node: Node, best: i32, tried: i32): bool {
  if (isOvertime()) return tried > 0 || !isUnlimited(best);
  if (countsGuesses(node)) return !isUnlimited(best) && (isOverBudget() || tried >= meter.width);
  if (uses(THRESHOLDS) && (node.rows <= FEW_ROWS || node.size <= FEW_CANDIDATES)) return false;
  return tried >= (isOverBudget() ? min(meter.width, WIDTH_OVER_BUDGET) : meter.width);
}

/** Whether a node must make do with the best cost that it has, after following up so many guesses. */
export function cutsShort(node: Node, best: i32, tried: i32): bool {
  if (!hasTriedEnough(node, best, tried)) return false;
  meter.cuts++;
  return true;
}
