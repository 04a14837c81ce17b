import type { Row } from '../game/board.js';
import { isWin, type Pattern } from '../game/pattern.js';
import type { WordIds } from '../lexicon/lexicon.js';
import type { Prospect } from '../search/costs.js';

export interface ReviewedRow extends Row {
  before: number;
  /** The candidates that share the pattern, so 1 after the win. */
  after: number;
  expectedAfter: number;
  best: string;
  /** Expected guesses lost against the best word. Null where either has no sure win. */
  cost: number | null;
  proven: boolean;
  skill: number;
  luck: number;
  winChance: number;
  bestWinChance: number;
  forfeitsWin: boolean;
}

export const TOP_SCORE = 99;

/** The expected guesses lost against the best word. Null where either has no sure win. */
export function costOf(played: Prospect, best: Prospect, candidates: number): number | null {
  if (played.expectedGuesses === null || best.expectedGuesses === null) return null;
  // Whole totals give the exact fraction.
  return played.total === null || best.total === null
    ? played.expectedGuesses - best.expectedGuesses
    : (played.total - best.total) / candidates;
}

export const forfeitsWin = (played: Prospect, best: Prospect): boolean =>
  best.winChance === 1 && played.winChance < 1;

/** Rounded down, so that only a word with no cost gets the top score. */
export function skillOf(played: Prospect, best: Prospect, candidates: number): number {
  const cost = costOf(played, best, candidates);
  if (cost !== null) return Math.floor(TOP_SCORE * 4 ** -cost);
  const share = played.winChance / best.winChance;
  return Math.floor(TOP_SCORE * (forfeitsWin(played, best) ? share / 2 : share));
}

/** The percentile of an outcome among a guess's outcomes: fewer words left is better, and a win is best. */
export function luckOf(groups: ReadonlyMap<Pattern, WordIds>, seen: Pattern): number {
  const wordsLeft = (pattern: Pattern) => (isWin(pattern) ? 0 : (groups.get(pattern)?.length ?? 0));
  let games = 0;
  let worse = 0;
  for (const [pattern, { length }] of groups) {
    games += length;
    worse += (length * (Math.sign(wordsLeft(pattern) - wordsLeft(seen)) + 1)) / 2;
  }
  return Math.round((TOP_SCORE * worse) / games);
}

export function meanScore(scores: readonly number[]): number | null {
  return scores.length === 0 ? null : Math.round(scores.reduce((sum, score) => sum + score) / scores.length);
}
