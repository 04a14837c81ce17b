import { instantiate, type KernelExports } from '../../kernel/wasm.js';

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
