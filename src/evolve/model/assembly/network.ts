// The network's arithmetic. Every count of floats is a multiple of 4.
// No instruction here rounds differently between processors, so a seed gives one model everywhere.

export { addTransposedProduct, multiply, setLeft, setPackingBuffers, transpose } from './products';

/** A word this far below the best score gets no chance at all, which keeps gradients sparse. */
const NEGLIGIBLE: f32 = -12;

export function heapBase(): usize {
  return __heap_base;
}

export function scale(values: usize, count: usize, factor: f32): void {
  const factors = f32x4.splat(factor);
  for (let at = values; at < values + count * 4; at += 16) v128.store(at, f32x4.mul(v128.load(at), factors));
}

/** Zeroes each value whose gate is not positive. With the values as their own gates, this is ReLU. */
export function gate(values: usize, gates: usize, count: usize): void {
  for (let at: usize = 0; at < count * 4; at += 16) {
    const isOpen = f32x4.gt(v128.load(gates + at), f32x4.splat(0));
    v128.store(values + at, v128.and(v128.load(values + at), isOpen));
  }
}

function largest(values: usize, count: usize): f32 {
  let most = v128.load(values);
  for (let at = values; at < values + count * 4; at += 16) most = f32x4.pmax(most, v128.load(at));
  const low = max(f32x4.extract_lane(most, 0), f32x4.extract_lane(most, 1));
  return max(low, max(f32x4.extract_lane(most, 2), f32x4.extract_lane(most, 3)));
}

/** The first place of the largest value. */
export function placeOfLargest(values: usize, count: usize): usize {
  const most = f32x4.splat(largest(values, count));
  for (let at: usize = 0; at < count; at += 4) {
    const lanes = i32x4.bitmask(f32x4.eq(v128.load(values + at * 4), most));
    if (lanes !== 0) return at + <usize>ctz(lanes);
  }
  return 0;
}

/** e^x = 2^n × e^rest, with a Taylor series for the small rest. */
function exponential(x: v128): v128 {
  const n = f32x4.nearest(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)));
  const rest = f32x4.sub(x, f32x4.mul(n, f32x4.splat(Mathf.LN2)));
  let series = f32x4.add(f32x4.splat(<f32>1 / 24), f32x4.mul(rest, f32x4.splat(<f32>1 / 120)));
  series = f32x4.add(f32x4.splat(<f32>1 / 6), f32x4.mul(rest, series));
  series = f32x4.add(f32x4.splat(0.5), f32x4.mul(rest, series));
  series = f32x4.add(f32x4.splat(1), f32x4.mul(rest, series));
  series = f32x4.add(f32x4.splat(1), f32x4.mul(rest, series));
  return i32x4.add(series, i32x4.shl(i32x4.trunc_sat_f32x4_s(n), 23));
}

export function softmax(scores: usize, chances: usize, count: usize): void {
  const most = f32x4.splat(largest(scores, count));
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < count * 4; at += 16) {
    const gap = f32x4.sub(v128.load(scores + at), most);
    let weights = f32x4.gt(gap, f32x4.splat(NEGLIGIBLE));
    if (v128.any_true(weights)) weights = v128.and(weights, exponential(gap));
    v128.store(chances + at, weights);
    sums = f32x4.add(sums, weights);
  }
  const low = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  scale(chances, count, 1 / (low + f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3)));
}

/** The place at which the chances add up to more than `point`, or the last with any chance. */
export function placeAtChance(chances: usize, count: usize, point: f32): usize {
  let place: usize = 0;
  let left = point;
  for (let four: usize = 0; four < count; four += 4) {
    let lanes = i32x4.bitmask(f32x4.gt(v128.load(chances + four * 4), f32x4.splat(0)));
    for (; lanes !== 0; lanes &= lanes - 1) {
      place = four + <usize>ctz(lanes);
      left -= load<f32>(chances + place * 4);
      if (left < 0) return place;
    }
  }
  return place;
}

function movingAverage(address: usize, value: v128, keep: f32): v128 {
  const kept = f32x4.mul(v128.load(address), f32x4.splat(keep));
  const average = f32x4.add(kept, f32x4.mul(value, f32x4.splat(1 - keep)));
  v128.store(address, average);
  return average;
}

/** One step of Adam, which also clears the gradient. `rate` includes the correction for bias. */
export function adamStep(
  weights: usize,
  gradient: usize,
  means: usize,
  squares: usize,
  count: usize,
  rate: f32,
  meanKeep: f32,
  squareKeep: f32,
): void {
  for (let at: usize = 0; at < count * 4; at += 16) {
    const slope = v128.load(gradient + at);
    const mean = movingAverage(means + at, slope, meanKeep);
    const square = movingAverage(squares + at, f32x4.mul(slope, slope), squareKeep);
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(0.003)));
    v128.store(weights + at, f32x4.sub(v128.load(weights + at), f32x4.mul(step, f32x4.splat(rate))));
    v128.store(gradient + at, f32x4.splat(0));
  }
}
