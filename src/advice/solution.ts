// Advice as plain data: what the library returns, and the command line prints as JSON.

import { sharedRows } from '../notation/boards.js';
import type { Board } from '../rules/board.js';
import { guessesLost, type WordCost } from '../search/costs.js';
import { alsoFitting } from '../solver/certainty.js';
import type { Correction } from '../solver/corrections.js';
import type { Candidate, Findings } from '../solver/findings.js';
import type { Pool } from '../solver/position.js';
import type { RankedGuess } from '../solver/ranking.js';
import type { Advice, RankingRow } from './advice.js';
import type { CostedGuess } from './by-guesses.js';
import type { Explanation } from './explain.js';
import type { Gamble } from './risk.js';

/** The solver's result as plain data: what `solve` returns. */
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

/** What `optimal` returns and `--json` prints. */
export interface OptimalSolution extends Omit<Solution, 'ranking'> {
  /** Null for a board that is solved, has no row left, or fits no word. */
  optimal: WordCost | null;
  /** The best of the candidates, the listed answers and the everyday words. `cost` is in guesses lost. */
  everyday: (Pick<WordCost, 'word' | 'expectedGuesses' | 'proven'> & { cost: number | null }) | null;
  /** The word with the fewest expected guesses if a lost game is played on. Null unless it is another word, and saves 0.05 or more. */
  fastest: Gamble | null;
  /** The word to play. */
  recommended: string | null;
  /** A rank is null only in the ranking by `guesses`, where it is not known. */
  ranking: (RankingRow & Partial<CostedGuess>)[];
  explanation?: Explanation;
}

const boardFields = ({ position, solved, candidates }: Findings) => ({
  solved,
  pool: position.pool,
  candidates,
  alsoFits: alsoFitting(position),
});

const rankingFields = ({ rows, bestGuess, bestAnswer }: Advice) => ({
  // Only a search leaves a rank unknown, and `OptimalSolution` says so.
  ranking: rows as RankedGuess[],
  bestGuess: bestGuess?.word ?? null,
  bestAnswer: bestAnswer?.word ?? null,
});

/** For one board. */
export function toSolution(advice: Advice): Solution {
  const [findings] = advice.boards;
  const { position, corrections, noFit } = findings;
  return {
    board: position.board,
    ...boardFields(findings),
    ...rankingFields(advice),
    ...(corrections && { corrections }),
    notes: noFit ? [...advice.notes, noFit] : advice.notes,
  };
}

export function everydayFigures({ pick, open }: Advice): OptimalSolution['everyday'] {
  const { optimal, everyday } = pick ?? {};
  if (!optimal || !everyday) return null;
  const { word, expectedGuesses } = everyday;
  const cost = word === optimal.word ? 0 : guessesLost(everyday, optimal, open[0]);
  return { word, expectedGuesses, cost, proven: everyday.proven && optimal.proven };
}

export const toOptimalSolution = (advice: Advice): OptimalSolution => ({
  ...toSolution(advice),
  optimal: advice.pick?.optimal ?? null,
  everyday: everydayFigures(advice),
  fastest: advice.pick?.fastest ?? null,
  recommended: advice.recommended?.word ?? null,
  ...(advice.explanation && { explanation: advice.explanation }),
});

/** The JSON document for any number of boards. */
export function adviceDocument(advice: Advice): object {
  const { boards, solved, notes } = advice;
  if (boards.length === 1) return toOptimalSolution(advice);
  const corrections = boards.flatMap(
    (board, at) => board.corrections?.map((fix) => ({ board: at + 1, ...fix })) ?? [],
  );
  return {
    board: sharedRows(boards.map(({ position }) => position.board)),
    solved,
    boards: boards.map((board) => ({ ...boardFields(board), corrections: board.corrections })),
    ...rankingFields(advice),
    recommended: advice.recommended?.word ?? null,
    ...(boards.some((board) => board.corrections) && { corrections }),
    notes,
  };
}
