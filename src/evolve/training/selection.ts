import type { Random } from '../../support/random.js';

/** How a model did in its games. */
export interface Score {
  readonly fitness: number;
  readonly winRate: number;
  readonly meanGuesses: number | null;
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
export function survivorsOf(individuals: readonly Individual[], count: number): number[] {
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
export function parentsOf(survivors: readonly Individual[], random: Random): [number, number] {
  const winner = tournament(survivors, random);
  return [winner, random.fraction() < CROSSOVER_RATE ? tournament(survivors, random) : winner];
}

/** Each pupil descends from one of the last, so that no fine-tuning is thrown away. */
export function pupilParentsOf(
  survivors: readonly Individual[],
  pupil: number,
  random: Random,
): [number, number] {
  const lastPupils = [...survivors.keys()].filter((place) => survivors[place].isPupil);
  return [tournament(survivors, random), lastPupils[pupil] ?? tournament(survivors, random)];
}
