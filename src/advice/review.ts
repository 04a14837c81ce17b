import type { Game } from '../game/game.js';
import { allIds, asListed, isEveryday, rowsAsListed, wordId } from '../lexicon/lexicon.js';
import { type Board, isSolved, type Row } from '../rules/board.js';
import { roundingNotes } from '../search/costs.js';
import { requireFit } from '../solver/findings.js';
import { playedWordNotes } from '../solver/notes.js';
import { disagreementWith, notExcluded, type Pool, positionAfter } from '../solver/position.js';
import { dayNumber, localDate } from '../support/dates.js';
import { InputError } from '../support/errors.js';
import { partOf, type Report, type Run } from '../support/run.js';
import { counted } from '../support/text.js';
import { isQuickToSearch } from './budgets.js';
import { Judge } from './judge.js';
import { meanLuck, meanSkill, type ReviewedRow } from './review-scores.js';
import { verdictOn } from './verdict.js';

/** What `review` returns and `--json` prints. */
export interface Review {
  /** Null for an unfinished game whose answer was not given. */
  answer: string | null;
  solved: boolean;
  /** The narrowest pool that holds the answer, and its size with all narrower ones. */
  pool: Pool;
  poolSize: number;
  /** The mean of the rows after the opener that were not forced, and did not win off the list. Null if there are none. */
  skill: number | null;
  /** The mean of the rows that had more than one outcome. */
  luck: number | null;
  rows: ReviewedRow[];
  /** The solver's own game from the same opener. Null without the answer. */
  solverGame: Row[] | null;
  /** The move that mattered most, in words. */
  verdict: string;
  notes: string[];
}

/** The answer, if it is known. */
function checkedAnswer(game: Game, board: Board, given?: string): string | undefined {
  if (board.length === 0) throw new InputError('There are no rows to review. Add some first.');
  if (given === undefined) requireFit(positionAfter(game, board));
  if (board.length > game.maxGuesses) {
    throw new InputError(
      `The game has ${counted(board.length, 'row')}, but its limit is ${game.maxGuesses}. Set \`maxGuesses\`.`,
    );
  }
  const answer = given ?? (isSolved(board) ? board[board.length - 1].guess : undefined);
  const disagreement = answer && disagreementWith(answer, board, game.lexicon);
  if (disagreement) throw new InputError(`${disagreement} Correct the row or the answer.`);
  return answer;
}

function narrowestPool(game: Game, board: Board, answer?: string): Pick<Review, 'pool' | 'poolSize'> {
  const { lexicon } = game;
  const id =
    answer === undefined ? positionAfter(game, board).candidates[0] : (wordId(lexicon, answer) ?? -1);
  const pool = lexicon.isAnswer[id] ? 'answers' : isEveryday(lexicon, id) ? 'common' : 'guesses';
  const parts = {
    answers: [lexicon.answers],
    common: [lexicon.answers, lexicon.common],
    guesses: [allIds(lexicon)],
  };
  return {
    pool,
    poolSize: new Set([id, ...parts[pool].flatMap((ids) => [...notExcluded(lexicon, ids)])]).size,
  };
}

/** Under another day's words, a game from the last days was probably played on the day of its answer. */
const RECENT_DAYS = 30;

function answerNotes({ lexicon }: Game, pool: Pool, answer?: string): string[] {
  const { past } = lexicon;
  const lastUsed = past?.lastUsed.get(wordId(lexicon, answer ?? '') ?? -1);
  if (
    past &&
    lastUsed &&
    (past.date === localDate() || dayNumber(past.date) - dayNumber(lastUsed) <= RECENT_DAYS)
  )
    return [
      `"${answer}" was the answer on ${lastUsed}. If this is that day's game, give \`date: ${lastUsed}\`.`,
    ];
  if (pool === 'answers') return [];
  const cause = answer ? `"${answer}" is not a listed answer` : 'No listed answer fits';
  return [`${cause}. Each row is judged by the answers that were likely at the time.`];
}

/** The rows as judged, and the solver's own game. Where that takes long, one line of progress stands for all of it. */
function judged(game: Game, board: Board, { answer, explain }: ReviewQuestion, run: Run) {
  async function judgeAll(report?: Report) {
    const rows: ReviewedRow[] = [];
    // The rows take very unequal times, so there is no count to draw a bar from.
    const sayRow = () => report?.(0, 0, `row ${Math.min(rows.length + 1, board.length)} of ${board.length}`);
    const judge = new Judge(game, report ? partOf(run, sayRow) : run);
    for (const at of board.keys()) rows.push(await judge.row(board, at, answer, explain));
    return { rows, solverGame: answer === undefined ? null : await judge.ownGame(board[0].guess, answer) };
  }
  // Nothing foretells the time of a proof, so each keeps a bar of its own.
  return run.exact || isQuickToSearch(positionAfter(game, []))
    ? judgeAll()
    : run.track('Reviewing', judgeAll);
}

export interface ReviewQuestion {
  /** The answer, if it is not the last word. */
  answer?: string;
  /** Give each row its three best words, and all the words that it left. */
  explain?: boolean;
}

export async function reviewGame(
  game: Game,
  played: Board,
  question: ReviewQuestion,
  run: Run,
): Promise<Review> {
  const board = rowsAsListed(game.lexicon, played, question.answer);
  const answer = checkedAnswer(game, board, question.answer && asListed(game.lexicon, question.answer));
  const { rows, solverGame } = await judged(game, board, { ...question, answer }, run);
  const { pool, poolSize } = narrowestPool(game, board, answer);
  return {
    answer: answer ?? null,
    solved: isSolved(board),
    pool,
    poolSize,
    skill: meanSkill(rows.slice(1)),
    luck: meanLuck(rows),
    rows,
    solverGame,
    verdict: verdictOn(rows).join(' '),
    notes: [
      ...game.lexicon.notes,
      ...playedWordNotes(game, board),
      ...answerNotes(game, pool, answer),
      ...roundingNotes(positionAfter(game, []), rows),
    ],
  };
}
