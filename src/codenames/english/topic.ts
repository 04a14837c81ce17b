// Angles in which the strongest principal axes count most. They show a word's broad topic, which a guesser sees first.
import { dot, rotated } from './vectors.js';

/** The axis in this place counts half as much as the first. */
const HALF_WEIGHT_AXIS = 45;

const weighted = (onAxes: Float32Array): Float32Array =>
  onAxes.map((value, axis) => value / (HALF_WEIGHT_AXIS + axis));

/** The length of a vector that is given on its principal axes. */
export const topicLength = (onAxes: Float32Array): number => Math.sqrt(dot(onAxes, weighted(onAxes)));

/** A stored vector's cosine with each row, from a scan of plain cosines and the rows' topic lengths. */
export function topicCosines(
  vector: Float32Array,
  scan: (vector: Float32Array) => Float32Array,
  lengths: Float32Array,
): Float32Array {
  const onAxes = rotated(vector);
  const query = weighted(onAxes);
  const scale = Math.sqrt(dot(query, query)) / topicLength(onAxes);
  const cosines = scan(rotated(query));
  for (let row = 0; row < cosines.length; row++) cosines[row] *= scale / lengths[row];
  return cosines;
}
