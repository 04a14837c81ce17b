import { Random } from '../../support/random.js';
import { GAMES_AT_ONCE } from '../model/games.js';
import type { Model } from '../model/model.js';
import {
  byFitness,
  chooseParents,
  choosePupilParents,
  chooseSurvivors,
  type Individual,
  PUPILS,
  type Score,
  survivorCount,
} from './genetics.js';
import { MAX_FITNESS_GAMES, type Origin, type Task } from './nursery.js';
import { checkBudget, MEGABYTE, modelBytes, Population, populationSize } from './population.js';
import {
  lessonAt,
  modelShape,
  nextVocabulary,
  Stream,
  type TrainingSettings,
  vocabularySizes,
} from './settings.js';

/** One generation, with the score of its best model. */
export interface GenerationRecord extends Score {
  readonly generation: number;
  readonly vocabulary: number;
  readonly population: number;
  readonly megabytes: number;
  readonly meanFitness: number;
  /** Played in the whole run so far, for fitness and for fine-tuning. */
  readonly games: number;
}

/** All that a run needs to go on, between two generations. */
export interface RunState {
  readonly settings: TrainingSettings;
  readonly history: readonly GenerationRecord[];
  readonly survivors: readonly Individual[];
  /** The survivors', one after another. */
  readonly genes: Float32Array;
}

/** Carries out a task, on any thread. */
export type Raise = (task: Task) => Individual | Promise<Individual>;

export function bestModel({ settings, history, survivors, genes }: RunState): Model {
  const [best] = byFitness(survivors);
  const size = genes.length / survivors.length;
  const words = settings.words.slice(0, history[history.length - 1].vocabulary);
  return { shape: modelShape(settings), words, genes: genes.subarray(best * size, (best + 1) * size) };
}

/** The genetic algorithm. Survivors stand at the front of the population, and children fill the rest. */
export class Evolution implements RunState {
  readonly population: Population;
  history: readonly GenerationRecord[] = [];
  survivors: readonly Individual[] = [];
  private games = 0;

  constructor(readonly settings: TrainingSettings) {
    checkBudget(settings);
    this.population = new Population(settings, vocabularySizes(settings)[0]);
  }

  static resume({ settings, history, survivors, genes }: RunState): Evolution {
    const run = new Evolution(settings);
    const last = history[history.length - 1];
    run.history = history;
    run.survivors = survivors;
    run.games = last.games;
    run.population.vocabulary = last.vocabulary;
    run.genes.set(genes);
    return run;
  }

  get genes(): Float32Array {
    return this.population.genes(0, this.survivors.length);
  }

  async advance(raise: Raise): Promise<void> {
    const individuals = this.history.length === 0 ? await this.found(raise) : await this.breed(raise);
    const { vocabulary } = this.population;
    const { isPupil, ...best } = individuals[byFitness(individuals)[0]];
    const record: GenerationRecord = {
      generation: this.history.length,
      vocabulary,
      population: individuals.length,
      megabytes: (individuals.length * modelBytes(this.settings, vocabulary)) / MEGABYTE,
      ...best,
      meanFitness: individuals.reduce((sum, { fitness }) => sum + fitness, 0) / individuals.length,
      games: this.games,
    };
    this.history = [...this.history, record];
    this.select(individuals, individuals.length);
  }

  private found(raise: Raise): Promise<Individual[]> {
    return this.raiseAll(raise, 0, new Array<Origin>(this.population.size).fill({ kind: 'random' }));
  }

  private async breed(raise: Raise): Promise<Individual[]> {
    await this.addWordsIfReady(raise);
    const { settings, survivors, history } = this;
    const age = history.filter((past) => past.vocabulary === settings.words.length).length;
    const lesson = lessonAt(settings, age);
    if (!settings.evolution) return this.raiseAll(raise, 0, [{ kind: 'child', parents: [0, 0], lesson }]);
    const random = Random.forStream(settings.seed, Stream.mating, history.length);
    // Pupils come first, so that the short tasks fill in around the long ones.
    const origins = Array.from({ length: this.population.size - survivors.length }, (_, child): Origin => {
      if (!lesson || child >= PUPILS) return { kind: 'child', parents: chooseParents(survivors, random) };
      return {
        kind: 'child',
        parents: choosePupilParents(survivors, child, lesson.isPolishing, random),
        lesson,
      };
    });
    const children = await this.raiseAll(raise, survivors.length, origins);
    return [...survivors.map((survivor) => ({ ...survivor, isPupil: false })), ...children];
  }

  private async addWordsIfReady(raise: Raise): Promise<void> {
    const { vocabulary: known, winRate } = this.history[this.history.length - 1];
    const vocabulary = nextVocabulary(this.settings, known, winRate);
    if (vocabulary === known) return;
    this.select(this.survivors, populationSize(this.settings, vocabulary));
    this.population.grow(vocabulary, this.survivors.length);
    const origins = this.survivors.map((): Origin => ({ kind: 'extended', known }));
    const extended = await this.raiseAll(raise, 0, origins);
    this.survivors = this.survivors.map(({ isPupil }, place) => ({ ...extended[place], isPupil }));
  }

  private select(individuals: readonly Individual[], size: number): void {
    const places = chooseSurvivors(individuals, survivorCount(size));
    this.population.keep(places);
    this.survivors = places.map((place) => individuals[place]);
  }

  private raiseAll(raise: Raise, first: number, origins: readonly Origin[]): Promise<Individual[]> {
    const { vocabulary } = this.population;
    for (const origin of origins) {
      this.games += Math.min(vocabulary, MAX_FITNESS_GAMES) * (this.settings.variedOpeners ? 2 : 1);
      if (origin.kind === 'child' && origin.lesson) this.games += this.settings.steps * GAMES_AT_ONCE;
    }
    const generation = this.history.length;
    return Promise.all(
      origins.map((origin, at) => raise({ generation, vocabulary, place: first + at, origin })),
    );
  }
}
