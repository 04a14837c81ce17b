import { type GameOptions, loadGame } from '../files/load-game.js';
import type { WordOptions } from '../files/load-lexicon.js';
import { WORD_SCHEMAS } from '../files/word-schemas.js';
import type { Game } from '../game/game.js';
import { DEFAULT_MAX_GUESSES, MAX_ROWS } from '../rules/board.js';
import { checkOptions, checkValue, someOptions, wholeFrom } from '../support/checks.js';
import type { RewardFunction, RewardName } from './rewards.js';

export interface EnvOptions extends GameOptions {
  /** Default `sparse`. */
  reward?: RewardName | RewardFunction;
  /** @internal A game that is loaded already, in place of the options that describe one. */
  game?: Game;
}

const WORD_OPTIONS = someOptions<WordOptions>(WORD_SCHEMAS);

export function chosenGame(options: EnvOptions): Game {
  if (options.game) return options.game;
  const maxGuesses = checkValue(
    'maxGuesses',
    options.maxGuesses ?? DEFAULT_MAX_GUESSES,
    wholeFrom(1, MAX_ROWS),
  );
  return loadGame({ ...checkOptions(options, WORD_OPTIONS), maxGuesses });
}
