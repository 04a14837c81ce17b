// The two quick ways to add up collisions, which is where most of the search's time goes.
// Each is compiled twice: with a `Weight` of u8 it only counts, since all weights are 1.

import { bonusOf } from './cost';
import { equal, greater, LANE, LANES, laneAt, laneMask, splat, subtract } from './lanes';
import { report, scan } from './scoreboard';
import { intAt, spend } from './state';

/** In pairs, a signed byte must hold a count of collisions, and 16 bits their weight. */
export const MOST_FOR_PAIRS = 128;
export const HEAVIEST_FOR_PAIRS = 0xffff;
/** In marks, no candidate may weigh more. */
export const HEAVIEST_FOR_MARKS = 2000;

/** For each of eight columns, one or two bytes for each pattern. All zero between uses. */
const seen = memory.data(8 * 512, 16);
const vectors = memory.data(MOST_FOR_PAIRS * 16, 16);
const weightVectors = memory.data(MOST_FOR_PAIRS * 16, 16);
const sums = memory.data(32, 16);

/** Adds a row's weight where it collides. Weights take 16 bits, so byte lanes need a high half too. */
function addLow(sum: v128, hits: v128, member: i32, isWeighted: bool): v128 {
  if (!isWeighted) return subtract(sum, hits);
  const wide = LANE === 1 ? i16x8.extend_low_i8x16_s(hits) : hits;
  return i16x8.add(sum, v128.and(wide, v128.load(weightVectors + member * 16)));
}

function addHigh(sum: v128, hits: v128, member: i32, isWeighted: bool): v128 {
  if (!isWeighted || LANE > 1) return sum;
  return i16x8.add(sum, v128.and(i16x8.extend_high_i8x16_s(hits), v128.load(weightVectors + member * 16)));
}

function lanesOver(low: v128, high: v128, limit: v128, isWeighted: bool): i32 {
  if (!isWeighted) return laneMask(greater(low, limit));
  const over = i16x8.gt_u(low, limit);
  return laneMask(LANE === 1 ? i8x16.narrow_i16x8_s(over, i16x8.gt_u(high, limit)) : over);
}

/**
 * Takes rows four at a time, and leaves a block as soon as all its columns have too many collisions.
 */
function compareRows<Weight>(from: i32, to: i32): void {
  const isWeighted = sizeof<Weight>() > 1;
  const node = scan.node;
  const size = node.size;
  const rows = scan.rows;
  const head = size & 3;
  const bonus = bonusOf(node, 0);
  let steps = 0;
  for (let block = from; block < to; block++) {
    const selected = intAt(scan.selection, block);
    if (selected === 0) continue;
    const most = min(scan.allowed + select(bonus, 0, block < scan.blocksWithCandidates), scan.mostCollisions);
    if (most < 0) break;
    const offset = <usize>block * 16;
    const limit = isWeighted ? i16x8.splat(<i16>most) : splat(most);
    let low = splat(0);
    let high = splat(0);
    if (head > 0) {
      const a = v128.load(<usize>load<i32>(rows) + offset);
      v128.store(vectors, a);
      if (head > 1) {
        const b = v128.load(<usize>load<i32>(rows, 4) + offset);
        v128.store(vectors, b, 16);
        const hitB = equal(a, b);
        low = inline.always(addLow(low, hitB, 1, isWeighted));
        high = inline.always(addHigh(high, hitB, 1, isWeighted));
        if (head > 2) {
          const c = v128.load(<usize>load<i32>(rows, 8) + offset);
          v128.store(vectors, c, 32);
          const hitC = v128.or(equal(a, c), equal(b, c));
          low = inline.always(addLow(low, hitC, 2, isWeighted));
          high = inline.always(addHigh(high, hitC, 2, isWeighted));
        }
      }
    }
    let member = head;
    let open = 0;
    do {
      if (member < size) {
        const next = rows + member * 4;
        const a = v128.load(<usize>load<i32>(next) + offset);
        const b = v128.load(<usize>load<i32>(next, 4) + offset);
        const c = v128.load(<usize>load<i32>(next, 8) + offset);
        const d = v128.load(<usize>load<i32>(next, 12) + offset);
        let hitA = splat(0);
        let hitB = equal(b, a);
        let hitC = v128.or(equal(c, a), equal(c, b));
        let hitD = v128.or(v128.or(equal(d, a), equal(d, b)), equal(d, c));
        const end = vectors + member * 16;
        for (let at = vectors; at < end; at += 16) {
          const earlier = v128.load(at);
          hitA = v128.or(hitA, equal(a, earlier));
          hitB = v128.or(hitB, equal(b, earlier));
          hitC = v128.or(hitC, equal(c, earlier));
          hitD = v128.or(hitD, equal(d, earlier));
        }
        v128.store(end, a);
        v128.store(end, b, 16);
        v128.store(end, c, 32);
        v128.store(end, d, 48);
        low = inline.always(addLow(low, hitA, member, isWeighted));
        low = inline.always(addLow(low, hitB, member + 1, isWeighted));
        low = inline.always(addLow(low, hitC, member + 2, isWeighted));
        low = inline.always(addLow(low, hitD, member + 3, isWeighted));
        high = inline.always(addHigh(high, hitA, member, isWeighted));
        high = inline.always(addHigh(high, hitB, member + 1, isWeighted));
        high = inline.always(addHigh(high, hitC, member + 2, isWeighted));
        high = inline.always(addHigh(high, hitD, member + 3, isWeighted));
        steps += member + (isWeighted ? 7 : 5);
        member += 4;
      }
      open = selected & ~inline.always(lanesOver(low, high, limit, isWeighted));
    } while (open !== 0 && member < size);
    if (open === 0) continue;
    v128.store(sums, low);
    v128.store(sums, high, 16);
    for (let lanes = open; lanes; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      const collisions = isWeighted ? <i32>load<u16>(sums + lane * max(LANE, 2)) : laneAt(sums + lane * LANE);
      report(block * LANES + lane, collisions);
      steps++;
    }
  }
  spend(<i64>steps * 13);
}

export function countByPairs(from: i32, to: i32): void {
  compareRows<u8>(from, to);
}

export function weighByPairs(from: i32, to: i32): void {
  for (let member = 0; member < scan.node.size; member++)
    v128.store(weightVectors + member * 16, i16x8.splat(<i16>intAt(scan.weights, member)));
  compareRows<u16>(from, to);
}

/** Adds up 256 bytes of marks as 16-bit lanes, and clears them. */
function takeMarks(marks: usize): v128 {
  let sum = i16x8.splat(0);
  for (let at = marks; at < marks + 256; at += 64) {
    const half = i16x8.add(v128.load(at), v128.load(at, 16));
    sum = i16x8.add(sum, i16x8.add(half, i16x8.add(v128.load(at, 32), v128.load(at, 48))));
    v128.store(at, i8x16.splat(0));
    v128.store(at, i8x16.splat(0), 16);
    v128.store(at, i8x16.splat(0), 32);
    v128.store(at, i8x16.splat(0), 48);
  }
  return sum;
}

function columnAt(columns: usize, count: i32, index: i32): usize {
  return intAt(columns, min(index, count - 1));
}

/**
 * Up to eight columns, in byte lanes. Marks are only stored, never loaded, so no candidate waits for the one before.
 * The lightest go first, so each pattern is left with the weight of its heaviest.
 */
function markEight<Weight>(columns: usize, count: i32): void {
  const isWeighted = sizeof<Weight>() > 1;
  const rows = scan.rows;
  const weights = scan.weights;
  const a = columnAt(columns, count, 0);
  const b = columnAt(columns, count, 1);
  const c = columnAt(columns, count, 2);
  const d = columnAt(columns, count, 3);
  const e = columnAt(columns, count, 4);
  const f = columnAt(columns, count, 5);
  const g = columnAt(columns, count, 6);
  const h = columnAt(columns, count, 7);
  for (let at = scan.node.size * 4 - 4; at >= 0; at -= 4) {
    const row = <usize>load<i32>(rows + at);
    const weight = <Weight>(isWeighted ? load<i32>(weights + at) : 1);
    store<Weight>(<usize>load<u8>(row + a) * sizeof<Weight>(), weight, seen + 0 * 256 * sizeof<Weight>());
    store<Weight>(<usize>load<u8>(row + b) * sizeof<Weight>(), weight, seen + 1 * 256 * sizeof<Weight>());
    store<Weight>(<usize>load<u8>(row + c) * sizeof<Weight>(), weight, seen + 2 * 256 * sizeof<Weight>());
    store<Weight>(<usize>load<u8>(row + d) * sizeof<Weight>(), weight, seen + 3 * 256 * sizeof<Weight>());
    store<Weight>(<usize>load<u8>(row + e) * sizeof<Weight>(), weight, seen + 4 * 256 * sizeof<Weight>());
    store<Weight>(<usize>load<u8>(row + f) * sizeof<Weight>(), weight, seen + 5 * 256 * sizeof<Weight>());
    store<Weight>(<usize>load<u8>(row + g) * sizeof<Weight>(), weight, seen + 6 * 256 * sizeof<Weight>());
    store<Weight>(<usize>load<u8>(row + h) * sizeof<Weight>(), weight, seen + 7 * 256 * sizeof<Weight>());
  }
  const total = scan.node.weight;
  const most = scan.allowed + bonusOf(scan.node, 0);
  for (let lane = 0; lane < 8; lane++) {
    const marks = seen + lane * 256 * sizeof<Weight>();
    // A 16-bit lane takes at most 31 of the 243 patterns, so weights up to 2,000 fit.
    const eight = isWeighted
      ? i16x8.add(inline.always(takeMarks(marks)), inline.always(takeMarks(marks + 256)))
      : i16x8.extadd_pairwise_i8x16_u(inline.always(takeMarks(marks)));
    const four = i32x4.extadd_pairwise_i16x8_u(eight);
    const two = i64x2.extract_lane(four, 0) + i64x2.extract_lane(four, 1);
    const collisions = total - <i32>two - <i32>(two >> 32);
    if (collisions <= most && lane < count) report(intAt(columns, lane), collisions);
  }
}

export function countByMarks(columns: usize, count: i32): void {
  markEight<u8>(columns, count);
}

export function weighByMarks(columns: usize, count: i32): void {
  markEight<u16>(columns, count);
}
