import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';

/** What one guess did. `VectorEnv` reuses this object, so copy what you keep. */
export interface Transition {
  guess: string;
  /** The guess's row: 0 absent, 1 present, 2 correct. */
  tiles: ArrayLike<number>;
  /** Guesses used, this one included. */
  turn: number;
  won: boolean;
  /** The rows ran out without a win. */
  lost: boolean;
  /** Letters of the alphabet that this row was the first to colour. */
  newlyFound: number;
  /** Positions that this row was the first to turn green. */
  newlyPlaced: number;
}

export type RewardFunction = (transition: Readonly<Transition>) => number;

export const REWARD_NAMES = ['sparse', 'shaped'] as const;
export type RewardName = (typeof REWARD_NAMES)[number];

// Together at most 0.75 for five letters, so no loss is worth as much as a win.
const FOUND_REWARD = 0.05;
const PLACED_REWARD = 0.1;

export const LOSS_REWARD = -1;

const sparse: RewardFunction = ({ won, lost }) => (won ? 1 : lost ? LOSS_REWARD : 0);

const shaped: RewardFunction = (transition) =>
  sparse(transition) + FOUND_REWARD * transition.newlyFound + PLACED_REWARD * transition.newlyPlaced;

export function chosenReward(reward: RewardName | RewardFunction = 'sparse'): RewardFunction {
  if (typeof reward === 'function') return reward;
  if (REWARD_NAMES.includes(reward)) return { sparse, shaped }[reward];
  throw new InputError(`There is no reward ${quoted(String(reward))}. Use sparse, shaped or a function.`);
}
