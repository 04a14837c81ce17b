import type { WordIds } from '../lexicon/lexicon.js';
import { answerChances, type Position } from './position.js';

/** Above the code of every plain letter. */
const PLAIN_CODES = 123;

const entropyTerm = (chance: number): number => (chance > 0 ? -chance * Math.log2(chance) : 0);

/**
 * For each letter and place, the bits in knowing whether the answer has that letter there, and how many
 * of it. Those facts decide a guess's pattern, so its bits are at most the sum of them over its tiles.
 */
export function tileBounds(position: Position): Float64Array {
  const { letters, length, alphabet } = position.game.lexicon;
  const chances = answerChances(position);
  // For each letter, a row for each number of copies: the chance of them with one in each place, then in all.
  const width = length + 1;
  const tables = new Map<number, number[][]>();
  position.candidates.forEach((id, index) => {
    const start = id * length;
    for (let at = 0; at < length; at++) {
      const letter = letters[start + at];
      let copies = 0;
      for (let other = 0; other < length; other++) if (letters[start + other] === letter) copies++;
      const rows = tables.get(letter) ?? [];
      if (rows.length === 0) tables.set(letter, rows);
      while (rows.length < copies) rows.push(new Array(width).fill(0));
      rows[copies - 1][at] += chances[index];
      rows[copies - 1][length] += chances[index] / copies;
    }
  });
  const bounds = new Float64Array((alphabet ? alphabet.size + 1 : PLAIN_CODES) * length);
  tables.forEach((rows, letter) => {
    const absent = entropyTerm(rows.reduce((rest, row) => rest - row[length], 1));
    for (let at = 0; at < length; at++) {
      let bits = absent;
      for (const row of rows) bits += entropyTerm(row[at]) + entropyTerm(row[length] - row[at]);
      bounds[letter * length + at] = bits;
    }
  });
  return bounds;
}

/** The guesses that might give more than `bits`, in their order. */
export function mightExceed(
  position: Position,
  bounds: Float64Array,
  guesses: WordIds,
  bits: number,
): WordIds {
  const { letters, length } = position.game.lexicon;
  const kept: number[] = [];
  for (let index = 0; index < guesses.length; index++) {
    const start = guesses[index] * length;
    let bound = 0;
    for (let at = 0; at < length; at++) bound += bounds[letters[start + at] * length + at];
    if (bound > bits) kept.push(guesses[index]);
  }
  return new Uint32Array(kept);
}
