import { InputError } from '../support/errors.js';
import { quoted, withCommas } from '../support/text.js';
import { MAX_GAME_ROWS } from './model/games.js';
import { MAX_VOCABULARY } from './model/model.js';

export function checkVocabulary(words: readonly string[]): void {
  const foreign = words.find((word) => !/^[a-z]+$/.test(word));
  if (foreign !== undefined) {
    throw new InputError(
      `A network knows only the letters a to z, so not ${quoted(foreign)}. Take such words out of the list.`,
    );
  }
  if (words.length === 0) throw new InputError('Every answer is excluded. Exclude fewer words.');
  if (words.length > MAX_VOCABULARY) {
    throw new InputError(
      `That makes ${withCommas(words.length)} words, and a network holds ${withCommas(MAX_VOCABULARY)}. Give a shorter list.`,
    );
  }
}

export function checkRules({ hard, maxGuesses = 0 }: { hard?: boolean; maxGuesses?: number }): void {
  // It would need a mask of legal words, which tells the network much of what the board means.
  if (hard) throw new InputError('A network does not play hard mode. Drop --hard.');
  if (maxGuesses > MAX_GAME_ROWS) {
    throw new InputError(`A network plays at most ${MAX_GAME_ROWS} rows. Give a lower --max-guesses.`);
  }
}
