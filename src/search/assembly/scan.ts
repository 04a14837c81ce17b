// Counts groups for every guess of a frame, which is where most of the search's time goes.
// A collision is a candidate that gets the same pattern as an earlier one, so groups = size - collisions.

import { ALL_LANES, equal, greater, LANE, LANES, laneAt, laneMask, splat, subtract } from './lanes';
import { Node } from './node';
import { intAt, release, reserve, reserveZeroed, setInt, spend, stackTop, winningPattern } from './state';

/** Comparing rows in pairs is quadratic. Past this size, marking the patterns seen is cheaper. */
const MOST_FOR_PAIRS = LANE === 1 ? 64 : 64 / LANE;

/** A scan that allows fewer collisions than this leaves its blocks so early that pairs win on more rows. */
const FEW_COLLISIONS = MOST_FOR_PAIRS / 2;
/** A signed byte must hold the collisions. */
const MOST_FOR_LANES = 128;

/** An i32 for each pattern: the stamp of the last column that had it. */
let stamps: usize = 0;
let stamp = 0;
/** For each lane of a block, a byte for each pattern. All zero between uses. */
const seen = memory.data(16 * 256, 16);
const vectors = memory.data(MOST_FOR_LANES * 16, 16);
const counts = memory.data(16 * 4, 16);

export function reserveStamps(): void {
  stamps = reserveZeroed((winningPattern + 1) * 4);
}

// The scan in progress.
let rowAddresses: usize = 0;
let allowed = 0;
/** Pairs of i32, column and collisions. 0 when only the fewest collisions are wanted. */
let output: usize = 0;

function report(column: i32, collisions: i32): void {
  if (collisions > allowed) return;
  if (output) {
    store<i32>(output, column);
    store<i32>(output, collisions, 4);
    output += 8;
  } else {
    allowed = collisions - 1;
  }
}

function collisionsInColumn(addresses: usize, size: i32, column: i32): i32 {
  if (++stamp === i32.MAX_VALUE) {
    memory.fill(stamps, 0, (winningPattern + 1) * 4);
    stamp = 1;
  }
  const current = stamp;
  let collisions = 0;
  for (let member = 0; member < size; member++) {
    const pattern = laneAt(<usize>intAt(addresses, member) + column * LANE);
    collisions += <i32>(intAt(stamps, pattern) === current);
    setInt(stamps, pattern, current);
  }
  return collisions;
}

/** Takes rows four at a time, and leaves a block as soon as all its columns have too many collisions. */
function scanByPairs(size: i32, blocks: i32): void {
  const addresses = rowAddresses;
  const head = size & 3;
  let steps = 0;
  for (let block = 0; block < blocks && allowed >= 0; block++) {
    const offset = <usize>block * 16;
    const limit = splat(allowed);
    let collisions = splat(0);
    if (head > 0) {
      const a = v128.load(<usize>load<i32>(addresses) + offset);
      v128.store(vectors, a);
      if (head > 1) {
        const b = v128.load(<usize>load<i32>(addresses, 4) + offset);
        v128.store(vectors, b, 16);
        collisions = subtract(collisions, equal(a, b));
        if (head > 2) {
          const c = v128.load(<usize>load<i32>(addresses, 8) + offset);
          v128.store(vectors, c, 32);
          collisions = subtract(collisions, v128.or(equal(a, c), equal(b, c)));
        }
      }
    }
    let member = head;
    let beaten = 0;
    do {
      if (member === size) {
        beaten = laneMask(greater(collisions, limit));
        break;
      }
      const next = addresses + member * 4;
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
      collisions = subtract(subtract(subtract(subtract(collisions, hitA), hitB), hitC), hitD);
      beaten = laneMask(greater(collisions, limit));
      steps += member + 5;
      member += 4;
    } while (beaten !== ALL_LANES);
    if (beaten === ALL_LANES) continue;
    v128.store(counts, collisions);
    for (let lanes = ~beaten & ALL_LANES; lanes; lanes &= lanes - 1) {
      inline.always(report(block * LANES + ctz(lanes), laneAt(counts + ctz(lanes) * LANE)));
      steps++;
    }
  }
  spend(<i64>steps * 13);
}

function markFour(patterns: u32, marks: usize): void {
  store<u8>(marks + (patterns & 0xff), 1, 0);
  store<u8>(marks + ((patterns >> 8) & 0xff), 1, 256);
  store<u8>(marks + ((patterns >> 16) & 0xff), 1, 512);
  store<u8>(marks + (patterns >> 24), 1, 768);
}

function takeFour(marks: usize): v128 {
  const sum = i8x16.add(
    i8x16.add(v128.load(marks), v128.load(marks, 16)),
    i8x16.add(v128.load(marks, 32), v128.load(marks, 48)),
  );
  v128.store(marks, i8x16.splat(0));
  v128.store(marks, i8x16.splat(0), 16);
  v128.store(marks, i8x16.splat(0), 32);
  v128.store(marks, i8x16.splat(0), 48);
  return sum;
}

/** For byte lanes. Marks are only stored, never loaded, so no candidate waits for the one before. */
export function scanBlockByMarks(size: i32, block: i32): void {
  for (let at = rowAddresses, end = at + size * 4; at < end; at += 4) {
    const row = <usize>load<i32>(at) + block * 16;
    const a = load<u32>(row);
    const b = load<u32>(row, 4);
    const c = load<u32>(row, 8);
    const d = load<u32>(row, 12);
    inline.always(markFour(a, seen));
    inline.always(markFour(b, seen + 1024));
    inline.always(markFour(c, seen + 2048));
    inline.always(markFour(d, seen + 3072));
  }
  for (let lane = 0; lane < 16; lane++) {
    const marks = seen + lane * 256;
    const low = i8x16.add(inline.always(takeFour(marks)), inline.always(takeFour(marks + 64)));
    const high = i8x16.add(inline.always(takeFour(marks + 128)), inline.always(takeFour(marks + 192)));
    const sums = i8x16.add(low, high);
    // A multiplication adds up the bytes. There are at most 243 marks, so the sum fits one.
    const halves = <u64>(i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1));
    const groups = <i32>((halves * (((<u64>0x01010101) << 32) | 0x01010101)) >> 56);
    inline.always(report(block * 16 + lane, size - groups));
  }
}

function loadRowAddresses(node: Node): void {
  rowAddresses = reserve(node.size * 4);
  for (let member = 0; member < node.size; member++) setInt(rowAddresses, member, <i32>node.rowAt(member));
}

function scan(node: Node, mostCollisions: i32, list: usize): void {
  const mark = stackTop;
  const frame = node.frame;
  loadRowAddresses(node);
  // A guess that leaves one group gains nothing. This also rules out the zero lanes past the last column.
  allowed = min(mostCollisions, node.size - 2);
  output = list;
  if (node.size <= (allowed < FEW_COLLISIONS ? MOST_FOR_LANES : MOST_FOR_PAIRS)) {
    scanByPairs(node.size, frame.blocks);
  } else if (LANE === 1) {
    for (let block = 0; block < frame.blocks; block++) scanBlockByMarks(node.size, block);
    spend(<i64>frame.columns * (node.size * 4 + 80));
  } else {
    for (let column = 0; column < frame.columns; column++)
      report(column, collisionsInColumn(rowAddresses, node.size, column));
    spend(<i64>frame.columns * node.size * 14);
  }
  release(mark);
}

/** The fewest collisions of any guess, or `ceiling` if none has fewer. */
export function fewestCollisions(node: Node, ceiling: i32): i32 {
  scan(node, ceiling - 1, 0);
  return allowed + 1;
}

/** Writes a pair of i32, column and collisions, for each guess with at most so many. Returns how many. */
export function listColumns(node: Node, mostCollisions: i32, list: usize): i32 {
  scan(node, mostCollisions, list);
  return <i32>((output - list) / 8);
}

/** The fewest collisions of any of the node's own candidates. */
export function fewestCandidateCollisions(node: Node): i32 {
  const mark = stackTop;
  loadRowAddresses(node);
  const size = node.size;
  let fewest = size;
  for (let member = 0; member < size && fewest > 0; member++) {
    fewest = min(fewest, collisionsInColumn(rowAddresses, size, intAt(node.members, member)));
    spend(size * 14);
  }
  release(mark);
  return fewest;
}
