import { allocate, instantiate, type KernelExports } from '../../kernel/wasm.js';
import { EMBEDDING_SIZE, geneCount, LETTER_VALUES, layerLayout, type Shape } from './model.js';

/** Described in `assembly/`. Buffers are byte addresses, and counts are of floats. */
export interface NetworkKernel extends KernelExports {
  setPackingBuffers(entries: number, rowEnds: number): void;
  setLeft(matrix: number, rows: number, columns: number): void;
  multiply(right: number, out: number, columns: number): void;
  addTransposedProduct(right: number, out: number, columns: number): void;
  transpose(matrix: number, out: number, rows: number, columns: number): void;
  scale(values: number, count: number, factor: number): void;
  gate(values: number, gates: number, count: number): void;
  placeOfLargest(values: number, count: number): number;
  softmax(scores: number, chances: number, count: number): void;
  placeAtChance(chances: number, count: number, point: number): number;
  adamStep(
    weights: number,
    gradient: number,
    means: number,
    squares: number,
    count: number,
    rate: number,
    meanKeep: number,
    squareKeep: number,
  ): void;
}

/** The columns of a product come in multiples of this. */
export const COLUMN_STEP = 32;

export const networkKernel = (): NetworkKernel => instantiate('network');

/** Scores in a slot: one for each word, and padding. */
export const columnsFor = (words: number): number => Math.ceil(words / COLUMN_STEP) * COLUMN_STEP;

function floatCounts(shape: Shape, words: number, slots: number) {
  const columns = columnsFor(words);
  const features = layerLayout(shape)[0].inputs;
  const weights = geneCount(shape, 0) + columns * EMBEDDING_SIZE;
  const widest = Math.max(shape.hidden, EMBEDDING_SIZE);
  const placedLetters = shape.length * LETTER_VALUES;
  return {
    /** The layers' weights, then whole embeddings. */
    weights,
    transposedEmbeddings: columns * EMBEDDING_SIZE,
    features: slots * features,
    firstHidden: slots * shape.hidden,
    secondHidden: slots * shape.hidden,
    outputs: slots * EMBEDDING_SIZE,
    scores: slots * columns,
    chances: slots * columns,
    packedEntries: 2 * Math.max(slots, shape.length) * Math.max(columns, widest, features),
    packedRowEnds: Math.max(slots, placedLetters),
    // Only training touches the rest, and untouched pages cost nothing.
    gradient: weights,
    gradientMeans: weights,
    gradientSquares: weights,
    /** A row for each letter in each position, with a 1 for each word that has it there. */
    spellings: placedLetters * columns,
    sharedStep: placedLetters * EMBEDDING_SIZE,
    sharedGradient: placedLetters * EMBEDDING_SIZE,
    sharedMeans: placedLetters * EMBEDDING_SIZE,
    sharedSquares: placedLetters * EMBEDDING_SIZE,
    transposedLayer: widest * widest,
    slopes: slots * widest,
    earlierSlopes: slots * widest,
  };
}

/** A network's buffers, as views of the kernel's memory. A view's `byteOffset` is its address there. */
export type Workspace = { readonly [Name in keyof ReturnType<typeof floatCounts>]: Float32Array };

export function workspaceIn(kernel: NetworkKernel, shape: Shape, words: number, slots: number): Workspace {
  const counts = Object.entries(floatCounts(shape, words, slots));
  const at = allocate(kernel, Object.fromEntries(counts.map(([name, count]) => [name, count * 4])));
  kernel.setPackingBuffers(at.packedEntries, at.packedRowEnds);
  const views = counts.map(([name, count]) => [
    name,
    new Float32Array(kernel.memory.buffer, at[name], count),
  ]);
  return Object.fromEntries(views);
}
