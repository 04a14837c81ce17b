import { type Board, isSolved } from '../game/board.js';
import { boardOf, boardTokens, parseBoard } from '../game/parse-board.js';
import { feedback } from '../game/pattern.js';
import { tileShare } from '../game/tile-symbols.js';
import { type Language, lengthOf, parseWord } from '../game/word.js';
import { asListed, rowsAsListed } from '../lexicon/lexicon.js';
import { type Prospect, prospectAfter } from '../search/costs.js';
import { runLocally } from '../search/race.js';
import { requireFit } from '../solver/findings.js';
import { disagreementWith, playedWordNotes } from '../solver/notes.js';
import { bestGuess } from '../solver/picks.js';
import { advance, groupsOf, type Pool, type Position, positionOf, type Rules } from '../solver/position.js';
import { scoreWord } from '../solver/ranking.js';
import { InputError } from '../support/errors.js';
import { counted } from '../support/text.js';
import { fromBook } from './book.js';
import { type Effort, Engine, isQuickToSearch } from './engine.js';
import { optimalWord } from './optimal.js';
import { judgedStart } from './review-pool.js';
import { costOf, forfeitsWin, luckOf, meanScore, type ReviewedRow, skillOf } from './review-scores.js';
import { verdictOn } from './verdict.js';

/** What `review` returns and `--json` prints. */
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
  /** The move that mattered most, in words. */
  verdict: string;
  notes: string[];
}

// Steps of work. The played opener's is enough to prove the usual ones.
const PLAYED_BUDGETS = [1_500_000_000, 400_000_000];
const BEST_BUDGETS = [300_000_000, 400_000_000];
const LATER_BUDGET = 150_000_000;

function bestOpener({ searcher }: Engine, start: Position): Prospect {
  const book = fromBook(start);
  if (book) return book.prospect;
  if (isQuickToSearch(start)) return runLocally(searcher, optimalWord(searcher, start), BEST_BUDGETS[0]);
  return {
    ...runLocally(searcher, prospectAfter(searcher, start, bestGuess(start)), BEST_BUDGETS[0]),
    proven: false,
  };
}

/** An unproven "best" word may turn out to be no better than the one played. */
function isAsGood(played: Prospect, best: Prospect, games: number): boolean {
  if (played.winChance !== best.winChance) return played.winChance > best.winChance;
  return (costOf(played, best, games) ?? 0) <= 0;
}

async function judge(engine: Engine, position: Position, guess: string) {
  const { searcher } = engine;
  const turn = position.board.length;
  const games = position.candidates.length;
  const found =
    turn === 0
      ? bestOpener(engine, position)
      : await engine.run(optimalWord(searcher, position), BEST_BUDGETS[turn] ?? LATER_BUDGET);
  const played =
    guess === found.word
      ? found
      : await engine.run(prospectAfter(searcher, position, guess), PLAYED_BUDGETS[turn] ?? LATER_BUDGET);
  const best = isAsGood(played, found, games) ? played : found;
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

function poolNotes({ pool, candidates }: Position, answer?: string): string[] {
  if (pool === 'answers') return [];
  const words = pool === 'common' ? 'the listed answers and the everyday words' : 'all accepted guesses';
  return [
    `${answer ? `"${answer}" is not a listed answer` : 'No listed answer fits'}, so the game is judged by ${words}: ${counted(candidates.length, 'word')}. The opener's cost is still for the listed answers.`,
  ];
}

/** A game as a player gives it: words, the last being the answer unless one is named, or rows with their tiles. */
export function playedGame(
  text: string,
  named?: string,
  game: Language & { length?: number } = {},
): { board: Board; answer?: string } {
  const tokens = boardTokens(text);
  if (tokens.length === 0)
    throw new InputError('There is no game to review. Give its words, as in: review crane moist input');
  const answerOf = (length: number) =>
    named === undefined ? undefined : parseWord(named, '--answer', length, game);
  if (tokens.some((token) => token.includes(':') || tileShare(token) === 1)) {
    const board = parseBoard(text, game.length, game);
    return { board, answer: answerOf(board[0].pattern.length) };
  }
  const length = game.length ?? lengthOf(parseWord(tokens[0], 'Row 1'));
  const words = tokens.map((token, at) => parseWord(token, `Row ${at + 1}`, length, game));
  const answer = answerOf(length) ?? words[words.length - 1];
  return { board: boardOf(words.map((word) => ({ word, tiles: feedback(word, answer, game) }))), answer };
}

/** The answer, if it is known. */
function checkedAnswer(rules: Rules, board: Board, given?: string): string | undefined {
  if (board.length === 0) throw new InputError('There are no rows to review. Add some first.');
  if (given === undefined) requireFit(positionOf(rules, board));
  if (board.length > rules.maxGuesses) {
    throw new InputError(
      `The game has ${counted(board.length, 'row')}, but its limit is ${rules.maxGuesses}. Set --max-guesses.`,
    );
  }
  const answer = given ?? (isSolved(board) ? board[board.length - 1].guess : undefined);
  const disagreement = answer && disagreementWith(answer, board, rules.lexicon);
  if (disagreement) throw new InputError(`${disagreement} Correct the row or the answer.`);
  return answer;
}

export async function reviewGame(
  rules: Rules,
  played: Board,
  given: string | undefined,
  effort: Effort,
): Promise<Review> {
  const board = rowsAsListed(rules.lexicon, played);
  const answer = checkedAnswer(rules, board, given && asListed(rules.lexicon, given));
  const start = judgedStart(rules, board, answer);
  const engine = new Engine(start, effort);
  // The opener is chosen for the answer list, whatever the answer turns out to be, and the book is for that.
  const listed = positionOf(rules, []);
  const openerEngine = start.pool === 'answers' ? engine : new Engine(listed, effort);
  const rows: ReviewedRow[] = [];
  const lucks: number[] = [];
  let position = start;
  for (const row of board) {
    const verdict = await (position === start
      ? judge(openerEngine, listed, row.guess)
      : judge(engine, position, row.guess));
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
    verdict: verdictOn(rows).join(' '),
    notes: [...rules.lexicon.notes, ...playedWordNotes(rules, board), ...poolNotes(start, answer)],
  };
}
