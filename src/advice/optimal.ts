import type { WordId } from '../lexicon/lexicon.js';
import { type Least, optimumOf, type Prospect, prospectOf } from '../search/costs.js';
import { leaderOf, newRace, type Search } from '../search/race.js';
import { type Searcher, weightOf } from '../search/searcher.js';
import { bestGuess } from '../solver/picks.js';
import { type Position, rowsLeft } from '../solver/position.js';
import { type GuessScore, inRankingOrder, type Measure, scoreWord } from '../solver/ranking.js';
import { fromBook } from './book.js';
import { budgetFor, type Effort, Engine, isQuickToSearch } from './engine.js';

/** Up to this many candidates, the best guess mostly turns out to be evidently optimal. */
const FEW_CANDIDATES = 12;

/**
 * Among equally likely words, the best guess is optimal if it leaves at most one pair. It costs exactly its
 * bound. A lower bound would take fewer collisions, or as few in a candidate, and either ranks higher.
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
  if (position.rules.lexicon.weights || pairs > mostPairs || rowsLeft(position) < Math.min(size, 2 + pairs))
    return undefined;
  const cost = 2 * size + pairs - (bestGuess.probability > 0 ? 1 : 0);
  return prospectOf(position, bestGuess.word, { objective: 'guesses', cost, proven: true });
}

/** The first word of the ranking that costs no more than the best one found. */
function* preferredWord(
  searcher: Searcher,
  position: Position,
  least: Least,
  rankBy: Measure,
): Search<string> {
  const { objective, cost, word, proven } = least;
  const { candidates, rules } = position;
  const { words, isAnswer, weights } = rules.lexicon;
  if (word === undefined) return bestGuess(position, rankBy);
  if (!proven) return words[word];
  const isCandidate = new Set(candidates);
  const tier = (id: WordId) => (isCandidate.has(id) ? -(weights?.[id] ?? 1) : isAnswer[id] ? 1 : 2);
  const rivals = searcher.contenders(position, objective, cost + 1, true).words;
  const ranked = inRankingOrder(
    position,
    rivals.sort((a, b) => tier(a) - tier(b) || a - b),
    rankBy,
  );
  const ahead = ranked.subarray(0, ranked.indexOf(word));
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
  if (position.candidates.length <= FEW_CANDIDATES && !position.rules.lexicon.weights) {
    const evident = evidentOptimum(position, scoreWord(position, bestGuess(position, rankBy)), rankBy);
    if (evident) return evident;
  }
  const least = yield* optimumOf(searcher, position);
  const word = yield* preferredWord(searcher, position, least, rankBy);
  return prospectOf(position, word, least, weightOf(searcher.setup, position.candidates));
}

function caveatsOn({ winChance, proven }: Prospect, position: Position, { exact }: Effort): string[] {
  const rows = `the ${rowsLeft(position) === 1 ? 'row' : `${rowsLeft(position)} rows`} left`;
  const noSureWin = `No strategy ${proven ? '' : 'was found that '}wins every game in ${rows}, so the optimal word is the one with the best chance.`;
  const cutShort = exact
    ? 'Interrupted: the optimal word is the best found so far.'
    : 'The optimal word is the best found within the budget. --exact proves it.';
  return [...(winChance < 1 ? [noSureWin] : []), ...(proven ? [] : [cutShort])];
}

/** The third pick, for a position that has candidates, is not solved and has a row left. */
export async function optimalPick(
  position: Position,
  bestGuess: GuessScore,
  rankBy: Measure,
  effort: Effort,
): Promise<{ optimal?: Prospect; notes: string[] }> {
  const evident = evidentOptimum(position, bestGuess, rankBy);
  if (evident) return { optimal: evident, notes: [] };
  const book = fromBook(position);
  if (book) return { optimal: book.prospect, notes: effort.exact ? [book.note] : [] };
  if (!effort.exact && !isQuickToSearch(position)) {
    return {
      notes: ['There is no optimal pick: this many candidates are too much for a quick search. Try --exact.'],
    };
  }
  const engine = new Engine(position, effort);
  const optimal = await engine.run(optimalWord(engine.searcher, position, rankBy), budgetFor(position));
  return { optimal, notes: caveatsOn(optimal, position, effort) };
}
