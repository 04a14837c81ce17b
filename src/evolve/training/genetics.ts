import type { Random } from '../../support/random.js';
import { layerLayout, type Model, noise, wordFreeValues } from '../model/model.js';

/** How a model did in its games. */
export interface Score {
  readonly fitness: number;
  readonly winRate: number;
  readonly meanGuesses: number | null;
  /** From openers that it did not choose; null in a run without them. The two above are from its own. */
  readonly variedWinRate: number | null;
}

export interface Individual extends Score {
  /** It was fine-tuned in the latest generation. */
  readonly isPupil: boolean;
}

/** Children that are fine-tuned in a generation. Fixed, so that the result does not depend on the cores. */
export const PUPILS = 2;
const MAX_SURVIVORS = 8;
const TOURNAMENT_SIZE = 2;
const CROSSOVER_RATE = 0.5;

/** A third of the population, which leaves the rest for children. */
export const survivorCount = (population: number): number =>
  Math.min(Math.ceil(population / 3), MAX_SURVIVORS);

/** Fittest first. Of equals, the younger wins, so that the search can drift across a plateau. */
export const byFitness = (individuals: readonly Individual[]): number[] =>
  [...individuals.keys()].sort((a, b) => individuals[b].fitness - individuals[a].fitness || b - a);

/**
 * The places of the models that live on unchanged, ascending: the best, the pupils, then the next best.
 * Pupils are spared because a gradient's gain can take several generations to show in the fitness.
 */
export function chooseSurvivors(individuals: readonly Individual[], count: number): number[] {
  const ranked = byFitness(individuals);
  const inOrder = new Set([ranked[0], ...ranked.filter((place) => individuals[place].isPupil), ...ranked]);
  return [...inOrder].slice(0, count).sort((a, b) => a - b);
}

function tournament(survivors: readonly Individual[], random: Random): number {
  const entrants = Array.from({ length: TOURNAMENT_SIZE }, () => random.below(survivors.length));
  return entrants.reduce((best, place) =>
    survivors[place].fitness > survivors[best].fitness ? place : best,
  );
}

/** The same parent twice makes a child without crossover. */
export function chooseParents(survivors: readonly Individual[], random: Random): [number, number] {
  const winner = tournament(survivors, random);
  return [winner, random.fraction() < CROSSOVER_RATE ? tournament(survivors, random) : winner];
}

/**
 * Each pupil descends from one of the last, so that no fine-tuning is thrown away. In polishing it descends from
 * both: a generation then gains so little that a blend with an older winner would take it all back.
 */
export function choosePupilParents(
  survivors: readonly Individual[],
  pupil: number,
  isPolishing: boolean,
  random: Random,
): [number, number] {
  const lastPupils = [...survivors.keys()].filter((place) => survivors[place].isPupil);
  if (isPolishing && lastPupils.length === PUPILS) return [lastPupils[0], lastPupils[1]];
  return [tournament(survivors, random), lastPupils[pupil] ?? tournament(survivors, random)];
}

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
  if (random.fraction() < WORD_SHARE) return wordFreeValues(model, random.below(model.words.length));
  const [first, ...later] = layerLayout(model.shape);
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
