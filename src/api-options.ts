// What each function of the library takes. It refuses any other option, since that would have no effect.
import * as v from 'valibot';
import { ORDERS, type Order } from './advice/advice.js';
import type { ReviewQuestion } from './advice/review.js';
import type { GameOptions } from './files/load-game.js';
import { WORD_SCHEMAS } from './files/word-schemas.js';
import { type Board, MAX_ROWS } from './rules/board.js';
import type { Language } from './rules/word.js';
import { MEASURES, type Measure } from './solver/ranking.js';
import { BOOLEAN, oneOf, onlyOptions, TEXT, WORDS, wholeFrom } from './support/checks.js';

export interface RunOptions {
  /** Search to the proof, and not to a budget. */
  exact?: boolean;
  /** The threads for a long proof. Default: all cores. */
  threads?: number;
  /** Once it aborts, the call rejects with its reason. */
  signal?: AbortSignal;
}

export interface SolveOptions extends GameOptions {
  /** The measure that ranks, and so picks. Default `bits`. */
  rankBy?: Measure;
  /** Rows of the ranking to return. Default 10; `Infinity` gives all. */
  top?: number;
}

export interface OptimalOptions extends Omit<SolveOptions, 'rankBy'>, RunOptions {
  /** `guesses` ranks by the expected guesses to go. Default `bits`. */
  rankBy?: Order;
  /** The word to explain, or true for the recommended one. */
  explain?: string | boolean;
  /** Your own first word, to recommend on an empty board. */
  opener?: string;
}

export interface HintOptions extends GameOptions, RunOptions, Pick<OptimalOptions, 'opener'> {
  /** A step of the hints, from 1. */
  hint: number;
}

export interface CheckOptions extends GameOptions, RunOptions {
  /** Your own idea for the next word. */
  check: string;
}

export interface ReviewOptions extends GameOptions, RunOptions, ReviewQuestion {}

export interface TreeOptions extends GameOptions, RunOptions {
  /** The rows played before the tree starts. */
  board?: Board | string;
  /** Keep only this many guesses of each game. The figures stay those of the whole strategy. */
  depth?: number;
}

// The schemas are internal, so that the published types do not need valibot.
const ROWS = v.array(v.object({ guess: v.string(), pattern: v.string() }));
const BOARD_FORMS = 'text such as "raise:bygbb", or an array of { guess, pattern }';
/** @internal */
export const BOARD = v.message(v.union([TEXT, ROWS]), BOARD_FORMS);
/** @internal */
export const PLAYED = v.message(v.union([WORDS, BOARD]), `an array of words, or ${BOARD_FORMS}`);
/** @internal */
export const OPENERS = v.message(v.union([TEXT, WORDS]), 'text, or an array of words');

const { language, ignoreAccents } = WORD_SCHEMAS;
const GAME = { ...WORD_SCHEMAS, hard: BOOLEAN, ultraHard: BOOLEAN, maxGuesses: wholeFrom(1, MAX_ROWS) };
const GAME_AND_RUN = {
  ...GAME,
  exact: BOOLEAN,
  threads: wholeFrom(1, 256),
  signal: v.instance(AbortSignal, 'an AbortSignal'),
};
const TOP = v.union([wholeFrom(1, Infinity), v.literal(Infinity)], 'a whole number from 1 to Infinity');

/** @internal */
export const OPTIONS = {
  language: onlyOptions<Language>({ language, ignoreAccents }),
  game: onlyOptions<GameOptions>(GAME),
  solve: onlyOptions<SolveOptions>({ ...GAME, rankBy: oneOf(MEASURES), top: TOP }),
  optimal: onlyOptions<OptimalOptions>({
    ...GAME_AND_RUN,
    rankBy: oneOf(ORDERS),
    top: TOP,
    explain: v.union([TEXT, BOOLEAN], 'a word, or true'),
    opener: TEXT,
  }),
  hint: onlyOptions<HintOptions>({ ...GAME_AND_RUN, hint: wholeFrom(1, 100), opener: TEXT }),
  check: onlyOptions<CheckOptions>({ ...GAME_AND_RUN, check: TEXT }),
  review: onlyOptions<ReviewOptions>({ ...GAME_AND_RUN, answer: TEXT, explain: BOOLEAN }),
  tree: onlyOptions<TreeOptions>({ ...GAME_AND_RUN, board: BOARD, depth: wholeFrom(1, MAX_ROWS) }),
};
