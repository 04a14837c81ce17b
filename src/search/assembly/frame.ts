import { add, equal, greater, LANE, LANES, setLane, splat } from './lanes';
import { game, intAt, letterAt, lettersOf, release, reserve, setInt, spend, stackTop } from './state';

/**
 * The patterns of some guesses (columns) on some candidates (rows). The first columns are the
 * candidates themselves, in the order of the rows. Lanes past the last column are zero.
 */
@unmanaged
export class Frame {
  columns: i32 = 0;
  /** Bytes from one row, or plane, to the next. */
  stride: i32 = 0;
  /** The word id of each column, as i32. */
  words: usize = 0;
  /** For each position, a plane with every column's letter there. Then as many with the kinds of its tiles. */
  planes: usize = 0;
  /** 0 in the frame of all words, which only serves to pick columns from. */
  matrix: usize = 0;
  /** If the columns are in falling order of their reach at the root: an i32 of that for each word id. */
  reaches: usize = 0;
  /** Scratch planes, while the matrix fills. */
  yellows: usize = 0;

  get blocks(): i32 {
    return (this.columns + LANES - 1) / LANES;
  }
}

export function newFrame(columns: i32, rows: i32): Frame {
  const frame = changetype<Frame>(reserve(offsetof<Frame>()));
  frame.columns = columns;
  frame.reaches = 0;
  // One vector to spare, since columns are copied in whole vectors.
  frame.stride = (frame.blocks + 1) * 16;
  frame.words = reserve((columns + LANES) * 4);
  frame.planes = reserve(2 * game.wordLength * frame.stride);
  frame.matrix = rows > 0 ? reserve(rows * frame.stride) : 0;
  return frame;
}

/** Two shuffles look up this many kinds of tile. Letters that share a kind only blunt the sieve. */
export const KINDS = 32;
export const FIRST_KINDS = 26;

export function kindOf(letter: i32, isRepeat: bool): i32 {
  return isRepeat ? FIRST_KINDS + (<u32>letter % (KINDS - FIRST_KINDS)) : <u32>letter % FIRST_KINDS;
}

/** A shuffle gives zero for the other bytes of a wide lane. */
const NO_KINDS = 0x70707000;

export function fillPlanes(frame: Frame, from: i32, to: i32): void {
  for (let column = from; column < to; column++) {
    const word = lettersOf(intAt(frame.words, column));
    for (let position = 0; position < game.wordLength; position++) {
      const letter = letterAt(word, position);
      let isRepeat = false;
      for (let earlier = 0; earlier < position; earlier++)
        isRepeat = isRepeat || letterAt(word, earlier) === letter;
      const lane = frame.planes + position * frame.stride + column * LANE;
      setLane(lane, letter);
      setLane(lane + game.wordLength * frame.stride, kindOf(letter, isRepeat) | NO_KINDS);
    }
  }
}

/** A vector of 3^position for each position. */
const tileWeights = memory.data(12 * 16, 16);

// The planes of `yellowsOf` are kept while a matrix fills, each letter in the slot that its code picks.
const SLOTS = 32;
const letterInSlot = memory.data(SLOTS * 4, 4);

/** For each column, the tile that its first copy of the letter gets as a yellow. */
function yellowsOf(frame: Frame, letter: i32): usize {
  const stride = frame.stride;
  const slot = letter & (SLOTS - 1);
  const yellows = frame.yellows + slot * stride;
  if (intAt(letterInSlot, slot) === letter) return yellows;
  setInt(letterInSlot, slot, letter);
  memory.fill(yellows, 0, stride);
  const wanted = splat(letter);
  for (let position = game.wordLength - 1; position >= 0; position--) {
    const plane = frame.planes + position * stride;
    const weight = v128.load(tileWeights + position * 16);
    for (let at = 0; at < stride; at += 16) {
      v128.store(
        yellows + at,
        v128.bitselect(weight, v128.load(yellows + at), equal(v128.load(plane + at), wanted)),
      );
    }
  }
  spend(<i64>frame.blocks * game.wordLength * 10);
  return yellows;
}

/** Adds the tiles of a letter that the secret has once: green in its place, else the first copy is yellow. */
function addSingleLetter(frame: Frame, row: usize, letter: i32, place: i32): void {
  const yellows = yellowsOf(frame, letter);
  const plane = frame.planes + place * frame.stride;
  const wanted = splat(letter);
  const green = splat(2 * 3 ** place);
  for (let at = 0, end = frame.stride; at < end; at += 16) {
    const tile = v128.bitselect(green, v128.load(yellows + at), equal(v128.load(plane + at), wanted));
    v128.store(row + at, add(v128.load(row + at), tile));
  }
}

/** `places` has a bit for each place where the secret has the letter. */
function addRepeatedLetter(frame: Frame, row: usize, letter: i32, places: i32): void {
  const wanted = splat(letter);
  const stride = frame.stride;
  const planes = frame.planes;
  for (let at = 0; at < stride; at += 16) {
    let spare = splat(popcnt(places));
    let tiles = v128.load(row + at);
    for (let rest = places; rest; rest &= rest - 1) {
      const isGreen = equal(v128.load(planes + ctz(rest) * stride + at), wanted);
      const tile = v128.and(isGreen, v128.load(tileWeights + ctz(rest) * 16));
      spare = add(spare, isGreen);
      tiles = add(tiles, add(tile, tile));
    }
    for (let rest = ~places & ((1 << game.wordLength) - 1); rest; rest &= rest - 1) {
      const isCopy = equal(v128.load(planes + ctz(rest) * stride + at), wanted);
      const isYellow = v128.and(isCopy, greater(spare, splat(0)));
      spare = add(spare, isYellow);
      tiles = add(tiles, v128.and(isYellow, v128.load(tileWeights + ctz(rest) * 16)));
    }
    v128.store(row + at, tiles);
  }
}

/** A bit for each place where the word has the letter. */
export function placesOf(word: usize, letter: i32): i32 {
  let places = 0;
  for (let position = 0; position < game.wordLength; position++) {
    places |= (<i32>(letterAt(word, position) === letter)) << position;
  }
  return places;
}

/** Scores every column on one of the first words, a letter of the secret at a time. */
export function fillRow(frame: Frame, index: i32): void {
  const secret = lettersOf(intAt(frame.words, index));
  const row = frame.matrix + index * frame.stride;
  memory.fill(row, 0, frame.stride);
  for (let open = (1 << game.wordLength) - 1; open; ) {
    const letter = letterAt(secret, ctz(open));
    const places = placesOf(secret, letter);
    if (popcnt(places) === 1) addSingleLetter(frame, row, letter, ctz(places));
    else addRepeatedLetter(frame, row, letter, places);
    open &= ~places;
  }
}

export function fillMatrix(frame: Frame, rows: i32): void {
  for (let position = 0; position < game.wordLength; position++)
    v128.store(tileWeights + position * 16, splat(3 ** position));
  const mark = stackTop;
  frame.yellows = reserve(SLOTS * frame.stride);
  memory.fill(letterInSlot, 0, SLOTS * 4);
  for (let index = 0; index < rows; index++) fillRow(frame, index);
  release(mark);
  spend(<i64>rows * frame.blocks * game.wordLength * 20);
}
