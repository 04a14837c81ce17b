import { type Board, isSolved, type Row } from '../game/board.js';
import { bookEntryFor, isProven } from '../search/book.js';
import { isQuickToSearch } from '../search/limits.js';
import { optimalWord, prospectAfter } from '../search/optimal.js';
import { type Prospect, prospectOf } from '../search/prospect.js';
import type { Search } from '../search/race.js';
import { Searcher, setupFor } from '../search/searcher.js';
import { bestGuess } from '../solver/picks.js';
import { advance, groupsOf, type Pool, type Position, positionOf, type Rules } from '../solver/position.js';
import { scoreWord } from '../solver/score.js';
import { judgedStart } from './review-pool.js';
import { costOf, forfeitsWin, luckOf, meanScore, skillOf } from './review-scores.js';

export interface ReviewedRow extends Row {
  before: number;
  /** The candidates that share the pattern, so 1 after the win. */
  after: number;
  expectedAfter: number;
  best: string;
  /** Expected guesses lost against the best word. Null where either has no sure win. */
  cost: number | null;
  proven: boolean;
  skill: number;
  luck: number;
  winChance: number;
  bestWinChance: number;
  forfeitsWin: boolean;
}

export interface Review {
  /** Null for an unfinished game whose answer was not given. */
  answer: string | null;
  solved: boolean;
  /** The words that the game was judged by, and how many they are. */
  pool: Pool;
  poolSize: number;
  /** The mean of the rows after the opener. Null if there are none. */
  skill: number | null;
  /** The mean of the rows that had more than one outcome. */
  luck: number | null;
  rows: ReviewedRow[];
}

/** Runs one search: within the budget, or to the proof if that was asked for and `mayProve` allows it. */
export type Runner = (
  searcher: Searcher,
  search: Search<Prospect>,
  budget: number,
  mayProve: boolean,
) => Promise<Prospect>;

// Steps of work. The played opener's is enough to prove the usual ones.
const PLAYED_BUDGETS = [1_500_000_000, 400_000_000];
const BEST_BUDGETS = [300_000_000, 400_000_000];
const LATER_BUDGET = 150_000_000;

function bestOpener(searcher: Searcher, start: Position, run: Runner): Prospect | Promise<Prospect> {
  const entry = bookEntryFor(start);
  if (entry) return prospectOf(start, entry.word, 'guesses', entry.total, isProven(entry));
  if (isQuickToSearch(start)) return run(searcher, optimalWord(searcher, start), BEST_BUDGETS[0], false);
  const found = run(searcher, prospectAfter(searcher, start, bestGuess(start)), BEST_BUDGETS[0], false);
  return found.then((prospect) => ({ ...prospect, proven: false }));
}

/** An unproven "best" word may turn out to be no better than the one played. */
function isAsGood(played: Prospect, best: Prospect): boolean {
  if (played.winChance !== best.winChance) return played.winChance > best.winChance;
  return played.total === null || best.total === null || played.total <= best.total;
}

async function judge(searcher: Searcher, position: Position, guess: string, run: Runner) {
  const turn = position.board.length;
  const found = await (turn === 0
    ? bestOpener(searcher, position, run)
    : run(searcher, optimalWord(searcher, position), BEST_BUDGETS[turn] ?? LATER_BUDGET, true));
  const played =
    guess === found.word
      ? found
      : await run(
          searcher,
          prospectAfter(searcher, position, guess),
          PLAYED_BUDGETS[turn] ?? LATER_BUDGET,
          true,
        );
  const best = isAsGood(played, found) ? played : found;
  const games = position.candidates.length;
  return {
    best: best.word,
    cost: costOf(played, best, games),
    proven: played.proven && found.proven,
    skill: skillOf(played, best, games),
    winChance: played.winChance,
    bestWinChance: best.winChance,
    forfeitsWin: forfeitsWin(played, best),
  };
}

/** The board fits some word, and `answer` if that is given. It has no more rows than the rules allow. */
export async function reviewGame(
  rules: Rules,
  board: Board,
  answer: string | undefined,
  run: Runner,
  memoMegabytes?: number,
): Promise<Review> {
  const start = judgedStart(rules, board, answer);
  const searcher = new Searcher(setupFor(start, memoMegabytes));
  // The opener is chosen for the answer list, whatever the answer turns out to be, and the book is for that.
  const listed = positionOf(rules, []);
  const openerSearcher = start.pool === 'answers' ? searcher : new Searcher(setupFor(listed, memoMegabytes));
  const rows: ReviewedRow[] = [];
  const lucks: number[] = [];
  let position = start;
  for (const row of board) {
    const verdict = await (position === start
      ? judge(openerSearcher, listed, row.guess, run)
      : judge(searcher, position, row.guess, run));
    const groups = groupsOf(start.rules.lexicon, row.guess, position.candidates);
    const next = advance(position, row);
    const luck = luckOf(groups, row.pattern);
    if (groups.size > 1) lucks.push(luck);
    rows.push({
      ...row,
      before: position.candidates.length,
      after: next.candidates.length,
      expectedAfter: scoreWord(position, row.guess).remaining,
      ...verdict,
      luck,
    });
    position = next;
  }
  return {
    answer: answer ?? null,
    solved: isSolved(board),
    pool: start.pool,
    poolSize: start.candidates.length,
    skill: meanScore(rows.slice(1).map(({ skill }) => skill)),
    luck: meanScore(lucks),
    rows,
  };
}
