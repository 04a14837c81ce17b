import { type Position, rowsLeft } from '../solver/position.js';
import type { GuessScore, Measure } from '../solver/ranking.js';
import type { Objective } from './searcher.js';

/** How a word fares with the best play after it. Every candidate counts as equally likely. */
export interface Prospect {
  word: string;
  /** The guesses still to play, this one included, summed over the candidates. Null without a sure win. */
  total: number | null;
  expectedGuesses: number | null;
  winChance: number;
  /** False when the search ended early. The figures are then those of the best strategy found. */
  proven: boolean;
}

export function prospectOf(
  { candidates }: Position,
  word: string,
  objective: Objective,
  cost: number,
  proven: boolean,
): Prospect {
  const games = candidates.length;
  return objective === 'guesses'
    ? { word, total: cost, expectedGuesses: cost / games, winChance: 1, proven }
    : { word, total: null, expectedGuesses: null, winChance: (games - cost) / games, proven };
}

/**
 * The best guess is optimal if it leaves at most one pair, and then no search is needed. It costs exactly
 * its bound. A lower bound would take fewer collisions, or as few in a candidate, and either ranks higher.
 */
export function evidentOptimum(
  position: Position,
  bestGuess: GuessScore,
  rankBy: Measure,
): Prospect | undefined {
  const size = position.candidates.length;
  // Each pair adds 2 to the sum of the squared group sizes.
  const pairs = Math.round((bestGuess.remaining * size - size) / 2);
  // The worst case cannot tell one pair from several.
  const mostPairs = rankBy === 'worst' ? 0 : 1;
  if (pairs > mostPairs || rowsLeft(position) < Math.min(size, 2 + pairs)) return undefined;
  return prospectOf(
    position,
    bestGuess.word,
    'guesses',
    2 * size + pairs - (bestGuess.probability > 0 ? 1 : 0),
    true,
  );
}
