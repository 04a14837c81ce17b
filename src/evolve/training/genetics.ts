import type { Random } from '../../support/random.js';
import { freeValuesOf, layersOf, type Model, noise } from '../model/model.js';

const MAX_MUTATED_ROWS = 30;
const WORD_SHARE = 0.15;
/** Of the network's rows. A feature's row matters only on boards that have it, so it can gain alone. */
const FEATURE_SHARE = 0.9;
const MUTATION_SIZE = 0.5;

/**
 * Each gene of the child lies between its parents', at one point for all genes. A network's weights
 * only work together, so splicing stretches of two parents would break what both had.
 */
export function crossOver(
  mother: Float32Array,
  father: Float32Array,
  child: Float32Array,
  random: Random,
): void {
  const share = 0.25 + random.fraction() / 2;
  for (let at = 0; at < child.length; at++) child[at] = mother[at] + share * (father[at] - mother[at]);
}

/** One word's free values, or the weights that leave one feature or unit. */
function randomRow(model: Model, random: Random): Float32Array {
  if (random.fraction() < WORD_SHARE) return freeValuesOf(model, random.below(model.words.length));
  const [first, ...later] = layersOf(model.shape);
  const { inputs, outputs, start } = random.fraction() < FEATURE_SHARE ? first : random.pick(later);
  const rowStart = start + random.below(inputs) * outputs;
  return model.genes.subarray(rowStart, rowStart + outputs);
}

/** Shakes a few rows hard. Noise on all genes at once changes every game, and mostly for the worse. */
export function mutate(model: Model, random: Random): void {
  for (let rows = Math.round(MAX_MUTATED_ROWS ** random.fraction()); rows > 0; rows--) {
    const row = randomRow(model, random);
    for (let at = 0; at < row.length; at++) row[at] += noise(random) * MUTATION_SIZE;
  }
}
