import type { WordIds } from '../lexicon/lexicon.js';
import { mightExceed, tileBounds } from './bits-bound.js';
import { byLikelihood, legalGuesses, type Position } from './position.js';
import { higherIsBetter, isLastChance, type Measure, measureGuesses, rankGuesses, TIE } from './ranking.js';

// The picks without the ranking around them: a simulation asks for thousands, and needs no sorting.

/** The candidates that may be the best answer: those at least half as likely as the likeliest. */
function likelyCandidates(position: Position): WordIds {
  const { weights } = position.game.lexicon;
  const sorted = byLikelihood(position);
  return weights ? sorted.filter((id) => weights[id] * 2 >= weights[sorted[0]]) : sorted;
}

interface Leader {
  word: string;
  score: number;
  worst: number;
}

/** Guesses are measured in steps that grow, each raising the score that the next must beat. */
const FIRST_STEP = 256;

/** The first of the best guesses, or `leader` if none beats it. */
function firstOfBest(position: Position, guesses: WordIds, rankBy: Measure, leader?: Leader): Leader {
  const measured = measureGuesses(position, guesses);
  const scores = higherIsBetter(measured, rankBy);
  let best = -1;
  let score = leader?.score ?? Number.NEGATIVE_INFINITY;
  for (let at = 0; at < scores.length; at++) {
    if (scores[at] <= score + TIE) continue;
    best = at;
    score = scores[at];
  }
  if (best < 0 && leader) return leader;
  return { word: position.game.lexicon.words[guesses[best]], score, worst: measured.worst[best] };
}

/** Whether some candidate tells all the others apart. */
export const hasPerfectCandidate = (position: Position): boolean =>
  firstOfBest(position, position.candidates, 'worst').worst === 1;

/** The first word of the ranking. The position must have candidates and not be solved. */
export function bestGuess(position: Position, rankBy: Measure = 'bits'): string {
  // Either of two words tells them apart, so the likelier one leads by every measure.
  if (position.candidates.length <= 2) return position.game.lexicon.words[byLikelihood(position)[0]];
  if (isLastChance(position)) return rankGuesses([position], rankBy).wordAt(0);
  let leader = firstOfBest(position, byLikelihood(position), rankBy);
  // No word beats one that tells all the candidates apart, so the search can stop there.
  if (leader.worst === 1) return leader.word;
  const others = legalGuesses(position).subarray(position.candidates.length);
  const bounds = rankBy === 'bits' ? tileBounds(position) : undefined;
  for (let from = 0, to = FIRST_STEP; from < others.length && leader.worst > 1; from = to, to *= 4) {
    const step = others.subarray(from, to);
    const rivals = bounds ? mightExceed(position, bounds, step, leader.score) : step;
    if (rivals.length > 0) leader = firstOfBest(position, rivals, rankBy, leader);
  }
  return leader.word;
}

/** The first likely candidate of the ranking. The position must have candidates and not be solved. */
export function bestAnswer(position: Position, rankBy: Measure = 'bits'): string {
  if (position.candidates.length <= 2 || isLastChance(position)) return bestGuess(position, rankBy);
  return firstOfBest(position, likelyCandidates(position), rankBy).word;
}
