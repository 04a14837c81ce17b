import type { Game, Round } from '../model/games.js';
import type { Learner } from '../model/learner.js';

/** Each secret is played this often, so that luck with the secret can be told from good play. */
export const TRIES = 4;
/** What makes a quick win worth more than a slow one. */
const DISCOUNT = 0.9;

const returnOf = ({ moves }: Game): number =>
  moves.reduceRight((later, { reward }) => reward + DISCOUNT * later, 0);

/** REINFORCE: favours a game's moves by how far it beat the other tries at its secret. */
export function reinforce({ games }: Round, learner: Learner, weight: number): void {
  for (let first = 0; first < games.length; first += TRIES) {
    const tries = games.slice(first, first + TRIES);
    const returns = tries.map(returnOf);
    const mean = returns.reduce((sum, value) => sum + value) / TRIES;
    tries.forEach(({ moves }, at) => {
      for (const { stop, word } of moves) learner.favour(stop.slot, word, weight * (returns[at] - mean));
    });
  }
}
