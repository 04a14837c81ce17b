// The word to play. On an empty board it comes from the opening book, or under a prior from a shortlist. On any other, a
// search finds the word that needs the fewest guesses and is sure to win, or else is likeliest to win, within a budget
// unless the run is exact. Where there is no search, because the board is too large or has no row left, it is the best guess.

import { isBetter, roundingNotes, type WordCost } from '../search/costs.js';
import { type Limit, PROOF } from '../search/race.js';
import { bestAnswer, bestGuess } from '../solver/best-words.js';
import { type Position, rowsLeft } from '../solver/position.js';
import { type GuessScore, type Measure, mustGuessCandidate, scoreWord } from '../solver/ranking.js';
import { fromBook } from './book.js';
import { isQuickToSearch, pickBudget, SIDE_BUDGET } from './budgets.js';
import type { Engine } from './engine.js';
import { everydayWord, evidentOptimum, type OptimalWords, optimalWord } from './optimal.js';
import { rankBoards } from './rank-boards.js';
import { fastestWord, isRiskInPlay } from './risk.js';
import { fromShortlist, suitsShortlist } from './shortlist.js';
import { isPlainWord } from './ties.js';

export interface WordPick extends OptimalWords {
  /** The optimal word, or else the best guess. */
  word: string;
}

export interface PickOptions {
  /** Breaks ties. Default `bits`. */
  rankBy?: Measure;
  /** The first row of the ranking, if the caller has it. It often saves the search. */
  bestGuess?: GuessScore;
  /** The everyday word and the fastest, to show beside it. */
  wantsAlternatives?: boolean;
  /** The player has a first word, so no time goes to finding one. */
  hasOpener?: boolean;
  /** Default: the position's budget, or the proof if the run is exact. */
  limit?: Limit;
  /** Even a proof takes its first word from the shortlist. */
  trustsShortlist?: boolean;
}

/** The position is open, and is the engine's or follows from it. */
export async function pickWord(
  engine: Engine,
  position: Position,
  options: PickOptions = {},
): Promise<WordPick> {
  const found = rowsLeft(position) > 0 ? await optimalWords(engine, position, options) : { notes: [] };
  const known = found.optimal ?? options.bestGuess;
  if (known) return { ...found, word: known.word };
  // Only the whole ranking shows progress, and has a cache.
  const word = isQuickToSearch(position)
    ? bestGuess(position, options.rankBy)
    : (await rankBoards([position], options.rankBy ?? 'bits', engine.run)).ranking.wordAt(0);
  return { ...found, word };
}

/** The searches beside a proof are proofs too. */
const beside = (limit: Limit, budget: number): Limit => (limit === PROOF ? PROOF : budget);

const TOO_LARGE =
  'This many candidates are too much for a quick search, so the word to play is only the best guess. `exact` finds the optimal one.';

async function optimalWords(engine: Engine, position: Position, options: PickOptions): Promise<OptimalWords> {
  const evident = evidentWord(position, options);
  if (evident) return { optimal: evident, everyday: evident, notes: [] };
  const { limit = engine.limit(pickBudget(position)) } = options;
  const first = position.board.length === 0 && (await firstWords(engine, limit === PROOF, options));
  if (first) return first;
  if (limit !== PROOF && !isQuickToSearch(position)) return { notes: [TOO_LARGE] };
  const found = await searchWords(engine, position, limit, options);
  const { optimal } = found;
  const wantsFastest = options.wantsAlternatives && optimal.proven && isRiskInPlay(position, optimal);
  const fastest = wantsFastest
    ? await engine.search(
        fastestWord(engine.searcher, position, optimal, options.rankBy),
        beside(limit, SIDE_BUDGET),
      )
    : undefined;
  return { ...found, fastest, notes: caveats(optimal, position, limit, engine) };
}

/** Up to this many candidates, the best answer often turns out to be evidently optimal. */
const FEW_CANDIDATES = 20;

function evidentWord(position: Position, { bestGuess, rankBy = 'bits' }: PickOptions): WordCost | undefined {
  const evident = bestGuess && evidentOptimum(position, bestGuess, rankBy);
  if (evident || position.candidates.length > FEW_CANDIDATES) return evident;
  return evidentOptimum(position, scoreWord(position, bestAnswer(position, rankBy)), rankBy);
}

/** Undefined where an empty board is searched like any other. */
async function firstWords(
  engine: Engine,
  isExact: boolean,
  options: PickOptions,
): Promise<OptimalWords | undefined> {
  const { position: start } = engine;
  const book = fromBook(start);
  // Its note tells a player who asked for a proof why there was no wait.
  if (book) return isExact ? book : { ...book, notes: [] };
  if (options.hasOpener && !isExact) return { notes: [] };
  const mayShortlist = (!isExact || options.trustsShortlist) && !mustGuessCandidate([start]);
  return mayShortlist && suitsShortlist(start) ? fromShortlist(engine) : undefined;
}

type Searched = { optimal: WordCost; everyday?: WordCost };

async function searchWords(
  engine: Engine,
  position: Position,
  limit: Limit,
  options: PickOptions,
): Promise<Searched> {
  const { searcher } = engine;
  const found = await engine.search(optimalWord(searcher, position, options.rankBy), limit);
  if (isPlainWord(position, found.word)) return { optimal: found, everyday: found };
  if (found.proven && !options.wantsAlternatives) return { optimal: found };
  // An unproven word may lose to the everyday one. With the budget spent, what is left is to find some strategy.
  const everyday = await engine.search(
    everydayWord(searcher, position, options.rankBy),
    beside(limit, found.proven ? SIDE_BUDGET : 0),
  );
  if (found.proven || isBetter(found, everyday)) return { optimal: found, everyday };
  const optimal = { ...everyday, proven: false };
  return { optimal, everyday: optimal };
}

function caveats(
  { winChance, proven }: WordCost,
  position: Position,
  limit: Limit,
  engine: Engine,
): string[] {
  const rows = `the ${rowsLeft(position) === 1 ? 'row' : `${rowsLeft(position)} rows`} left`;
  const noSureWin = `No strategy ${proven ? '' : 'was found that '}wins every game in ${rows}, so the optimal word is the one with the best chance.`;
  const cutShort =
    limit === PROOF
      ? 'Interrupted: the optimal word is the best found so far.'
      : 'The optimal word is the best found within the budget. `exact` proves it.';
  const rounding = roundingNotes(engine.position, [{ proven }]);
  const isCutShort = !proven && (rounding.length === 0 || engine.isInterrupted);
  return [...(winChance < 1 ? [noSureWin] : []), ...(isCutShort ? [cutShort] : []), ...rounding];
}
