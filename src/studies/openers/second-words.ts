import { Engine } from '../../advice/engine.js';
import { pickWord } from '../../advice/pick.js';
import { legalAmong } from '../../game/game.js';
import { wordsWithIds } from '../../lexicon/lexicon.js';
import { isWin, type Pattern } from '../../rules/pattern.js';
import type { WordCost } from '../../search/costs.js';
import { bestAnswer, bestGuess } from '../../solver/best-words.js';
import {
  chancesById,
  legalGuesses,
  type Position,
  partition,
  positionsAfter,
} from '../../solver/position.js';
import { type Measure, measureGuesses, TIE } from '../../solver/ranking.js';
import { isAskedToStop, partOf, type Report, type Run } from '../../support/run.js';
import { filterWords, type WordFilter } from './first-words.js';

/** What to play after one pattern of an opener. */
export interface PatternAdvice {
  opener: string;
  pattern: Pattern;
  probability: number;
  /** The words left. */
  count: number;
  /** The optimal word if that was searched for, else the best guess. Null for the winning pattern, as are the picks. */
  word: string | null;
  optimal?: WordCost | null;
  bestGuess: string | null;
  bestAnswer: string | null;
  candidates: string[];
}

/** A word judged as a second guess to keep in mind, over all games. */
export interface SecondWord {
  rank: number;
  word: string;
  /** The share of games in which it still fits the first row. */
  fits: number;
  /** The expected words left after it in those games. Null if there are none. */
  remainingIfFits: number | null;
  /** The expected words left after it, when it is played in every game. */
  remaining: number;
  /** The share of games in which the mode allows it. */
  legal: number;
}

export const SECOND_WORD_ORDERS = ['fits', 'remaining', 'legal'] as const;
export type SecondWordOrder = (typeof SECOND_WORD_ORDERS)[number];

export interface OpenerPattern {
  pattern: Pattern;
  position: Position;
  probability: number;
}

/** Likeliest pattern first. */
export function outcomesWithChances(start: Position, opener: string): OpenerPattern[] {
  const chances = chancesById(start);
  return Array.from(positionsAfter(start, opener), ([pattern, position]) => ({
    pattern,
    position,
    probability: position.candidates.reduce((sum, id) => sum + chances[id], 0),
  })).sort((a, b) => lowerFirst(b.probability, a.probability) || (a.pattern < b.pattern ? -1 : 1));
}

function patternAdvice(
  opener: string,
  { pattern, position, probability }: OpenerPattern,
  rankBy: Measure,
): PatternAdvice {
  const best = isWin(pattern) ? null : bestGuess(position, rankBy);
  return {
    opener,
    pattern,
    probability,
    count: position.candidates.length,
    word: best,
    bestGuess: best,
    bestAnswer: isWin(pattern) ? null : bestAnswer(position, rankBy),
    candidates: wordsWithIds(position.game.lexicon, position.candidates),
  };
}

export const adviceByPattern = (start: Position, opener: string, rankBy: Measure): PatternAdvice[] =>
  outcomesWithChances(start, opener).map((outcome) => patternAdvice(opener, outcome, rankBy));

/** Each opener's patterns, with the pick as each row's word. After an interruption the rest are not proven. */
export function optimalByPattern(
  start: Position,
  openers: readonly string[],
  rankBy: Measure,
  run: Run,
): Promise<PatternAdvice[]> {
  const outcomes = openers.flatMap((opener) =>
    outcomesWithChances(start, opener).map((outcome) => ({ opener, ...outcome })),
  );
  async function pickEach(report: Report): Promise<PatternAdvice[]> {
    const rows: PatternAdvice[] = [];
    for (const { opener, ...outcome } of outcomes) {
      const { position } = outcome;
      const row = patternAdvice(opener, outcome, rankBy);
      const pick = row.word
        ? await pickWord(new Engine(position, partOf(run)), position, { rankBy })
        : undefined;
      rows.push({ ...row, word: pick?.word ?? null, optimal: pick?.optimal ?? null });
      report(rows.length, outcomes.length, 'patterns');
      await isAskedToStop(run);
    }
    return rows;
  }
  return run.track('Searching', pickEach, { canStop: true });
}

const lowerFirst = (a: number, b: number): number => (Math.abs(a - b) <= TIE ? 0 : a - b);

/** Every playable word as a second guess, in the order that breaks ties. Each opener is played equally often. */
export function measureSecondWords(
  start: Position,
  openers: readonly string[],
  filter: WordFilter,
  report?: Report,
) {
  const { lexicon } = start.game;
  const guesses = filterWords(lexicon, legalGuesses(start), filter);
  const places = new Map(Array.from(guesses, (id, place) => [id, place]));
  const [fits, leftIfFits, left, legal] = Array.from({ length: 4 }, () => new Float64Array(guesses.length));
  let games = 0;
  let allShares = 0;
  for (const opener of openers) {
    const fitting = partition(lexicon, opener, guesses);
    for (const { pattern, position, probability } of outcomesWithChances(start, opener)) {
      report?.(games, start.candidates.length * openers.length);
      games += position.candidates.length;
      const share = probability / openers.length;
      allShares += share;
      for (const id of legalAmong(start.game, position.board, guesses)) legal[places.get(id) ?? 0] += share;
      if (isWin(pattern)) continue;
      const { remaining } = measureGuesses(position, guesses);
      for (let place = 0; place < guesses.length; place++) left[place] += share * remaining[place];
      for (const id of fitting.get(pattern) ?? []) {
        const place = places.get(id) ?? 0;
        fits[place] += share;
        leftIfFits[place] += share * remaining[place];
      }
    }
  }
  return Array.from(guesses, (id, place) => ({
    word: lexicon.words[id],
    fits: fits[place],
    remainingIfFits: fits[place] > 0 ? leftIfFits[place] / fits[place] : null,
    remaining: left[place],
    // The shares add up to 1 only roughly, and a word that is always legal must have just that.
    legal: legal[place] / allShares,
  }));
}

type Unranked = Omit<SecondWord, 'rank'>;

const COMPARISONS: Record<SecondWordOrder, (a: Unranked, b: Unranked) => number> = {
  fits: (a, b) => lowerFirst(b.fits, a.fits) || lowerFirst(a.remainingIfFits ?? 0, b.remainingIfFits ?? 0),
  remaining: (a, b) => lowerFirst(a.remaining, b.remaining) || lowerFirst(b.fits, a.fits),
  legal: (a, b) => lowerFirst(b.legal, a.legal) || lowerFirst(a.remaining, b.remaining),
};

export function rankSecondWords(words: readonly Unranked[], order: SecondWordOrder): SecondWord[] {
  return words.toSorted(COMPARISONS[order]).map((word, index) => ({ rank: index + 1, ...word }));
}
