// What a call may spend without `exact`.
// Budgets count steps of work, so the same call always gives the same result.
import { limitsGuesses } from '../game/mode.js';
import { tableBytes } from '../search/searcher.js';
import { type Position, rowsLeft } from '../solver/position.js';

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

/**
 * For one word of a sheet on one pattern.
 * To prove that a poor word cannot win every game can take seconds.
 */
export const SHEET_TRIAL_BUDGET = BUDGET / 18;

/** In easy mode five rows leave room for any quick strategy on a real list. */
const SAFE_ROWS = 5;

export function mayRunOutOfRows(position: Position): boolean {
  return limitsGuesses(position.game.mode) || rowsLeft(position) < SAFE_ROWS;
}

/** For the cost of one word. */
export function wordBudget(position: Position): number {
  // A search that finds no sure win must leave time to find the best chance.
  return mayRunOutOfRows(position) ? BUDGET / 3 : BUDGET;
}

/** A larger table overflows a processor's cache, so steps take longer. */
const CACHED_TABLE_BYTES = 10_000_000;

/** For the word to play. */
export function pickBudget(position: Position): number {
  const affordable = (BUDGET * CACHED_TABLE_BYTES) / tableBytes(position);
  return Math.min(wordBudget(position), affordable);
}

/** On a larger table, even a search's first strategy takes a noticeable time. */
const QUICK_TABLE_BYTES = 40_000_000;

export function isQuickToSearch(position: Position): boolean {
  return tableBytes(position) <= QUICK_TABLE_BYTES;
}
