// What a call may spend without `exact`. Budgets count steps of work, so the same call always gives the same result.
import { tableBytes } from '../search/searcher.js';
import { type Position, rowsLeft } from '../solver/position.js';

/** For a search that has little hope of a proof, and must feel instant. */
export const QUICK_BUDGET = 300_000_000;

/** Enough to prove the second guess after any of the popular openers. */
const PROOF_BUDGET = 1_150_000_000;

/** Hard mode also spends steps on picking out the legal guesses, and on guesses that turn out to lose a game. */
const HARD_BUDGET = 400_000_000;

/** With fewer rows the search may have to run twice, the second time for the best chance. */
const AMPLE_ROWS = 5;

export function pickBudget(position: Position): number {
  if (position.game.mode !== 'easy') return HARD_BUDGET;
  return rowsLeft(position) >= AMPLE_ROWS ? PROOF_BUDGET : QUICK_BUDGET;
}

/** The searches for the everyday word and the fastest come on top of the pick's, so each gets this share of that budget. */
export const ALTERNATIVE_SHARE = 1 / 3;

/** Past this size of its table, even the first strategy of a search would take a noticeable time to find. */
const QUICK_TABLE_BYTES = 40_000_000;

export const isQuickToSearch = (position: Position): boolean => tableBytes(position) <= QUICK_TABLE_BYTES;

/**
 * Under a history, one strategy for so many candidates takes more than a whole budget. Its answer list holds all
 * everyday words, and a strategy of those alone takes a quarter of the work.
 */
const TOO_MANY_FOR_ALL_WORDS = 900;

export const hasRoomForAllWords = ({ game, candidates }: Position): boolean =>
  !game.lexicon.past || game.lexicon.suggests !== 'all' || candidates.length <= TOO_MANY_FOR_ALL_WORDS;

/** For that strategy. */
export const ANSWERS_ONLY_BUDGET = QUICK_BUDGET / 2;

/** The first word under a prior is the best of so many everyday openers, and as many others. Each gets a pick's budget. */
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

/** For the ranking by expected guesses, where a dozen words need their costs and not one. */
export const RANKING_BUDGET = 2_500_000_000;

/** For the word that a review judges, by row. The opener's is enough to prove the usual ones. */
const PLAYED_BUDGETS = [1_500_000_000, 400_000_000, 150_000_000];

export const playedWordBudget = ({ board }: Position): number =>
  PLAYED_BUDGETS[Math.min(board.length, PLAYED_BUDGETS.length - 1)];

/** For one word of a sheet on one pattern. To prove that a poor word cannot win every game can take seconds. */
export const SHEET_TRIAL_BUDGET = 100_000_000;
