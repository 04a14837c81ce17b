import { DEFAULT_MAX_GUESSES } from '../../game/board.js';
import { Random } from '../../support/random.js';
import type { Shape } from '../model/model.js';

/** What a user may choose about a run. With the words, these decide every generation. */
export interface Choices {
  readonly seed: number;
  /** Megabytes for the population. */
  readonly memory: number;
  readonly hidden: number;
  /** Words in the first phase. Each later phase doubles the vocabulary. */
  readonly shard: number;
  /** Gradient steps for each pupil in a generation. */
  readonly steps: number;
  readonly maxGuesses: number;
  readonly evolution: boolean;
  readonly imitation: boolean;
  readonly reinforcement: boolean;
}

export interface Settings extends Choices {
  /** All words to learn, in the order of the curriculum. */
  readonly words: readonly string[];
}

export const DEFAULT_CHOICES: Choices = {
  seed: 1,
  memory: 16,
  hidden: 256,
  shard: 32,
  steps: 100,
  maxGuesses: DEFAULT_MAX_GUESSES,
  evolution: true,
  imitation: true,
  reinforcement: true,
};

export const DEFAULT_GENERATIONS = 40;

export const shapeOf = ({ words, hidden }: Settings): Shape => ({ length: words[0].length, hidden });

/** Keys of the random streams. Each piece of work has its own, so the thread that does it does not matter. */
export const Stream = { curriculum: 0, mating: 1, individual: 2 } as const;

export function settingsOf(choices: Partial<Choices>, words: readonly string[]): Settings {
  const chosen = { ...DEFAULT_CHOICES, ...choices };
  return { ...chosen, words: Random.forStream(chosen.seed, Stream.curriculum).shuffled(words) };
}
