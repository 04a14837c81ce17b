/** Copies `count` u32. Most runs are too short to repay a call of `memory.copy`. */
function copy(to: usize, from: usize, count: i32): void {
  for (let at = 0; at < count * 4; at += 4) store<u32>(to + at, load<u32>(from + at));
}

/** A stable quicksort. In mid-game most scores tie, and one pass settles all that tie with its pivot. */
function sortPlaces(scores: usize, order: usize, count: i32, tie: f64, scratch: usize): void {
  if (count < 2) return;
  // A scattered choice, so that no regular run of scores makes the calls go deep.
  const pivot = load<f64>(scores + load<u32>(order + ((<u32>count * 0x9e3779b1) % count) * 4) * 8);
  const rest = scratch + count * 4;
  let higher = 0;
  let lower = 0;
  for (let at = 0; at < count; at++) {
    const place = load<u32>(order + at * 4);
    const score = load<f64>(scores + place * 8);
    // It goes to all three lists and stays in one, so there is no branch to predict.
    store<u32>(order + higher * 4, place);
    store<u32>(scratch + (at - higher - lower) * 4, place);
    store<u32>(rest + lower * 4, place);
    higher += <i32>(score > pivot + tie);
    lower += <i32>(score < pivot - tie);
  }
  const last = order + (count - lower) * 4;
  copy(order + higher * 4, scratch, count - higher - lower);
  copy(last, rest, lower);
  sortPlaces(scores, order, higher, tie, scratch);
  sortPlaces(scores, last, lower, tie, scratch);
}

/**
 * Writes the places 0 to count - 1 to `order` as u32, by their f64 scores, highest first. Scores within `tie`
 * keep their order. `scratch` holds twice as many u32.
 */
export function sortDescending(scores: usize, count: i32, tie: f64, order: usize, scratch: usize): void {
  for (let at = 0; at < count; at++) store<u32>(order + at * 4, at);
  sortPlaces(scores, order, count, tie, scratch);
}

/**
 * Appends to `out` the u32 ids that `marks` does not have yet, and marks them. Returns the new count.
 * With `ids` 0, they are all ids below `count`.
 */
export function appendUnmarked(ids: usize, count: i32, marks: usize, out: usize, written: i32): i32 {
  let end = written;
  for (let at = 0; at < count; at++) {
    const id = ids ? load<u32>(ids + at * 4) : <u32>at;
    store<u32>(out + end * 4, id);
    end += 1 - load<u8>(marks + id);
    store<u8>(marks + id, 1);
  }
  return end;
}

/** Adds `count` f64 values to as many sums. */
export function addUp(sums: usize, values: usize, count: i32): void {
  for (let at = 0; at < count * 8; at += 8)
    store<f64>(sums + at, load<f64>(sums + at) + load<f64>(values + at));
}
