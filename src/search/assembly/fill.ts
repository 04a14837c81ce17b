// Fills a frame with patterns. A pattern is a sum over the secret's letters, and each term of it depends only on the
// letter and its places. Secrets share most terms, so those are worked out once, for a cache's worth of columns at a time.

import { Frame, fillPlanes, newFrame, placesOf } from './frame';
import { add, equal, greater, LANE, laneAt, splat } from './lanes';
import { Node } from './node';
import {
  everywhere,
  game,
  intAt,
  letterAt,
  lettersOf,
  release,
  reserve,
  setInt,
  spend,
  stackTop,
} from './state';

const CHUNK_BYTES = 512;
const PLACE_BITS = 12;

@unmanaged
class Terms {
  count: i32 = 0;
  /** An i32 for each: the letter, above a bit for each place. Term 0 adds nothing. */
  keys: usize = 0;
  /** An i32 for each: the term of the same letter with no place, which makes its first copy yellow. */
  yellows: usize = 0;
  /** A chunk for each. */
  tiles: usize = 0;
}
const terms = changetype<Terms>(memory.data(offsetof<Terms>(), 16));

/** A vector of 3^position for each position. */
const tileWeights = memory.data(12 * 16, 16);

function termFor(letter: i32, places: i32): i32 {
  const key = (letter << PLACE_BITS) | places;
  for (let term = 1; term < terms.count; term++) if (intAt(terms.keys, term) === key) return term;
  const yellow = popcnt(places) === 1 ? termFor(letter, 0) : 0;
  setInt(terms.keys, terms.count, key);
  setInt(terms.yellows, terms.count, yellow);
  return terms.count++;
}

function writeYellows(tiles: usize, planes: usize, stride: i32, letter: i32): void {
  const wanted = splat(letter);
  memory.fill(tiles, 0, CHUNK_BYTES);
  for (let position = game.wordLength - 1; position >= 0; position--) {
    const plane = planes + position * stride;
    const yellow = v128.load(tileWeights + position * 16);
    for (let at = 0; at < CHUNK_BYTES; at += 16)
      v128.store(
        tiles + at,
        v128.bitselect(yellow, v128.load(tiles + at), equal(v128.load(plane + at), wanted)),
      );
  }
}

/** A letter that the secret has once is green in its place, and otherwise its first copy is yellow. */
function writeSingle(tiles: usize, yellows: usize, plane: usize, letter: i32, place: i32): void {
  const wanted = splat(letter);
  const yellow = v128.load(tileWeights + place * 16);
  const green = add(yellow, yellow);
  for (let at = 0; at < CHUNK_BYTES; at += 16)
    v128.store(
      tiles + at,
      v128.bitselect(green, v128.load(yellows + at), equal(v128.load(plane + at), wanted)),
    );
}

function writeRepeated(tiles: usize, planes: usize, stride: i32, letter: i32, places: i32): void {
  const wanted = splat(letter);
  for (let at = 0; at < CHUNK_BYTES; at += 16) {
    let spare = splat(popcnt(places));
    let sum = splat(0);
    for (let rest = places; rest; rest &= rest - 1) {
      const isGreen = equal(v128.load(planes + ctz(rest) * stride + at), wanted);
      const tile = v128.and(isGreen, v128.load(tileWeights + ctz(rest) * 16));
      spare = add(spare, isGreen);
      sum = add(sum, add(tile, tile));
    }
    for (let rest = ~places & everywhere(); rest; rest &= rest - 1) {
      const isCopy = equal(v128.load(planes + ctz(rest) * stride + at), wanted);
      const isYellow = v128.and(isCopy, greater(spare, splat(0)));
      spare = add(spare, isYellow);
      sum = add(sum, v128.and(isYellow, v128.load(tileWeights + ctz(rest) * 16)));
    }
    v128.store(tiles + at, sum);
  }
}

/** Works out each term for the chunk of columns whose letters start at `planes`. */
export function writeTerms(planes: usize, stride: i32): void {
  for (let term = 1; term < terms.count; term++) {
    const tiles = terms.tiles + term * CHUNK_BYTES;
    const letter = intAt(terms.keys, term) >>> PLACE_BITS;
    const places = intAt(terms.keys, term) & ((1 << PLACE_BITS) - 1);
    const yellows = terms.tiles + intAt(terms.yellows, term) * CHUNK_BYTES;
    if (places === 0) writeYellows(tiles, planes, stride, letter);
    else if (popcnt(places) === 1)
      writeSingle(tiles, yellows, planes + ctz(places) * stride, letter, ctz(places));
    else writeRepeated(tiles, planes, stride, letter, places);
  }
}

/** `own` has a term for each position of the row's secret. */
export function addTerms(row: usize, bytes: i32, own: usize): void {
  const end = own + game.wordLength * 4;
  for (let at = 0, chunks = terms.tiles; at < bytes; at += 64, chunks += 64) {
    let a = splat(0);
    let b = splat(0);
    let c = splat(0);
    let d = splat(0);
    for (let term = own; term < end; term += 4) {
      const tiles = chunks + load<i32>(term) * CHUNK_BYTES;
      a = add(a, v128.load(tiles));
      b = add(b, v128.load(tiles, 16));
      c = add(c, v128.load(tiles, 32));
      d = add(d, v128.load(tiles, 48));
    }
    v128.store(row + at, a);
    v128.store(row + at, b, 16);
    v128.store(row + at, c, 32);
    v128.store(row + at, d, 48);
  }
}

/** Scores every column on each of the first words. */
export function fillMatrix(frame: Frame, rows: i32): void {
  const length = game.wordLength;
  const stride = frame.stride;
  for (let position = 0; position < length; position++)
    v128.store(tileWeights + position * 16, splat(3 ** position));
  const mark = stackTop;
  const own = reserve(rows * length * 4);
  terms.keys = reserve((2 * rows * length + 1) * 4);
  terms.yellows = reserve((2 * rows * length + 1) * 4);
  terms.count = 1;
  for (let row = 0; row < rows; row++) {
    const secret = lettersOf(intAt(frame.words, row));
    for (let position = 0; position < length; position++) {
      const letter = letterAt(secret, position);
      const places = placesOf(secret, letter);
      setInt(own, row * length + position, ctz(places) === position ? termFor(letter, places) : 0);
    }
  }
  terms.tiles = reserve(terms.count * CHUNK_BYTES);
  memory.fill(terms.tiles, 0, CHUNK_BYTES);
  for (let at = 0; at < stride; at += CHUNK_BYTES) {
    writeTerms(frame.planes + at, stride);
    for (let row = 0; row < rows; row++)
      addTerms(frame.matrix + row * stride + at, min(CHUNK_BYTES, stride - at), own + row * length * 4);
  }
  release(mark);
  spend(<i64>frame.blocks * (rows * length * 4 + terms.count * 16));
}

/** The pattern of any word on each of the node's candidates, as i32. */
export function patternsOf(node: Node, word: i32): usize {
  const size = node.size;
  const frame = newFrame(size + 1, size);
  for (let member = 0; member < size; member++) setInt(frame.words, member, node.wordAt(member));
  setInt(frame.words, size, word);
  fillPlanes(frame, size, size + 1);
  fillMatrix(frame, size);
  const patterns = reserve(size * 4);
  for (let member = 0; member < size; member++)
    setInt(patterns, member, laneAt(frame.matrix + member * frame.stride + size * LANE));
  return patterns;
}
