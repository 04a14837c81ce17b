import { type Board, formatBoard, isSolved, type Row } from '../game/board.js';
import { boardTokens, parseBoard, toBoard } from '../game/parse-board.js';
import { feedback, isWin } from '../game/pattern.js';
import { BOARD_SEPARATOR, looksLikePattern, tileShare } from '../game/tile-symbols.js';
import { type Language, letterCount, parseWord } from '../game/word.js';
import {
  allIds,
  alphabetical,
  asListed,
  isEveryday,
  rowsAsListed,
  withWordList,
  wordId,
  wordsWithIds,
} from '../lexicon/lexicon.js';
import { costOfPlaying, guessesLost, isBetter, type WordCost } from '../search/costs.js';
import { bestGuess } from '../solver/best-words.js';
import { alsoFitting, requireFit } from '../solver/findings.js';
import { disagreementWith, playedWordNotes } from '../solver/notes.js';
import {
  byLikelihood,
  type Game,
  notExcluded,
  type Pool,
  type Position,
  positionAfter,
} from '../solver/position.js';
import { scoreWord } from '../solver/ranking.js';
import { dayNumber } from '../support/dates.js';
import { InputError } from '../support/errors.js';
import { counted } from '../support/text.js';
import { DEFAULT_BUDGET, type Effort, Engine, isQuickToSearch } from './engine.js';
import { cachedRanking } from './openers-cache.js';
import { optimalPick } from './pick.js';
import { ReviewProgress } from './review-progress.js';
import {
  forfeitsWin,
  luckScore,
  meanLuck,
  meanSkill,
  type ReviewedRow,
  skillScore,
} from './review-scores.js';
import { verdictOn } from './verdict.js';

/** What `review` returns and `--json` prints. */
export interface Review {
  /** Null for an unfinished game whose answer was not given. */
  answer: string | null;
  solved: boolean;
  /** The narrowest pool that holds the answer, and its size with all narrower ones. */
  pool: Pool;
  poolSize: number;
  /** The mean of the rows after the opener that were not forced. Null if there are none. */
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

/** Steps of work for a played word, by row. The opener's is enough to prove the usual ones. */
const PLAYED_BUDGETS = [1_500_000_000, 400_000_000, 150_000_000];
const MOST_NAMED = 8;

/** The solver at each row of some games. It remembers its words, so games that share rows share the work. */
export class Judge {
  private readonly picks = new Map<string, WordCost>();

  constructor(
    private readonly game: Game,
    private effort: Effort,
  ) {}

  /** What the solver has after these rows. An answer that the lists lack is added once nothing else fits. */
  positionAfter(board: Board, answer?: string): Position {
    const position = positionAfter(this.game, board);
    if (position.candidates.length > 0 || answer === undefined) return position;
    const { lexicon } = this.game;
    return positionAfter(
      { ...this.game, lexicon: withWordList(lexicon, alphabetical([...lexicon.words, answer])) },
      board,
    );
  }

  /** The word that the solver recommends, and how it fares. */
  async pick(position: Position, engine = this.engineFor(position)): Promise<WordCost> {
    const key = formatBoard(position.board);
    const known = position.game === this.game && this.picks.get(key);
    if (known) return known;
    const { effort } = engine;
    const guess = isQuickToSearch(position)
      ? scoreWord(position, bestGuess(position))
      : (await cachedRanking([position], 'bits', effort)).ranking.at(0);
    const { optimal } = await optimalPick(position, guess, 'bits', effort, { engine });
    const pick = optimal ?? {
      ...(await engine.within(DEFAULT_BUDGET, costOfPlaying(engine.searcher, position, guess.word))),
      proven: false,
    };
    if (position.game === this.game) this.picks.set(key, pick);
    if (engine.isInterrupted) this.effort = { ...this.effort, exact: false };
    return pick;
  }

  /** Each row by what the solver would have said there, and so by nothing that the player could not know. */
  async row(board: Board, at: number, answer?: string): Promise<ReviewedRow> {
    const { guess, pattern } = board[at];
    const position = this.positionAfter(board.slice(0, at), answer);
    const engine = new Engine(position, this.effort);
    const found = await this.pick(position, at === 0 ? undefined : engine);
    const budget = PLAYED_BUDGETS[Math.min(at, PLAYED_BUDGETS.length - 1)];
    const played =
      guess === found.word
        ? found
        : await engine.run(costOfPlaying(engine.searcher, position, guess), budget);
    if (engine.isInterrupted) this.effort = { ...this.effort, exact: false };
    // An unproven word may turn out to be no better than the one played.
    const best = isBetter(found, played) ? found : played;
    const cost = guessesLost(played, best, position);
    const next = isWin(pattern) ? undefined : this.positionAfter(board.slice(0, at + 1), answer);
    const left = next ? wordsWithIds(next.game.lexicon, byLikelihood(next)) : [guess];
    const isFew = left.length <= MOST_NAMED;
    return {
      guess,
      pattern,
      before: position.candidates.length,
      after: left.length,
      expectedAfter: scoreWord(position, guess).remaining,
      best: best.word,
      cost,
      proven: played.proven && found.proven,
      skill: skillScore(cost, played, best),
      winChance: played.winChance,
      bestWinChance: best.winChance,
      forfeitsWin: forfeitsWin(played, best),
      ...luckScore(position, board[at], left.length),
      forced: position.candidates.length === 1 && guess === found.word,
      left: isFew ? left : null,
      alsoFits: isFew && next ? alsoFitting(next) : null,
    };
  }

  /** The rows that following the solver gives after an opener. */
  async ownGame(opener: string, answer: string): Promise<Row[]> {
    const rows = [{ guess: opener, pattern: feedback(opener, answer, this.game.lexicon) }];
    while (!isSolved(rows) && rows.length < this.game.maxGuesses) {
      const { word } = await this.pick(this.positionAfter([...rows], answer));
      rows.push({ guess: word, pattern: feedback(word, answer, this.game.lexicon) });
    }
    return rows;
  }

  /** No proof of the best opener is within a review's reach. */
  private engineFor(position: Position): Engine {
    return new Engine(position, position.board.length === 0 ? { ...this.effort, exact: false } : this.effort);
  }
}

export const ONE_BOARD_ONLY = 'A review of several boards is not offered. Review a game of one board.';

/** A game as a player gives it: words, the last being the answer unless one is named, or rows with their tiles. */
export function playedGame(
  text: string,
  named?: string,
  options: Language & { length?: number } = {},
): { board: Board; answer?: string } {
  const tokens = boardTokens(text);
  if (tokens.length === 0)
    throw new InputError('There is no game to review. Give its words, as in: review crane moist input');
  if (tokens.some((token) => token.includes(BOARD_SEPARATOR) && looksLikePattern(token.replace(/.*:/, ''))))
    throw new InputError(ONE_BOARD_ONLY);
  const answerOf = (length: number) =>
    named === undefined ? undefined : parseWord(named, '`answer`', length, options);
  if (tokens.some((token) => token.includes(':') || tileShare(token) === 1)) {
    const board = parseBoard(text, options.length, options);
    return { board, answer: answerOf(board[0].pattern.length) };
  }
  const length = options.length ?? letterCount(parseWord(tokens[0], 'Row 1'));
  const words = tokens.map((token, at) => parseWord(token, `Row ${at + 1}`, length, options));
  const answer = answerOf(length) ?? words[words.length - 1];
  return { board: toBoard(words.map((word) => ({ word, tiles: feedback(word, answer, options) }))), answer };
}

/** The answer, if it is known. */
export function checkedAnswer(game: Game, board: Board, given?: string): string | undefined {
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

function poolOf(game: Game, board: Board, answer?: string): Pick<Review, 'pool' | 'poolSize'> {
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

/** A game from the last days was probably played on the day of its answer. */
const RECENT_DAYS = 30;

function answerNotes({ lexicon }: Game, pool: Pool, answer?: string): string[] {
  const { past } = lexicon;
  const lastUsed = past?.lastUsed.get(wordId(lexicon, answer ?? '') ?? -1);
  if (past && lastUsed && dayNumber(past.date) - dayNumber(lastUsed) <= RECENT_DAYS)
    return [
      `"${answer}" was the answer on ${lastUsed}. If this is that day's game, give \`date: ${lastUsed}\`.`,
    ];
  if (pool === 'answers') return [];
  const words = pool === 'common' ? 'the everyday words' : 'all accepted guesses';
  return [
    `${answer ? `"${answer}" is not a listed answer` : 'No listed answer fits'}. Each row is judged by the candidates that the solver had then, which widen to ${words} only when no other fits.`,
  ];
}

/** The rows as judged, and the solver's own game. Where that takes long, one bar stands for all of it. */
function judged(game: Game, board: Board, answer: string | undefined, effort: Effort) {
  async function judgeAll(progress?: ReviewProgress) {
    const judge = new Judge(game, { ...effort, observer: progress ?? effort.observer });
    const rows: ReviewedRow[] = [];
    for (const at of board.keys()) {
      progress?.startRow(at);
      rows.push(await judge.row(board, at, answer));
    }
    return { rows, solverGame: answer === undefined ? null : await judge.ownGame(board[0].guess, answer) };
  }
  // Nothing foretells the time of a proof, so each keeps a bar of its own.
  if (effort.exact || isQuickToSearch(positionAfter(game, []))) return judgeAll();
  const sizes = board.map((_, at) => positionAfter(game, board.slice(0, at)).candidates.length);
  const { observer } = effort;
  return observer.watch('Reviewing', (report) => judgeAll(new ReviewProgress(sizes, observer, report)));
}

export async function reviewGame(
  game: Game,
  played: Board,
  given: string | undefined,
  effort: Effort,
): Promise<Review> {
  const board = rowsAsListed(game.lexicon, played);
  const answer = checkedAnswer(game, board, given && asListed(game.lexicon, given));
  const { rows, solverGame } = await judged(game, board, answer, effort);
  const { pool, poolSize } = poolOf(game, board, answer);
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
    notes: [...game.lexicon.notes, ...playedWordNotes(game, board), ...answerNotes(game, pool, answer)],
  };
}
