import { allocate } from '../../kernel/wasm.js';
import { COLUMN_STEP, type NetworkKernel } from './kernel.js';
import { EMBEDDING_SIZE, geneCount, layersOf, type Shape } from './model.js';

/** Scores in a slot: one for each word, and padding. */
export const columnsFor = (words: number): number => Math.ceil(words / COLUMN_STEP) * COLUMN_STEP;

function floatCounts(shape: Shape, words: number, slots: number) {
  const columns = columnsFor(words);
  const features = layersOf(shape)[0].inputs;
  const weights = geneCount(shape, 0) + columns * EMBEDDING_SIZE;
  const widest = Math.max(shape.hidden, EMBEDDING_SIZE);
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
    packedEntries: slots * 2 * Math.max(columns, widest, features),
    packedRowEnds: slots,
    // Only training touches the rest, and untouched pages cost nothing.
    gradient: weights,
    gradientMeans: weights,
    gradientSquares: weights,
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
