import { counted, listed } from '../support/text.js';
import { subtitleCount } from './built-in.js';

/**
 * Answers are picked for being known, not in proportion to use, so raw counts would make "about"
 * thousands of times likelier than "mulch". The fourth root keeps the order and tames the range.
 */
const smoothed = (count: number): number => Math.sqrt(Math.sqrt(count + 1));

export function subtitleWeights(words: readonly string[], length: number): Float64Array {
  return Float64Array.from(words, (word) => smoothed(subtitleCount(word, length)));
}

/** A list's own counts stand as they are, but no word may become impossible. */
export function ownWeights(words: readonly string[], counts: ReadonlyMap<string, number>): Float64Array {
  let rarest = Number.POSITIVE_INFINITY;
  let commonest = 0;
  for (const count of counts.values()) {
    if (count > 0) rarest = Math.min(rarest, count);
    commonest = Math.max(commonest, count);
  }
  if (commonest === 0) return new Float64Array(words.length).fill(1);
  return Float64Array.from(words, (word) => Math.max((counts.get(word) || rarest / 2) / commonest, 1e-100));
}

export function uncountedNote(answers: readonly string[], counts: ReadonlyMap<string, number>): string[] {
  const uncounted = answers.filter((word) => !counts.get(word));
  if (uncounted.length === 0) return [];
  return [`Taken as half as likely as the rarest word, for want of a count: ${listed(uncounted, 5)}.`];
}

export function borrowedCountsNote(answers: readonly string[], length: number): string {
  const known = answers.filter((word) => subtitleCount(word, length) > 0).length;
  return `The answer list has no counts, so English word frequencies are used. They cover ${known} of its ${counted(answers.length, 'word')}.`;
}
