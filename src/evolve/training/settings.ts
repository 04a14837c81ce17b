import { DEFAULT_MAX_GUESSES } from '../../rules/board.js';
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
  /** Models also learn, and are judged, from openers that they did not choose. */
  readonly variedOpeners: boolean;
}

export interface TrainingSettings extends Choices {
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
  variedOpeners: true,
};

export const DEFAULT_GENERATIONS = 40;

export const modelShape = ({ words, hidden }: TrainingSettings): Shape => ({
  length: words[0].length,
  hidden,
});

/** Keys of the random streams. Each piece of work has its own, so the thread that does it does not matter. */
export const Stream = { curriculum: 0, mating: 1, individual: 2 } as const;

export function trainingSettings(choices: Partial<Choices>, words: readonly string[]): TrainingSettings {
  const chosen = { ...DEFAULT_CHOICES, ...choices };
  return { ...chosen, words: Random.forStream(chosen.seed, Stream.curriculum).shuffled(words) };
}

/** The best model must win this share of its games before more words come. */
const MASTERY = 0.95;

export function vocabularySizes({ shard, words }: TrainingSettings): number[] {
  const sizes: number[] = [];
  for (let size = shard; size < words.length; size *= 2) sizes.push(size);
  return [...sizes, words.length];
}

export function nextVocabulary(settings: TrainingSettings, vocabulary: number, winRate: number): number {
  if (winRate < MASTERY) return vocabulary;
  return vocabularySizes(settings).find((size) => size > vocabulary) ?? vocabulary;
}

/** How the pupils of one generation are fine-tuned. */
export interface Lesson {
  readonly rate: number;
  readonly imitation: boolean;
  readonly reinforcement: boolean;
  /** The last stage of a run, which works on the few games that are still lost. */
  readonly isPolishing: boolean;
}

const FULL_RATE = 0.003;
const POLISHING_RATE = 0.0015;
/** In generations with all words. */
const RATE_HALVED_AFTER = 16;
const POLISHING_AFTER = 16;

/**
 * `age` counts the generations that had all words. The lesson does not depend on when the run is to end,
 * so a run that is extended equals one that was long from the start.
 */
export function lessonAt(settings: TrainingSettings, age: number): Lesson | undefined {
  if (!settings.imitation && !settings.reinforcement) return undefined;
  const isPolishing = age >= POLISHING_AFTER;
  return {
    rate: (isPolishing ? POLISHING_RATE : FULL_RATE) / (1 + (age / RATE_HALVED_AFTER) ** 3),
    imitation: settings.imitation,
    reinforcement: settings.reinforcement && (!settings.imitation || isPolishing),
    isPolishing,
  };
}
