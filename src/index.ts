export type { Review } from './advice/review.js';
export type { OptimalSolution, Solution } from './advice/solution.js';
export {
  checkedFeedback as feedback,
  checkedParseBoard as parseBoard,
  optimal,
  optimalTree,
  review,
  scoreGuess,
  solve,
} from './api.js';
export type { OptimalOptions, ReviewOptions, SolveOptions, TreeOptions } from './api-options.js';
export type { GameOptions } from './files/load-game.js';
export type { Board, Row } from './rules/board.js';
export type { GuessScore, RankedGuess } from './solver/ranking.js';
export type { Tree } from './studies/tree.js';
export { InputError } from './support/errors.js';
