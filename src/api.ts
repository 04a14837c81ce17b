import { type Board, formatBoard, MAX_ROWS } from './game/board.js';
import { parseBoard } from './game/parse-board.js';
import { parseWord } from './game/word.js';
import { loadLexicon, type WordOptions } from './lexicon/load.js';
import { advise } from './solver/advice.js';
import { type Position, positionOf, rulesOf } from './solver/position.js';
import { type GuessScore, MEASURES, type Measure, rankGuesses, rowsWhere } from './solver/ranking.js';
import { scoreWord } from './solver/score.js';
import { type Solution, solutionOf } from './solver/solution.js';
import { InputError } from './support/errors.js';

export interface GameOptions extends WordOptions {
  /** Hard mode: each guess must use all hints. */
  hard?: boolean;
  /** Rows in a game. Default 6. */
  maxGuesses?: number;
}

export interface SolveOptions extends GameOptions {
  /** The measure that ranks, and so picks. Default `bits`. */
  rankBy?: Measure;
  /** Rows of the ranking to return. Default 10; `Infinity` gives all. */
  top?: number;
}

function checkCount(name: string, value: number | undefined, max: number): void {
  if (value === undefined || (Math.floor(value) === value && value >= 1 && value <= max)) return;
  throw new InputError(`${name} is ${value}. Give a whole number from 1 to ${max}.`);
}

function positionFrom(rows: Board | string, options: GameOptions): Position {
  checkCount('maxGuesses', options.maxGuesses, MAX_ROWS);
  const board = parseBoard(typeof rows === 'string' ? rows : formatBoard(rows), options.length);
  const lexicon = loadLexicon({ ...options, length: options.length ?? board.at(0)?.pattern.length });
  return positionOf(rulesOf(lexicon, options), board);
}

/**
 * Finds the candidates of a board and ranks the guesses. A board that no word fits is no error:
 * its lists are empty, and `corrections` holds the likely typos.
 * @throws {InputError} for a malformed board or option.
 */
export function solve(board: Board | string = [], options: SolveOptions = {}): Solution {
  const { rankBy = 'bits', top = 10 } = options;
  checkCount('top', top, Number.POSITIVE_INFINITY);
  if (!MEASURES.includes(rankBy)) throw new InputError(`rankBy must be one of ${MEASURES.join(', ')}.`);
  const position = positionFrom(board, options);
  const advice = advise(position, rankGuesses(position, rankBy));
  return solutionOf(advice, rowsWhere(advice.ranking, top), [
    ...position.rules.lexicon.notes,
    ...advice.notes,
  ]);
}

/**
 * Measures one word, listed or not, on the candidates of a board.
 * @throws {InputError} for a malformed word, board or option.
 */
export function scoreGuess(word: string, board: Board | string = [], options: GameOptions = {}): GuessScore {
  const position = positionFrom(board, options);
  return scoreWord(position, parseWord(word, 'The guess', position.rules.lexicon.length));
}
