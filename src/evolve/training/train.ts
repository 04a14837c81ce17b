import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../support/errors.js';
import { quotedPath } from '../../support/text.js';
import { WorkerPool } from '../../support/worker-pool.js';
import { prepareOutputFile, prepareOutputFolder } from '../../support/write-file.js';
import { checkVocabulary } from '../model/model.js';
import { writeModel } from '../model/model-file.js';
import { readCheckpoint, writeCheckpoint } from './checkpoint.js';
import type { Individual } from './genetics.js';
import { bestModel, Evolution, type GenerationRecord } from './run.js';
import { type Choices, DEFAULT_GENERATIONS, type TrainingSettings, trainingSettings } from './settings.js';

/** What a user asks of a run, without defaults. */
export interface TrainRequest {
  folder: string;
  choices: Partial<Choices>;
  generations?: number;
  minutes?: number;
}

/** A run in its folder, and how far it is to go. */
export interface Training {
  run: Evolution;
  folder: string;
  /** Null if only time limits the run. */
  lastGeneration: number | null;
  minutes?: number;
  notes: readonly string[];
}

export const filesIn = (folder: string) => ({
  checkpoint: join(folder, 'checkpoint.bin'),
  model: join(folder, 'model.bin'),
  log: join(folder, 'log.csv'),
  chart: join(folder, 'chart.svg'),
});

function prepareFolder(folder: string): void {
  prepareOutputFolder(folder, '`out`');
  for (const path of Object.values(filesIn(folder))) prepareOutputFile(path, '`out`');
}

export function startTraining(
  { folder, choices, generations, minutes }: TrainRequest,
  words: readonly string[],
  mayReplace: boolean,
): Training {
  const settings = trainingSettings(choices, words);
  if (!settings.evolution && !settings.imitation && !settings.reinforcement) {
    throw new InputError('Nothing would learn. Leave on one of evolution, imitation and reinforcement.');
  }
  if (!mayReplace && Object.values(filesIn(folder)).some(existsSync)) {
    throw new InputError(
      `${quotedPath(folder)} holds an earlier run. Go on with \`resume\`, replace it with \`force\`, or give \`out\` another folder.`,
    );
  }
  checkVocabulary(words);
  const run = new Evolution(settings);
  prepareFolder(folder);
  const lastGeneration = generations ?? (minutes ? null : DEFAULT_GENERATIONS);
  return { run, folder, lastGeneration, minutes, notes: [] };
}

const asOption = (name: string, value: unknown): string => `\`${name}: ${value}\``;

function refuseChanges(
  settings: TrainingSettings,
  choices: Partial<Choices>,
  words?: readonly string[],
): void {
  for (const [name, value] of Object.entries(choices)) {
    const saved = settings[name as keyof Choices];
    if (saved === value) continue;
    const began = saved === true ? `without ${asOption(name, value)}` : `with ${asOption(name, saved)}`;
    throw new InputError(`The run began ${began}, and cannot change. Drop ${asOption(name, value)}.`);
  }
  if (words && words.toSorted().join() !== settings.words.toSorted().join()) {
    throw new InputError('The run began with other words, and cannot change. Drop the word options.');
  }
}

/** The choices, and the words if any are given, must be those that the run began with. */
export function resumeTraining(
  { folder, choices, generations, minutes }: TrainRequest,
  words?: readonly string[],
): Training {
  const { checkpoint: path } = filesIn(folder);
  if (!existsSync(path)) {
    throw new InputError(
      `${quotedPath(folder)} has no checkpoint. Check \`out\`, or start a run without \`resume\`.`,
    );
  }
  const checkpoint = readCheckpoint(path);
  refuseChanges(checkpoint.settings, choices, words);
  const resumed = { run: Evolution.resume(checkpoint), folder, minutes, notes: [] };
  prepareFolder(folder);
  const reached = checkpoint.history.length - 1;
  const lastGeneration =
    generations ?? checkpoint.lastGeneration ?? (minutes ? null : Math.max(reached, DEFAULT_GENERATIONS));
  const isDone = reached >= (generations ?? checkpoint.lastGeneration ?? Number.POSITIVE_INFINITY);
  if (!isDone) return { ...resumed, lastGeneration };
  // More minutes for a run that has ended can only mean to go on for that long.
  if (minutes && generations === undefined) return { ...resumed, lastGeneration: null };
  const note = `The run is at generation ${reached} already. Give a higher \`generations\` to go on.`;
  return { ...resumed, lastGeneration, notes: [note] };
}

/** The checkpoint comes first: the other files can be made again from it. */
export function saveGeneration({ run, folder, lastGeneration }: Training): void {
  writeCheckpoint(filesIn(folder).checkpoint, run, lastGeneration);
  writeModel(filesIn(folder).model, bestModel(run));
}

export interface TrainOptions {
  threads: number;
  /** Gives up the generation under way. The run must then be resumed from its last checkpoint. */
  signal?: AbortSignal;
  onGeneration(record: GenerationRecord): void;
}

/** Advances the run on worker threads, until its last generation or until another would pass the time limit. */
export async function train(
  { run, lastGeneration, minutes = Number.POSITIVE_INFINITY }: Training,
  { threads, signal, onGeneration }: TrainOptions,
): Promise<void> {
  const deadline = performance.now() + minutes * 60_000;
  const setup = { settings: run.settings, memory: run.population.memory };
  // Left alone, each thread's heap for short-lived objects grows to outweigh the population.
  const limits = { maxYoungGenerationSizeMb: 8 };
  const workers = new WorkerPool('nursery', setup, Math.min(threads, run.population.size), signal, limits);
  try {
    for (let longest = 0; lastGeneration === null || run.history.length <= lastGeneration; ) {
      const start = performance.now();
      if (run.history.length > 0 && start + longest > deadline) return;
      await run.advance((task) => workers.run<Individual>('raise', task));
      onGeneration(run.history[run.history.length - 1]);
      longest = Math.max(longest, performance.now() - start);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await workers.close();
  }
}
