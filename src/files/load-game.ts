import { type Header, headerChoices, headerNotes, modeIn, resolve } from '../game/choices.js';
import { type Game, newGame } from '../game/game.js';
import { type ModeOptions, modeFields } from '../rules/mode.js';
import { namedDay } from '../support/dates.js';
import { daysPlayed } from './journal-file.js';
import { loadLexicon, usesStoredHistory, type WordOptions } from './load-lexicon.js';

export interface GameOptions extends WordOptions, ModeOptions {
  /** Rows in a game. Default 6. */
  maxGuesses?: number;
}

/** The game that the library's options describe. `length` and `header` are those of the rows played, if there are any. */
export function loadGame(given: GameOptions, length?: number, header?: Header): Game {
  const shape = { length: given.length ?? length, hasOwnAnswers: Boolean(given.answers) };
  const pasted = headerChoices(shape, header);
  const day = given.date === undefined ? undefined : namedDay(String(given.date));
  const choices = resolve<Header>(pasted, { mode: modeIn(given), date: day });
  const { mode = 'easy', date } = choices;
  const played = usesStoredHistory(given) && daysPlayed();
  const words = loadLexicon({ ...given, ...played, date, length: shape.length });
  const notes = [...headerNotes(pasted, choices), ...words.notes, words.past?.stale?.gap ?? []].flat();
  return newGame({ ...words, notes }, { ...modeFields(mode), date, maxGuesses: given.maxGuesses });
}
