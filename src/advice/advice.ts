import type { Game } from '../game/game.js';
import type { Board } from '../rules/board.js';
import { isBetter } from '../search/costs.js';
import { type Findings, findingsOn } from '../solver/findings.js';
import { notesOn } from '../solver/notes.js';
import { isOpen, type Position, positionAfter, rowsLeft } from '../solver/position.js';
import {
  MEASURES,
  type Measure,
  type RankedGuess,
  type Ranking,
  rankGuesses,
  rankingPicks,
} from '../solver/ranking.js';
import { type Selection, selectRows } from '../solver/selection.js';
import type { Run } from '../support/run.js';
import { BUDGET } from './budgets.js';
import type { CostedGuess } from './by-guesses.js';
import { Engine } from './engine.js';
import type { Explanation } from './explain.js';
import { compareWithPick } from './outlooks.js';
import { pickWord, type WordPick } from './pick.js';
import { type BoardsRanking, rankBoards } from './rank-boards.js';
import type { Gamble } from './risk.js';
import { isPlainWord } from './ties.js';

/** `guesses` takes a search, and leaves the picks of the ranking to `bits`. */
export const ORDERS = [...MEASURES, 'guesses'] as const;
export type Order = (typeof ORDERS)[number];

const rankingMeasure = (order: Order): Measure => (order === 'guesses' ? 'bits' : order);

export interface Question extends Omit<Selection, 'rankBy'> {
  rankBy: Order;
  /** The search is the one costly part of a reply, so it runs only if its word will be seen. */
  wantsOptimal?: boolean;
  /** Only a screen compares the picks, which takes a search for each. */
  wantsOutlooks?: boolean;
  /** The player's own first word. */
  opener?: string;
  /** The word to explain, or true for the recommended one. */
  explain?: string | boolean;
}

export type RankingRow = RankedGuess | CostedGuess;

/** Everything the solver has to say about the boards of a game. */
export interface Advice extends Pick<BoardsRanking, 'notes' | 'afterwards'> {
  game: Game;
  boards: Findings[];
  /** The boards that are still to be solved. None if any fits no word. */
  open: Position[];
  solved: boolean;
  /** The rows of the ranking that were asked for. */
  rows: RankingRow[];
  bestGuess?: RankedGuess;
  bestAnswer?: RankedGuess;
  /** Absent where no search was asked for, on several boards, and once the game is over. */
  pick?: WordPick;
  /** The row of the word to play: the player's opener, or else the pick, or else the best guess. */
  recommended?: RankingRow;
  /** How each pick fares, if that was asked for and there is an optimal word. */
  outlooks?: Gamble[];
  explanation?: Explanation;
}

function adviceBeforeRanking(game: Game, played: readonly Board[]): Advice {
  const positions = played.map((board) => positionAfter(game, board));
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
export function quickAdvice(game: Game, boards: readonly Board[], selection: Selection): Advice {
  const advice = adviceBeforeRanking(game, boards);
  return advice.open.length === 0
    ? advice
    : withRanking(advice, rankGuesses(advice.open, selection.rankBy), selection);
}

/** Ranking by guesses searches further than the pick did, so it may prove the pick or find a better one. */
async function rankedByGuesses(engine: Engine, pick: WordPick, selection: Selection, opener?: string) {
  const { position, searcher } = engine;
  const { rowsByGuesses } = await import('./by-guesses.js');
  const { best, ...ranking } = await engine.search(
    rowsByGuesses(
      searcher,
      position,
      selection,
      opener ?? pick.word,
      pick.optimal?.proven ? pick.word : undefined,
    ),
    engine.limit(BUDGET),
  );
  const known = pick.optimal;
  if (!best || (known && !isBetter(best, known) && (known.proven || !best.proven)))
    return { ...ranking, pick };
  const everyday = isPlainWord(position, best.word) ? best : pick.everyday;
  return { ...ranking, pick: { word: best.word, optimal: best, everyday, notes: [] } };
}

/** Adds all that takes a search, for one board with a row left. */
async function withSearch(advice: Advice, question: Question, run: Run, opener?: string): Promise<Advice> {
  const { open, bestGuess } = advice;
  const rankBy = rankingMeasure(question.rankBy);
  const engine = new Engine(open[0], run);
  const hasOpener = opener !== undefined;
  const first = await pickWord(engine, open[0], { rankBy, bestGuess, wantsAlternatives: true, hasOpener });
  const byGuesses =
    question.rankBy === 'guesses'
      ? await rankedByGuesses(engine, first, { ...question, rankBy }, opener)
      : undefined;
  const found = byGuesses?.pick ?? first;
  const rivals = [opener, bestGuess?.word, advice.bestAnswer?.word].filter((word) => word !== undefined);
  // In the last row a word's chance to win now says it all.
  const hasChoice = open[0].candidates.length > 1 && rowsLeft(open[0]) > 1;
  const { pick, outlooks } =
    question.wantsOutlooks && hasChoice
      ? await compareWithPick(engine, found, rivals)
      : { pick: found, outlooks: [] };
  const explained = question.explain === true ? (opener ?? pick.word) : question.explain;
  return {
    ...advice,
    pick,
    outlooks,
    rows: byGuesses?.rows ?? advice.rows,
    recommended: byGuesses?.rowFor(opener ?? pick.word),
    explanation: explained ? await (await import('./explain.js')).explain(engine, explained) : undefined,
    notes: [...new Set([...advice.notes, ...(byGuesses?.notes ?? []), ...pick.notes])],
  };
}

export async function advise(
  game: Game,
  boards: readonly Board[],
  question: Question,
  run: Run,
): Promise<Advice> {
  const start = adviceBeforeRanking(game, boards);
  const { open } = start;
  if (open.length === 0) return start;
  const rankBy = rankingMeasure(question.rankBy);
  const { ranking, afterwards, notes } = await rankBoards(open, rankBy, run);
  const ranked = withRanking(start, ranking, { ...question, rankBy });
  const opener = boards[0].length === 0 ? question.opener : undefined;
  const isWanted = question.wantsOptimal || question.explain || question.rankBy === 'guesses';
  const advice =
    isWanted && game.boards === 1 && !isOver(start)
      ? await withSearch(ranked, question, run, opener)
      : ranked;
  const word = opener ?? (advice.pick ?? advice.bestGuess)?.word ?? '';
  const recommended =
    advice.recommended ??
    [advice.bestGuess, advice.bestAnswer].find((row) => row?.word === word) ??
    selectRows(open, ranking, { top: 1, rankBy, compare: [word] }).rows[0];
  return { ...advice, recommended, afterwards, notes: [...advice.notes, ...notes] };
}

/** The best of the candidates, the listed answers and the everyday words. Without a search, the ranking's. */
export function bestEverydayWord({ pick, open, bestGuess, bestAnswer }: Advice): string | undefined {
  return (pick?.everyday ?? (bestGuess && isPlainWord(open[0], bestGuess.word) ? bestGuess : bestAnswer))
    ?.word;
}

export const isOver = ({ solved, boards }: Advice): boolean =>
  solved || boards.some(({ position }) => rowsLeft(position) <= 0);
