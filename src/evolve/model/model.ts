import { type Mode, modeOption } from '../../rules/mode.js';
import { InputError } from '../../support/errors.js';
import type { Random } from '../../support/random.js';
import { quoted, withCommas } from '../../support/text.js';
import { featureCount } from './features.js';

/** An embedding is a 1 for each letter that the word has, then the values that training sets. */
export const LETTER_VALUES = 26;
export const FREE_VALUES = 38;
export const EMBEDDING_SIZE = LETTER_VALUES + FREE_VALUES;

export const MAX_VOCABULARY = 20_000;
export const MAX_HIDDEN = 1024;
/** Every board of a round keeps its scores, so rows cost memory. */
export const MAX_GAME_ROWS = 20;

export interface Shape {
  /** Letters in a word. */
  readonly length: number;
  /** Units in each of the two hidden layers. */
  readonly hidden: number;
}

export interface Model {
  readonly shape: Shape;
  /** The words that it can play, in the order it learnt them. */
  readonly words: readonly string[];
  /** Each layer's weights, then each word's free values. So a new word only appends. */
  readonly genes: Float32Array;
}

export interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  /** The place of its first weight. */
  readonly start: number;
}

export function layerLayout({ length, hidden }: Shape): Layer[] {
  const features = featureCount(length);
  return [
    { inputs: features, outputs: hidden, start: 0 },
    { inputs: hidden, outputs: hidden, start: features * hidden },
    { inputs: hidden, outputs: EMBEDDING_SIZE, start: (features + hidden) * hidden },
  ];
}

export const geneCount = ({ length, hidden }: Shape, words: number): number =>
  (featureCount(length) + hidden + EMBEDDING_SIZE) * hidden + words * FREE_VALUES;

export function wordFreeValues({ shape, genes }: Model, word: number): Float32Array {
  return genes.subarray(geneCount(shape, word), geneCount(shape, word + 1));
}

/** Evenly spread around 0, with a standard deviation of 1. */
export const noise = (random: Random): number => (random.fraction() - 0.5) * Math.sqrt(12);

/** About this many features are set on a board in mid-game. */
const ACTIVE_FEATURES = 25;
const FREE_VALUE_SPREAD = 0.3;

/** Weights are sized so that no layer's output is much larger or smaller than its input. */
export function randomise({ shape, genes }: Model, random: Random): void {
  for (const { inputs, outputs, start } of layerLayout(shape)) {
    const spread = Math.sqrt(1 / (start === 0 ? ACTIVE_FEATURES : inputs));
    for (let at = start; at < start + inputs * outputs; at++) genes[at] = noise(random) * spread;
  }
  for (let at = geneCount(shape, 0); at < genes.length; at++) genes[at] = noise(random) * FREE_VALUE_SPREAD;
}

export function checkVocabulary(words: readonly string[]): void {
  const foreign = words.find((word) => !/^[a-z]+$/.test(word));
  if (foreign !== undefined) {
    throw new InputError(
      `A network knows only the letters a to z, so not ${quoted(foreign)}. Take such words out of the list.`,
    );
  }
  if (words.length === 0) throw new InputError('Every answer is excluded. Exclude fewer words.');
  if (words.length > MAX_VOCABULARY) {
    throw new InputError(
      `That makes ${withCommas(words.length)} words, and a network holds ${withCommas(MAX_VOCABULARY)}. Give a shorter list.`,
    );
  }
}

export function checkRules(mode: Mode, maxGuesses = 0): void {
  // It would need a mask of legal words, which tells the network much of what the board means.
  if (mode !== 'easy')
    throw new InputError(`A network does not play ${mode} mode. Drop ${modeOption(mode)}.`);
  if (maxGuesses > MAX_GAME_ROWS) {
    throw new InputError(`A network plays at most ${MAX_GAME_ROWS} rows. Give a lower \`maxGuesses\`.`);
  }
}
