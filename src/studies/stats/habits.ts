// Names what a costly guess did wrong, and adds up the costs by name.

import { harm, type ReviewedRow, riskTaken, TOP_SCORE, takesSkill } from '../../advice/review-scores.js';
import { wordId } from '../../lexicon/lexicon.js';
import type { Board } from '../../rules/board.js';
import type { Position } from '../../solver/position.js';
import { disagreementWith } from '../../solver/position.js';

/** A guess takes the first that fits it. */
const HABITS = {
  'needless-probe': 'playing a word that cannot be the answer, with one or two left',
  'fixed-second': 'playing one second word, whatever the tiles say',
  'poor-second': 'choosing a weak second word',
  'early-guess': 'guessing a candidate too early, where another word would sort them out',
  'ruled-out': 'playing a word that the tiles had ruled out, where a candidate was better',
  'unlikely-word': 'trying a word that fits the tiles but is no likely answer',
  'weak-candidate': 'choosing a weaker or less likely one of the candidates',
  'weak-probe': 'sorting out the candidates with a weak word',
};
type HabitName = keyof typeof HABITS;

/** A guess that cost something. */
export interface Slip {
  habit: HabitName;
  /** From 1. */
  row: number;
  guess: string;
  best: string;
  /** Expected guesses lost, and the chance of winning that was given up. */
  cost: number;
  risk: number;
}

export interface Habit extends Pick<Slip, 'cost' | 'risk'> {
  name: HabitName;
  description: string;
  times: number;
  worst: Omit<Slip, 'habit'> & { date: string | null };
}

function nameHabit(
  { game: { lexicon }, board, candidates }: Position,
  { guess, best }: ReviewedRow,
): HabitName {
  const isCandidate = (word: string) => candidates.includes(wordId(lexicon, word) ?? -1);
  const isRuledOut = disagreementWith(guess, board, lexicon) !== undefined;
  if (isRuledOut && candidates.length <= 2) return 'needless-probe';
  if (board.length === 1) return 'poor-second';
  if (isCandidate(guess)) return isCandidate(best) ? 'weak-candidate' : 'early-guess';
  if (!isRuledOut) return 'unlikely-word';
  return isCandidate(best) ? 'ruled-out' : 'weak-probe';
}

export function slipIn(position: Position, row: ReviewedRow): Slip | undefined {
  if (row.skill === TOP_SCORE || !takesSkill(row)) return undefined;
  const { guess, best, guessesLost } = row;
  const habit = nameHabit(position, row);
  return {
    habit,
    row: position.board.length + 1,
    guess,
    best,
    cost: guessesLost,
    risk: riskTaken(row),
  };
}

const FIXED_AFTER_PATTERNS = 5;

/** Tells the games whose second word follows their opener in half of its games, and after many patterns. */
function fixedSeconds(boards: readonly Board[]): (board: Board) => boolean {
  const pairOf = (board: Board) => `${board[0].guess} ${board[1]?.guess}`;
  const games = new Map<string, number>();
  const patterns = new Map<string, Set<string>>();
  for (const board of boards) {
    const pair = pairOf(board);
    for (const key of [board[0].guess, pair]) games.set(key, (games.get(key) ?? 0) + 1);
    patterns.set(pair, (patterns.get(pair) ?? new Set<string>()).add(board[0].pattern));
  }
  return (board) =>
    (patterns.get(pairOf(board))?.size ?? 0) >= FIXED_AFTER_PATTERNS &&
    2 * (games.get(pairOf(board)) ?? 0) >= (games.get(board[0].guess) ?? 0);
}

const slipHarm = ({ cost, risk }: Pick<Slip, 'cost' | 'risk'>): number => harm(cost, risk);

/** The costliest first. */
export function habitsIn(games: readonly { date: string | null; board: Board; slips: Slip[] }[]): Habit[] {
  const isFixed = fixedSeconds(games.map(({ board }) => board));
  const habits = new Map<HabitName, Habit>();
  for (const { date, board, slips } of games) {
    for (const { habit: own, ...slip } of slips) {
      const name = own === 'poor-second' && isFixed(board) ? 'fixed-second' : own;
      const worst = { date, ...slip };
      const habit = habits.get(name) ?? {
        name,
        description: HABITS[name],
        times: 0,
        cost: 0,
        risk: 0,
        worst,
      };
      habit.times++;
      habit.cost += slip.cost;
      habit.risk += slip.risk;
      if (slipHarm(slip) > slipHarm(habit.worst)) habit.worst = worst;
      habits.set(name, habit);
    }
  }
  return [...habits.values()].sort((a, b) => slipHarm(b) - slipHarm(a));
}
