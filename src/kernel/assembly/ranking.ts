// The ranking kernel: the patterns of a guess on a set of candidates, and what their groups measure.
// The caller owns the memory and passes every buffer; see ../ranking-kernel.ts.

import { addUp, appendUnmarked, sortDescending } from './order';
import { loadCandidates, scoreGuess, setPlaneBuffers, writePatterns } from './planes';
import {
  entropySum,
  entropyTerm,
  largestGroup,
  prepareEntropy,
  remainingSum,
  setGroupBuffers,
  tallyByCandidates,
  tallyBySweep,
  tallyWeighted,
} from './tally';

// Exported only so that they are not inlined. V8 swaps in optimised code between calls, never during one.
export {
  addUp,
  appendUnmarked,
  loadCandidates,
  setGroupBuffers,
  setPlaneBuffers,
  sortDescending,
  tallyByCandidates,
  tallyBySweep,
  tallyWeighted,
};

/** With fewer candidates, a sweep of all patterns costs more than it saves. */
const SWEEP_FROM = 250;

export function heapBase(): usize {
  return __heap_base;
}

/** Writes the pattern code of the guess on each loaded candidate, as u32. */
export function patterns(guess: usize, out: usize): void {
  scoreGuess(guess);
  writePatterns(out);
}

/**
 * Measures guesses on the loaded candidates, into three f64 arrays.
 * `probabilities` is 0 when all candidates are equally likely.
 */
export function measure(
  letters: usize,
  guesses: usize,
  guessCount: i32,
  count: i32,
  length: i32,
  probabilities: usize,
  bits: usize,
  remaining: usize,
  worst: usize,
): void {
  prepareEntropy(count);
  const allInOne = probabilities ? 0 : entropyTerm(count);
  const scale: f64 = probabilities ? 1 : count;
  for (let at = 0; at < guessCount; at++) {
    scoreGuess(letters + load<u32>(guesses + at * 4) * length * 2);
    if (probabilities) tallyWeighted(count, probabilities);
    else if (length <= 5 && count >= SWEEP_FROM) tallyBySweep(count);
    else tallyByCandidates(count);
    // One group is exactly no information, whatever the rounding.
    store<f64>(bits + at * 8, largestGroup === count ? 0 : (allInOne - entropySum) / scale);
    store<f64>(remaining + at * 8, remainingSum / scale);
    store<f64>(worst + at * 8, largestGroup);
  }
}
