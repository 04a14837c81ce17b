import { counted, listed } from '../support/text.js';
import { subtitleCount, subtitleCounts } from './built-in.js';
import type { Lexicon, WordIds } from './lexicon.js';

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

/** The search is quickest up to this weight. The built-in priors are estimates, and need no finer steps. */
export const USUAL_STEPS = 2000;
/** What a few divisions may leave, as a part of the result. */
const FLOAT_ERROR = 2e-15;

/** The least factor that makes the value a whole number, by its continued fraction. Past `most` it gives up. */
function denominator(value: number, most: number): number {
  const isWhole = (product: number) => Math.abs(product - Math.round(product)) <= product * FLOAT_ERROR;
  let [before, factor, rest] = [0, 1, value % 1];
  while (factor <= most && !isWhole(value * factor)) {
    [before, factor, rest] = [factor, Math.floor(1 / rest) * factor + before, (1 / rest) % 1];
  }
  return factor;
}

export interface WholeWeights {
  /** By id. Absent where all words are equally likely. */
  weights?: Uint32Array;
  /** They are only near to the proportion of the user's counts, each by less than 1. */
  isRounded?: boolean;
}

/**
 * The weights of some words as the smallest whole numbers in the same proportion. If those would add up to more than
 * `mostTotal`, or be finer than a built-in prior needs, they are rounded, and never to 0.
 */
export function wholeWeights(
  { weights, hasOwnCounts }: Lexicon,
  ids: WordIds,
  mostTotal: number,
): WholeWeights {
  if (!weights) return {};
  const heaviest = ids.reduce((most, id) => Math.max(most, weights[id]), 0);
  const shares = Array.from(ids, (id) => weights[id] / heaviest);
  const most = hasOwnCounts
    ? (mostTotal - ids.length) / shares.reduce((sum, share) => sum + share, 0)
    : USUAL_STEPS;
  let scale = 1;
  for (const share of shares) if (scale <= most) scale *= denominator(share * scale, most / scale);
  if (scale === 1) return {};
  const whole = new Uint32Array(weights.length);
  for (const [at, id] of ids.entries()) {
    whole[id] = Math.max(Math.round(shares[at] * Math.min(scale, most)), 1);
  }
  return { weights: whole, isRounded: hasOwnCounts && scale > most };
}
