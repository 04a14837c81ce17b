// Rules out most guesses by their letters alone, before a scan reads any pattern.
//
// Set aside the candidates that give some tile a rare colour. They make at most one group each, and the others
// at most the product of the colours that the tiles have left. The sum of the two is the guess's promise.

import { bonusOf } from './cost';
import { FIRST_KINDS, KINDS, kindOf } from './frame';
import { equal, LANE, laneAt, laneMask, splat } from './lanes';
import { Node } from './node';
import { scan } from './scoreboard';
import { game, intAt, reserve, reserveZeroed, setInt, spend } from './state';

@unmanaged
class Sieve {
  /** How many candidates it looks at, and the least weight among them. */
  size: i32 = 0;
  lightest: i32 = 0;
  /** For each letter, i32 counts: its first copies, its others, and those in each place. */
  counts: usize = 0;
  /** The letters whose counts are not zero. */
  letters: usize = 0;
  letterCount: i32 = 0;
}
export const sieve = changetype<Sieve>(memory.data(offsetof<Sieve>(), 16));

const COUNTS_BYTES = 64;
const PLACES = 2;

/** Promises are bytes, so the sieve asks for no more groups than this. */
const MOST_GROUPS = 255;

// Tables with a byte for each position and kind of tile.
const TABLE_BYTES = 12 * KINDS;
/** The candidates to set aside, for the tile to have one colour left, or two. */
const asideForOne = memory.data(TABLE_BYTES, 16);
const asideForTwo = memory.data(TABLE_BYTES, 16);
/** As chosen: the candidates set aside, and the logarithm of the colours left. */
const aside = memory.data(TABLE_BYTES, 16);
const colours = memory.data(TABLE_BYTES, 16);

const LOG_OF_TWO: u8 = 5;
const LOG_OF_THREE: u8 = 8;
/** For each sum of such logarithms, the largest product that has it. */
const products = memory.data(32, 16);
/** For each kind of tile, the logarithm of all its answers. A second copy has four: in its place or not, and spare or not. */
const allColours = memory.data(KINDS, 16);

export function reserveSieve(letterCodes: i32): void {
  sieve.counts = reserveZeroed(letterCodes * COUNTS_BYTES);
  sieve.letters = reserve(letterCodes * 4 + 4);
  for (let threes = 0; threes * LOG_OF_THREE < 31; threes++) {
    for (
      let log: i32 = threes * LOG_OF_THREE, product = 3 ** threes;
      log < 31;
      log += LOG_OF_TWO, product *= 2
    )
      store<u8>(products + log, product);
  }
  store<u8>(products + 31, MOST_GROUPS);
  memory.fill(allColours, LOG_OF_THREE, FIRST_KINDS);
  memory.fill(allColours + FIRST_KINDS, 2 * LOG_OF_TWO, KINDS - FIRST_KINDS);
}

/** Light candidates are left out, since many of them may collide at little cost. */
function countLetters(node: Node): void {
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

/** A kind of tile stands for the worst of its letters. */
function raiseTile(tile: i32, forOne: i32, forTwo: i32): void {
  store<u8>(asideForOne + tile, max(<i32>load<u8>(asideForOne + tile), min(forOne, MOST_GROUPS)));
  store<u8>(asideForTwo + tile, max(<i32>load<u8>(asideForTwo + tile), min(forTwo, MOST_GROUPS)));
}

/** Makes the sieve ready for a node. */
export function countColours(node: Node): void {
  countLetters(node);
  const length = game.wordLength;
  const size = sieve.size;
  for (let at = 0; at < length * KINDS; at += 16) {
    v128.store(asideForOne + at, splat(0));
    v128.store(asideForTwo + at, splat(0));
  }
  for (let at = 0; at < sieve.letterCount; at++) {
    const letter = intAt(sieve.letters, at);
    const counts = sieve.counts + letter * COUNTS_BYTES;
    const greys = size - intAt(counts, 0);
    const spares = intAt(counts, 1);
    const first = kindOf(letter, false);
    const repeat = kindOf(letter, true);
    for (let position = 0; position < length; position++) {
      const greens = intAt(counts, PLACES + position);
      const yellows = intAt(counts, 0) - greens;
      const rarer = min(greens, yellows);
      const commonest = max(greys, max(greens, yellows));
      inline.always(raiseTile(position * KINDS + first, size - commonest, min(greys, rarer)));
      // A repeated letter asks only those that have it: for its place, and for one more copy.
      inline.always(raiseTile(position * KINDS + repeat, rarer + spares, min(rarer, spares)));
    }
  }
  spend(sieve.letterCount * length * 50);
}

/** How many groups a guess must make of the candidates counted, to have at most this weight of collisions. */
function groupsFor(collisions: i32): i32 {
  return max(1, min(sieve.size - max(collisions, 0) / sieve.lightest, MOST_GROUPS));
}

/** Any choice gives true promises. This one makes them lowest where they are near so many groups. */
function chooseColours(groups: i32): void {
  // What a tile's colours may add to a promise, against the candidates set aside to be rid of them.
  const priceOfTwo = i8x16.splat(<i8>((groups * LOG_OF_TWO + 10) / 20));
  const priceOfAll = i8x16.splat(<i8>((groups * LOG_OF_THREE + 10) / 20));
  for (let at = 0; at < game.wordLength * KINDS; at += 16) {
    const forOne = v128.load(asideForOne + at);
    const forTwo = v128.load(asideForTwo + at);
    const least = i8x16.min_u(forOne, i8x16.min_u(i8x16.add_sat_u(forTwo, priceOfTwo), priceOfAll));
    const hasOne = i8x16.eq(least, forOne);
    const hasAll = i8x16.eq(least, priceOfAll);
    const several = v128.bitselect(v128.load(allColours + (at % KINDS)), i8x16.splat(LOG_OF_TWO), hasAll);
    v128.store(aside + at, v128.bitselect(forOne, v128.andnot(forTwo, hasAll), hasOne));
    v128.store(colours + at, v128.andnot(several, hasOne));
  }
}

/** In a table of 32 bytes. */
function lookUp(table: usize, indexes: v128): v128 {
  const high = i8x16.swizzle(v128.load(table, 16), i8x16.sub(indexes, i8x16.splat(16)));
  return v128.or(i8x16.swizzle(v128.load(table), indexes), high);
}

/** Drops from the scan's selection the columns of some blocks that cannot make enough groups. */
export function sift(from: i32, to: i32): void {
  const groups = groupsFor(scan.allowed);
  const groupsWithBonus = groupsFor(scan.allowed + bonusOf(scan.node, 0));
  chooseColours(groups);
  const stride = scan.node.frame.stride;
  const kinds = scan.node.frame.planes + game.wordLength * stride;
  const tablesEnd = game.wordLength * KINDS;
  const selection = scan.selection;
  let sifted = 0;
  for (let block = from; block < to; block++) {
    if (intAt(selection, block) === 0) continue;
    let apart = splat(0);
    let log = splat(0);
    for (let table = 0, plane = kinds + block * 16; table < tablesEnd; table += KINDS, plane += stride) {
      const tiles = v128.load(plane);
      apart = i8x16.add_sat_u(apart, inline.always(lookUp(aside + table, tiles)));
      log = i8x16.add(log, inline.always(lookUp(colours + table, tiles)));
    }
    const product = inline.always(lookUp(products, i8x16.min_u(log, i8x16.splat(31))));
    const needed = splat(select(groupsWithBonus, groups, block < scan.blocksWithCandidates));
    const missing = i8x16.sub_sat_u(needed, i8x16.add_sat_u(apart, product));
    setInt(selection, block, intAt(selection, block) & laneMask(equal(missing, splat(0))));
    sifted++;
  }
  spend(<i64>sifted * (game.wordLength * 12 + 20) + 200);
}
