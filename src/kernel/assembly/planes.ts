// Candidates as byte planes, sixteen to a vector, and the tiles of a guess on all of them.
//
// A position plane holds each candidate's letter there, as a slot number. A letter's count plane holds
// how often each candidate has it. The result is one byte for every five tiles, summed in base 3.

const TILES_PER_BYTE = 5;
const BYTE_PATTERNS = 243;
/** Slot 0 stands for any letter that no candidate has. */
const MAX_SLOTS = 255;

let slotOfLetter: usize = 0;
let positionPlanes: usize = 0;
let countPlanes: usize = 0;
let digitPlanes: usize = 0;
let sparePlane: usize = 0;

let wordLetters: usize = 0;
let candidateIds: usize = 0;
let candidateCount = 0;
let wordLength = 0;
let stride = 0;
let slots = 0;

const letterOfSlot = memory.data(2 * (MAX_SLOTS + 1), 2);
const guessSlots = memory.data(16);

export function setPlaneBuffers(
  slotTable: usize,
  positions: usize,
  counts: usize,
  digits: usize,
  spare: usize,
): void {
  slotOfLetter = slotTable;
  positionPlanes = positions;
  countPlanes = counts;
  digitPlanes = digits;
  sparePlane = spare;
}

function fitsInBytes(): bool {
  return slots <= MAX_SLOTS;
}

export function loadCandidates(letters: usize, ids: usize, count: i32, length: i32): void {
  for (let slot = min(slots, MAX_SLOTS); slot > 0; slot--)
    store<u8>(slotOfLetter + load<u16>(letterOfSlot + slot * 2), 0);
  wordLetters = letters;
  candidateIds = ids;
  candidateCount = count;
  wordLength = length;
  stride = (count + 15) & ~15;
  slots = 0;
  memory.fill(countPlanes, 0, stride);
  for (let at = 0; at < count; at++) {
    const word = letters + load<u32>(ids + at * 4) * length * 2;
    for (let position = 0; position < length; position++) {
      const letter = load<u16>(word + position * 2);
      let slot = <i32>load<u8>(slotOfLetter + letter);
      if (slot === 0) {
        slot = ++slots;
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

export function patternAt(at: i32, length: i32): u32 {
  const digits = digitPlanes + at;
  let code = <u32>load<u8>(digits);
  if (length > TILES_PER_BYTE) code += <u32>load<u8>(digits + stride) * BYTE_PATTERNS;
  if (length > 2 * TILES_PER_BYTE) code += <u32>load<u8>(digits + 2 * stride) * BYTE_PATTERNS * BYTE_PATTERNS;
  return code;
}

const tileWeights = memory.data<u8>([1, 3, 9, 27, 81, 1, 3, 9, 27, 81, 1, 3]);

/** A letter that the guess has once scores one step if the candidate has it, and one more in place. */
function addSingleLetter(position: i32, slot: i32): void {
  const letters = positionPlanes + position * stride;
  const counts = countPlanes + slot * stride;
  const digits = inline.always(digitsAt(position / TILES_PER_BYTE));
  const wanted = i8x16.splat(<i8>slot);
  const weight = v128.load8_splat(tileWeights + position);
  const none = i8x16.splat(0);
  for (let at = 0, end = stride; at < end; at += 16) {
    const present = v128.and(i8x16.gt_s(v128.load(counts + at), none), weight);
    const green = v128.and(i8x16.eq(v128.load(letters + at), wanted), weight);
    v128.store(digits + at, i8x16.add(v128.load(digits + at), i8x16.add(present, green)));
  }
}

/** Greens use up the candidate's copies first. What is spare then colours the other tiles from the left. */
function addRepeatedLetter(positions: i32, slot: i32): void {
  const spare = sparePlane;
  const wanted = i8x16.splat(<i8>slot);
  const none = i8x16.splat(0);
  const end = stride;
  let copies = countPlanes + slot * stride;
  for (let rest = positions; rest; rest &= rest - 1) {
    const letters = positionPlanes + ctz(rest) * stride;
    for (let at = 0; at < end; at += 16) {
      // A true lane is -1, so adding it takes one away.
      v128.store(spare + at, i8x16.add(v128.load(copies + at), i8x16.eq(v128.load(letters + at), wanted)));
    }
    copies = spare;
  }
  for (let rest = positions; rest; rest &= rest - 1) {
    const position = ctz(rest);
    const letters = positionPlanes + position * stride;
    const digits = inline.always(digitsAt(position / TILES_PER_BYTE));
    const weight = v128.load8_splat(tileWeights + position);
    const greenWeight = i8x16.add(weight, weight);
    for (let at = 0; at < end; at += 16) {
      const left = v128.load(spare + at);
      const green = i8x16.eq(v128.load(letters + at), wanted);
      const yellow = v128.andnot(i8x16.gt_s(left, none), green);
      v128.store(spare + at, i8x16.add(left, yellow));
      const tile = v128.or(v128.and(green, greenWeight), v128.and(yellow, weight));
      v128.store(digits + at, i8x16.add(v128.load(digits + at), tile));
    }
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
  const digitBytes = stride * ((wordLength + TILES_PER_BYTE - 1) / TILES_PER_BYTE);
  for (let at = 0; at < digitBytes; at += 16) v128.store(digitPlanes + at, i8x16.splat(0));
  if (!inline.always(fitsInBytes())) {
    scoreOneByOne(guess);
    return;
  }
  let slotsInOrder = i8x16.splat(0);
  let places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let position = 0; position < wordLength; position++) {
    const slot = load<u8>(slotOfLetter + load<u16>(guess + position * 2));
    store<u8>(guessSlots + position, slot);
    slotsInOrder = v128.or(slotsInOrder, v128.and(i8x16.splat(slot), i8x16.eq(places, i8x16.splat(0))));
    places = i8x16.sub(places, i8x16.splat(1));
  }
  for (let open = i8x16.bitmask(i8x16.ne(slotsInOrder, i8x16.splat(0))); open; ) {
    const position = ctz(open);
    const slot = <i32>load<u8>(guessSlots + position);
    const positions = i8x16.bitmask(i8x16.eq(slotsInOrder, i8x16.splat(<i8>slot)));
    if (positions === 1 << position) inline.always(addSingleLetter(position, slot));
    else addRepeatedLetter(positions, slot);
    open &= ~positions;
  }
}
