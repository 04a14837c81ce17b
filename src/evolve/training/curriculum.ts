import type { Settings } from './settings.js';

/** The best model must win this share of its games before more words come. */
const MASTERY = 0.95;

export function vocabularySizes({ shard, words }: Settings): number[] {
  const sizes: number[] = [];
  for (let size = shard; size < words.length; size *= 2) sizes.push(size);
  return [...sizes, words.length];
}

export function nextVocabulary(settings: Settings, vocabulary: number, winRate: number): number {
  if (winRate < MASTERY) return vocabulary;
  return vocabularySizes(settings).find((size) => size > vocabulary) ?? vocabulary;
}

/** How the pupils of one generation are fine-tuned. */
export interface Lesson {
  readonly rate: number;
  readonly imitation: boolean;
  readonly reinforcement: boolean;
}

const FULL_RATE = 0.003;
/** In generations with all words. */
const RATE_HALVED_AFTER = 16;
const REINFORCEMENT_AFTER = 16;

/**
 * `age` counts the generations that had all words. The lesson does not depend on when the run is to end,
 * so a run that is extended equals one that was long from the start.
 */
export function lessonAt(settings: Settings, age: number): Lesson | undefined {
  if (!settings.imitation && !settings.reinforcement) return undefined;
  const reinforces = settings.reinforcement && (!settings.imitation || age >= REINFORCEMENT_AFTER);
  return {
    rate: FULL_RATE / (1 + (age / RATE_HALVED_AFTER) ** 3),
    imitation: settings.imitation,
    reinforcement: reinforces,
  };
}
