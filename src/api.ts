import { quickAdvice } from './advice/advice.js';
import { ask, checkedWords } from './advice/ask.js';
import type { WordCheck } from './advice/check.js';
import { type Review, reviewGame } from './advice/review.js';
import { type OptimalSolution, type Solution, toOptimalSolution, toSolution } from './advice/solution.js';
import {
  BOARD,
  type CheckOptions,
  type HintOptions,
  OPENERS,
  OPTIONS,
  type OptimalOptions,
  PLAYED,
  type ReviewOptions,
  type RunOptions,
  type SolveOptions,
  type TreeOptions,
} from './api-options.js';
import { type GameOptions, loadGame } from './files/load-game.js';
import { gameToReview, readPlayedGame } from './game/played-game.js';
import { typedWord } from './lexicon/lexicon.js';
import { parseBoard, toBoard } from './notation/parse-board.js';
import { type Board, formatBoard, formatRow } from './rules/board.js';
import { feedback, type Pattern } from './rules/pattern.js';
import { type Language, wordLength } from './rules/word.js';
import { type Position, positionAfter } from './solver/position.js';
import { type GuessScore, scoreWord } from './solver/ranking.js';
import { splitWords } from './studies/fixed-words.js';
import { type Tree, treeFrom } from './studies/tree.js';
import { checkOptions, checkValue, TEXT } from './support/checks.js';
import { InputError } from './support/errors.js';
import { isAskedToStop, type Run } from './support/run.js';

function boardText(board: Board | string): string {
  checkValue('The board', board, BOARD);
  return typeof board === 'string' ? board : formatBoard(board);
}

function positionFrom(rows: Board | string, options: GameOptions, length?: number): Position {
  const played = readPlayedGame(boardText(rows), options);
  const board = toBoard(played.rows, options.length);
  return positionAfter(loadGame(options, board.at(0)?.pattern.length ?? length, played), board);
}

/** A search that is stopped returns its best so far. A program gets the signal's reason instead. */
async function stoppable<Result>(
  { exact, threads, signal }: RunOptions,
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  async function unlessStopped<Part>(part: () => Part | Promise<Part>): Promise<Part> {
    if (signal && (await isAskedToStop({ signal }))) throw signal.reason;
    const result = await part();
    if (signal && (await isAskedToStop({ signal }))) throw signal.reason;
    return result;
  }
  return unlessStopped(() =>
    work({ exact, threads, signal, track: (_, part) => unlessStopped(() => part(() => {})) }),
  );
}

/**
 * Finds the candidates of a board and ranks the guesses. A board that no word fits is no error:
 * its lists are empty, and `corrections` holds the likely typos.
 * @throws {InputError} for a malformed board or option.
 */
export function solve(board: Board | string = [], options: SolveOptions = {}): Solution {
  const { rankBy = 'bits', top = 10 } = checkOptions(options, OPTIONS.solve);
  const position = positionFrom(board, options);
  return toSolution(quickAdvice(position.game, [position.board], { rankBy, top }));
}

/**
 * As `solve`, with the optimal word: the document that `--json` prints. With `hint` or `check`, only that.
 * @throws {InputError} for a malformed board or option.
 */
export function optimal(board: Board | string, options: HintOptions): Promise<{ hint: string }>;
export function optimal(board: Board | string, options: CheckOptions): Promise<WordCheck>;
export function optimal(board?: Board | string, options?: OptimalOptions): Promise<OptimalSolution>;
export async function optimal(
  board: Board | string = [],
  options: Partial<OptimalOptions & HintOptions & CheckOptions> = {},
): Promise<OptimalSolution | WordCheck | { hint: string }> {
  const { rankBy = 'bits', top = 10, explain, opener, hint, check } = options ?? {};
  if (hint !== undefined && check !== undefined)
    throw new InputError('`hint` cannot go with `check`. Leave one out.');
  checkOptions(options, OPTIONS[hint !== undefined ? 'hint' : check !== undefined ? 'check' : 'optimal']);
  const position = positionFrom(board, options);
  const { game } = position;
  const asked = checkedWords(game.lexicon, { rankBy, top, explain, opener, hint, check, wantsOptimal: true });
  const reply = await stoppable(options, (run) => ask(game, [position.board], asked, run));
  if ('advice' in reply) return toOptimalSolution(reply.advice);
  return 'check' in reply ? reply.check : reply;
}

/**
 * Judges a game for skill and luck. Give its words, or its rows with their tiles.
 * @throws {InputError} for a malformed game or option, or rows that no word fits.
 */
export async function review(
  guesses: readonly string[] | Board | string,
  options: ReviewOptions = {},
): Promise<Review> {
  checkOptions(options, OPTIONS.review);
  checkValue('The game', guesses, PLAYED);
  const text =
    typeof guesses === 'string'
      ? guesses
      : guesses.map((row) => (typeof row === 'string' ? row : formatRow(row))).join('\n');
  const played = readPlayedGame(text, { ...options, allowsWordsAlone: true });
  const { board, answer } = gameToReview(played, options.answer, options);
  const game = loadGame(options, board[0].pattern.length, played);
  return stoppable(options, (run) => reviewGame(game, board, { answer, explain: options.explain }, run));
}

/**
 * The whole optimal strategy after a first word, or after several that are played whatever the tiles.
 * Without any it starts from the optimal word. It runs to the proof.
 * @throws {InputError} for a malformed word, board or option, or a board that no word fits.
 */
export async function optimalTree(
  opener: string | readonly string[] = [],
  options: TreeOptions = {},
): Promise<Tree> {
  const { board = [], depth } = checkOptions(options, OPTIONS.tree);
  checkValue('The opener', opener, OPENERS);
  const given = [opener].flat().flatMap(splitWords);
  const length =
    given.length > 0 ? wordLength(given[0], 'The opener', { language: options.language }) : undefined;
  const start = positionFrom(board, options, length);
  const openers = given.map((text) => typedWord(start.game.lexicon, text, 'The opener'));
  return stoppable(options, (run) => treeFrom(start, openers, run, depth));
}

/**
 * Measures one word, listed or not, on the candidates of a board.
 * @throws {InputError} for a malformed word, board or option.
 */
export function scoreGuess(word: string, board: Board | string = [], options: GameOptions = {}): GuessScore {
  checkValue('The guess', word, TEXT);
  const position = positionFrom(board, checkOptions(options, OPTIONS.game));
  return scoreWord(position, typedWord(position.game.lexicon, word, 'The guess'));
}

/**
 * Reads a board in any notation of the command line, such as `raise:bygbb clone:bbbyb`.
 * @throws {InputError} naming the row, the cause and the fix.
 */
export function checkedParseBoard(text: string, length?: number, options: Language = {}): Board {
  checkValue('The board', text, TEXT);
  return parseBoard(
    text,
    checkOptions({ length }, OPTIONS.game).length,
    checkOptions(options, OPTIONS.language),
  );
}

/** The tiles that the game shows for `guess` when the answer is `secret`. */
export function checkedFeedback(guess: string, secret: string, options: Language = {}): Pattern {
  checkValue('The guess', guess, TEXT);
  checkValue('The secret', secret, TEXT);
  return feedback(guess, secret, checkOptions(options, OPTIONS.language));
}
