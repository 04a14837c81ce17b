import type { Board } from '../game/board.js';
import { sharedRows } from '../game/boards.js';
import { guessesLost, isBetter, type WordCost } from '../search/costs.js';
import type { Correction } from '../solver/corrections.js';
import { alsoFitting, type Candidate, type Findings, findingsOn } from '../solver/findings.js';
import { notesOn } from '../solver/notes.js';
import { type Game, isOpen, type Pool, type Position, positionAfter, rowsLeft } from '../solver/position.js';
import {
  type GuessScore,
  MEASURES,
  type Measure,
  type RankedGuess,
  type Ranking,
  rankGuesses,
  rankingPicks,
} from '../solver/ranking.js';
import { type Selection, selectRows } from '../solver/selection.js';
import type { CostedGuess } from './by-guesses.js';
import { type Effort, Engine } from './engine.js';
import type { Explanation } from './explain.js';
import { type CachedRanking, cachedRanking } from './openers-cache.js';
import { optimalPick } from './pick.js';
import { isPlainWord } from './ties.js';

/** `guesses` takes a search, and leaves the picks of the ranking to `bits`. */
export const ORDERS = [...MEASURES, 'guesses'] as const;
export type Order = (typeof ORDERS)[number];

export const rankingMeasure = (order: Order): Measure => (order === 'guesses' ? 'bits' : order);

export interface Question extends Omit<Selection, 'rankBy'> {
  rankBy: Order;
  /** The search is the one costly part of a reply, so it runs only if its word will be seen. */
  wantsOptimal?: boolean;
  /** The player's own first word. */
  opener?: string;
  /** The word to explain, or true for the recommended one. */
  explain?: string | boolean;
}

export type RankingRow = RankedGuess | CostedGuess;

/** Everything the solver has to say about the boards of a game. */
export interface Advice extends Pick<CachedRanking, 'notes' | 'afterwards'> {
  game: Game;
  boards: Findings[];
  /** The boards that are still to be solved. None if any fits no word. */
  open: Position[];
  solved: boolean;
  /** The rows of the ranking that were asked for. */
  rows: RankingRow[];
  bestGuess?: RankedGuess;
  bestAnswer?: RankedGuess;
  optimal?: WordCost;
  everyday?: WordCost;
  /** The word to play: the player's opener, or else the optimal word, or else the best guess. */
  recommended?: RankingRow;
  explanation?: Explanation;
}

function adviceBeforeRanking(game: Game, rows: readonly Board[]): Advice {
  const positions = rows.map((board) => positionAfter(game, board));
  const boards = positions.map(findingsOn);
  const open = boards.some(({ noFit }) => noFit) ? [] : positions.filter(isOpen);
  return {
    game,
    boards,
    open,
    solved: boards.every(({ solved }) => solved),
    rows: [],
    notes: notesOn(positions),
  };
}

function withRanking(advice: Advice, ranking: Ranking, selection: Selection): Advice {
  const { rows, notes } = selectRows(advice.open, ranking, selection);
  return { ...advice, ...rankingPicks(advice.open, ranking), rows, notes: [...advice.notes, ...notes] };
}

/** The ranking and its picks, with no search and no cache. */
export function quickAdvice(game: Game, rows: readonly Board[], selection: Selection): Advice {
  const advice = adviceBeforeRanking(game, rows);
  return advice.open.length === 0
    ? advice
    : withRanking(advice, rankGuesses(advice.open, selection.rankBy), selection);
}

/** Ranking by guesses searches further than the pick did, so it may prove the pick or find a better one. */
async function rankedByGuesses(
  advice: Advice,
  engine: Engine,
  selection: Selection,
  opener?: string,
): Promise<Advice> {
  const { rowsByGuesses, RANKING_BUDGET } = await import('./by-guesses.js');
  const first = opener ?? (advice.optimal ?? advice.bestGuess)?.word ?? '';
  const { rows, best, rowOf, notes } = await engine.run(
    rowsByGuesses(engine.searcher, engine.position, selection, first),
    RANKING_BUDGET,
  );
  const known = advice.optimal;
  const optimal = best && (!known || isBetter(best, known) || (best.proven && !known.proven)) ? best : known;
  return {
    ...advice,
    rows,
    optimal,
    everyday: optimal && isPlainWord(engine.position, optimal.word) ? optimal : advice.everyday,
    recommended: rowOf(opener ?? optimal?.word ?? first),
    notes: [...advice.notes, ...notes],
  };
}

/** Adds all that takes a search, for one board with a row left. */
async function withSearch(
  ranked: Advice,
  bestGuess: GuessScore,
  question: Question,
  effort: Effort,
): Promise<Advice> {
  const [position] = ranked.open;
  const rankBy = rankingMeasure(question.rankBy);
  const opener = position.board.length === 0 ? question.opener : undefined;
  const engine = new Engine(position, effort);
  const wishes = { everyday: true, hasOpener: opener !== undefined, engine };
  const { optimal, everyday, notes } = await optimalPick(position, bestGuess, rankBy, effort, wishes);
  const picked = { ...ranked, optimal, everyday };
  const advice =
    question.rankBy === 'guesses'
      ? await rankedByGuesses(picked, engine, { ...question, rankBy }, opener)
      : picked;
  const explained =
    question.explain === true ? (opener ?? advice.optimal?.word ?? bestGuess.word) : question.explain;
  return {
    ...advice,
    explanation: explained ? await (await import('./explain.js')).explain(engine, explained) : undefined,
    notes: advice.optimal === optimal ? [...advice.notes, ...notes] : advice.notes,
  };
}

export async function advise(
  game: Game,
  rows: readonly Board[],
  question: Question,
  effort: Effort,
): Promise<Advice> {
  const start = adviceBeforeRanking(game, rows);
  const { open } = start;
  if (open.length === 0) return start;
  const selection = { ...question, rankBy: rankingMeasure(question.rankBy) };
  const { ranking, afterwards, notes } = await cachedRanking(open, selection.rankBy, effort);
  const ranked = withRanking(start, ranking, selection);
  const isWanted = question.wantsOptimal || question.explain || question.rankBy === 'guesses';
  const advice =
    isWanted && rows.length === 1 && !isOver(start)
      ? await withSearch(ranked, ranking.at(0), question, effort)
      : ranked;
  const word = (rows[0].length === 0 && question.opener) || (advice.optimal ?? advice.bestGuess)?.word || '';
  const rowOfWord = () =>
    selectRows(open, ranking, { top: 1, rankBy: selection.rankBy, compare: [word] }).rows[0];
  return {
    ...advice,
    recommended:
      advice.recommended ??
      [advice.bestGuess, advice.bestAnswer].find((row) => row?.word === word) ??
      rowOfWord(),
    afterwards,
    notes: [...advice.notes, ...notes],
  };
}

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
  optimal: WordCost | null;
  /** The best of the candidates, the listed answers and the everyday words. `cost` is in guesses lost. */
  everyday: (Pick<WordCost, 'word' | 'expectedGuesses' | 'proven'> & { cost: number | null }) | null;
  /** The word to play. */
  recommended: string | null;
  ranking: (RankedGuess & Partial<CostedGuess>)[];
  explanation?: Explanation;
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

export function everydayFigures({ optimal, everyday, open }: Advice): OptimalSolution['everyday'] {
  if (!optimal || !everyday) return null;
  const { word, expectedGuesses } = everyday;
  const cost = word === optimal.word ? 0 : guessesLost(everyday, optimal, open[0]);
  return { word, expectedGuesses, cost, proven: everyday.proven && optimal.proven };
}

export const toOptimalSolution = (advice: Advice): OptimalSolution => ({
  ...toSolution(advice),
  optimal: advice.optimal ?? null,
  everyday: everydayFigures(advice),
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
