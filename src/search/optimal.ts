import { isWin } from '../game/pattern.js';
import type { WordId, WordIds } from '../lexicon/lexicon.js';
import { mightExceed, tileBounds } from '../solver/bits-bound.js';
import { guessesOf } from '../solver/guesses.js';
import { bestGuess, hasPerfectCandidate } from '../solver/picks.js';
import { outcomesOf, type Position, rowsLeft } from '../solver/position.js';
import { inRankingOrder, type Measure, TIE } from '../solver/ranking.js';
import { scoreWord } from '../solver/score.js';
import { evidentOptimum, type Prospect, prospectOf } from './prospect.js';
import { leaderOf, newRace, type Search } from './race.js';
import { NO_WIN, type Objective, Searcher } from './searcher.js';

/** The least cost found for a position. With `NO_WIN` there is no word. */
interface Least {
  cost: number;
  proven: boolean;
  word?: WordId;
}

/** Among more words than this, going through them all is quicker than putting them in order. */
const FEW_WORDS = 1000;
/** Up to this many candidates, the best guess mostly turns out to be evidently optimal. */
const FEW_CANDIDATES = 12;

/** The cost, where the best guess is sure to be optimal and so no search is needed. */
function plainCost(position: Position, objective: Objective): number | undefined {
  const size = position.candidates.length;
  const rows = rowsLeft(position);
  if (rows < Math.min(size, 2)) return objective === 'guesses' ? NO_WIN : size - Math.max(rows, 0);
  if (size > 2 && (size > 3 ** position.rules.lexicon.length || !hasPerfectCandidate(position)))
    return undefined;
  return objective === 'guesses' ? 2 * size - 1 : 0;
}

function* leastCost(searcher: Searcher, position: Position, objective: Objective): Search<Least> {
  const plain = plainCost(position, objective);
  if (plain !== undefined) return { cost: plain, proven: true };
  const race = newRace(position, objective, searcher.contenders(position, objective, NO_WIN), NO_WIN);
  const proven = yield race;
  return { cost: NO_WIN, ...leaderOf(race), proven };
}

/** The words that may cost as little as `word` and rank above it, in the order that breaks ties. */
function rivalsOf(
  searcher: Searcher,
  position: Position,
  objective: Objective,
  word: WordId,
  cost: number,
  rankBy: Measure,
): WordIds {
  const { candidates, rules } = position;
  const contenders = Searcher.dropsEquals(position)
    ? undefined
    : searcher.contenders(position, objective, cost + 1).words;
  if (contenders && contenders.length <= FEW_WORDS) {
    const tier = (id: WordId) => (candidates.includes(id) ? 0 : rules.lexicon.isAnswer[id] ? 1 : 2);
    return contenders.sort((a, b) => tier(a) - tier(b) || a - b);
  }
  if (rankBy !== 'bits') return guessesOf(position);
  const { bits } = scoreWord(position, rules.lexicon.words[word]);
  return mightExceed(position, tileBounds(position), guessesOf(position), bits - 2 * TIE);
}

/** The first word of the ranking that costs no more than the best one found. */
function* preferredWord(
  searcher: Searcher,
  position: Position,
  objective: Objective,
  least: Least,
  rankBy: Measure,
): Search<string> {
  const { cost, word, proven } = least;
  const { words } = position.rules.lexicon;
  if (word === undefined) return bestGuess(position, rankBy);
  if (!proven) return words[word];
  const ranked = inRankingOrder(
    position,
    rivalsOf(searcher, position, objective, word, cost, rankBy),
    rankBy,
  );
  const ahead = ranked.includes(word) ? ranked.subarray(0, ranked.indexOf(word)) : ranked;
  const race = newRace(position, objective, { words: ahead, bounds: ahead.map(() => cost) }, cost + 1);
  yield race;
  return words[leaderOf(race)?.word ?? word];
}

/**
 * The word with the fewest expected guesses among those that win every game in the rows left.
 * If none does, the word that wins the most games. The position has candidates and is not solved.
 */
export function* optimalWord(
  searcher: Searcher,
  position: Position,
  rankBy: Measure = 'bits',
): Search<Prospect> {
  if (position.candidates.length <= FEW_CANDIDATES) {
    const evident = evidentOptimum(position, scoreWord(position, bestGuess(position, rankBy)), rankBy);
    if (evident) return evident;
  }
  const sureWin = yield* leastCost(searcher, position, 'guesses');
  const objective = sureWin.cost < NO_WIN ? 'guesses' : 'losses';
  const least = objective === 'guesses' ? sureWin : yield* leastCost(searcher, position, 'losses');
  const word = yield* preferredWord(searcher, position, objective, least, rankBy);
  // A proven loss settles that there is no sure win, even if the first search was cut short.
  const proven = least.proven && (objective === 'guesses' || least.cost > 0);
  return prospectOf(position, word, objective, least.cost, proven);
}

function* costAfter(
  searcher: Searcher,
  position: Position,
  word: string,
  objective: Objective,
): Search<Least> {
  const groups = [...outcomesOf(position, word)]
    .filter(([pattern]) => !isWin(pattern))
    .map(([, group]) => group);
  const sum = { cost: objective === 'guesses' ? position.candidates.length : 0, proven: true };
  // Smallest first, so that a budget goes to the groups that it can finish.
  for (const group of groups.sort((a, b) => a.candidates.length - b.candidates.length)) {
    const { cost, proven } = yield* leastCost(searcher, group, objective);
    if (cost >= NO_WIN) return { cost, proven };
    sum.cost += cost;
    sum.proven &&= proven;
  }
  return sum;
}

/** How a given word fares. It need not be in the lexicon. The position has a row left. */
export function* prospectAfter(searcher: Searcher, position: Position, word: string): Search<Prospect> {
  const sureWin = yield* costAfter(searcher, position, word, 'guesses');
  if (sureWin.cost < NO_WIN) return prospectOf(position, word, 'guesses', sureWin.cost, sureWin.proven);
  const { cost, proven } = yield* costAfter(searcher, position, word, 'losses');
  return prospectOf(position, word, 'losses', cost, proven && cost > 0);
}

export function* prospectsAfter(
  searcher: Searcher,
  position: Position,
  words: readonly string[],
): Search<Prospect[]> {
  const prospects: Prospect[] = [];
  for (const word of words) prospects.push(yield* prospectAfter(searcher, position, word));
  return prospects;
}
