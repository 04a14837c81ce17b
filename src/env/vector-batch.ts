import type { Setup } from './setup.js';

/** The state of all games, one after another in each array. Every call overwrites it: copy what you keep. */
export interface VectorBatch {
  /** As `Observation`, flattened. For a game that just ended, it is the empty board of the next. */
  readonly observation: {
    readonly board: Int8Array;
    readonly alphabet: Int8Array;
    readonly guesses: Int16Array;
  };
  readonly rewards: Float32Array;
  readonly terminated: Uint8Array;
  /** Always 0. */
  readonly truncated: Uint8Array;
  /** About the guess just played, also where it ended its game. */
  readonly info: {
    readonly tiles: Int8Array;
    /** Guesses used. */
    readonly turns: Uint8Array;
    readonly won: Uint8Array;
    /** The secret's index in the guess list where a game ended, else -1. */
    readonly secrets: Int32Array;
  };
}

export const batchOf = ({ maxGuesses, length, letters }: Setup, count: number): VectorBatch => ({
  observation: {
    board: new Int8Array(count * maxGuesses * length),
    alphabet: new Int8Array(count * letters.length),
    guesses: new Int16Array(count * maxGuesses * length),
  },
  rewards: new Float32Array(count),
  terminated: new Uint8Array(count),
  truncated: new Uint8Array(count),
  info: {
    tiles: new Int8Array(count * length),
    turns: new Uint8Array(count),
    won: new Uint8Array(count),
    secrets: new Int32Array(count),
  },
});
