import type { ModeOptions } from '../game/mode.js';
import { type Game, newGame } from '../solver/game.js';
import { daysPlayed } from './journal-file.js';
import { loadLexicon, usesStoredHistory, type WordOptions } from './load-lexicon.js';

export interface GameOptions extends WordOptions, ModeOptions {
  /** Rows in a game. Default 6. */
  maxGuesses?: number;
}

/** The game that the library's options describe. `length` is that of the words played, if there are any. */
export const loadGame = (options: GameOptions, length?: number): Game =>
  newGame(
    loadLexicon({
      ...options,
      ...(usesStoredHistory(options) && daysPlayed()),
      length: options.length ?? length,
    }),
    options,
  );
