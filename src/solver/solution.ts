import type { Board } from '../game/board.js';
import { type Advice, alsoFitting, type Candidate } from './advice.js';
import type { Correction } from './corrections.js';
import type { Pool } from './position.js';
import type { RankedGuess } from './ranking.js';

/** The solver's result as plain data: what `solve` returns and `--json` prints. */
export interface Solution {
  board: Board;
  solved: boolean;
  /** Where the candidates come from: the answer list, else everyday words, else any accepted guess. */
  pool: Pool;
  /** Every word that could be the answer, most likely first. Empty when no word fits. */
  candidates: Candidate[];
  /** Everyday words that fit but are not candidates, most frequent first. */
  alsoFits: string[];
  ranking: RankedGuess[];
  bestGuess: string | null;
  bestAnswer: string | null;
  /** Present when no word fits, or only obscure ones. */
  corrections?: Correction[];
  notes: string[];
}

export function solutionOf(advice: Advice, ranking: RankedGuess[], notes: string[]): Solution {
  const { position, corrections, noFit } = advice;
  return {
    board: position.board,
    solved: advice.solved,
    pool: position.pool,
    candidates: advice.candidates,
    alsoFits: alsoFitting(position),
    ranking,
    bestGuess: advice.bestGuess?.word ?? null,
    bestAnswer: advice.bestAnswer?.word ?? null,
    ...(corrections && { corrections }),
    notes: noFit ? [...notes, noFit] : notes,
  };
}
