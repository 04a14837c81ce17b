import { isWin } from '../game/pattern.js';
import type { WordId } from '../lexicon/lexicon.js';
import { hasPerfectCandidate } from '../solver/best-words.js';
import { type Position, positionsAfter, rowsLeft } from '../solver/position.js';
import { newRace, raceLeader, type Search } from './race.js';
import { type Contenders, NO_WIN, type Objective, type Searcher, totalWeight } from './searcher.js';

/** How a word fares with the best play after it. */
export interface WordCost {
  word: string;
  /** The guesses still to play, this one included, summed over the candidates. Null under a prior. */
  total: number | null;
  /** Null without a sure win, and then so is `total`. */
  expectedGuesses: number | null;
  winChance: number;
  /** False when the search ended early. The figures are then those of the best strategy found. */
  proven: boolean;
}

/** The least cost found. With `NO_WIN`, or where the best guess is sure to get it, there is no word. */
export interface BestCost {
  objective: Objective;
  cost: number;
  proven: boolean;
  word?: WordId;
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

/** The cost, where playing a likeliest candidate is sure to be optimal and so no search is needed. */
function plainCost({ setup }: Searcher, position: Position, objective: Objective): number | undefined {
  const { candidates } = position;
  const { weights } = setup;
  const size = candidates.length;
  const rows = rowsLeft(position);
  const weight = totalWeight(setup, candidates);
  const heaviest = weights ? candidates.reduce((most, id) => Math.max(most, weights[id]), 0) : 1;
  if (rows < Math.min(size, 2))
    return objective === 'guesses' ? NO_WIN : weight - heaviest * Math.max(rows, 0);
  if (size > 2 && (weights || size > 3 ** position.game.lexicon.length || !hasPerfectCandidate(position)))
    return undefined;
  return objective === 'guesses' ? 2 * weight - heaviest : 0;
}

/** Narrows the words that may be played first. */
export type ListContenders = (objective: Objective) => Contenders;

function* leastCost(
  searcher: Searcher,
  position: Position,
  objective: Objective,
  listContenders?: ListContenders,
): Search<BestCost> {
  const plain = plainCost(searcher, position, objective);
  if (plain !== undefined) return { objective, cost: plain, proven: true };
  const race = newRace(
    position,
    objective,
    listContenders?.(objective) ?? searcher.contendersForBest(position, objective),
    NO_WIN,
  );
  const proven = yield race;
  return { objective, cost: NO_WIN, ...raceLeader(race), proven };
}

export function* costAfter(
  searcher: Searcher,
  position: Position,
  word: string,
  objective: Objective,
): Search<BestCost> {
  const groups = [...positionsAfter(position, word)]
    .filter(([pattern]) => !isWin(pattern))
    .map(([, group]) => group);
  const row = objective === 'guesses' ? totalWeight(searcher.setup, position.candidates) : 0;
  const sum = { objective, cost: row, proven: true };
  // Smallest first, so that a budget goes to the groups that it can finish.
  for (const group of groups.sort((a, b) => a.candidates.length - b.candidates.length)) {
    const { cost, proven } = yield* leastCost(searcher, group, objective);
    if (cost >= NO_WIN) return { objective, cost, proven };
    sum.cost += cost;
    sum.proven &&= proven;
  }
  return sum;
}

/**
 * The fewest guesses with a sure win, or else the fewest losses. To rule a sure win out can take a whole budget,
 * so where none is expected the losses come first.
 */
function* guessesOrLosses(
  search: (objective: Objective) => Search<BestCost>,
  expectsSureWin = true,
): Search<BestCost> {
  const expected = expectsSureWin ? undefined : yield* search('losses');
  if (expected && expected.cost > 0) return expected;
  const sureWin = yield* search('guesses');
  if (sureWin.cost < NO_WIN) return sureWin;
  const losses = yield* search('losses');
  // A proven loss settles that there is no sure win, even if the first search was cut short.
  return { ...losses, proven: losses.proven && losses.cost > 0 };
}

/** The position has candidates and is not solved. */
export const bestCost = (
  searcher: Searcher,
  position: Position,
  listContenders?: ListContenders,
): Search<BestCost> =>
  guessesOrLosses((objective) => leastCost(searcher, position, objective, listContenders));

/** How a given word fares. It need not be in the lexicon. The position has a row left. */
export function* costOfPlaying(
  searcher: Searcher,
  position: Position,
  word: string,
  expectsSureWin?: boolean,
): Search<WordCost> {
  const least = yield* guessesOrLosses(
    (objective) => costAfter(searcher, position, word, objective),
    expectsSureWin,
  );
  return wordCost(position, word, least, totalWeight(searcher.setup, position.candidates));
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
