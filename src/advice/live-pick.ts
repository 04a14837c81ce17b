import type { WordCost } from '../search/costs.js';
import { bestGuess } from '../solver/best-words.js';
import { type Position, rowsLeft } from '../solver/position.js';
import { type Measure, scoreWord } from '../solver/ranking.js';
import type { Effort } from './engine.js';
import { optimalPick } from './pick.js';

/** The word that the solver says to play, without the ranking around it. The position is open. */
export async function livePick(
  position: Position,
  rankBy: Measure,
  effort: Effort,
): Promise<{ word: string; optimal?: WordCost }> {
  const best = bestGuess(position, rankBy);
  if (rowsLeft(position) <= 0) return { word: best };
  const { optimal } = await optimalPick(position, scoreWord(position, best), rankBy, effort);
  return { word: optimal?.word ?? best, optimal };
}
