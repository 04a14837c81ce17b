import * as v from 'valibot';
import { writeFileAtomic } from '../../support/write-file.js';
import { geneCount, MAX_GAME_ROWS } from '../model/model.js';
import { type FileFormat, hiddenUnits, pack, unpack, vocabulary, wholeNumber } from '../model/model-file.js';
import { survivorCount } from './genetics.js';
import { MAX_MEGABYTES, populationSize } from './population.js';
import type { Evolution, RunState } from './run.js';
import { modelShape, vocabularySizes } from './settings.js';

export interface Checkpoint extends RunState {
  /** The generation at which the run was to end, or null if only time limited it. */
  readonly lastGeneration: number | null;
}

type Header = Omit<Checkpoint, 'genes'>;

// The optional fields are those that version 1 lacks. Its runs had no varied openers, and go on without.
const score = {
  fitness: v.number(),
  winRate: v.number(),
  meanGuesses: v.nullable(v.number()),
  variedWinRate: v.optional(v.nullable(v.number()), null),
};

const fields = v.object({
  settings: v.object({
    seed: wholeNumber(0),
    memory: v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_MEGABYTES)),
    hidden: hiddenUnits,
    shard: wholeNumber(1),
    steps: wholeNumber(1),
    maxGuesses: wholeNumber(1, MAX_GAME_ROWS),
    evolution: v.boolean(),
    imitation: v.boolean(),
    reinforcement: v.boolean(),
    variedOpeners: v.optional(v.boolean(), false),
    words: vocabulary,
  }),
  lastGeneration: v.nullable(wholeNumber(0)),
  history: v.pipe(
    v.array(
      v.object({
        generation: wholeNumber(0),
        vocabulary: wholeNumber(1),
        population: wholeNumber(1),
        megabytes: v.number(),
        ...score,
        meanFitness: v.number(),
        games: wholeNumber(0),
      }),
    ),
    v.minLength(1),
  ),
  survivors: v.array(v.object({ ...score, isPupil: v.boolean() })),
});

const latestVocabulary = ({ history }: Header): number => history[history.length - 1].vocabulary;

const isConsistent = (header: Header): boolean =>
  vocabularySizes(header.settings).includes(latestVocabulary(header)) &&
  header.survivors.length === survivorCount(populationSize(header.settings, latestVocabulary(header)));

const CHECKPOINT: FileFormat<Header> = {
  kind: 'checkpoint',
  version: 2,
  header: v.pipe(fields, v.check<v.InferOutput<typeof fields>>(isConsistent)),
  geneCount: (header) =>
    header.survivors.length * geneCount(modelShape(header.settings), latestVocabulary(header)),
  fix: 'Put back a copy of it, or start anew with `force` in place of `resume`.',
};

export function writeCheckpoint(path: string, run: Evolution, lastGeneration: number | null): void {
  const { settings, history, survivors, genes, population } = run;
  // Between generations the children's places are free, so the file is built there, within the budget.
  const scratch = population.genes(survivors.length, population.size - survivors.length);
  writeFileAtomic(path, pack(CHECKPOINT, { settings, lastGeneration, history, survivors }, genes, scratch));
}

export function readCheckpoint(path: string): Checkpoint {
  const { header, genes } = unpack(CHECKPOINT, path);
  return { ...header, genes };
}
