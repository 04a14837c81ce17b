// Rules out most guesses by their letters alone, before a scan reads any pattern.
//
// A guess that makes k groups tells some k candidates apart, which takes k log k bits. Its pattern tells at most
// the sum of what its tiles tell, and a tile tells most if those k spread over its colours as evenly as they can.
// That sum is the guess's promise.

import { FIRST_KINDS, KINDS, kindOf } from './frame';
import { equal, LANE, LANES, laneAt, laneMask, splat } from './lanes';
import { Node } from './node';
import { game, intAt, reserve, reserveZeroed, setInt, spend } from './state';

/** Promises are scaled to bytes, so that this stands for k log k. */
export const ENOUGH = 230;

@unmanaged
class Sieve {
  /** How many candidates it looks at, and the least weight among them. */
  size: i32 = 0;
  lightest: i32 = 0;
  /** A lane for each column. */
  promises: usize = 0;
  /** For each letter, i32 counts: its first copies, its others, and those in each place. */
  counts: usize = 0;
  /** The letters whose counts are not zero. */
  letters: usize = 0;
  letterCount: i32 = 0;
}
export const sieve = changetype<Sieve>(memory.data(offsetof<Sieve>(), 16));

const COUNTS_BYTES = 64;
const PLACES = 2;

/** For each position, a byte for each kind of tile: the most that it tells. */
const tiles = memory.data(12 * KINDS, 16);

/** The sieve asks for no more groups than this. */
const MOST_GROUPS = 255;
const bitsByCount = memory.data((MOST_GROUPS + 1) * 4, 4);

export function reserveSieve(letterCodes: i32): void {
  sieve.counts = reserveZeroed(letterCodes * COUNTS_BYTES);
  sieve.letters = reserve(letterCodes * 4 + 4);
  for (let count = 2; count <= MOST_GROUPS; count++)
    store<f32>(bitsByCount + count * 4, <f32>count * Mathf.log2(<f32>count));
}

/** What it takes to tell so many candidates apart. */
function bitsFor(count: i32): f32 {
  return load<f32>(bitsByCount + count * 4);
}

/** The most that a question tells of `asked` candidates, of which at most `few` give one of its two answers. */
function bitsOfTwo(asked: i32, few: i32): f32 {
  const fewer = min(few, asked >> 1);
  return bitsFor(asked) - bitsFor(fewer) - bitsFor(asked - fewer);
}

/** As `bitsOfTwo`, given how many candidates there are for each of three answers. */
function bitsOfThree(asked: i32, a: i32, b: i32, c: i32): f32 {
  const least = min(a, min(b, c));
  const fewest = min(least, asked / 3);
  const middle = a + b + c - least - max(a, max(b, c));
  const rest = asked - fewest;
  return bitsFor(asked) - bitsFor(fewest) - bitsFor(rest) + inline.always(bitsOfTwo(rest, middle));
}

/** Light candidates are left out, since many of them may collide at little cost. */
export function countLetters(node: Node): void {
  for (let at = 0; at < sieve.letterCount; at++) {
    const counts = sieve.counts + intAt(sieve.letters, at) * COUNTS_BYTES;
    for (let byte = 0; byte < COUNTS_BYTES; byte += 16) v128.store(counts + byte, splat(0));
  }
  let size = node.size;
  while (<i64>node.weightAt(size - 1) * node.size < node.weight) size--;
  const frame = node.frame;
  const members = node.members;
  const table = sieve.counts;
  const letters = sieve.letters;
  let met = 0;
  for (let position = 0; position < game.wordLength; position++) {
    const plane = frame.planes + position * frame.stride;
    const kinds = plane + game.wordLength * frame.stride;
    for (let member = 0; member < size; member++) {
      const lane = intAt(members, member) * LANE;
      const letter = laneAt(plane + lane);
      const counts = table + letter * COUNTS_BYTES;
      const isRepeat = <i32>(<i32>load<u8>(kinds + lane) >= FIRST_KINDS);
      setInt(letters, met, letter);
      met += <i32>(intAt(counts, 0) === 0);
      setInt(counts, isRepeat, intAt(counts, isRepeat) + 1);
      setInt(counts, PLACES + position, intAt(counts, PLACES + position) + 1);
    }
  }
  sieve.size = size;
  sieve.lightest = node.weightAt(size - 1);
  sieve.letterCount = met;
  spend(size * game.wordLength * 20);
}

/** How many groups a guess must make of the candidates counted, to have at most this weight of collisions. */
export function groupsFor(collisions: i32): i32 {
  return max(1, min(sieve.size - max(collisions, 0) / sieve.lightest, MOST_GROUPS));
}

function raiseTile(tile: usize, promise: f32): void {
  store<u8>(tile, max(<i32>load<u8>(tile), min(<i32>promise + <i32>(promise > 0), 255)));
}

function weighTiles(groups: i32): void {
  const length = game.wordLength;
  const scale = <f32>ENOUGH / bitsFor(groups);
  for (let at = 0; at < length * KINDS; at += 16) v128.store(tiles + at, splat(0));
  for (let at = 0; at < sieve.letterCount; at++) {
    const letter = intAt(sieve.letters, at);
    const counts = sieve.counts + letter * COUNTS_BYTES;
    const having = intAt(counts, 0);
    // A repeated letter asks only those that have it: for one more copy, and for its place.
    const asked = min(having, groups);
    const lacking = sieve.size - having;
    const further = bitsOfTwo(asked, intAt(counts, 1));
    const firstTile = tiles + kindOf(letter, false);
    const repeatTile = tiles + kindOf(letter, true);
    for (let position = 0; position < length; position++) {
      const greens = intAt(counts, PLACES + position);
      const first = inline.always(bitsOfThree(groups, greens, having - greens, lacking));
      const repeat = further + inline.always(bitsOfTwo(asked, min(greens, having - greens)));
      inline.always(raiseTile(firstTile + position * KINDS, first * scale));
      inline.always(raiseTile(repeatTile + position * KINDS, repeat * scale));
    }
  }
  spend(sieve.letterCount * length * 70);
}

/** Adds one position's tiles to the promises, and returns the highest. */
export function addPromises(kindsPlane: usize, table: usize, bytes: i32): i32 {
  const low = v128.load(table);
  const high = v128.load(table, 16);
  const sixteen = i8x16.splat(16);
  const promises = sieve.promises;
  let highest = splat(0);
  for (let at = 0; at < bytes; at += 16) {
    const kinds = v128.load(kindsPlane + at);
    const bits = v128.or(i8x16.swizzle(low, kinds), i8x16.swizzle(high, i8x16.sub(kinds, sixteen)));
    const sum = i8x16.add_sat_u(v128.load(promises + at), bits);
    v128.store(promises + at, sum);
    highest = i8x16.max_u(highest, sum);
  }
  v128.store(table, highest);
  let most = 0;
  for (let at = 0; at < 16; at++) most = max(most, <i32>load<u8>(table + at));
  return most;
}

/** Gives each column of the first blocks its promise of making so many groups, and returns the highest. */
export function weighPromises(node: Node, blocks: i32, groups: i32, groupsAsCandidate: i32): i32 {
  const frame = node.frame;
  const bytes = blocks * 16;
  weighTiles(groups);
  sieve.promises = reserveZeroed(bytes);
  let highest = 0;
  for (let position = 0; position < game.wordLength; position++) {
    const kindsPlane = frame.planes + (game.wordLength + position) * frame.stride;
    highest = addPromises(kindsPlane, tiles + position * KINDS, bytes);
  }
  // A tile tells no more of fewer candidates, so the same promises serve for a lower mark.
  const allowance = ENOUGH - <i32>((<f32>ENOUGH * bitsFor(groupsAsCandidate)) / bitsFor(groups));
  for (let member = 0; member < node.size; member++) {
    const lane = sieve.promises + intAt(node.members, member) * LANE;
    const promise = min(<i32>load<u8>(lane) + allowance, 255);
    store<u8>(lane, promise);
    highest = max(highest, promise);
  }
  spend(<i64>blocks * game.wordLength * 13 + node.size * 10);
  return highest;
}

/** Lists the columns that promise at least `least`, and returns how many there are. */
export function listPromising(blocks: i32, least: i32, list: usize): i32 {
  const lowest = splat(least);
  const promises = sieve.promises;
  let count = 0;
  for (let block = 0; block < blocks; block++) {
    const missing = i8x16.sub_sat_u(lowest, v128.load(promises + block * 16));
    for (let lanes = laneMask(equal(missing, splat(0))); lanes; lanes &= lanes - 1)
      setInt(list, count++, block * LANES + ctz(lanes));
  }
  spend(blocks * 10 + count * 8);
  return count;
}
