// What a call may spend without `exact`.
// Budgets count steps of work, so the same call always gives the same result.
import { limitsGuesses } from '../rules/mode.js';
import { mayRunOutOfRows } from '../search/least-cost.js';
import { tableBytes } from '../search/searcher.js';
import type { Position } from '../solver/position.js';

/**
 * Enough to prove most second guesses, and short enough to wait for.
 * The other budgets are shares of it. `npm run bench -- drawn` shows what a change does.
 */
export const BUDGET = 1_800_000_000;

/**
 * For a search on top of the pick's, or one of several:
 * the everyday word, the fastest, a word played, an opener of the shortlist.
 */
export const SIDE_BUDGET = BUDGET / 6;

/** For optimal play after all of an opener's patterns, and again for the sheet's own rules. */
export const SHEET_BUDGET = 4 * BUDGET;

/**
 * For one word of a sheet on one pattern.
 * To prove that a poor word cannot win every game can take seconds.
 */
export const SHEET_TRIAL_BUDGET = BUDGET / 18;

/** For the cost of one word. */
export function wordBudget(position: Position): number {
  // Where games may be lost, a search that has spent its budget still has some work to do.
  return mayRunOutOfRows(position) ? BUDGET / 3 : BUDGET;
}

/** A larger table overflows a processor's cache, so steps take longer. */
const CACHED_TABLE_BYTES = 10_000_000;

/** For the word to play. */
export function pickBudget(position: Position): number {
  const affordable = (BUDGET * CACHED_TABLE_BYTES) / tableBytes(position);
  // Traps take the longest to see through, and it is there that a poor word loses games.
  return Math.min(limitsGuesses(position.game.mode) ? BUDGET : wordBudget(position), affordable);
}

/** On a larger table, even a search's first strategy takes a noticeable time. */
const QUICK_TABLE_BYTES = 40_000_000;

export function isQuickToSearch(position: Position): boolean {
  return tableBytes(position) <= QUICK_TABLE_BYTES;
}
