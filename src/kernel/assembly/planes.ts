// Candidates as byte planes, sixteen to a vector, and the tiles of a guess on all of them.
//
// A position plane holds each candidate's letter there, as a slot number. A letter's count plane holds
// how often each candidate has it. From these comes a tile plane: what one letter of a guess adds to
// the pattern. Guesses share letters, so tile planes are kept, and a guess is a sum of five of them
// for each digit plane, which holds five tiles in base 3.

const TILES_PER_BYTE = 5;
const BYTE_PATTERNS = 243;
/** Slot 0 stands for any letter that no candidate has. */
const MAX_SLOTS = 255;

let slotOfLetter: usize = 0;
let positionPlanes: usize = 0;
let countPlanes: usize = 0;
let digitPlanes: usize = 0;
let sparePlane: usize = 0;
let tilePlanes: usize = 0;

let wordLetters: usize = 0;
let candidateIds: usize = 0;
let candidateCount = 0;
let wordLength = 0;
let stride = 0;
let slotCount = 0;

const letterOfSlot = memory.data(2 * (MAX_SLOTS + 1), 2);
const guessSlots = memory.data(16, 16);

/** Tile planes kept for each position: 32 for letters that a guess has once, 128 for repeated ones. */
const KEPT_PLANES = 160;
/** Which letter, at which positions, each kept plane is for. */
const tileKeys = memory.data(12 * KEPT_PLANES * 4, 4);

export function setPlaneBuffers(
  slotTable: usize,
  positions: usize,
  counts: usize,
  digits: usize,
  spare: usize,
  tiles: usize,
): void {
  tilePlanes = tiles;
  slotOfLetter = slotTable;
  positionPlanes = positions;
  countPlanes = counts;
  digitPlanes = digits;
  sparePlane = spare;
}

function fitsInBytes(): bool {
  return slotCount <= MAX_SLOTS;
}

export function loadCandidates(letters: usize, ids: usize, count: i32, length: i32): void {
  for (let slot = min(slotCount, MAX_SLOTS); slot > 0; slot--)
    store<u8>(slotOfLetter + load<u16>(letterOfSlot + slot * 2), 0);
  wordLetters = letters;
  candidateIds = ids;
  candidateCount = count;
  wordLength = length;
  stride = (count + 15) & ~15;
  slotCount = 0;
  memory.fill(tileKeys, 0, length * KEPT_PLANES * 4);
  memory.fill(countPlanes, 0, stride);
  for (let at = 0; at < count; at++) {
    const word = letters + load<u32>(ids + at * 4) * length * 2;
    for (let position = 0; position < length; position++) {
      const letter = load<u16>(word + position * 2);
      let slot = <i32>load<u8>(slotOfLetter + letter);
      if (slot === 0) {
        slot = ++slotCount;
        if (!fitsInBytes()) return;
        store<u8>(slotOfLetter + letter, slot);
        store<u16>(letterOfSlot + slot * 2, letter);
        memory.fill(countPlanes + slot * stride, 0, stride);
      }
      store<u8>(positionPlanes + position * stride + at, slot);
      const copies = countPlanes + slot * stride + at;
      store<u8>(copies, load<u8>(copies) + 1);
    }
  }
}

export function digitsAt(byte: i32): usize {
  return digitPlanes + byte * stride;
}

function storeWidened(out: usize, low: v128, high: v128): void {
  const weight = i16x8.splat(<i16>(BYTE_PATTERNS * BYTE_PATTERNS));
  v128.store(out, i32x4.add(i32x4.extend_low_i16x8_u(low), i32x4.extmul_low_i16x8_u(high, weight)));
  v128.store(out, i32x4.add(i32x4.extend_high_i16x8_u(low), i32x4.extmul_high_i16x8_u(high, weight)), 16);
}

/** Joins the digit planes into one u32 a candidate. It writes in whole vectors, so past the last one. */
export function writePatterns(out: usize): void {
  const first = digitPlanes;
  // The count plane of slot 0 is all zeros.
  const second = wordLength > TILES_PER_BYTE ? digitsAt(1) : countPlanes;
  const third = wordLength > 2 * TILES_PER_BYTE ? digitsAt(2) : countPlanes;
  const weight = i16x8.splat(<i16>BYTE_PATTERNS);
  for (let at = 0, end = candidateCount; at < end; at += 8) {
    const low = i16x8.add(v128.load8x8_u(first + at), i16x8.mul(v128.load8x8_u(second + at), weight));
    inline.always(storeWidened(out + at * 4, low, v128.load8x8_u(third + at)));
  }
}

const tileWeights = memory.data<u8>([1, 3, 9, 27, 81, 1, 3, 9, 27, 81, 1, 3]);

/**
 * Writes the tiles that one letter of a guess adds to one digit plane. Greens use up the candidate's
 * copies first. What is spare then colours the other tiles from the left.
 */
function fillTilePlane(tiles: usize, slot: i32, positions: i32, byte: i32): void {
  const wanted = i8x16.splat(<i8>slot);
  const none = i8x16.splat(0);
  const end = stride;
  const spare = sparePlane;
  let copies = countPlanes + slot * end;
  for (let rest = positions; rest; rest &= rest - 1) {
    const letters = positionPlanes + ctz(rest) * end;
    for (let at = 0; at < end; at += 16) {
      // A true lane is -1, so adding it takes one away.
      v128.store(spare + at, i8x16.add(v128.load(copies + at), i8x16.eq(v128.load(letters + at), wanted)));
    }
    copies = spare;
  }
  let earlier = countPlanes;
  for (let rest = positions; rest && ctz(rest) / TILES_PER_BYTE <= byte; rest &= rest - 1) {
    const position = ctz(rest);
    const letters = positionPlanes + position * end;
    const weight = position / TILES_PER_BYTE === byte ? v128.load8_splat(tileWeights + position) : none;
    const greenWeight = i8x16.add(weight, weight);
    for (let at = 0; at < end; at += 16) {
      const left = v128.load(spare + at);
      const green = i8x16.eq(v128.load(letters + at), wanted);
      const yellow = v128.andnot(i8x16.gt_s(left, none), green);
      v128.store(spare + at, i8x16.add(left, yellow));
      const tile = v128.or(v128.and(green, greenWeight), v128.and(yellow, weight));
      v128.store(tiles + at, i8x16.add(v128.load(earlier + at), tile));
    }
    earlier = tiles;
  }
}

/** The tiles of the letter at a position, or a plane of zeros if an earlier copy in this byte has them. */
function tilePlane(slots: v128, position: i32, byte: i32): usize {
  const slot = <i32>load<u8>(guessSlots + position);
  const positions = i8x16.bitmask(i8x16.eq(slots, i8x16.splat(<i8>slot)));
  const earlierCopies = (positions & ((1 << position) - 1)) >> (byte * TILES_PER_BYTE);
  // The count plane of slot 0 is all zeros.
  if (slot === 0 || earlierCopies) return countPlanes;
  const key = (positions << 8) | slot;
  const isSingle = positions === 1 << position;
  const entry = position * KEPT_PLANES + select(slot & 31, 32 + ((<u32>key * 0x9e3779b1) >> 25), isSingle);
  const tiles = tilePlanes + entry * stride;
  if (load<i32>(tileKeys + entry * 4) !== key) {
    store<i32>(tileKeys + entry * 4, key);
    fillTilePlane(tiles, slot, positions, byte);
  }
  return tiles;
}

function sumTilePlanes(slots: v128, byte: i32): void {
  const first = byte * TILES_PER_BYTE;
  const a = inline.always(tilePlane(slots, first, byte));
  const b = inline.always(tilePlane(slots, first + 1, byte));
  const c = inline.always(tilePlane(slots, first + 2, byte));
  const d = inline.always(tilePlane(slots, first + 3, byte));
  const e = inline.always(tilePlane(slots, first + 4, byte));
  const digits = digitsAt(byte);
  for (let at = 0, end = stride; at < end; at += 16) {
    const left = i8x16.add(v128.load(a + at), v128.load(b + at));
    const right = i8x16.add(v128.load(c + at), v128.load(d + at));
    v128.store(digits + at, i8x16.add(i8x16.add(left, right), v128.load(e + at)));
  }
}

/** For candidates with more different letters than a byte has values. */
function scoreOneByOne(guess: usize): void {
  for (let at = 0; at < candidateCount; at++) {
    const word = wordLetters + load<u32>(candidateIds + at * 4) * wordLength * 2;
    let greens = 0;
    for (let position = 0; position < wordLength; position++) {
      if (load<u16>(word + position * 2) === load<u16>(guess + position * 2)) greens |= 1 << position;
    }
    let used = greens;
    for (let position = 0; position < wordLength; position++) {
      let tile = ((greens >> position) & 1) * 2;
      for (let other = 0; tile === 0 && other < wordLength; other++) {
        if ((used >> other) & 1 || load<u16>(word + other * 2) !== load<u16>(guess + position * 2)) continue;
        used |= 1 << other;
        tile = 1;
      }
      const digit = digitsAt(position / TILES_PER_BYTE) + at;
      store<u8>(digit, load<u8>(digit) + tile * load<u8>(tileWeights + position));
    }
  }
}

/** Fills the digit planes for a guess, given as u16 letter codes. */
export function scoreGuess(guess: usize): void {
  const bytes = (wordLength + TILES_PER_BYTE - 1) / TILES_PER_BYTE;
  if (!fitsInBytes()) {
    memory.fill(digitPlanes, 0, bytes * stride);
    scoreOneByOne(guess);
    return;
  }
  let slots = i8x16.splat(0);
  for (let position = wordLength - 1; position >= 0; position--) {
    const slot = load<u8>(slotOfLetter + load<u16>(guess + position * 2));
    slots = i8x16.replace_lane(
      i8x16.shuffle(slots, slots, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14),
      0,
      slot,
    );
  }
  v128.store(guessSlots, slots);
  for (let byte = 0; byte < bytes; byte++) sumTilePlanes(slots, byte);
}
