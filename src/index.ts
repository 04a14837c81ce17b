export type { Review } from './advice/review.js';
export type { OptimalSolution, Solution } from './advice/solution.js';
export {
  checkedFeedback as feedback,
  checkedParseBoard as parseBoard,
  type OptimalOptions,
  optimal,
  optimalTree,
  type ReviewOptions,
  review,
  type SolveOptions,
  scoreGuess,
  solve,
  type TreeOptions,
} from './api.js';
export type { GameOptions } from './files/load-game.js';
export type { Board, Row } from './game/board.js';
export type { GuessScore, RankedGuess } from './solver/ranking.js';
export type { Tree } from './studies/tree.js';
export { InputError } from './support/errors.js';
