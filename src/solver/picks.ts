import type { WordIds } from '../lexicon/lexicon.js';
import { guessesOf } from './guesses.js';
import { byLikelihood, type Position } from './position.js';
import { isLastChance, type Measure, measureGuesses, rankGuesses, scoresOf, TIE } from './ranking.js';

// The picks without the ranking around them: a simulation asks for thousands, and needs no sorting.

/** The candidates that may be the best answer: those at least half as likely as the likeliest. */
export function likelyCandidates(position: Position): WordIds {
  const { weights } = position.rules.lexicon;
  const sorted = byLikelihood(position);
  return weights ? sorted.filter((id) => weights[id] * 2 >= weights[sorted[0]]) : sorted;
}

function firstOf(position: Position, guesses: WordIds, rankBy: Measure): { word: string; worst: number } {
  const measured = measureGuesses(position, guesses);
  const scores = scoresOf(measured, rankBy);
  let best = 0;
  for (let at = 1; at < scores.length; at++) if (scores[at] > scores[best] + TIE) best = at;
  return { word: position.rules.lexicon.words[guesses[best]], worst: measured.worst[best] };
}

/** The first word of the ranking. The position must have candidates and not be solved. */
export function bestGuess(position: Position, rankBy: Measure = 'bits'): string {
  if (isLastChance(position)) return rankGuesses(position, rankBy).wordAt(0);
  // No word beats a candidate that tells all the others apart, so the thousands of others can be skipped.
  const candidate = firstOf(position, byLikelihood(position), rankBy);
  return candidate.worst === 1 ? candidate.word : firstOf(position, guessesOf(position), rankBy).word;
}

/** The first likely candidate of the ranking. The position must have candidates and not be solved. */
export function bestAnswer(position: Position, rankBy: Measure = 'bits'): string {
  if (isLastChance(position)) return bestGuess(position, rankBy);
  return firstOf(position, likelyCandidates(position), rankBy).word;
}
