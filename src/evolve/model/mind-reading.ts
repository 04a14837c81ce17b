import type { Board } from '../../rules/board.js';
import { feedback } from '../../rules/pattern.js';
import type { Random } from '../../support/random.js';
import { boardView } from './features.js';
import { FREE_VALUES, geneCount, LETTER_VALUES, type Model, noise, wordFreeValues } from './model.js';
import { Network } from './network.js';

export const WORD_STARTS = ['mind-reading', 'zero', 'random'] as const;
export type WordStart = (typeof WORD_STARTS)[number];

/**
 * A made-up board that only `word` fits: its rotations, with their true tiles. They show all its
 * letters, and try each in every other position.
 */
export function tellingBoard(word: string): Board {
  return Array.from({ length: word.length - 1 }, (_, row) => {
    const guess = word.slice(-row - 1) + word.slice(0, -row - 1);
    return { guess, pattern: feedback(guess, word, {}) };
  });
}

const magnitude = (values: Float32Array): number =>
  Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));

/** The free part of what the model has in mind on a word's telling board. */
function mindReader({ shape, words, genes }: Model): (word: string) => Float32Array {
  // The output does not depend on the vocabulary, so one word is enough.
  const network = Network.of({ shape, words: words.slice(0, 1), genes }, 1);
  return (word) => {
    network.clear();
    const slot = network.add(boardView(tellingBoard(word)));
    network.score();
    return network.output(slot).subarray(LETTER_VALUES);
  };
}

/**
 * A new word's length, against the mean of the known words'. A raw output is far longer, and would outscore
 * every old word on every board. A little over 1 makes up for a direction that no training has refined.
 */
const NEW_LENGTH = 1.25;

/** Sets the free values of the words from `known` on. */
export function startNewWords(model: Model, known: number, start: WordStart, random: Random): void {
  let meanLength = 0;
  for (let word = 0; word < known; word++) meanLength += magnitude(wordFreeValues(model, word)) / known;
  const findDirection = {
    'mind-reading': mindReader(model),
    zero: () => new Float32Array(FREE_VALUES),
    random: () => Float32Array.from({ length: FREE_VALUES }, () => noise(random)),
  }[start];
  for (let word = known; word < model.words.length; word++) {
    const direction = findDirection(model.words[word]);
    const factor = (NEW_LENGTH * meanLength) / (magnitude(direction) || 1);
    wordFreeValues(model, word).set(direction.map((value) => value * factor));
  }
}

/** A copy of the model that also has `newWords`. */
export function withWords(
  model: Model,
  newWords: readonly string[],
  start: WordStart,
  random: Random,
): Model {
  const words = [...model.words, ...newWords];
  const taught = { shape: model.shape, words, genes: new Float32Array(geneCount(model.shape, words.length)) };
  taught.genes.set(model.genes);
  startNewWords(taught, model.words.length, start, random);
  return taught;
}
