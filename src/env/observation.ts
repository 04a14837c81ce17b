import { GREEN } from '../rules/pattern.js';
import type { CodedGame } from './coded-game.js';
import { UNUSED } from './encoding.js';

/** All that a player can see. Tiles are 0 absent, 1 present, 2 correct; -1 is unused everywhere. */
export interface Observation {
  /** Tiles, a row for each guess. */
  board: number[][];
  /** Each letter's best tile so far. */
  alphabet: number[];
  /** Letter codes, a row for each guess. */
  guesses: number[][];
}

/** As `Observation`, flattened, game after game. */
export interface FlatObservation {
  readonly board: Int8Array;
  readonly alphabet: Int8Array;
  readonly guesses: Int16Array;
}

/** An array of whole numbers from `low` to `high`, both included. */
export interface Box {
  readonly shape: readonly number[];
  readonly low: number;
  readonly high: number;
}

export type ObservationSpace = Readonly<Record<keyof Observation, Box>>;

/** An action as letter codes, and `n`, the number of actions as indexes. */
export interface ActionSpace extends Box {
  readonly n: number;
}

export const observationSpace = ({ maxGuesses, length, letters }: CodedGame): ObservationSpace => ({
  board: { shape: [maxGuesses, length], low: UNUSED, high: GREEN },
  alphabet: { shape: [letters.length], low: UNUSED, high: GREEN },
  guesses: { shape: [maxGuesses, length], low: UNUSED, high: letters.length - 1 },
});

export const actionSpace = ({ length, letters, words }: CodedGame): ActionSpace => ({
  shape: [length],
  low: 0,
  high: letters.length - 1,
  n: words.length,
});
