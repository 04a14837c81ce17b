// The top of a position's search: first whether every game can be won, and then how quickly.

import type { WordId, WordIds } from '../lexicon/lexicon.js';
import { limitsGuesses } from '../rules/mode.js';
import { hasPerfectCandidate } from '../solver/best-words.js';
import { type Position, rowsLeft } from '../solver/position.js';
import { newRace, raceLeader, type Search } from './race.js';
import { NO_WIN, type Objective, type Searcher, totalWeight } from './searcher.js';

/** The least cost found. With `NO_WIN`, or where the best guess is sure to get it, there is no word. */
export interface BestCost {
  objective: Objective;
  cost: number;
  proven: boolean;
  word?: WordId;
}

/** In easy mode five rows leave room for any quick strategy on a real list. */
const SAFE_ROWS = 5;

export function mayRunOutOfRows(position: Position): boolean {
  return limitsGuesses(position.game.mode) || rowsLeft(position) < SAFE_ROWS;
}

/** The cost, where playing a likeliest candidate is sure to be optimal and so no search is needed. */
export function plainCost(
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

/** The cost of a real strategy that starts with the word. Without a word, none was found. */
interface Found {
  cost: number;
  word?: WordId;
}
const NOTHING: Found = { cost: NO_WIN };

/** Proves the best word, or betters one that was found. The race must find that again, so that ties always go the same way. */
function* race(
  searcher: Searcher,
  position: Position,
  objective: Objective,
  found: Found,
  among?: WordIds,
): Search<BestCost> {
  const limit = Math.min(found.cost + 1, NO_WIN);
  const words = newRace(position, objective, searcher.contenders(position, objective, limit, among), limit);
  const proven = yield words;
  return { objective, ...found, ...raceLeader(words), proven };
}

/** In each of its passes, a scout follows up so many guesses in a position. */
const WIDTHS = [1, 3, 9];
/** And this many times as many first words. */
const FIRST_WORDS = 12;
/** A wider pass takes much of a budget, so it is made only while more than this share of games is lost. */
const USUAL_WIDTH = 3;
const SMALL_LOSS = 1 / 1000;

/** Looks for a word that loses little. A sure win mostly needs only the best few guesses, while ruling one out needs all. */
function scout(searcher: Searcher, position: Position, among?: WordIds): Found {
  const words = searcher.safestFirst(position, among);
  let best = NOTHING;
  for (const width of WIDTHS) {
    if (width > USUAL_WIDTH && best.cost <= SMALL_LOSS * totalWeight(searcher.setup, position.candidates))
      break;
    let left = width * FIRST_WORDS;
    for (const word of words) {
      const { cost, isCut } = searcher.costWithin(position, word, 'losses', best.cost, width);
      if (cost < best.cost) best = { cost, word };
      if (best.cost === 0 || searcher.isOverBudget) return best;
      if (isCut && --left === 0) break;
    }
  }
  return best;
}

/** With fewer rows, a whole search for a sure win is quick. */
const ROWS_TO_SCOUT = 4;

/** Mostly the word with the least bound is easily seen to win every game, and no scout is needed. */
function seemsSafe(searcher: Searcher, position: Position, word: WordId): boolean {
  const rows = rowsLeft(position);
  if (!mayRunOutOfRows(position) || rows < ROWS_TO_SCOUT || position.candidates.length <= rows) return true;
  return searcher.costWithin(position, word, 'losses', 1, USUAL_WIDTH).cost === 0;
}

/**
 * The fewest guesses with a sure win. Under the cost of one good word, few others need to be tried.
 * `safest` is the result of a search for losses, if there has been one.
 */
export function* fewestGuesses(
  searcher: Searcher,
  position: Position,
  among?: WordIds,
  safest?: Found,
): Search<{ least: BestCost; scouted?: Found }> {
  const objective = 'guesses';
  const plain = plainCost(searcher.setup, position, objective);
  if (plain !== undefined) return { least: { objective, cost: plain, proven: true } };
  const leader = searcher.leader(position, among);
  if (leader === undefined) return { least: { objective, cost: NO_WIN, proven: true } };
  const scouted = seemsSafe(searcher, position, leader)
    ? undefined
    : (safest ?? scout(searcher, position, among));
  let first = NOTHING;
  if (!scouted) first = { word: leader, cost: searcher.costOfPlayable(position, leader, objective, NO_WIN) };
  // A safe word is often a slow one, whose exact cost is not worth the work.
  else if (scouted.cost === 0 && scouted.word !== undefined)
    first = { ...scouted, cost: searcher.costWithin(position, scouted.word, objective, NO_WIN, 1).cost };
  const least = yield* race(searcher, position, objective, first.cost < NO_WIN ? first : NOTHING, among);
  return { least, scouted };
}

/** The least weight of games lost. */
export function* fewestLosses(
  searcher: Searcher,
  position: Position,
  among?: WordIds,
  scouted?: Found,
): Search<BestCost> {
  const objective = 'losses';
  const plain = plainCost(searcher.setup, position, objective);
  if (plain !== undefined) return { objective, cost: plain, proven: true };
  const found = scouted ?? scout(searcher, position, among);
  if (found.cost === 0) return { objective, ...found, proven: true };
  return yield* race(searcher, position, objective, found, among);
}

/**
 * The fewest guesses with a sure win, or else the fewest losses. The position has candidates and is not solved.
 * `among` is as `Searcher.contenders` has it.
 */
export function* bestCost(searcher: Searcher, position: Position, among?: WordIds): Search<BestCost> {
  const { least, scouted } = yield* fewestGuesses(searcher, position, among);
  if (least.cost < NO_WIN) return least;
  const losses = yield* fewestLosses(searcher, position, among, scouted);
  // A proven loss settles that there is no sure win, even if the search for one was cut short.
  return { ...losses, proven: losses.proven && losses.cost > 0 };
}
