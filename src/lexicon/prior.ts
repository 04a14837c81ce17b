import { counted, listed } from '../support/text.js';
import { subtitleCount, subtitleCounts } from './built-in.js';
import type { WordIds } from './lexicon.js';

/**
 * Answers are picked for being known, not in proportion to use, so raw counts would make "about"
 * thousands of times likelier than "mulch". The fourth root keeps the order and tames the range.
 */
const smoothed = (count: number): number => Math.sqrt(Math.sqrt(count + 1));

export function subtitleWeights(words: readonly string[], length: number): Float64Array {
  return subtitleCounts(words, length).map(smoothed);
}

/** Of the commonest word's weight. Counts that are further apart could round to 0. */
const LEAST_SHARE = 1e-100;

/** A list's own counts stand as they are, but no word may become impossible. */
export function ownWeights(words: readonly string[], counts: ReadonlyMap<string, number>): Float64Array {
  let rarest = Number.POSITIVE_INFINITY;
  let commonest = 0;
  for (const count of counts.values()) {
    if (count > 0) rarest = Math.min(rarest, count);
    commonest = Math.max(commonest, count);
  }
  if (commonest === 0) return new Float64Array(words.length).fill(1);
  return Float64Array.from(words, (word) => {
    const count = counts.get(word) || rarest / 2;
    return Math.max(count / commonest, LEAST_SHARE);
  });
}

export function uncountedNote(answers: readonly string[], counts: ReadonlyMap<string, number>): string[] {
  const uncounted = answers.filter((word) => !counts.get(word));
  if (uncounted.length === 0) return [];
  const examples = listed(uncounted, 5);
  return [`Taken as half as likely as the rarest word, for want of a count: ${examples}.`];
}

export function borrowedCountsNote(answers: readonly string[], length: number): string {
  const known = answers.filter((word) => subtitleCount(word, length) > 0).length;
  const coverage = `They cover ${known} of its ${counted(answers.length, 'word')}.`;
  return `The answer list has no counts, so English word frequencies are used. ${coverage}`;
}

/** The most that the search kernel takes. It holds counts to 1,000 beside a missing one, which weighs a half. */
const MAX_WHOLE_WEIGHT = 2000;
const ROUNDING_ERROR = 1e-9;

function isPositiveWhole(value: number): boolean {
  const nearest = Math.round(value);
  return nearest > 0 && Math.abs(value - nearest) < ROUNDING_ERROR;
}

/** The least factor that makes every share a whole number, or else the largest allowed. */
function wholeScale(shares: readonly number[]): number {
  for (let scale = 1; scale < MAX_WHOLE_WEIGHT; scale++) {
    if (shares.every((share) => isPositiveWhole(share * scale))) return scale;
  }
  return MAX_WHOLE_WEIGHT;
}

/**
 * The weights of some words as the smallest whole numbers in the same proportion, by id. If those would be too
 * large, they are rounded to steps of the heaviest, and never to 0. Undefined where all come out equal.
 */
export function wholeWeights(weights: Float64Array, ids: WordIds): Uint16Array | undefined {
  const heaviest = ids.reduce((most, id) => Math.max(most, weights[id]), 0);
  const shares = Array.from(ids, (id) => weights[id] / heaviest);
  const scale = wholeScale(shares);
  if (scale === 1) return undefined;
  const whole = new Uint16Array(weights.length);
  for (const [at, id] of ids.entries()) {
    whole[id] = Math.max(Math.round(shares[at] * scale), 1);
  }
  return whole;
}
