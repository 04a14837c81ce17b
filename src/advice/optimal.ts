import { kernelFor } from '../kernel/ranking-kernel.js';
import { playableEverydayIds, type WordId, type WordIds } from '../lexicon/lexicon.js';
import { roundingMargin, trueWordCost, type WordCost, wordCost } from '../search/costs.js';
import { type BestCost, bestCost } from '../search/least-cost.js';
import { newRace, raceLeader, type Search } from '../search/race.js';
import { type Searcher, searchWeights, totalWeight } from '../search/searcher.js';
import { byLikelihood, type Position, rowsLeft } from '../solver/position.js';
import type { GuessScore, Measure } from '../solver/ranking.js';
import type { Gamble } from './risk.js';
import { isPlainWord, preferredWord } from './ties.js';

export interface OptimalWords {
  optimal?: WordCost;
  /** Present where it was asked for, or is known at no cost. */
  everyday?: WordCost;
  /** Present where it was asked for, and a word that takes a risk saves guesses. */
  fastest?: Gamble;
  /** What a player should know before trusting them. */
  notes: string[];
}

/** Under a prior, the likeliest word meets the bound by size if it tells all the others apart. */
function perfectFavourite(position: Position, { word, worst }: GuessScore): WordCost | undefined {
  const {
    game: { lexicon },
    candidates,
  } = position;
  const [favourite] = byLikelihood(position);
  if (worst > 1 || word !== lexicon.words[favourite] || rowsLeft(position) < Math.min(candidates.length, 2))
    return undefined;
  const whole = searchWeights(position);
  const setup = whole.isRounded ? lexicon : whole;
  const weight = totalWeight(setup, candidates);
  const cost = 2 * weight - totalWeight(setup, Uint32Array.of(favourite));
  return wordCost(position, word, { objective: 'guesses', cost, proven: true }, weight);
}

/**
 * Among equally likely words, the best guess is optimal if it leaves at most one pair. It costs exactly its
 * bound. A lower bound would take fewer collisions, or as few in a candidate, and either ranks higher.
 * So is the best answer, since its chance to win at once makes up for the pair.
 */
export function evidentOptimum(
  position: Position,
  bestGuess: GuessScore,
  rankBy: Measure,
): WordCost | undefined {
  const {
    game: { lexicon },
    candidates,
  } = position;
  if (lexicon.weights) return perfectFavourite(position, bestGuess);
  const size = candidates.length;
  // Each pair adds 2 to the sum of the squared group sizes.
  const pairs = Math.round((bestGuess.remaining * size - size) / 2);
  // The worst case cannot tell one pair from several.
  const mostPairs = rankBy === 'worst' ? 0 : 1;
  if (pairs > mostPairs || rowsLeft(position) < Math.min(size, 2 + pairs)) return undefined;
  const isCandidate = bestGuess.probability > 0;
  const mayTie = (id: WordId) =>
    size - new Set(kernelFor(lexicon).patterns(lexicon.words[id], candidates)).size <= pairs + 1;
  // Only the search can tell whether a word that a player would rather have is as good.
  if (!isCandidate && (!isPlainWord(position, bestGuess.word) || candidates.some(mayTie))) return undefined;
  const cost = 2 * size + pairs - (isCandidate ? 1 : 0);
  return wordCost(position, bestGuess.word, { objective: 'guesses', cost, proven: true });
}

/** Whether every other word costs so much more that rounding the counts cannot have changed the best. */
function* isClearlyBest(
  searcher: Searcher,
  position: Position,
  word: string,
  { objective, cost }: BestCost,
  among?: WordIds,
): Search<boolean> {
  const limit = cost + roundingMargin(searcher.setup, position) + 1;
  const { words, bounds } = searcher.contenders(position, objective, limit, among);
  const isRival = (_: number, at: number) => position.game.lexicon.words[words[at]] !== word;
  const rivals = { words: words.filter(isRival), bounds: bounds.filter(isRival) };
  const race = newRace(position, objective, rivals, limit);
  return (yield race) && !raceLeader(race);
}

/**
 * The word with the fewest expected guesses among those that win every game in the rows left.
 * If none does, the word that wins the most games. The position has candidates and is not solved.
 */
export function* optimalWord(
  searcher: Searcher,
  position: Position,
  rankBy: Measure = 'bits',
  among?: WordIds,
): Search<WordCost> {
  const least = yield* bestCost(searcher, position, among);
  const word = yield* preferredWord(searcher, position, least, rankBy);
  const found = yield* trueWordCost(searcher, position, word, least);
  // With no word, the likeliest candidate was sure to be best.
  if (!searcher.setup.isRounded || !least.proven || least.word === undefined) return found;
  return { ...found, proven: yield* isClearlyBest(searcher, position, word, least, among) };
}

/** As `optimalWord`, among the candidates, the listed answers and the everyday words. */
export function everydayWord(
  searcher: Searcher,
  position: Position,
  rankBy: Measure = 'bits',
): Search<WordCost> {
  return optimalWord(searcher, position, rankBy, playableEverydayIds(position.game.lexicon));
}
