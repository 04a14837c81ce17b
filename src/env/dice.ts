import { Random } from '../support/random.js';
import { checkWholeNumber } from './errors.js';

/** A stream of random numbers for each game. `Random` only seeds them, since its draws allocate. */
export class Dice {
  private readonly states: Int32Array;

  constructor(games: number, seed: number, purpose: number) {
    // The xorshift generator never leaves 0.
    this.states = Int32Array.from(
      { length: games },
      (_, game) => Random.forStream(seed + game, purpose).uint32() || 1,
    );
  }

  below(game: number, bound: number): number {
    let state = this.states[game];
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.states[game] = state;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  }
}

/** Kept apart, so that sampling actions neither changes the secrets nor tells of them. */
export interface Chance {
  readonly secrets: Dice;
  readonly actions: Dice;
}

export function chanceOf(games: number, seed = Math.floor(Math.random() * 2 ** 48)): Chance {
  checkWholeNumber(seed, 'seed', 0, Number.MAX_SAFE_INTEGER);
  return { secrets: new Dice(games, seed, 0), actions: new Dice(games, seed, 1) };
}
