import { InputError } from '../support/errors.js';
import { counted, quoted } from '../support/text.js';

/** A guess that the game refuses: it is not in the list, or it breaks hard mode. No turn was used. */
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
}

export function checkOneEach(values: ArrayLike<unknown>, name: string, games: number): void {
  if (values?.length !== games)
    throw new InputError(`"${name}" must have ${counted(games, 'value')}, one for each game.`);
}

/** `violation` is what `hardModeViolation` says. */
export const hardModeError = (guess: string, violation?: string): InvalidWordError =>
  new InvalidWordError(`Hard mode refuses ${quoted(guess)}: it ${violation}.`, 'hard-mode');
