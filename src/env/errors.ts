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

/** Callers in plain JavaScript and over the protocol can pass anything as a number. */
export function checkWholeNumber(value: unknown, name: string, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError(`"${name}" must be a whole number from ${min} to ${max}.`);
}

export function checkOneEach(values: ArrayLike<unknown>, name: string, games: number): void {
  if (values?.length !== games)
    throw new InputError(`"${name}" must have ${counted(games, 'value')}, one for each game.`);
}

/** `violation` is what `hardModeViolation` says. */
export const hardModeError = (guess: string, violation?: string): InvalidWordError =>
  new InvalidWordError(`Hard mode refuses ${quoted(guess)}: it ${violation}.`, 'hard-mode');
