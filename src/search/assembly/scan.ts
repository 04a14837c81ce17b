// Finds the excess of every guess of a frame, which is where most of the search's time goes.
// The two quick ways are each compiled twice: with a `Weight` of u8 they only count, since all weights are 1.

import { bonusOf, mostCollisions } from './cost';
import { ALL_LANES, equal, greater, LANE, LANES, laneAt, laneMask, splat, subtract } from './lanes';
import { Node } from './node';
import { game, intAt, release, reserve, reserveZeroed, setInt, spend, stackTop } from './state';

/** Comparing rows in pairs is quadratic. Past this size, marking the patterns seen is cheaper. */
const MOST_FOR_PAIRS = 64 / LANE;
/** A signed byte must hold a count of collisions, and 16 bits their weight. */
const MOST_FOR_LANES = 128;
const HEAVIEST_FOR_LANES = 0xffff;

@unmanaged
class Scan {
  node!: Node;
  /** For each candidate, the i32 address of its row and its i32 weight. */
  rows: usize = 0;
  weights: usize = 0;
  mostCollisions: i32 = 0;
  /** The most excess that is still of interest. */
  allowed: i32 = 0;
  /** The first candidate whose column has not been passed. */
  nextMember: i32 = 0;
  /** Where the next guess is listed. 0 when only the best is wanted. */
  output: usize = 0;
  /** The column with the least excess, or -1. */
  leader: i32 = 0;
  leastExcess: i32 = 0;
  /** An i32 for each pattern: the stamp of the last column that had it. */
  stamps: usize = 0;
  stamp: i32 = 0;
}
export const scan = changetype<Scan>(memory.data(offsetof<Scan>(), 16));

/** For each lane of a block, one or two bytes for each pattern. All zero between uses. */
const seen = memory.data(16 * 512, 16);
const vectors = memory.data(MOST_FOR_LANES * 16, 16);
const weightVectors = memory.data(MOST_FOR_LANES * 16, 16);
const sums = memory.data(32, 16);

export function reserveStamps(): void {
  scan.stamps = reserveZeroed((game.winningPattern + 1) * 4);
}

/** The first of `count` stamps that no pattern has. */
function takeStamps(count: i32): i32 {
  if (scan.stamp > i32.MAX_VALUE - count) {
    memory.fill(scan.stamps, 0, (game.winningPattern + 1) * 4);
    scan.stamp = 0;
  }
  scan.stamp += count;
  return scan.stamp - count + 1;
}

export function largestGroup(node: Node, column: i32): i32 {
  // A pattern's stamp counts up from here with each candidate that gets it.
  const first = takeStamps(node.size);
  let largest = first;
  for (let member = 0; member < node.size; member++) {
    const pattern = laneAt(node.rowAt(member) + column * LANE);
    const stamp = max(intAt(scan.stamps, pattern) + 1, first);
    setInt(scan.stamps, pattern, stamp);
    largest = max(largest, stamp);
  }
  spend(node.size * 14);
  return largest - first + 1;
}

function collisionsIn(column: i32): i32 {
  const stamp = takeStamps(1);
  const stamps = scan.stamps;
  const rows = scan.rows;
  const weights = scan.weights;
  let collisions = 0;
  for (let member = 0, size = scan.node.size; member < size; member++) {
    const pattern = laneAt(<usize>intAt(rows, member) + column * LANE);
    collisions += intAt(weights, member) & -(<i32>(intAt(stamps, pattern) === stamp));
    setInt(stamps, pattern, stamp);
  }
  return collisions;
}

/** Columns are reported in rising order. */
function report(column: i32, collisions: i32): void {
  if (collisions > scan.mostCollisions) return;
  const node = scan.node;
  let member = scan.nextMember;
  while (member < node.size && intAt(node.members, member) < column) member++;
  scan.nextMember = member;
  const isCandidate = member < node.size && intAt(node.members, member) === column;
  const excess = isCandidate ? collisions - bonusOf(node, member) : collisions;
  if (excess > scan.allowed) return;
  if (scan.output) {
    store<i32>(scan.output, column);
    store<i32>(scan.output, excess * 2 + <i32>!isCandidate, 4);
    scan.output += 8;
  } else {
    assert(collisions === collisionsIn(column));
    scan.leader = column;
    scan.leastExcess = excess;
    scan.allowed = excess - 1;
  }
}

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
function compareRows<Weight>(): void {
  const isWeighted = sizeof<Weight>() > 1;
  const node = scan.node;
  const size = node.size;
  const rows = scan.rows;
  const head = size & 3;
  const lastWithCandidates = <i32>(<u32>intAt(node.members, size - 1) / LANES);
  const bonus = bonusOf(node, 0);
  let steps = 0;
  for (let block = 0, blocks = node.frame.blocks; block < blocks; block++) {
    const most = min(scan.allowed + select(bonus, 0, block <= lastWithCandidates), scan.mostCollisions);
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
    let beaten = 0;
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
      beaten = inline.always(lanesOver(low, high, limit, isWeighted));
    } while (beaten !== ALL_LANES && member < size);
    if (beaten === ALL_LANES) continue;
    v128.store(sums, low);
    v128.store(sums, high, 16);
    for (let lanes = ~beaten & ALL_LANES; lanes; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      const collisions = isWeighted ? <i32>load<u16>(sums + lane * max(LANE, 2)) : laneAt(sums + lane * LANE);
      report(block * LANES + lane, collisions);
      steps++;
    }
  }
  spend(<i64>steps * 13);
}

export function countByPairs(): void {
  compareRows<u8>();
}

export function weighByPairs(): void {
  for (let member = 0; member < scan.node.size; member++)
    v128.store(weightVectors + member * 16, i16x8.splat(<i16>intAt(scan.weights, member)));
  compareRows<u16>();
}

function markFour(patterns: u32, lane: i32, weight: i32, isWeighted: bool): void {
  if (isWeighted) {
    const marks = seen + lane * 512;
    store<u16>(marks + (patterns & 0xff) * 2, weight, 0);
    store<u16>(marks + ((patterns >> 8) & 0xff) * 2, weight, 512);
    store<u16>(marks + ((patterns >> 16) & 0xff) * 2, weight, 1024);
    store<u16>(marks + (patterns >> 24) * 2, weight, 1536);
  } else {
    const marks = seen + lane * 256;
    store<u8>(marks + (patterns & 0xff), 1, 0);
    store<u8>(marks + ((patterns >> 8) & 0xff), 1, 256);
    store<u8>(marks + ((patterns >> 16) & 0xff), 1, 512);
    store<u8>(marks + (patterns >> 24), 1, 768);
  }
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

/**
 * For byte lanes. Marks are only stored, never loaded, so no candidate waits for the one before.
 * The lightest go first, so each pattern is left with the weight of its heaviest.
 */
function markBlock<Weight>(block: i32): void {
  const isWeighted = sizeof<Weight>() > 1;
  const rows = scan.rows;
  const weights = scan.weights;
  for (let member = scan.node.size - 1; member >= 0; member--) {
    const row = <usize>intAt(rows, member) + block * 16;
    const weight = isWeighted ? intAt(weights, member) : 1;
    const a = load<u32>(row);
    const b = load<u32>(row, 4);
    const c = load<u32>(row, 8);
    const d = load<u32>(row, 12);
    inline.always(markFour(a, 0, weight, isWeighted));
    inline.always(markFour(b, 4, weight, isWeighted));
    inline.always(markFour(c, 8, weight, isWeighted));
    inline.always(markFour(d, 12, weight, isWeighted));
  }
  const total = scan.node.weight;
  const most = scan.allowed + bonusOf(scan.node, 0);
  for (let lane = 0; lane < 16; lane++) {
    // A 16-bit lane takes at most 31 of the 243 patterns, so weights up to 2,000 fit.
    const eight = isWeighted
      ? i16x8.add(
          inline.always(takeMarks(seen + lane * 512)),
          inline.always(takeMarks(seen + lane * 512 + 256)),
        )
      : i16x8.extadd_pairwise_i8x16_u(inline.always(takeMarks(seen + lane * 256)));
    const four = i32x4.extadd_pairwise_i16x8_u(eight);
    const two = i64x2.extract_lane(four, 0) + i64x2.extract_lane(four, 1);
    const collisions = total - <i32>two - <i32>(two >> 32);
    if (collisions <= most) report(block * 16 + lane, collisions);
  }
}

export function countByMarks(block: i32): void {
  markBlock<u8>(block);
}

export function weighByMarks(block: i32): void {
  markBlock<u16>(block);
}

function begin(node: Node, allowed: i32, output: usize): void {
  assert(node.size >= 2 && node.rows >= 2);
  const rows = reserve(node.size * 8);
  const weights = rows + node.size * 4;
  for (let member = 0; member < node.size; member++) {
    assert(
      node.weightAt(member) >= 1 && (member === 0 || node.weightAt(member) <= node.weightAt(member - 1)),
    );
    setInt(rows, member, <i32>node.rowAt(member));
    setInt(weights, member, node.weightAt(member));
  }
  scan.node = node;
  scan.rows = rows;
  scan.weights = weights;
  // This also rules out the zero lanes past the last column, which leave one group.
  scan.mostCollisions = mostCollisions(node);
  scan.allowed = min(allowed, scan.mostCollisions);
  scan.nextMember = 0;
  scan.output = output;
  scan.leader = -1;
}

/** A scan that allows few collisions leaves its blocks so early that pairs win on more rows. */
function suitsPairs(node: Node): bool {
  if (node.size > MOST_FOR_LANES || node.weight > HEAVIEST_FOR_LANES) return false;
  return node.size <= MOST_FOR_PAIRS || scan.allowed < (node.weight / node.size) * (MOST_FOR_PAIRS / 2);
}

function scanFrame(node: Node, allowed: i32, output: usize): void {
  const mark = stackTop;
  const frame = node.frame;
  begin(node, allowed, output);
  if (suitsPairs(node)) {
    if (game.isWeighted) weighByPairs();
    else countByPairs();
  } else if (LANE === 1) {
    for (let block = 0; block < frame.blocks; block++) {
      if (game.isWeighted) weighByMarks(block);
      else countByMarks(block);
    }
    spend(<i64>frame.columns * (node.size * 4 + (game.isWeighted ? 140 : 80)));
  } else {
    for (let column = 0; column < frame.columns; column++) report(column, collisionsIn(column));
    spend(<i64>frame.columns * node.size * 14);
  }
  release(mark);
}

/** Whether any useful guess has at most this excess. `scan.leader` is then the first with the least. */
export function findBestGuess(node: Node, allowed: i32): bool {
  scanFrame(node, allowed, 0);
  return scan.leader >= 0;
}

/** As `findBestGuess`, among the node's own candidates. */
export function findBestCandidate(node: Node, allowed: i32): bool {
  const mark = stackTop;
  begin(node, allowed, 0);
  for (let member = 0; member < node.size && -bonusOf(node, member) <= scan.allowed; member++) {
    const column = intAt(node.members, member);
    report(column, collisionsIn(column));
    spend(node.size * 14);
  }
  release(mark);
  return scan.leader >= 0;
}

/**
 * Lists each useful guess with at most this excess, and returns how many there are. An entry is two i32:
 * the column, and a key of twice the excess, plus one unless it is a candidate.
 */
export function listGuesses(node: Node, allowed: i32, list: usize): i32 {
  scanFrame(node, allowed, list);
  return <i32>((scan.output - list) / 8);
}
