// The ranking kernel: the patterns of a guess on a set of candidates, and what their groups measure.
// The caller owns the memory and passes every buffer; see ../ranking-kernel.ts.

import { appendUnmarked, sortDescending } from './order';
import { digitsAt, loadCandidates, patternAt, scoreGuess, setPlaneBuffers } from './planes';

export { appendUnmarked, loadCandidates, setPlaneBuffers, sortDescending };

/** One u32 for each pattern, all zero between calls. */
let groupSizes: usize = 0;
/** One f64 for each pattern, all zero between calls. */
let groupWeights: usize = 0;
/** k·log2(k) as f64, for k up to the number of candidates. */
let entropyTerms: usize = 0;
/** Room for one u32 a candidate. */
let seenPatterns: usize = 0;

/** Five tiles and fewer have so few patterns that a sweep of all is cheaper than a second pass. */
const SWEPT_PATTERNS = 243;

export function heapBase(): usize {
  return __heap_base;
}

export function setGroupBuffers(sizes: usize, weights: usize, terms: usize, seen: usize): void {
  groupSizes = sizes;
  groupWeights = weights;
  entropyTerms = terms;
  seenPatterns = seen;
}

export function fillEntropyTerms(from: i32, to: i32): void {
  for (let k = from; k <= to; k++) store<f64>(entropyTerms + k * 8, <f64>k * Math.log2(<f64>k));
}

/** Writes the pattern code of the guess on each loaded candidate, as u32. */
export function patterns(guess: usize, count: i32, length: i32, out: usize): void {
  scoreGuess(guess);
  for (let at = 0; at < count; at++) store<u32>(out + at * 4, patternAt(at, length));
}

// What the groups of the last guess came to.
let entropySum: f64 = 0;
let remainingSum: f64 = 0;
let largestGroup: u32 = 0;

function addToGroup(code: usize): void {
  const group = groupSizes + code * 4;
  store<u32>(group, load<u32>(group) + 1);
}

function tallyBySweep(count: i32): void {
  const digits = digitsAt(0);
  let at = 0;
  for (; at + 4 <= count; at += 4) {
    inline.always(addToGroup(load<u8>(digits + at, 0)));
    inline.always(addToGroup(load<u8>(digits + at, 1)));
    inline.always(addToGroup(load<u8>(digits + at, 2)));
    inline.always(addToGroup(load<u8>(digits + at, 3)));
  }
  for (; at < count; at++) inline.always(addToGroup(load<u8>(digits + at)));
  const sizes = groupSizes;
  const terms = entropyTerms;
  let entropy: f64 = 0;
  let squares: u64 = 0;
  let largest: u32 = 0;
  for (let code = 0; code < SWEPT_PATTERNS; code++) {
    const size = load<u32>(sizes + code * 4);
    store<u32>(sizes + code * 4, 0);
    entropy += load<f64>(terms + size * 8);
    squares += <u64>size * size;
    largest = max(largest, size);
  }
  entropySum = entropy;
  remainingSum = <f64>squares;
  largestGroup = largest;
}

/** Counts the groups, and lists the pattern of each in `seenPatterns`. Returns how many there are. */
function listGroups(count: i32, length: i32): i32 {
  const sizes = groupSizes;
  const seen = seenPatterns;
  let groups = 0;
  for (let at = 0; at < count; at++) {
    const code = inline.always(patternAt(at, length));
    const size = load<u32>(sizes + code * 4);
    store<u32>(sizes + code * 4, size + 1);
    store<u32>(seen + groups * 4, code);
    groups += <i32>(size === 0);
  }
  return groups;
}

function tallyByList(count: i32, length: i32): void {
  const groups = listGroups(count, length);
  const sizes = groupSizes;
  const terms = entropyTerms;
  const seen = seenPatterns;
  let entropy: f64 = 0;
  let squares: u64 = 0;
  let largest: u32 = 0;
  for (let group = 0; group < groups; group++) {
    const code = load<u32>(seen + group * 4);
    const size = load<u32>(sizes + code * 4);
    store<u32>(sizes + code * 4, 0);
    entropy += load<f64>(terms + size * 8);
    squares += <u64>size * size;
    largest = max(largest, size);
  }
  entropySum = entropy;
  remainingSum = <f64>squares;
  largestGroup = largest;
}

function tallyWeighted(count: i32, length: i32, probabilities: usize): void {
  const groups = listGroups(count, length);
  for (let at = 0; at < count; at++) {
    const group = groupWeights + inline.always(patternAt(at, length)) * 8;
    store<f64>(group, load<f64>(group) + load<f64>(probabilities + at * 8));
  }
  entropySum = 0;
  remainingSum = 0;
  largestGroup = 0;
  for (let group = 0; group < groups; group++) {
    const code = load<u32>(seenPatterns + group * 4);
    const size = load<u32>(groupSizes + code * 4);
    const chance = load<f64>(groupWeights + code * 8);
    store<u32>(groupSizes + code * 4, 0);
    store<f64>(groupWeights + code * 8, 0);
    if (groups > 1) entropySum += chance * Math.log2(chance);
    remainingSum += chance * <f64>size;
    largestGroup = max(largestGroup, size);
  }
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
  const allInOne = load<f64>(entropyTerms + count * 8);
  for (let at = 0; at < guessCount; at++) {
    scoreGuess(letters + load<u32>(guesses + at * 4) * length * 2);
    if (probabilities) {
      tallyWeighted(count, length, probabilities);
      store<f64>(bits + at * 8, 0 - entropySum);
      store<f64>(remaining + at * 8, remainingSum);
    } else {
      if (length <= 5 && count > SWEPT_PATTERNS) tallyBySweep(count);
      else tallyByList(count, length);
      store<f64>(bits + at * 8, (allInOne - entropySum) / count);
      store<f64>(remaining + at * 8, remainingSum / count);
    }
    store<f64>(worst + at * 8, largestGroup);
  }
}
