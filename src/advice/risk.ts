// Speed against safety. A word that may lose has no cost under the game's rules, so its lost games are played on to the end.
import { MAX_ROWS } from '../rules/board.js';
import { costAfter, costOfPlaying, type WordCost } from '../search/costs.js';
import { mayRunOutOfRows } from '../search/least-cost.js';
import { newRace, raceLeader, type Search } from '../search/race.js';
import { NO_WIN, ROWS_TO_PLAY_ON, type Searcher, totalWeight } from '../search/searcher.js';
import { type Position, rowsLeft } from '../solver/position.js';
import type { Measure } from '../solver/ranking.js';
import { preferredWord } from './ties.js';

function withoutLastRow(position: Position): Position {
  const { game, board } = position;
  const maxGuesses = Math.max(game.maxGuesses, Math.min(board.length + ROWS_TO_PLAY_ON, MAX_ROWS));
  return { ...position, game: { ...game, maxGuesses } };
}

/** How a word fares when lost games are played on. */
export interface Gamble {
  word: string;
  /** With the quickest play after it. */
  expectedGuesses: number;
  /** With the safest play after it. */
  winChance: number;
  proven: boolean;
}

/** A word with a sure win keeps its own figure. */
export function* playedOn(searcher: Searcher, position: Position, cost: WordCost): Search<Gamble> {
  const { word, expectedGuesses, winChance, proven } = cost;
  if (expectedGuesses !== null) return { word, expectedGuesses, winChance, proven };
  const longer = yield* costAfter(searcher, withoutLastRow(position), word);
  const weight = totalWeight(searcher.setup, position.candidates);
  const guesses = longer.cost < NO_WIN ? longer.cost / weight : ROWS_TO_PLAY_ON;
  return {
    word,
    expectedGuesses: guesses,
    winChance,
    proven: proven && longer.proven && longer.cost < NO_WIN && !searcher.setup.isRounded,
  };
}

/** A smaller saving is not worth a player's thought. */
const LEAST_SAVING = 0.05;

/** The word with the fewest expected guesses if lost games are played on, unless that is the optimal one or saves too little. */
export function* fastestWord(
  searcher: Searcher,
  position: Position,
  optimal: WordCost,
  rankBy: Measure = 'bits',
): Search<Gamble | undefined> {
  const weight = totalWeight(searcher.setup, position.candidates);
  const safe = yield* playedOn(searcher, position, optimal);
  const limit = Math.floor((safe.expectedGuesses - LEAST_SAVING) * weight + 1e-6) + 1;
  const longer = withoutLastRow(position);
  const race = newRace(longer, 'guesses', searcher.contenders(longer, 'guesses', limit), limit);
  const proven = yield race;
  const leader = raceLeader(race);
  if (!leader || (yield* costAfter(searcher, longer, optimal.word)).cost <= leader.cost) return undefined;
  const word = yield* preferredWord(searcher, longer, { objective: 'guesses', ...leader, proven }, rankBy);
  const safest = yield* costOfPlaying(searcher, position, word);
  return {
    word,
    expectedGuesses: leader.cost / weight,
    winChance: safest.winChance,
    proven: proven && safest.proven && !searcher.setup.isRounded,
  };
}

/** Whether the last row may bear on the choice of a word. */
export const isRiskInPlay = (position: Position, { winChance }: WordCost): boolean =>
  position.candidates.length > rowsLeft(position) && (winChance < 1 || mayRunOutOfRows(position));
