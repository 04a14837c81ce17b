import { isWin } from '../game/pattern.js';
import type { WordId } from '../lexicon/lexicon.js';
import type { WholeWeights } from '../lexicon/prior.js';
import { hasPerfectCandidate } from '../solver/best-words.js';
import { type Position, positionsAfter, rowsLeft } from '../solver/position.js';
import { newRace, raceLeader, type Search } from './race.js';
import {
  type Contenders,
  NO_WIN,
  type Objective,
  type Searcher,
  searchWeights,
  totalWeight,
} from './searcher.js';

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
function plainCost(
  { weights }: { weights?: ArrayLike<number> },
  position: Position,
  objective: Objective,
): number | undefined {
  const { candidates } = position;
  const size = candidates.length;
  const rows = rowsLeft(position);
  const weight = totalWeight({ weights }, candidates);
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
  const plain = plainCost(searcher.setup, position, objective);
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

const groupsAfter = (position: Position, word: string): Position[] =>
  [...positionsAfter(position, word)].filter(([pattern]) => !isWin(pattern)).map(([, group]) => group);

export function* costAfter(
  searcher: Searcher,
  position: Position,
  word: string,
  objective: Objective,
): Search<BestCost> {
  const groups = groupsAfter(position, word);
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
    const least = yield* leastCost(searcher, group, objective);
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
