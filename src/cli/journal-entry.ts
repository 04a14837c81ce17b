// The rules by which a finished game goes into the journal, from a session or from a review.
import { journalLine } from '../files/journal.js';
import { addToJournal } from '../files/journal-file.js';
import { storedToday } from '../files/today.js';
import { type Game, gameShape, isDaily } from '../game/game.js';
import type { PlayedGame } from '../game/played-game.js';
import { type Board, DEFAULT_MAX_GUESSES, isSolved } from '../rules/board.js';
import { feedback } from '../rules/pattern.js';
import { dayAfter, localDate } from '../support/dates.js';
import { InputError, plainCause } from '../support/errors.js';
import { ExitCode } from './exit-code.js';
import { printAside, printNotes, terminalOn } from './output/streams.js';

export const DAILY_QUESTION = "Was this today's puzzle? (y/n) ";

export const yesOrNo = (line: string): boolean | undefined =>
  /^(?:y|yes)$/i.test(line) || (/^(?:n|no)$/i.test(line) ? false : undefined);

/** Why a game has no place in the journal, if it has none. */
export function whyNotKept(game: Game, board: Board): string | undefined {
  if (!isDaily(gameShape(game)) || game.maxGuesses !== DEFAULT_MAX_GUESSES || board.length > game.maxGuesses)
    return 'The journal has only games of one board, five letters and six rows, with the built-in answers.';
  if (!isSolved(board) && board.length < game.maxGuesses) return 'The journal has only games that are over.';
  return undefined;
}

/** `answer` is that of a lost game, if it is known. */
export function journalEntry({ mode }: Game, board: Board, answer?: string, date?: string): PlayedGame {
  const won = isSolved(board);
  const rows = board.map(({ guess, pattern }) => ({ word: guess, tiles: pattern }));
  return { rows, date, mode, won, answer: won ? board.at(-1)?.guess : answer };
}

function storedAnswer(day: string): string | undefined {
  try {
    return storedToday()?.days.find(({ date }) => date === day)?.word;
  } catch {
    return undefined;
  }
}

/**
 * Whether a game was the puzzle of its day, and so may give that day's answer to the history.
 * Undefined if only the player can say, and is there to be asked.
 */
export function isDailyPuzzle(
  { rows, answer }: PlayedGame,
  day: string,
  isDayNamed: boolean,
): boolean | undefined {
  // Somewhere it is tomorrow already.
  if (isDayNamed) return day <= dayAfter(localDate());
  const real = storedAnswer(day);
  if (real === undefined) return terminalOn('stdin') ? undefined : true;
  return answer ? answer === real : rows.every(({ word = '', tiles }) => feedback(word, real, {}) === tiles);
}

/** A game that cannot be saved has its line printed, so that nothing is lost. Returns the exit code for that. */
export function saveGame(game: PlayedGame, quiet?: boolean): number {
  try {
    const day = game.date ? `as the puzzle of ${game.date}` : 'without a day, so it counts for no streak';
    const result = addToJournal(game)
      ? `Saved in your journal, ${day}. "wordle-solver stats" sums it up.`
      : 'Your journal has this game already.';
    if (!quiet) printAside([result]);
    return ExitCode.done;
  } catch (error) {
    printNotes([`The game is not in your journal. ${plainCause(error)} Its line is:`]);
    printAside([journalLine(game)]);
    return error instanceof InputError ? ExitCode.badInput : ExitCode.failed;
  }
}
