export type { Board, Row } from './game/board.js';
export { parseBoard } from './game/parse-board.js';
export { feedback } from './game/pattern.js';
export { InputError } from './support/errors.js';
