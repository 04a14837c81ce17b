import { isSolved } from '../game/board.js';
import { subtitleCount } from '../lexicon/built-in.js';
import { wordsOf } from '../lexicon/lexicon.js';
import { type Correction, correctionsOf } from './corrections.js';
import { disagreementWith, noFitReason, notesOn } from './notes.js';
import { byLikelihood, descendingChances, fitting, notExcluded, type Position } from './position.js';
import { firstByChance, type RankedGuess, type Ranking, rowsWhere } from './ranking.js';

export interface Candidate {
  word: string;
  /** The chance that it is the answer. */
  probability: number;
}

/** What a board's rows show, before any guess is ranked. */
export interface Findings {
  position: Position;
  solved: boolean;
  /** Most likely first, then in alphabetical order. */
  candidates: Candidate[];
  /** Why no word fits, if none does. */
  noFit?: string;
  /** Present when no word fits, or only obscure ones. */
  corrections?: Correction[];
}

/** Everything the solver has to say about a position. */
export interface Advice extends Findings {
  ranking: Ranking;
  bestGuess?: RankedGuess;
  bestAnswer?: RankedGuess;
  notes: string[];
}

function candidatesOf(position: Position): Candidate[] {
  const { board, rules } = position;
  const winner = isSolved(board) ? board.at(-1)?.guess : undefined;
  // The winning word is the answer even if the lists lack it.
  if (winner) return disagreementWith(winner, board) ? [] : [{ word: winner, probability: 1 }];
  const chances = descendingChances(position);
  return wordsOf(rules.lexicon, byLikelihood(position)).map((word, at) => ({
    word,
    probability: chances[at],
  }));
}

/** The common words that fit but are not candidates, most frequent first. */
export function alsoFitting({ rules: { lexicon }, board, pool, candidates }: Position): string[] {
  if (pool !== 'answers' || candidates.length === 0) return [];
  return wordsOf(lexicon, notExcluded(lexicon, fitting(lexicon, board, lexicon.common)))
    .map((word) => ({ word, count: subtitleCount(word, lexicon.length) }))
    .sort((a, b) => b.count - a.count)
    .map(({ word }) => word);
}

export function findingsOn(position: Position): Findings {
  const { rules, board, pool } = position;
  const candidates = candidatesOf(position);
  const fits = candidates.length > 0;
  const solved = fits && isSolved(board);
  return {
    position: solved && position.candidates.length === 0 ? { ...position, pool: 'guesses' } : position,
    solved,
    candidates,
    noFit: fits ? undefined : noFitReason(board),
    corrections: !fits || (pool === 'guesses' && !solved) ? correctionsOf(rules.lexicon, board) : undefined,
  };
}

export function advise(position: Position, ranking: Ranking): Advice {
  const findings = findingsOn(position);
  const likeliest = findings.candidates.at(0)?.probability ?? 1;
  return {
    ...findings,
    ranking,
    bestGuess: rowsWhere(ranking, 1)[0],
    bestAnswer: firstByChance(ranking, (chance) => chance * 2 >= likeliest),
    notes: notesOn(position),
  };
}
