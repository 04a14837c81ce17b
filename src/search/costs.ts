import type { WholeWeights } from '../lexicon/prior.js';
import { isWin } from '../rules/pattern.js';
import { type Position, positionsAfter, rowsLeft } from '../solver/position.js';
import { type BestCost, fewestGuesses, fewestLosses, plainCost } from './least-cost.js';
import type { Search } from './race.js';
import { NO_WIN, type Objective, type Searcher, searchWeights, totalWeight } from './searcher.js';

/** How a word fares with the best play after it. */
export interface WordCost {
  word: string;
  /** The guesses still to play, this one included, summed over the candidates. Null under a prior. */
  total: number | null;
  /** Null without a sure win, and then so is `total`. */
  expectedGuesses: number | null;
  winChance: number;
  /** False when the search ended early, or rounded counts may have misled it. The figures are then those of the best strategy found. */
  proven: boolean;
}

/** `weight` is that of all the position's candidates, in the units of the cost. */
export function wordCost(
  { game, candidates }: Position,
  word: string,
  { objective, cost, proven }: BestCost,
  weight = candidates.length,
): WordCost {
  return objective === 'guesses'
    ? {
        word,
        total: game.lexicon.weights ? null : cost,
        expectedGuesses: cost / weight,
        winChance: 1,
        proven,
      }
    : { word, total: null, expectedGuesses: null, winChance: (weight - cost) / weight, proven };
}

/** Smallest first, so that a budget goes to the groups that it can finish. */
const groupsAfter = (position: Position, word: string): Position[] =>
  [...positionsAfter(position, word)]
    .filter(([pattern]) => !isWin(pattern))
    .map(([, group]) => group)
    .sort((a, b) => a.candidates.length - b.candidates.length);

/** What a word costs in guesses, with the best play after it. `safest` has each group's fewest losses, if they are known. */
export function* costAfter(
  searcher: Searcher,
  position: Position,
  word: string,
  safest: readonly BestCost[] = [],
): Search<BestCost> {
  const row = totalWeight(searcher.setup, position.candidates);
  const sum: BestCost = { objective: 'guesses', cost: row, proven: true };
  for (const [at, group] of groupsAfter(position, word).entries()) {
    const { least } = yield* fewestGuesses(searcher, group, undefined, safest[at]);
    if (least.cost >= NO_WIN) return least;
    sum.cost += least.cost;
    sum.proven &&= least.proven;
  }
  return sum;
}

/** The games that a word loses, or if it loses none, its guesses. */
function* lossesFirst(searcher: Searcher, position: Position, word: string): Search<BestCost> {
  const safest: BestCost[] = [];
  for (const group of groupsAfter(position, word)) safest.push(yield* fewestLosses(searcher, group));
  const cost = safest.reduce((sum, least) => sum + least.cost, 0);
  if (cost > 0) return { objective: 'losses', cost, proven: safest.every(({ proven }) => proven) };
  const guesses = yield* costAfter(searcher, position, word, safest);
  return guesses.cost < NO_WIN ? guesses : { objective: 'losses', cost, proven: false };
}

/** The reason, where rounded counts keep some results of a position from being proven. */
export const roundingNotes = (position: Position, results: readonly { proven?: boolean }[]): string[] =>
  results.some(({ proven }) => proven === false) && searchWeights(position).isRounded
    ? [
        'The counts have too many digits for a proof. The search rounded them, which may change the choice between close words. Smaller whole counts avoid that.',
      ]
    : [];

/** Of two strategies whose costs are further apart than this, rounding cannot have put the worse one ahead. */
export const roundingMargin = ({ isRounded }: WholeWeights, position: Position): number =>
  isRounded ? position.candidates.length * Math.min(rowsLeft(position), position.candidates.length) : 0;

/**
 * Plays the search's strategy out, to weigh it by the user's own counts. It is proven best only if no step of it
 * took a search. Undefined if the budget ends first.
 */
function* unroundedCost(
  searcher: Searcher,
  position: Position,
  word: string,
  objective: Objective,
): Search<BestCost | undefined> {
  const { lexicon } = position.game;
  const row = objective === 'guesses' ? totalWeight(lexicon, position.candidates) : 0;
  const sum = { objective, cost: row, proven: true };
  for (const group of groupsAfter(position, word)) {
    const least =
      objective === 'guesses'
        ? (yield* fewestGuesses(searcher, group)).least
        : yield* fewestLosses(searcher, group);
    if (!least.proven) return undefined;
    if (least.cost === 0) continue;
    const next = least.word === undefined ? undefined : lexicon.words[least.word];
    const cost = next
      ? (yield* unroundedCost(searcher, group, next, objective))?.cost
      : plainCost(lexicon, group, objective);
    if (cost === undefined) return undefined;
    sum.cost += cost;
    sum.proven &&= !next;
  }
  return sum;
}

/** As `wordCost`, for a cost that the searcher found. Where it rounded the counts, the figures come from the true ones. */
export function* trueWordCost(
  searcher: Searcher,
  position: Position,
  word: string,
  least: BestCost,
): Search<WordCost> {
  const found = wordCost(position, word, least, totalWeight(searcher.setup, position.candidates));
  if (!searcher.setup.isRounded || !least.proven) return found;
  const unrounded = yield* unroundedCost(searcher, position, word, least.objective);
  if (!unrounded) return { ...found, proven: false };
  const figures = wordCost(
    position,
    word,
    unrounded,
    totalWeight(position.game.lexicon, position.candidates),
  );
  // However unlikely a loss is, it must not come out as a sure win.
  return found.winChance < 1
    ? { ...figures, winChance: Math.min(figures.winChance, 1 - Number.EPSILON) }
    : figures;
}

/**
 * How a given word fares. It need not be in the lexicon. The position has a row left.
 * To rule a sure win out can take a whole budget, so where none is expected the losses come first.
 */
export function* costOfPlaying(
  searcher: Searcher,
  position: Position,
  word: string,
  expectsSureWin = true,
): Search<WordCost> {
  const sureWin = expectsSureWin ? yield* costAfter(searcher, position, word) : undefined;
  const least = sureWin && sureWin.cost < NO_WIN ? sureWin : yield* lossesFirst(searcher, position, word);
  return yield* trueWordCost(searcher, position, word, least);
}

export function* costsOfPlaying(
  searcher: Searcher,
  position: Position,
  words: readonly string[],
): Search<WordCost[]> {
  const prospects: WordCost[] = [];
  for (const word of words) prospects.push(yield* costOfPlaying(searcher, position, word));
  return prospects;
}

/** Whether the first is likelier to win, or as likely and quicker. */
export function isBetter(one: WordCost, other: WordCost): boolean {
  if (one.winChance !== other.winChance) return one.winChance > other.winChance;
  return (one.expectedGuesses ?? NO_WIN) < (other.expectedGuesses ?? NO_WIN);
}

/** The expected guesses lost against the best word. Null where either has no sure win. */
export function guessesLost(played: WordCost, best: WordCost, { candidates }: Position): number | null {
  if (played.expectedGuesses === null || best.expectedGuesses === null) return null;
  // Whole totals give the exact fraction.
  return played.total === null || best.total === null
    ? played.expectedGuesses - best.expectedGuesses
    : (played.total - best.total) / candidates.length;
}
