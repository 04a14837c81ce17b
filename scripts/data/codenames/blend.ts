// The linear algebra that turns two sets of word vectors into one.
import { dot, unit, weightedSum } from '../../../src/codenames/english/vectors.js';
import { loadHeavySource } from './sources.js';

type Vector = Float32Array;

const COMPONENTS_REMOVED = 2;
/** A third of the words show the directions well enough. */
const SAMPLE_STEP = 3;
/** At a half, every axis would count the same. */
const DAMPING = 0.25;

/** The directions in which the vectors vary, strongest first. */
function principalComponents(all: readonly Vector[]): Vector[] {
  const vectors = all.filter((_, row) => row % SAMPLE_STEP === 0);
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
  const mean = weightedSum(units.map((vector) => [vector, 1 / units.length]));
  const shifted = units.map((vector) =>
    weightedSum([
      [vector, 1],
      [mean, -1],
    ]),
  );
  const strongest = principalComponents(shifted).slice(0, COMPONENTS_REMOVED);
  return shifted.map((vector) =>
    unit(weightedSum([[vector, 1], ...strongest.map((axis) => [axis, -dot(vector, axis)] as const)])),
  );
}

/** Damps the strong axes of a blend, so that broad topics do not drown the finer likenesses. */
export function sharpened(vectors: readonly Vector[]): Vector[] {
  const variances = weightedSum(vectors.map((vector) => [vector.map((value) => value ** 2), 1]));
  const scales = variances.map((variance) => variance ** -DAMPING);
  return vectors.map((vector) => unit(vector.map((value, at) => value * scales[at])));
}

/** One set of the same size, on its principal axes, whose cosines are near the mean of the two. */
export function blended(first: readonly Vector[], second: readonly Vector[]): Vector[] {
  const tails = centred(second);
  const joined = centred(first).map((head, row) => Float32Array.of(...head, ...tails[row]));
  return projected(joined, principalComponents(joined).slice(0, first[0].length));
}
