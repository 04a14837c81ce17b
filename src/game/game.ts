import { WORDLE_LENGTH } from '../lexicon/built-in.js';
import { type Lexicon, letterCode, type WordIds } from '../lexicon/lexicon.js';
import { defaultRows } from '../notation/boards.js';
import type { Board } from '../rules/board.js';
import {
  brokenRule,
  chosenMode,
  type Mode,
  type ModeOptions,
  meets,
  modeOption,
  requirements,
} from '../rules/mode.js';
import { InputError } from '../support/errors.js';

/** All that stays the same from the first row to the last. Plain data, so that a worker can be sent it. */
export interface Game {
  /** Its words and their alphabet. */
  readonly lexicon: Lexicon;
  /** Its rule for legal guesses. */
  readonly mode: Mode;
  readonly maxGuesses: number;
  /** The boards that share each guess. */
  readonly boards: number;
  /** The puzzle's day, if one was named or a history is in use. */
  readonly date?: string;
}

export type GameSettings = ModeOptions & Partial<Pick<Game, 'maxGuesses' | 'boards' | 'date'>>;

export function newGame(lexicon: Lexicon, settings: GameSettings = {}): Game {
  const { boards = 1, maxGuesses = defaultRows(boards), date = lexicon.past?.date } = settings;
  const mode = chosenMode(settings);
  if (mode !== 'easy' && boards > 1)
    throw new InputError(
      `No word can use the hints of several boards at once. Leave out ${modeOption(mode)}, or play one board.`,
    );
  return { lexicon, mode, maxGuesses, boards, date };
}

/** What tells the daily game from others. It can be known before any word is loaded. */
export interface GameShape {
  boards?: number;
  length?: number;
  hasOwnAnswers?: boolean;
}

export const gameShape = ({ boards, lexicon }: Game): GameShape => ({
  boards,
  length: lexicon.length,
  hasOwnAnswers: lexicon.list === undefined,
});

/** Only the daily game has a history, a puzzle's number and a place in the journal. */
export const isDaily = ({ boards = 1, length = WORDLE_LENGTH, hasOwnAnswers }: GameShape): boolean =>
  boards === 1 && length === WORDLE_LENGTH && !hasOwnAnswers;

/** Why the game's mode refuses a word, as words to follow it, or undefined if it is legal. */
export function whyNotLegal({ mode, lexicon }: Game, board: Board, word: string): string | undefined {
  const rule = brokenRule(mode, board, word, lexicon);
  return rule && `is not legal in ${mode} mode: it ${rule}`;
}

/** The words among `ids` that may be played after `board`. */
export function legalAmong({ mode, lexicon }: Game, board: Board, ids: WordIds): WordIds {
  const { letters, length } = lexicon;
  return requirements(mode, board, lexicon).reduce((legal, requirement) => {
    const coded = { ...requirement, letter: letterCode(lexicon, requirement.letter) };
    return legal.filter((id) => meets(coded, letters, id * length, length));
  }, ids);
}
