// The linear algebra that turns two sets of word vectors into one.
import { dot, unit } from '../../../src/codenames/english/vectors.js';
import { loadHeavySource } from './sources.js';

type Vector = Float32Array;

const COMPONENTS_REMOVED = 2;

/** The directions in which the vectors vary, strongest first. */
function principalComponents(vectors: readonly Vector[]): Vector[] {
  const columns = Array.from(vectors[0], () => new Float32Array(vectors.length));
  for (const [row, vector] of vectors.entries())
    for (let at = 0; at < vector.length; at++) columns[at][row] = vector[at];
  const products = columns.map((a, row) => columns.map((b, column) => (column <= row ? dot(a, b) : 0)));
  const symmetric = products.map((values, row) =>
    values.map((value, column) => value || products[column][row]),
  );
  const { EigenvalueDecomposition } = loadHeavySource('ml-matrix');
  const { eigenvectorMatrix } = new EigenvalueDecomposition(symmetric, { assumeSymmetric: true });
  return columns.map((_, at) => Float32Array.from(eigenvectorMatrix.getColumn(at))).reverse();
}

const projected = (vectors: readonly Vector[], axes: readonly Vector[]): Vector[] =>
  vectors.map((vector) => unit(Float32Array.from(axes, (axis) => dot(vector, axis))));

/** Removes the mean and the strongest directions, which tell how common a word is and not what it means. */
function centred(vectors: readonly Vector[]): Vector[] {
  const units = vectors.map(unit);
  const mean = units[0].map((_, at) => units.reduce((sum, vector) => sum + vector[at], 0) / units.length);
  const shifted = units.map((vector) => vector.map((value, at) => value - mean[at]));
  return projected(shifted, principalComponents(shifted).slice(COMPONENTS_REMOVED));
}

/** A rotation, by the cosine transform, that keeps every angle and spreads the variance evenly for rounding. */
export function evenedOut(vectors: readonly Vector[]): Vector[] {
  const { length } = vectors[0];
  const axes = Array.from({ length }, (_, row) =>
    unit(Float32Array.from({ length }, (_, at) => Math.cos((Math.PI * (row + 0.5) * (at + 0.5)) / length))),
  );
  return projected(vectors, axes);
}

/** One set of the same size, whose cosines are near the mean of the two. A link that both see is a safer clue. */
export function blended(first: readonly Vector[], second: readonly Vector[]): Vector[] {
  const tails = centred(second);
  const joined = centred(first).map((head, row) => Float32Array.of(...head, ...tails[row]));
  return evenedOut(projected(joined, principalComponents(joined).slice(0, first[0].length)));
}
