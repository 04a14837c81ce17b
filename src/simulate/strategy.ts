import { bestAnswer, bestGuess } from '../solver/best-words.js';
import type { Position } from '../solver/position.js';

/** A way to play without chance: the same position always gets the same word. */
export interface Strategy {
  /** The position has candidates and is not solved. It may be past the last row. */
  choose(position: Position): string;
}

export const bestGuessStrategy: Strategy = { choose: (position) => bestGuess(position) };

export const bestAnswerStrategy: Strategy = { choose: (position) => bestAnswer(position) };

/** Keeps the largest group as small as it can. */
export const minimaxStrategy: Strategy = { choose: (position) => bestGuess(position, 'worst') };
