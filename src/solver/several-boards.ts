import { isSolved } from '../game/board.js';
import { kernelFor, type Measures } from '../kernel/ranking-kernel.js';
import type { Lexicon, WordId, WordIds } from '../lexicon/lexicon.js';
import { chancesOf, type Position, rowsLeft, weightedChances } from './position.js';
import {
  firstByChance,
  type GuessScore,
  MEASURES,
  type Measure,
  type RankedGuess,
  type Ranking,
  rankingInOrder,
  rowsWhere,
  scoresOf,
  TIE,
} from './ranking.js';
import { scoreWord } from './score.js';

// Boards that share each guess. Their secrets are independent, so their measures add up.

/** The ranking over the unsolved boards, and its picks. */
export interface SharedAdvice {
  ranking: Ranking;
  /** Whether only candidates are ranked. */
  isClosed: boolean;
  /** A board's last word if there is one, since it must be played anyway and tells the others something. */
  bestGuess?: RankedGuess;
  bestAnswer?: RankedGuess;
}

const openBoards = (positions: readonly Position[]): Position[] =>
  positions.filter(({ board }) => !isSolved(board));

const eitherOf = (a: number, b: number): number => (a === 1 || b === 1 ? 1 : a + b - a * b);

/** For each candidate of any board, the chance that it solves at least one. */
function winChances(open: readonly Position[]): Map<WordId, number> {
  const chances = new Map<WordId, number>();
  for (const position of open) {
    chancesOf(position).forEach((chance, at) => {
      const id = position.candidates[at];
      chances.set(id, eitherOf(chances.get(id) ?? 0, chance));
    });
  }
  return chances;
}

function summedMeasures(lexicon: Lexicon, open: readonly Position[], guesses: WordIds): Measures {
  const zeros = () => new Float64Array(guesses.length);
  const sums: Measures = { bits: zeros(), remaining: zeros(), worst: zeros() };
  // Boards with the same patterns, as all are at the start, are measured once.
  const alike = new Map<string, Position[]>();
  for (const position of open) {
    const key = position.board.map((row) => row.pattern).join();
    alike.set(key, [...(alike.get(key) ?? []), position]);
  }
  for (const { 0: position, length: times } of alike.values()) {
    const measures = kernelFor(lexicon).measure(guesses, position.candidates, weightedChances(position));
    for (const name of MEASURES) addInto(sums[name], measures[name], times);
  }
  return sums;
}

function addInto(sums: Float64Array, values: Float64Array, times: number): void {
  for (let at = 0; at < sums.length; at++) sums[at] += values[at] * times;
}

export function adviseOnBoards(positions: readonly Position[], rankBy: Measure = 'bits'): SharedAdvice {
  const { lexicon } = positions[0].rules;
  const open = positions.every(({ board, candidates }) => candidates.length > 0 || isSolved(board))
    ? openBoards(positions)
    : [];
  const chances = winChances(open);
  const chanceOf = (id: WordId) => chances.get(id) ?? 0;
  const { isAnswer } = lexicon;
  const candidates = Uint32Array.from(
    [...chances.keys()].sort((a, b) => chanceOf(b) - chanceOf(a) || isAnswer[b] - isAnswer[a] || a - b),
  );
  // With a row a board, each guess must win one. With a word a board, there is nothing left to learn.
  const isClosed =
    open.every((position) => rowsLeft(position) <= open.length) ||
    open.every((position) => position.candidates.length === 1);
  const guesses = isClosed ? candidates : kernelFor(lexicon).favouritesFirst(candidates);
  const measured = {
    ...summedMeasures(lexicon, open, guesses),
    guesses,
    probabilities: Float64Array.from(candidates, chanceOf),
  };
  const order = kernelFor(lexicon).sortDescending(scoresOf(measured, rankBy), TIE);
  if (isClosed) order.sort((a, b) => measured.probabilities[b] - measured.probabilities[a]);
  const ranking = rankingInOrder(lexicon, measured, order);
  const sure = measured.probabilities[0] === 1 ? firstByChance(ranking, (chance) => chance === 1) : undefined;
  return {
    ranking,
    isClosed,
    bestGuess: sure ?? rowsWhere(ranking, 1)[0],
    bestAnswer: firstByChance(ranking, (chance) => chance > 0),
  };
}

export function scoreOnBoards(positions: readonly Position[], word: string): GuessScore {
  const sum: GuessScore = { word, bits: 0, remaining: 0, worst: 0, probability: 0 };
  for (const score of openBoards(positions).map((position) => scoreWord(position, word))) {
    for (const name of MEASURES) sum[name] += score[name];
    sum.probability = eitherOf(sum.probability, score.probability);
  }
  return sum;
}
