import { Random } from '../../support/random.js';
import { type Episode, Playground, playAll, summarizeGames } from '../model/games.js';
import { startNewWords } from '../model/mind-reading.js';
import { type Model, randomise } from '../model/model.js';
import { Network } from '../model/network.js';
import { crossOver, type Individual, mutate, type Score } from './genetics.js';
import { Population } from './population.js';
import { type Lesson, modelShape, Stream, type TrainingSettings } from './settings.js';
import { slotsNeeded, Tutor } from './tutor.js';

/** How a model comes to be. */
export type Origin =
  | { kind: 'random' }
  /** It stays, and learns the words from `known` on by mind-reading. */
  | { kind: 'extended'; known: number }
  /** A child is fine-tuned if it has a lesson, and otherwise mutated. */
  | { kind: 'child'; parents: readonly [number, number]; lesson?: Lesson };

/** One model to make and judge. A task writes only to its own place, so tasks can run side by side. */
export interface Task {
  generation: number;
  vocabulary: number;
  place: number;
  origin: Origin;
}

/** Of a larger vocabulary, only the first words are secrets in the games for fitness. */
export const MAX_FITNESS_GAMES = 2560;
const GUESS_COST = 0.1;

/** The shaped reward gives a model that never wins a slope to climb; the cost, one that always wins. */
const gameFitness = ({ moves }: Episode): number =>
  moves.reduce((sum, { reward }) => sum + reward - GUESS_COST, 0);

/** Carries out tasks on the calling thread, in the memory of the run's population. */
export function taskRunner(
  settings: TrainingSettings,
  memory: SharedArrayBuffer,
): (task: Task) => Individual {
  let nursery: Nursery | undefined;
  return (task) => {
    if (nursery?.population.vocabulary !== task.vocabulary) {
      nursery = new Nursery(settings, new Population(settings, task.vocabulary, memory));
    }
    return nursery.raise(task);
  };
}

/** One thread's means to make and judge models with the population's present vocabulary. */
class Nursery {
  private readonly network: Network;
  private readonly playground: Playground;
  private tutor?: Tutor;

  constructor(
    private readonly settings: TrainingSettings,
    readonly population: Population,
  ) {
    const { words, maxGuesses } = settings;
    this.network = new Network(
      modelShape(settings),
      words.slice(0, population.vocabulary),
      slotsNeeded(maxGuesses),
    );
    this.playground = new Playground(this.network, { maxGuesses, reward: 'shaped' });
  }

  raise({ generation, place, origin }: Task): Individual {
    const { network, population, settings } = this;
    const random = Random.forStream(settings.seed, Stream.individual, generation, place);
    const model: Model = { shape: network.shape, words: network.words, genes: population.genes(place) };
    const lesson = origin.kind === 'child' ? origin.lesson : undefined;
    if (origin.kind === 'random') randomise(model, random);
    else if (origin.kind === 'extended') startNewWords(model, origin.known, 'mind-reading', random);
    else {
      crossOver(
        population.genes(origin.parents[0]),
        population.genes(origin.parents[1]),
        model.genes,
        random,
      );
      if (!lesson) mutate(model, random);
    }
    network.load(model.genes);
    if (lesson) {
      this.tutor ??= new Tutor(network, settings);
      this.tutor.fineTune(lesson, random);
      network.save(model.genes);
    }
    return { ...this.judge(), isPupil: lesson !== undefined };
  }

  private judge(): Score {
    const { network, playground } = this;
    const secrets = network.words.slice(0, MAX_FITNESS_GAMES);
    const own = playAll(network, playground, secrets);
    // The vocabulary is shuffled, so the next word is a random opener, and the same for every model.
    const varied = this.settings.variedOpeners
      ? playAll(network, playground, secrets, (game) => (game + 1) % secrets.length)
      : [];
    const games = [...own, ...varied];
    const { winRate, meanGuesses } = summarizeGames(own);
    const variedWinRate = varied.length > 0 ? summarizeGames(varied).winRate : null;
    // Rewards are 32-bit floats, whose rounding must not decide between models that play equally well.
    const fitness = Number(games.reduce((sum, game) => sum + gameFitness(game), 0).toFixed(2)) / games.length;
    return { fitness, winRate, meanGuesses, variedWinRate };
  }
}
