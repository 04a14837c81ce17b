// What a call may spend without `exact`. Budgets count steps of work, so the same call always gives the same result.
import { tableBytes } from '../search/searcher.js';
import { type Position, rowsLeft } from '../solver/position.js';

/** Enough to prove the second guess in 19 games of 20, and short enough to wait for. All other budgets are shares of it. */
export const BUDGET = 1_800_000_000;

/** In easy mode five rows leave room for any quick strategy on a real list. */
const SAFE_ROWS = 5;

export const mayRunOutOfRows = (position: Position): boolean =>
  position.game.mode !== 'easy' || rowsLeft(position) < SAFE_ROWS;

/** For the cost of a word. A search that finds no sure win must leave time to find the best chance. */
export const wordBudget = (position: Position): number => (mayRunOutOfRows(position) ? BUDGET / 3 : BUDGET);

/** A larger table than this overflows a processor's cache, so steps take longer. */
const CACHED_TABLE_BYTES = 10_000_000;

export const pickBudget = (position: Position): number =>
  Math.min(wordBudget(position), (BUDGET * CACHED_TABLE_BYTES) / tableBytes(position));

/** For a search that comes on top of the pick's: the everyday word, the fastest, or the word played. */
export const SIDE_BUDGET = BUDGET / 6;

/** Past this size of its table, even the first strategy of a search would take a noticeable time to find. */
const QUICK_TABLE_BYTES = 40_000_000;

export const isQuickToSearch = (position: Position): boolean => tableBytes(position) <= QUICK_TABLE_BYTES;

/** The first word under a prior is the best of so many everyday openers, and as many others. Each gets a side budget. */
export const SHORTLIST_SIZE = 3;

/** With fewer candidates, a search of all openers is within reach. */
const TOO_MANY_FOR_ALL_OPENERS = 500;
/** The real game's table is half of this. */
const SHORTLIST_TABLE_BYTES = 100_000_000;

/** The book has no empty board under a prior, and a history's is another one each day. */
export function suitsShortlist(start: Position): boolean {
  const { weights, past } = start.game.lexicon;
  const isLarge = past !== undefined || start.candidates.length >= TOO_MANY_FOR_ALL_OPENERS;
  return weights !== undefined && isLarge && tableBytes(start) <= SHORTLIST_TABLE_BYTES;
}

/** For one word of a sheet on one pattern. To prove that a poor word cannot win every game can take seconds. */
export const SHEET_TRIAL_BUDGET = BUDGET / 18;
