import * as v from 'valibot';
import { advise, ORDERS, type Order, quickAdvice } from './advice/advice.js';
import { checkWord, type WordCheck } from './advice/check.js';
import { askHint } from './advice/hints.js';
import { type Review, reviewGame } from './advice/review.js';
import { type OptimalSolution, type Solution, toOptimalSolution, toSolution } from './advice/solution.js';
import { type GameOptions, loadGame } from './files/load-game.js';
import { WORD_SCHEMAS } from './files/word-schemas.js';
import { type Board, formatBoard, formatRow, MAX_ROWS } from './game/board.js';
import { parseBoard, toBoard } from './game/parse-board.js';
import { feedback, type Pattern } from './game/pattern.js';
import { gameToReview, readPlayedGame } from './game/played-game.js';
import { type Language, wordLength } from './game/word.js';
import { parseOpener, typedWord } from './lexicon/lexicon.js';
import { type Position, positionAfter } from './solver/position.js';
import { type GuessScore, MEASURES, type Measure, scoreWord } from './solver/ranking.js';
import { splitWords } from './studies/fixed-words.js';
import { type Tree, treeFrom } from './studies/tree.js';
import {
  BOOLEAN,
  checkOptions,
  checkValue,
  oneOf,
  onlyOptions,
  TEXT,
  WORDS,
  wholeFrom,
} from './support/checks.js';
import { InputError } from './support/errors.js';
import { type Run, UNWATCHED } from './support/run.js';

export interface SolveOptions extends GameOptions {
  /** The measure that ranks, and so picks. Default `bits`. */
  rankBy?: Measure;
  /** Rows of the ranking to return. Default 10; `Infinity` gives all. */
  top?: number;
}

export interface OptimalOptions extends Omit<SolveOptions, 'rankBy'> {
  /** `guesses` ranks by the expected guesses to go. Default `bits`. */
  rankBy?: Order;
  /** The word to explain, or true for the recommended one. */
  explain?: string | boolean;
  /** Your own first word, to recommend on an empty board. */
  opener?: string;
  /** Search to the proof, on all cores, and not to a budget. */
  exact?: boolean;
}

export interface HintOptions extends OptimalOptions {
  /** A step of the hints, from 1. */
  hint: number;
}

export interface CheckOptions extends OptimalOptions {
  /** Your own idea for the next word. */
  check: string;
}

export interface ReviewOptions extends OptimalOptions {
  /** The answer, if it is not the last word. */
  answer?: string;
}

export interface TreeOptions extends OptimalOptions {
  /** The rows played before the tree starts. */
  board?: Board | string;
  /** Keep only this many guesses of each game. The figures stay those of the whole strategy. */
  depth?: number;
}

const ROWS = v.array(v.object({ guess: v.string(), pattern: v.string() }));
const BOARD_FORMS = 'text such as "raise:bygbb", or an array of { guess, pattern }';
const BOARD = v.message(v.union([TEXT, ROWS]), BOARD_FORMS);
const PLAYED = v.message(v.union([WORDS, BOARD]), `an array of words, or ${BOARD_FORMS}`);
const OPENERS = v.message(v.union([TEXT, WORDS]), 'text, or an array of words');

const SOLVE_OPTIONS = onlyOptions<SolveOptions>({
  ...WORD_SCHEMAS,
  hard: BOOLEAN,
  ultraHard: BOOLEAN,
  maxGuesses: wholeFrom(1, MAX_ROWS),
  rankBy: oneOf(MEASURES),
  top: v.union([wholeFrom(1, Infinity), v.literal(Infinity)], 'a whole number from 1 to Infinity'),
});
const OPTIMAL_OPTIONS = onlyOptions<OptimalOptions>({
  ...SOLVE_OPTIONS.entries,
  rankBy: oneOf(ORDERS),
  explain: v.union([TEXT, BOOLEAN], 'a word, or true'),
  opener: TEXT,
  exact: BOOLEAN,
});
const ADVICE_OPTIONS = onlyOptions<HintOptions & CheckOptions>({
  ...OPTIMAL_OPTIONS.entries,
  hint: wholeFrom(1, 100),
  check: TEXT,
});
const REVIEW_OPTIONS = onlyOptions<ReviewOptions>({ ...OPTIMAL_OPTIONS.entries, answer: TEXT });
const TREE_OPTIONS = onlyOptions<TreeOptions>({
  ...OPTIMAL_OPTIONS.entries,
  board: BOARD,
  depth: wholeFrom(1, MAX_ROWS),
});

function boardText(board: Board | string): string {
  checkValue('The board', board, BOARD);
  return typeof board === 'string' ? board : formatBoard(board);
}

function positionFrom(rows: Board | string, options: GameOptions, length?: number): Position {
  const played = readPlayedGame(boardText(rows), options);
  const board = toBoard(played.rows, options.length);
  return positionAfter(loadGame(options, board.at(0)?.pattern.length ?? length, played), board);
}

const runFrom = ({ exact }: OptimalOptions): Run => ({ ...UNWATCHED, exact });

/**
 * Finds the candidates of a board and ranks the guesses. A board that no word fits is no error:
 * its lists are empty, and `corrections` holds the likely typos.
 * @throws {InputError} for a malformed board or option.
 */
export function solve(board: Board | string = [], options: SolveOptions = {}): Solution {
  const { rankBy = 'bits', top = 10 } = checkOptions(options, SOLVE_OPTIONS);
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
  options: Partial<HintOptions & CheckOptions> = {},
): Promise<OptimalSolution | WordCheck | { hint: string }> {
  const { rankBy = 'bits', top = 10, explain, hint, check } = checkOptions(options, ADVICE_OPTIONS);
  if (hint !== undefined && check !== undefined)
    throw new InputError('`hint` cannot go with `check`. Leave one out.');
  const position = positionFrom(board, options);
  const { game } = position;
  const run = runFrom(options);
  if (check !== undefined) return checkWord(position, typedWord(game.lexicon, check, '`check`'), run);
  const opener =
    options.opener === undefined ? undefined : parseOpener(game.lexicon, options.opener, '`opener`');
  if (hint !== undefined) return { hint: await askHint(game, [position.board], hint, run, opener) };
  const explained = typeof explain === 'string' ? typedWord(game.lexicon, explain, '`explain`') : explain;
  const question = { rankBy, top, wantsOptimal: true, explain: explained, opener };
  return toOptimalSolution(await advise(game, [position.board], question, run));
}

/**
 * Judges a game for skill and luck. Give its words, or its rows with their tiles.
 * @throws {InputError} for a malformed game or option, or rows that no word fits.
 */
export async function review(
  guesses: readonly string[] | Board | string,
  options: ReviewOptions = {},
): Promise<Review> {
  checkOptions(options, REVIEW_OPTIONS);
  checkValue('The game', guesses, PLAYED);
  const text =
    typeof guesses === 'string'
      ? guesses
      : guesses.map((row) => (typeof row === 'string' ? row : formatRow(row))).join('\n');
  const played = readPlayedGame(text, { ...options, allowsWordsAlone: true });
  const { board, answer } = gameToReview(played, options.answer, options);
  const game = loadGame(options, board[0].pattern.length, played);
  return reviewGame(game, board, { answer, explain: Boolean(options.explain) }, runFrom(options));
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
  const { board = [], depth } = checkOptions(options, TREE_OPTIONS);
  checkValue('The opener', opener, OPENERS);
  const given = [opener].flat().flatMap(splitWords);
  const length =
    given.length > 0 ? wordLength(given[0], 'The opener', { language: options.language }) : undefined;
  const start = positionFrom(board, options, length);
  const openers = given.map((text) => typedWord(start.game.lexicon, text, 'The opener'));
  return treeFrom(start, openers, runFrom(options), depth);
}

/**
 * Measures one word, listed or not, on the candidates of a board.
 * @throws {InputError} for a malformed word, board or option.
 */
export function scoreGuess(word: string, board: Board | string = [], options: GameOptions = {}): GuessScore {
  checkValue('The guess', word, TEXT);
  const position = positionFrom(board, checkOptions(options, SOLVE_OPTIONS));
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
    checkOptions({ length }, SOLVE_OPTIONS).length,
    checkOptions(options, SOLVE_OPTIONS),
  );
}

/** The tiles that the game shows for `guess` when the answer is `secret`. */
export function checkedFeedback(guess: string, secret: string, options: Language = {}): Pattern {
  checkValue('The guess', guess, TEXT);
  checkValue('The secret', secret, TEXT);
  return feedback(guess, secret, checkOptions(options, SOLVE_OPTIONS));
}
