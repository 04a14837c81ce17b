// Counts the groups of the guess that was last scored, and sums what they measure.

import { digitsAt, writePatterns } from './planes';

/** For each pattern, its group's size as u16, so that long words' tables stay in the cache. Zero between calls. */
let groupSizes: usize = 0;
/** For each pattern, two f64: its group's chance and size. All zero between calls. */
let groupWeights: usize = 0;
/** For each k, three i64: what k·log2(k) gains on the way to k + 1, k, and k·log2(k). */
let entropySteps: usize = 0;
/** Room for one u32 a candidate. */
let codes: usize = 0;
let patternCount = 0;
let knownSteps = 0;
const STEP_BYTES = 32;

/** Whole numbers add up alike in any order, so equal splits get equal bits. 200,000 words fit 62 bits. */
const FIXED_ONE: f64 = 1099511627776;

/** The sum of k·log2(k) over the groups' sizes, or of p·log2(p) over their chances. */
export let entropySum: f64 = 0;
export let remainingSum: f64 = 0;
export let largestGroup = 0;

export function setGroupBuffers(
  sizes: usize,
  weights: usize,
  steps: usize,
  patterns: usize,
  length: i32,
): void {
  groupSizes = sizes;
  groupWeights = weights;
  entropySteps = steps;
  codes = patterns;
  patternCount = 3 ** length;
}

export function entropyTerm(size: i32): f64 {
  return size > 0 ? <f64>size * Math.log2(<f64>size) : 0;
}

function termAt(size: i32): i64 {
  return load<i64>(entropySteps + size * STEP_BYTES, 16);
}

export function prepareEntropy(count: i32): void {
  for (; knownSteps <= count; knownSteps++) {
    const next = <i64>nearest(entropyTerm(knownSteps + 1) * FIXED_ONE);
    store<i64>(entropySteps + knownSteps * STEP_BYTES, next - termAt(knownSteps));
    store<i64>(entropySteps + knownSteps * STEP_BYTES, knownSteps, 8);
    store<i64>(entropySteps + (knownSteps + 1) * STEP_BYTES, next, 16);
  }
}

/** Four tables of u32 for byte patterns. Neighbours often share a pattern, and one table would make them queue. */
const sweepTables = memory.data(4 * 1024, 16);
const SWEPT_BYTES = 244 * 4;

function increment(size: usize): void {
  store<u32>(size, load<u32>(size) + 1);
}

function countFour(bytes: u32): void {
  increment(sweepTables + (bytes & 0xff) * 4);
  increment(sweepTables + 1024 + ((bytes >> 8) & 0xff) * 4);
  increment(sweepTables + 2048 + ((bytes >> 16) & 0xff) * 4);
  increment(sweepTables + 3072 + (bytes >> 24) * 4);
}

function takeVector(address: usize): v128 {
  const value = v128.load(address);
  v128.store(address, i32x4.splat(0));
  return value;
}

/** For five tiles and fewer, and many candidates: count first, then sweep the few patterns. */
export function tallyBySweep(count: i32): void {
  let at = digitsAt(0);
  const end = at + count;
  for (; at + 8 <= end; at += 8) {
    const first = load<u32>(at);
    const second = load<u32>(at, 4);
    inline.always(countFour(first));
    inline.always(countFour(second));
  }
  for (; at < end; at++) increment(sweepTables + <usize>load<u8>(at) * 4);

  let entropy: i64 = 0;
  let squares = i64x2.splat(0);
  let largest = i32x4.splat(0);
  for (let four = sweepTables; four < sweepTables + SWEPT_BYTES; four += 16) {
    const half = i32x4.add(takeVector(four), takeVector(four + 1024));
    const sizes = i32x4.add(half, i32x4.add(takeVector(four + 2048), takeVector(four + 3072)));
    entropy += termAt(i32x4.extract_lane(sizes, 0)) + termAt(i32x4.extract_lane(sizes, 1));
    entropy += termAt(i32x4.extract_lane(sizes, 2)) + termAt(i32x4.extract_lane(sizes, 3));
    squares = i64x2.add(squares, i64x2.extmul_low_i32x4_u(sizes, sizes));
    squares = i64x2.add(squares, i64x2.extmul_high_i32x4_u(sizes, sizes));
    largest = i32x4.max_u(largest, sizes);
  }
  entropySum = <f64>entropy / FIXED_ONE;
  remainingSum = <f64>(i64x2.extract_lane(squares, 0) + i64x2.extract_lane(squares, 1));
  largestGroup = max(
    max(i32x4.extract_lane(largest, 0), i32x4.extract_lane(largest, 1)),
    max(i32x4.extract_lane(largest, 2), i32x4.extract_lane(largest, 3)),
  );
}

/** Adds a member to a group, and returns how many it had. */
function join(size: usize): u32 {
  const earlier = <u32>load<u16>(size);
  store<u16>(size, earlier + 1);
  return earlier;
}

/** Each candidate adds what its group gains by it. For at most 65,535 candidates. */
export function tallyByCandidates(count: i32): void {
  writePatterns(codes);
  const sizes = groupSizes;
  const steps = entropySteps;
  const end = codes + count * 4;
  // Codes that no pattern has fill the last vector. Each is a group of one, which adds nothing.
  v128.store(end, i32x4.add(i32x4.splat(patternCount), i32x4(0, 1, 2, 3)));
  let sums = i64x2.splat(0);
  let largest = i32x4.splat(0);
  for (let at = codes; at < end; at += 16) {
    const a = v128.load(steps + join(sizes + load<u32>(at) * 2) * STEP_BYTES);
    const b = v128.load(steps + join(sizes + load<u32>(at, 4) * 2) * STEP_BYTES);
    const c = v128.load(steps + join(sizes + load<u32>(at, 8) * 2) * STEP_BYTES);
    const d = v128.load(steps + join(sizes + load<u32>(at, 12) * 2) * STEP_BYTES);
    sums = i64x2.add(sums, i64x2.add(i64x2.add(a, b), i64x2.add(c, d)));
    largest = i32x4.max_u(largest, i32x4.max_u(i32x4.max_u(a, b), i32x4.max_u(c, d)));
  }
  for (let at = codes; at < end; at += 16) {
    const first = load<u64>(at);
    const second = load<u64>(at, 8);
    store<u16>(sizes + <u32>first * 2, 0);
    store<u16>(sizes + <u32>(first >> 32) * 2, 0);
    store<u16>(sizes + <u32>second * 2, 0);
    store<u16>(sizes + <u32>(second >> 32) * 2, 0);
  }
  entropySum = <f64>i64x2.extract_lane(sums, 0) / FIXED_ONE;
  remainingSum = 2 * <f64>i64x2.extract_lane(sums, 1) + count;
  largestGroup = i32x4.extract_lane(largest, 2) + 1;
}

/** Groups are summed in the order of their first members, so equal splits get equal bits. */
export function tallyWeighted(count: i32, probabilities: usize): void {
  writePatterns(codes);
  const groups = groupWeights;
  const end = codes + count * 4;
  // The groups that have members are listed over the codes already read.
  let listEnd = codes;
  for (let at = codes, chance = probabilities; at < end; at += 4, chance += 8) {
    const group = groups + load<u32>(at) * 16;
    const sums = v128.load(group);
    store<u32>(listEnd, group);
    // Lane 3 is the high half of the group's size, so it is 0 only for a first member.
    listEnd += 4 * <usize>(i32x4.extract_lane(sums, 3) === 0);
    v128.store(group, f64x2.add(sums, v128.load64_lane(chance, f64x2.splat(1), 0)));
  }
  entropySum = 0;
  remainingSum = 0;
  largestGroup = 0;
  for (let at = codes; at < listEnd; at += 4) {
    const group = takeVector(load<u32>(at));
    const chance = f64x2.extract_lane(group, 0);
    const size = f64x2.extract_lane(group, 1);
    entropySum += chance * Math.log2(chance);
    remainingSum += chance * size;
    largestGroup = max(largestGroup, <i32>size);
  }
}
