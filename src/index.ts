export { type GameOptions, type SolveOptions, scoreGuess, solve } from './api.js';
export type { Board, Row } from './game/board.js';
export { parseBoard } from './game/parse-board.js';
export { feedback } from './game/pattern.js';
export type { GuessScore, RankedGuess } from './solver/ranking.js';
export type { Solution } from './solver/solution.js';
export { InputError } from './support/errors.js';
