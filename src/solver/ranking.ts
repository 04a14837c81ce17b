import { kernelFor, type Measures } from '../kernel/ranking-kernel.js';
import { type Lexicon, type WordId, type WordIds, wordId } from '../lexicon/lexicon.js';
import { formatBoard } from '../rules/board.js';
import type { Report } from '../support/run.js';
import {
  answerChances,
  descendingChances,
  legalGuesses,
  type Position,
  rowsLeft,
  weightedChances,
} from './position.js';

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

/** Whether only candidates are worth playing: each row must win a board, or nothing is left to learn. */
export const mustGuessCandidate = (open: readonly Position[]): boolean =>
  open.every((position) => rowsLeft(position) <= open.length) ||
  open.every(({ candidates }) => candidates.length === 1);

export function measureGuesses(position: Position, guesses: WordIds, report?: Report): Measured {
  const { game, candidates } = position;
  const measures = kernelFor(game.lexicon).measure(guesses, candidates, weightedChances(position), report);
  return { ...measures, guesses, probabilities: descendingChances(position) };
}

/** The measure, turned so that higher is better. */
export function higherIsBetter(measures: Measures, rankBy: Measure): Float64Array {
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
  const scores = higherIsBetter(measureGuesses(position, guesses), rankBy);
  return kernelFor(position.game.lexicon)
    .sortDescending(scores, TIE)
    .map((at) => guesses[at]);
}

const chanceOfEither = (a: number, b: number): number => (a === 1 || b === 1 ? 1 : a + b - a * b);

/** The candidates of all boards, likeliest to win one first, and those chances. */
function winChances(open: readonly Position[], { isAnswer }: Lexicon) {
  const chances = new Map<WordId, number>();
  for (const position of open) {
    answerChances(position).forEach((chance, at) => {
      const id = position.candidates[at];
      chances.set(id, chanceOfEither(chances.get(id) ?? 0, chance));
    });
  }
  const sorted = [...chances].sort((a, b) => b[1] - a[1] || isAnswer[b[0]] - isAnswer[a[0]] || a[0] - b[0]);
  return {
    candidates: new Uint32Array(sorted.map((entry) => entry[0])),
    probabilities: new Float64Array(sorted.map((entry) => entry[1])),
  };
}

/** The boards' secrets are independent, so their measures add up. */
function summedMeasures(open: readonly Position[], guesses: WordIds, report?: Report): Measures {
  // Boards with the same patterns, as all are at the start, are measured once.
  const known = new Map<string, Measures>();
  const ofBoards = open.map((position) => {
    const key = formatBoard(position.board);
    const measures = known.get(key) ?? measureGuesses(position, guesses, report);
    known.set(key, measures);
    return measures;
  });
  if (ofBoards.length === 1) return ofBoards[0];
  const sumOf = (name: Measure) =>
    kernelFor(open[0].game.lexicon).sum(ofBoards.map((measures) => measures[name]));
  return { bits: sumOf('bits'), remaining: sumOf('remaining'), worst: sumOf('worst') };
}

/** Ranks every word that is worth playing on one or more boards, which have candidates and are not solved. */
export function rankGuesses(open: readonly Position[], rankBy: Measure = 'bits', report?: Report): Ranking {
  const { lexicon } = open[0].game;
  const { candidates, probabilities } = winChances(open, lexicon);
  const mustWin = mustGuessCandidate(open);
  const guesses = mustWin ? candidates : legalGuesses(open[0], candidates);
  const measured = { ...summedMeasures(open, guesses, report), guesses, probabilities };
  const order = kernelFor(lexicon).sortDescending(higherIsBetter(measured, rankBy), TIE);
  if (mustWin) order.sort((a, b) => probabilities[b] - probabilities[a]);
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

function firstByChance(ranking: Ranking, test: (chance: number) => boolean): RankedGuess | undefined {
  for (let index = 0; index < ranking.size; index++)
    if (test(ranking.probabilityAt(index))) return ranking.at(index);
  return undefined;
}

/** The picks of the ranking of these boards. */
export function rankingPicks(
  open: readonly Position[],
  ranking: Ranking,
): Record<'bestGuess' | 'bestAnswer', RankedGuess> {
  const first = ranking.at(0);
  // A board's last word must be played anyway, and tells the other boards something.
  const hasLastWord = open.some(({ candidates }) => candidates.length === 1);
  const likely = open.length === 1 ? descendingChances(open[0])[0] / 2 : Number.MIN_VALUE;
  return {
    bestGuess: (hasLastWord && firstByChance(ranking, (chance) => chance === 1)) || first,
    bestAnswer: firstByChance(ranking, (chance) => chance >= likely) ?? first,
  };
}

/** Measures one word, which need not be in the lexicon or legal in hard mode. */
export function scoreWord(position: Position, word: string): GuessScore {
  const { candidates, game } = position;
  const chances = answerChances(position);
  const groups = new Map<number, { size: number; chance: number }>();
  kernelFor(game.lexicon)
    .patterns(word, candidates)
    .forEach((code, at) => {
      const { size, chance } = groups.get(code) ?? { size: 0, chance: 0 };
      groups.set(code, { size: size + 1, chance: chance + chances[at] });
    });
  const score = {
    word,
    bits: 0,
    remaining: 0,
    worst: 0,
    probability: chances[candidates.indexOf(wordId(game.lexicon, word) ?? -1)] ?? 0,
  };
  for (const { size, chance } of groups.values()) {
    if (groups.size > 1) score.bits -= chance * Math.log2(chance);
    score.remaining += chance * size;
    score.worst = Math.max(score.worst, size);
  }
  return score;
}

export function scoreOnBoards(open: readonly Position[], word: string): GuessScore {
  const sum: GuessScore = { word, bits: 0, remaining: 0, worst: 0, probability: 0 };
  for (const score of open.map((position) => scoreWord(position, word))) {
    for (const name of MEASURES) sum[name] += score[name];
    sum.probability = chanceOfEither(sum.probability, score.probability);
  }
  return sum;
}
