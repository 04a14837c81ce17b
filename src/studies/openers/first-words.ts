import { kernelFor } from '../../kernel/ranking-kernel.js';
import { isEveryday, type Lexicon, type WordIds } from '../../lexicon/lexicon.js';
import { type Language, tileLetters } from '../../rules/word.js';
import { chancesById, legalGuesses, type Position } from '../../solver/position.js';
import {
  higherIsBetter,
  type Measure,
  measureGuesses,
  type Ranking,
  rankingInOrder,
  TIE,
} from '../../solver/ranking.js';
import { InputError } from '../../support/errors.js';
import type { Report } from '../../support/run.js';

export interface WordFilter {
  answersOnly?: boolean;
  everydayOnly?: boolean;
  /** Keep only words whose letters all differ. */
  noRepeats?: boolean;
}

export interface OpenerRanking extends Ranking {
  /** The mean of each measure over all the words ranked. */
  means: Record<Measure, number>;
}

export function repeatsALetter(word: string, language: Language): boolean {
  const letters = tileLetters(word, language);
  return letters.some((letter, at) => letters.indexOf(letter) < at);
}

export function filterWords(lexicon: Lexicon, ids: WordIds, filter: WordFilter): WordIds {
  const { isAnswer, words } = lexicon;
  const kept = (filter.everydayOnly ? ids.filter((id) => isEveryday(lexicon, id)) : ids).filter(
    (id) =>
      (!filter.answersOnly || isAnswer[id]) && !(filter.noRepeats && repeatsALetter(words[id], lexicon)),
  );
  if (kept.length > 0) return kept;
  throw new InputError('Every word of the list repeats a letter. Leave out `noRepeats`.');
}

const average = (values: Float64Array): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Ranks first words as `solve` does, but among the words that pass the filter. */
export function rankOpeners(
  start: Position,
  options: WordFilter & { rankBy: Measure },
  report?: Report,
): OpenerRanking {
  const { lexicon } = start.game;
  const measured = measureGuesses(start, filterWords(lexicon, legalGuesses(start), options), report);
  const order = kernelFor(lexicon).sortDescending(higherIsBetter(measured, options.rankBy), TIE);
  // `measured` takes every candidate to be among the guesses, which the filter may have undone.
  const chances = chancesById(start);
  const probabilities = Float64Array.from(measured.guesses, (id) => chances[id]);
  return {
    ...rankingInOrder(lexicon, { ...measured, probabilities }, order),
    means: {
      bits: average(measured.bits),
      remaining: average(measured.remaining),
      worst: average(measured.worst),
    },
  };
}
