import type { WordIds } from '../lexicon/lexicon.js';
import type { Row } from '../rules/board.js';
import { isWin } from '../rules/pattern.js';
import { type Position, partition } from '../solver/position.js';

/** A guess against the solver's word. */
export interface GuessQuality {
  best: string;
  /** Expected guesses lost against the best word. Null where either has no sure win. */
  cost: number | null;
  /** The same with lost games played on, so always a number. A word that is quicker than the best has 0. */
  guessesLost: number;
  proven: boolean;
  skill: number;
  winChance: number;
  bestWinChance: number;
  forfeitsWin: boolean;
}

export interface ReviewedRow extends Row, GuessQuality {
  before: number;
  /** The candidates after the row, so 1 after the win. */
  after: number;
  expectedAfter: number;
  luck: number;
  /** Whether the guess had one outcome among the candidates, and so no luck. */
  certain: boolean;
  /** Whether the guess was the only candidate, and so took no skill. */
  forced: boolean;
  /** Present if the guess fitted the tiles but was no candidate. Its figures then leave out its chance to win. */
  offList?: true;
  /** The candidates after the row, and the everyday words that fit beside them. Null where they are many, unless the review explains. */
  left: string[] | null;
  alsoFits: string[] | null;
  /** In a review that explains: the three best words. */
  alternatives?: Alternative[];
}

export type Alternative = { word: string } & Pick<GuessQuality, 'guessesLost' | 'winChance' | 'proven'>;

export const TOP_SCORE = 99;

/** To put speed and safety on one scale, a lost game counts as so many guesses. */
const GUESSES_A_LOSS = 10;

/** What a mistake costs, in guesses. `risk` is the chance of winning that it gives up. */
export const harm = (guessesLost: number, risk: number): number => guessesLost + GUESSES_A_LOSS * risk;

export const riskTaken = ({
  winChance,
  bestWinChance,
}: Pick<GuessQuality, 'winChance' | 'bestWinChance'>): number => bestWinChance - winChance;

/** Rounded down, so that only a word that does no harm gets the top score. */
export const skillScore = (guessesLost: number, risk: number): number =>
  Math.floor(TOP_SCORE * 4 ** -harm(guessesLost, risk));

/** The player knew better than the list, so the solver's figures cannot judge the word. */
export const wonOffList = ({ offList, pattern }: ReviewedRow): boolean => Boolean(offList) && isWin(pattern);

/** Whether a row after the opener counts towards the skill. */
export const takesSkill = (row: ReviewedRow): boolean => !row.forced && !wonOffList(row);

/**
 * The percentile of an outcome among a guess's outcomes: a smaller share of the candidates left is better, and a
 * win is best. `wordsLeft` stands in where the answer was no candidate.
 */
export function luckScore(
  position: Position,
  seen: Row,
  wordsLeft: number,
): Pick<ReviewedRow, 'luck' | 'certain'> {
  const {
    game: { lexicon },
    candidates,
  } = position;
  const weightOf = (ids: WordIds) => ids.reduce((sum, id) => sum + (lexicon.weights?.[id] ?? 1), 0);
  const groups = partition(lexicon, seen.guess, candidates);
  const total = weightOf(candidates);
  const own = groups.get(seen.pattern);
  const left = isWin(seen.pattern) ? 0 : own ? weightOf(own) : (wordsLeft * total) / candidates.length;
  let worse = 0;
  for (const [pattern, ids] of groups)
    worse += (weightOf(ids) * (Math.sign((isWin(pattern) ? 0 : weightOf(ids)) - left) + 1)) / 2;
  return { luck: Math.round((TOP_SCORE * worse) / total), certain: groups.size === 1 && own !== undefined };
}

export function meanScore(scores: readonly number[]): number | null {
  return scores.length === 0 ? null : Math.round(scores.reduce((sum, score) => sum + score) / scores.length);
}

export const meanSkill = (rows: readonly ReviewedRow[]): number | null =>
  meanScore(rows.filter(takesSkill).map(({ skill }) => skill));

export const meanLuck = (rows: readonly Pick<ReviewedRow, 'luck' | 'certain'>[]): number | null =>
  meanScore(rows.filter(({ certain }) => !certain).map(({ luck }) => luck));
