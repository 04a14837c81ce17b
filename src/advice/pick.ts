import { kernelFor } from '../kernel/ranking-kernel.js';
import type { WordId } from '../lexicon/lexicon.js';
import { wholeWeights } from '../lexicon/prior.js';
import { bestCost, isBetter, type ListContenders, type WordCost, wordCost } from '../search/costs.js';
import type { Search } from '../search/race.js';
import { NO_WIN, type Searcher, totalWeight } from '../search/searcher.js';
import { bestAnswer } from '../solver/best-words.js';
import { byLikelihood, type Position, rowsLeft } from '../solver/position.js';
import { type GuessScore, type Measure, scoreWord } from '../solver/ranking.js';
import { fromBook } from './book.js';
import { budgetFor, DEFAULT_BUDGET, type Effort, Engine, isQuickToSearch } from './engine.js';
import { fromShortlist, needsShortlist } from './shortlist.js';
import { everydayIds, isPlainWord, preferredWord } from './ties.js';

/** Up to this many candidates, the best answer often turns out to be evidently optimal. */
const FEW_CANDIDATES = 20;

/** Under a prior, the likeliest word meets the bound by size if it tells all the others apart. */
function perfectFavourite(position: Position, { word, worst }: GuessScore): WordCost | undefined {
  const {
    game: { lexicon },
    candidates,
  } = position;
  const [favourite] = byLikelihood(position);
  if (worst > 1 || word !== lexicon.words[favourite] || rowsLeft(position) < Math.min(candidates.length, 2))
    return undefined;
  const setup = { weights: lexicon.weights && wholeWeights(lexicon.weights, candidates) };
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

function* bestWord(
  searcher: Searcher,
  position: Position,
  rankBy: Measure,
  listContenders?: ListContenders,
): Search<WordCost> {
  const least = yield* bestCost(searcher, position, listContenders);
  const word = yield* preferredWord(searcher, position, least, rankBy);
  return wordCost(position, word, least, totalWeight(searcher.setup, position.candidates));
}

/**
 * The word with the fewest expected guesses among those that win every game in the rows left.
 * If none does, the word that wins the most games. The position has candidates and is not solved.
 */
export function* optimalWord(
  searcher: Searcher,
  position: Position,
  rankBy: Measure = 'bits',
): Search<WordCost> {
  const isFew = position.candidates.length <= FEW_CANDIDATES && !position.game.lexicon.weights;
  const evident =
    isFew && evidentOptimum(position, scoreWord(position, bestAnswer(position, rankBy)), rankBy);
  return evident || (yield* bestWord(searcher, position, rankBy));
}

/** As `optimalWord`, among the candidates, the listed answers and the everyday words. */
export function everydayWord(
  searcher: Searcher,
  position: Position,
  rankBy: Measure = 'bits',
): Search<WordCost> {
  const among = everydayIds(position.game.lexicon);
  return bestWord(searcher, position, rankBy, (objective) =>
    searcher.contenders(position, objective, NO_WIN, among),
  );
}

function caveatsOn({ winChance, proven }: WordCost, position: Position, { exact }: Effort): string[] {
  const rows = `the ${rowsLeft(position) === 1 ? 'row' : `${rowsLeft(position)} rows`} left`;
  const noSureWin = `No strategy ${proven ? '' : 'was found that '}wins every game in ${rows}, so the optimal word is the one with the best chance.`;
  const cutShort = exact
    ? 'Interrupted: the optimal word is the best found so far.'
    : 'The optimal word is the best found within the budget. `exact` proves it.';
  return [...(winChance < 1 ? [noSureWin] : []), ...(proven ? [] : [cutShort])];
}

const TOO_LARGE =
  'This many candidates are too much for a quick search, so the word to play is only the best guess. `exact` finds the optimal one.';

export interface Picks {
  optimal?: WordCost;
  /** Present where it was asked for, or is known at no cost. */
  everyday?: WordCost;
  notes: string[];
}

export interface Wishes {
  everyday?: boolean;
  /** The player has a first word, so no time goes to finding one. */
  hasOpener?: boolean;
  engine?: Engine;
}

/** Under a history, one strategy for so many takes more than a whole budget. */
const TOO_MANY_TO_PROVE = 900;

/** Each budget of a call is a share of what feels instant, so the second search gets less. */
const EVERYDAY_SHARE = 1 / 3;

/** A history's answer list holds all everyday words, and a strategy of those alone takes a quarter of the work. */
function roughPick({ position: whole, effort }: Engine, rankBy: Measure, budget: number): Promise<WordCost> {
  const { game } = whole;
  const position = { ...whole, game: { ...game, lexicon: { ...game.lexicon, answersOnly: true } } };
  const engine = new Engine(position, effort);
  return engine.within(budget, everydayWord(engine.searcher, position, rankBy));
}

/** The optimal pick of a position that has candidates, is not solved and has a row left. */
export async function optimalPick(
  position: Position,
  bestGuess: GuessScore,
  rankBy: Measure,
  effort: Effort,
  wishes: Wishes = {},
): Promise<Picks> {
  const { engine = new Engine(position, effort) } = wishes;
  const evident = evidentOptimum(position, bestGuess, rankBy);
  if (evident) return { optimal: evident, everyday: evident, notes: [] };
  const book = fromBook(position);
  if (book) return { ...book, notes: effort.exact ? [book.note] : [] };
  if (wishes.hasOpener && !effort.exact) return { notes: [] };
  if (needsShortlist(position) && !effort.exact) {
    const opening = await fromShortlist(engine);
    return { ...opening, notes: [opening.note] };
  }
  if (!effort.exact && !isQuickToSearch(position)) return { notes: [TOO_LARGE] };
  const isRough = position.game.lexicon.past && position.candidates.length > TOO_MANY_TO_PROVE;
  if (isRough && !effort.exact && position.board.length > 0) {
    const everyday = await roughPick(engine, rankBy, DEFAULT_BUDGET / 2);
    const optimal = { ...everyday, proven: false };
    return { optimal, everyday: optimal, notes: caveatsOn(optimal, position, effort) };
  }
  const budget = budgetFor(position);
  const found = await engine.run(optimalWord(engine.searcher, position, rankBy), budget);
  // An unproven word may lose to the everyday one, and the pick must not depend on what else is asked.
  const needsEveryday = (wishes.everyday || !found.proven) && !isPlainWord(position, found.word);
  // Once the budget is spent, what is left is to find some strategy.
  const everyday = needsEveryday
    ? await engine.run(
        everydayWord(engine.searcher, position, rankBy),
        found.proven ? budget * EVERYDAY_SHARE : 0,
      )
    : undefined;
  const optimal =
    everyday && !found.proven && !isBetter(found, everyday) ? { ...everyday, proven: false } : found;
  return {
    optimal,
    everyday: isPlainWord(position, optimal.word) ? optimal : everyday,
    notes: caveatsOn(optimal, position, effort),
  };
}
