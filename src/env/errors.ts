import { type Mode, modeName } from '../rules/mode.js';
import { InputError } from '../support/errors.js';
import { counted, quoted } from '../support/text.js';

/** A guess that the game refuses: it is not in the list, or the mode forbids it. No turn was used. */
export class InvalidWordError extends InputError {
  override name = 'InvalidWordError';

  constructor(
    message: string,
    readonly code: 'invalid-word' | 'hard-mode' = 'invalid-word',
  ) {
    super(message);
  }
}

/** A step with no game under way. */
export class GameOverError extends InputError {
  override name = 'GameOverError';
  readonly code = 'game-over';

  constructor(message = 'No game is under way. Start one with reset.') {
    super(message);
  }
}

export function checkOneEach(values: ArrayLike<unknown>, name: string, games: number): void {
  if (values?.length !== games)
    throw new InputError(`"${name}" must have ${counted(games, 'value')}, one for each game.`);
}

/** `rule` is what `brokenRule` says. */
export const modeError = (mode: Mode, guess: string, rule?: string): InvalidWordError =>
  new InvalidWordError(`${modeName(mode)} refuses ${quoted(guess)}: it ${rule}.`, 'hard-mode');
