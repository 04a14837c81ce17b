import { InputError } from '../../support/errors.js';
import { counted } from '../../support/text.js';
import { geneCount } from '../model/model.js';
import { modelShape, type TrainingSettings, vocabularySizes } from './settings.js';

export const MEGABYTE = 1_000_000;
export const MAX_MEGABYTES = 4000;

export const modelBytes = (settings: TrainingSettings, vocabulary: number): number =>
  geneCount(modelShape(settings), vocabulary) * Float32Array.BYTES_PER_ELEMENT;

/** As many models as the budget holds. Without evolution there is one. */
export function populationSize(settings: TrainingSettings, vocabulary: number): number {
  return settings.evolution ? Math.floor((settings.memory * MEGABYTE) / modelBytes(settings, vocabulary)) : 1;
}

export function checkBudget(settings: TrainingSettings): void {
  const needed = (2 * modelBytes(settings, settings.words.length)) / MEGABYTE;
  if (needed <= settings.memory) return;
  const models = `two models of ${counted(settings.words.length, 'word')}`;
  throw new InputError(
    `${settings.memory} MB cannot hold ${models}. Give \`memory\` at least ${Math.ceil(needed)}.`,
  );
}

/**
 * The genes of all models, parents and children alike, in one block that the threads share.
 * The block is allocated once and is within the budget, so the population cannot outgrow it.
 */
export class Population {
  private readonly block: Float32Array;

  constructor(
    private readonly settings: TrainingSettings,
    public vocabulary: number,
    readonly memory = new SharedArrayBuffer(
      Math.max(
        ...vocabularySizes(settings).map(
          (size) => populationSize(settings, size) * modelBytes(settings, size),
        ),
      ),
    ),
  ) {
    this.block = new Float32Array(memory);
  }

  get size(): number {
    return populationSize(this.settings, this.vocabulary);
  }

  private get stride(): number {
    return geneCount(modelShape(this.settings), this.vocabulary);
  }

  /** The genes of `count` models from the place `first` on. */
  genes(first: number, count = 1): Float32Array {
    return this.block.subarray(first * this.stride, (first + count) * this.stride);
  }

  /** Moves the models at these places, which ascend, to the front. */
  keep(places: readonly number[]): void {
    const { stride } = this;
    for (const [to, from] of places.entries())
      this.block.copyWithin(to * stride, from * stride, (from + 1) * stride);
  }

  /** Spreads out the first `count` models, last first, to leave each room for more words. */
  grow(vocabulary: number, count: number): void {
    const before = this.stride;
    this.vocabulary = vocabulary;
    for (let place = count - 1; place > 0; place--) {
      this.block.copyWithin(place * this.stride, place * before, (place + 1) * before);
    }
  }
}
