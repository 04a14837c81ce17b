// Word vectors at four bits a value. Byte i of a row holds value i in its low half, and value
// i + rowBytes in its high half. Level n stands for (n - 7.5) times the row's scale.
import { allocate, instantiate, type KernelExports } from '../../kernel/wasm.js';
import { asNumbers, packSections, readSections } from './sections.js';

const MIDDLE_LEVEL = 7.5;
/** The width of a level, in standard deviations, that loses least of normally distributed values. */
const LEVEL_WIDTH = 0.335;
const INT16_MAX = 32767;

interface CosineKernel extends KernelExports {
  dots(rows: number, rowBytes: number, count: number, low: number, high: number, out: number): void;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / length);
}

/** The sum of vectors, each times its weight. */
export function weightedSum(terms: readonly (readonly [Float32Array, number])[]): Float32Array {
  const sum = new Float32Array(terms[0][0].length);
  for (const [vector, weight] of terms)
    for (let at = 0; at < sum.length; at++) sum[at] += weight * vector[at];
  return sum;
}

const cosineAxes: Float32Array[][] = [];

/**
 * A rotation by the cosine transform, to length one. It keeps every angle, and is its own inverse. Vectors are
 * stored rotated from their principal axes, which spreads the variance evenly for rounding.
 */
export function rotated(vector: Float32Array): Float32Array {
  const { length } = vector;
  cosineAxes[length] ??= Array.from({ length }, (_, row) =>
    unit(vector.map((_, at) => Math.cos((Math.PI * (row + 0.5) * (at + 0.5)) / length))),
  );
  return unit(Float32Array.from(cosineAxes[length], (axis) => dot(vector, axis)));
}

export function packVectors(words: readonly string[], vectors: readonly Float32Array[]): Buffer {
  const rowBytes = vectors[0].length / 2;
  const rows = new Uint8Array(words.length * rowBytes);
  const scales = Float32Array.from(vectors, (vector, row) => {
    const step = LEVEL_WIDTH / Math.sqrt(vector.length);
    const levels = unit(vector).map((value) =>
      Math.min(15, Math.max(0, Math.round(value / step + MIDDLE_LEVEL))),
    );
    for (let at = 0; at < rowBytes; at++)
      rows[row * rowBytes + at] = levels[at] | (levels[at + rowBytes] << 4);
    return 1 / Math.hypot(...levels.map((level) => level - MIDDLE_LEVEL));
  });
  return packSections([Buffer.from(words.join('\n')), scales, rows]);
}

export class Vectors {
  readonly words: readonly string[];
  private readonly rowOfWord = new Map<string, number>();
  private readonly scales: Float32Array;
  private readonly rows: Buffer;
  private readonly rowBytes: number;

  constructor(path: string) {
    const [words, scales, rows] = readSections(path);
    this.words = words.toString('latin1').split('\n');
    for (let row = 0; row < this.words.length; row++) this.rowOfWord.set(this.words[row], row);
    this.scales = asNumbers(scales, Float32Array);
    this.rows = rows;
    this.rowBytes = rows.length / this.words.length;
  }

  findRow(word: string): number | undefined {
    return this.rowOfWord.get(word);
  }

  /** Of length one. */
  vectorAt(row: number): Float32Array {
    const { rowBytes } = this;
    const vector = new Float32Array(2 * rowBytes);
    for (let at = 0; at < rowBytes; at++) {
      const byte = this.rows[row * rowBytes + at];
      vector[at] = ((byte & 15) - MIDDLE_LEVEL) * this.scales[row];
      vector[at + rowBytes] = ((byte >> 4) - MIDDLE_LEVEL) * this.scales[row];
    }
    return vector;
  }

  /** Returns a function that gives a unit vector's cosine with each of the first `count` rows. */
  scanner(count: number): (vector: Float32Array) => Float32Array {
    const { rowBytes, scales } = this;
    const kernel = instantiate<CosineKernel>('cosines');
    const half = 2 * (rowBytes + 16);
    const at = allocate(kernel, { rows: count * rowBytes, low: half, high: half, out: 4 * count });
    const { buffer } = kernel.memory;
    new Uint8Array(buffer, at.rows).set(this.rows.subarray(0, count * rowBytes));
    const dots = new Int32Array(buffer, at.out, count);
    return (vector) => {
      const query = Int16Array.from(vector, (value) => Math.round(value * INT16_MAX));
      new Int16Array(buffer, at.low).set(query.subarray(0, rowBytes));
      new Int16Array(buffer, at.high).set(query.subarray(rowBytes));
      kernel.dots(at.rows, rowBytes, count, at.low, at.high, at.out);
      const offset = MIDDLE_LEVEL * query.reduce((sum, value) => sum + value, 0);
      const cosines = new Float32Array(count);
      for (let row = 0; row < count; row++) cosines[row] = ((dots[row] - offset) * scales[row]) / INT16_MAX;
      return cosines;
    };
  }
}
