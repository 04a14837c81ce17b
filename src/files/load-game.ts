import type { ModeOptions } from '../game/mode.js';
import { type Game, newGame } from '../solver/game.js';
import { namedDay } from '../support/dates.js';
import { daysPlayed } from './journal-file.js';
import { loadLexicon, usesStoredHistory, type WordOptions } from './load-lexicon.js';

export interface GameOptions extends WordOptions, ModeOptions {
  /** Rows in a game. Default 6. */
  maxGuesses?: number;
}

/** The game that the library's options describe. `length` is that of the words played, if there are any. */
export function loadGame(given: GameOptions, length?: number): Game {
  const options = { ...given, date: given.date === undefined ? undefined : namedDay(String(given.date)) };
  return newGame(
    loadLexicon({
      ...options,
      ...(usesStoredHistory(options) && daysPlayed()),
      length: options.length ?? length,
    }),
    options,
  );
}
