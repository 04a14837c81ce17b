import { isSolved } from '../game/board.js';
import { kernelFor, type Measures, type OnProgress } from '../kernel/ranking-kernel.js';
import type { Lexicon, WordIds } from '../lexicon/lexicon.js';
import { guessesOf } from './guesses.js';
import { byLikelihood, descendingChances, type Position, rowsLeft, weightedChances } from './position.js';

export const MEASURES = ['bits', 'remaining', 'worst'] as const;
export type Measure = (typeof MEASURES)[number];

/** Values this close count as equal. */
export const TIE = 1e-9;

/** How well a guess splits the candidates. */
export interface GuessScore {
  word: string;
  /** The expected information of its pattern. Higher is better. */
  bits: number;
  /** The expected number of candidates that share its pattern. */
  remaining: number;
  /** The most candidates that can share its pattern. */
  worst: number;
  /** The chance that it is the answer. */
  probability: number;
}

export interface RankedGuess extends GuessScore {
  /** From 1. */
  rank: number;
}

/** Guesses, best first. Rows are made on request, since few of the thousands are ever looked at. */
export interface Ranking {
  readonly size: number;
  wordAt(index: number): string;
  probabilityAt(index: number): number;
  at(index: number): RankedGuess;
}

/** Guesses in the order that breaks ties, with their measures. The first few are the candidates. */
export interface Measured extends Measures {
  guesses: WordIds;
  /** Of the candidates only. */
  probabilities: Float64Array;
}

/** With one row left, or none, only a candidate can win. */
export const isLastChance = (position: Position): boolean => rowsLeft(position) <= 1;

export const mustGuessCandidate = (position: Position): boolean =>
  position.candidates.length === 1 || isLastChance(position);

export function measureGuesses(position: Position, guesses: WordIds, onProgress?: OnProgress): Measured {
  const { rules, candidates } = position;
  const measures = kernelFor(rules.lexicon).measure(
    guesses,
    candidates,
    weightedChances(position),
    onProgress,
  );
  return { ...measures, guesses, probabilities: descendingChances(position) };
}

/** The measure, turned so that higher is better. */
export function scoresOf(measures: Measures, rankBy: Measure): Float64Array {
  return rankBy === 'bits' ? measures.bits : measures[rankBy].map((value) => -value);
}

export function rankingInOrder(lexicon: Lexicon, measured: Measured, order: Uint32Array): Ranking {
  const wordAt = (index: number) => lexicon.words[measured.guesses[order[index]]];
  const probabilityAt = (index: number) => measured.probabilities[order[index]] ?? 0;
  return {
    size: order.length,
    wordAt,
    probabilityAt,
    at(index) {
      const at = order[index];
      return {
        rank: index + 1,
        word: wordAt(index),
        bits: measured.bits[at],
        remaining: measured.remaining[at],
        worst: measured.worst[at],
        probability: probabilityAt(index),
      };
    },
  };
}

/** Some guesses in the order of the ranking. They come in the order that breaks ties. */
export function inRankingOrder(position: Position, guesses: WordIds, rankBy: Measure): WordIds {
  const scores = scoresOf(measureGuesses(position, guesses), rankBy);
  return kernelFor(position.rules.lexicon)
    .sortDescending(scores, TIE)
    .map((at) => guesses[at]);
}

/** Ranks every word that is worth playing. Empty for a board that is solved, or that no word fits. */
export function rankGuesses(position: Position, rankBy: Measure = 'bits', onProgress?: OnProgress): Ranking {
  const { lexicon } = position.rules;
  const isOver = position.candidates.length === 0 || isSolved(position.board);
  const mustWin = mustGuessCandidate(position);
  const guesses = isOver ? new Uint32Array() : mustWin ? byLikelihood(position) : guessesOf(position);
  const measured = measureGuesses(position, guesses, onProgress);
  const order = kernelFor(lexicon).sortDescending(scoresOf(measured, rankBy), TIE);
  if (mustWin) order.sort((a, b) => measured.probabilities[b] - measured.probabilities[a]);
  return rankingInOrder(lexicon, measured, order);
}

/** The first `limit` rows whose words pass the test, each with its true rank. */
export function rowsWhere(ranking: Ranking, limit: number, test?: (word: string) => boolean): RankedGuess[] {
  const rows: RankedGuess[] = [];
  for (let index = 0; index < ranking.size && rows.length < limit; index++) {
    if (!test || test(ranking.wordAt(index))) rows.push(ranking.at(index));
  }
  return rows;
}

/** The first row whose chance of being the answer passes the test. */
export function firstByChance(ranking: Ranking, test: (chance: number) => boolean): RankedGuess | undefined {
  for (let index = 0; index < ranking.size; index++)
    if (test(ranking.probabilityAt(index))) return ranking.at(index);
  return undefined;
}
