import type { Board } from '../game/board.js';
import { sharedRows } from '../game/boards.js';
import type { Prospect } from '../search/costs.js';
import type { Correction } from '../solver/corrections.js';
import { alsoFitting, type Candidate, type Findings, findingsOn } from '../solver/findings.js';
import { notesOn } from '../solver/notes.js';
import { isOpen, type Pool, type Position, positionOf, type Rules, rowsLeft } from '../solver/position.js';
import { picksOf, type RankedGuess, type Ranking, rankGuesses } from '../solver/ranking.js';
import { type Selection, selectRows } from '../solver/selection.js';
import type { Effort } from './engine.js';
import { type CachedRanking, cachedRanking } from './openers-cache.js';
import { optimalPick } from './optimal.js';

export interface Question extends Selection {
  /** The search is the one costly part of a reply, so it runs only if its word will be seen. */
  wantsOptimal?: boolean;
}

/** Everything the solver has to say about the boards of a game. */
export interface Advice extends Pick<CachedRanking, 'notes' | 'afterwards'> {
  rules: Rules;
  boards: Findings[];
  /** The boards that are still to be solved. None if any fits no word. */
  open: Position[];
  solved: boolean;
  /** The rows of the ranking that were asked for. */
  rows: RankedGuess[];
  bestGuess?: RankedGuess;
  bestAnswer?: RankedGuess;
  optimal?: Prospect;
}

function adviceBeforeRanking(rules: Rules, game: readonly Board[]): Advice {
  const positions = game.map((board) => positionOf(rules, board));
  const boards = positions.map(findingsOn);
  const open = boards.some(({ noFit }) => noFit) ? [] : positions.filter(isOpen);
  return {
    rules,
    boards,
    open,
    solved: boards.every(({ solved }) => solved),
    rows: [],
    notes: notesOn(positions),
  };
}

function withRanking(advice: Advice, ranking: Ranking, selection: Selection): Advice {
  const { rows, notes } = selectRows(advice.open, ranking, selection);
  return { ...advice, ...picksOf(advice.open, ranking), rows, notes: [...advice.notes, ...notes] };
}

/** The ranking and its picks, with no search and no cache. */
export function quickAdvice(rules: Rules, game: readonly Board[], selection: Selection): Advice {
  const advice = adviceBeforeRanking(rules, game);
  return advice.open.length === 0
    ? advice
    : withRanking(advice, rankGuesses(advice.open, selection.rankBy), selection);
}

export async function advise(
  rules: Rules,
  game: readonly Board[],
  question: Question,
  effort: Effort,
): Promise<Advice> {
  const start = adviceBeforeRanking(rules, game);
  const { open } = start;
  if (open.length === 0) return start;
  const { ranking, afterwards, notes: cacheNotes } = await cachedRanking(open, question.rankBy, effort);
  const advice = withRanking(start, ranking, question);
  const isSearched = question.wantsOptimal && game.length === 1 && rowsLeft(open[0]) > 0;
  const { optimal, notes = [] } = isSearched
    ? await optimalPick(open[0], ranking.at(0), question.rankBy, effort)
    : {};
  return { ...advice, optimal, afterwards, notes: [...advice.notes, ...notes, ...cacheNotes] };
}

/** The word that the solver says to play. */
export const recommendationOf = ({ optimal, bestGuess }: Advice): string | undefined =>
  (optimal ?? bestGuess)?.word;

export const isOver = ({ solved, boards }: Advice): boolean =>
  solved || boards.some(({ position }) => rowsLeft(position) <= 0);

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
export interface OptimalSolution extends Solution {
  /** Null for a board that is solved, has no row left, or fits no word. */
  optimal: Prospect | null;
}

const boardFields = ({ position, solved, candidates }: Findings) => ({
  solved,
  pool: position.pool,
  candidates,
  alsoFits: alsoFitting(position),
});

const rankingFields = ({ rows, bestGuess, bestAnswer }: Advice) => ({
  ranking: rows,
  bestGuess: bestGuess?.word ?? null,
  bestAnswer: bestAnswer?.word ?? null,
});

/** For one board. */
export function solutionOf(advice: Advice): Solution {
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

export const optimalSolutionOf = (advice: Advice): OptimalSolution => ({
  ...solutionOf(advice),
  optimal: advice.optimal ?? null,
});

/** The JSON document for any number of boards. */
export function documentOf(advice: Advice): object {
  const { boards, solved, notes } = advice;
  if (boards.length === 1) return optimalSolutionOf(advice);
  const corrections = boards.flatMap(
    (board, at) => board.corrections?.map((fix) => ({ board: at + 1, ...fix })) ?? [],
  );
  return {
    board: sharedRows(boards.map(({ position }) => position.board)),
    solved,
    boards: boards.map((board) => ({ ...boardFields(board), corrections: board.corrections })),
    ...rankingFields(advice),
    ...(boards.some((board) => board.corrections) && { corrections }),
    notes,
  };
}
