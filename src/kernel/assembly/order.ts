/**
 * Sorts the places 0 to count - 1 by their f64 scores, highest first. Scores within `tie` keep their order.
 * `order` and `scratch` hold `count` u32 each. Returns the one that ends up with the result.
 */
export function sortDescending(scores: usize, count: i32, tie: f64, order: usize, scratch: usize): usize {
  let from = order;
  let to = scratch;
  for (let at = 0; at < count; at++) store<u32>(from + at * 4, at);
  for (let width = 1; width < count; width *= 2) {
    for (let start = 0; start < count; start += 2 * width) {
      const middle = min(start + width, count);
      const end = min(middle + width, count);
      let left = start;
      let right = middle;
      let at = start;
      while (left < middle && right < end) {
        const first = load<u32>(from + left * 4);
        const second = load<u32>(from + right * 4);
        // In mid-game most scores tie, so this branch is easy to predict.
        if (load<f64>(scores + second * 8) > load<f64>(scores + first * 8) + tie) {
          store<u32>(to + at++ * 4, second);
          right++;
        } else {
          store<u32>(to + at++ * 4, first);
          left++;
        }
      }
      while (left < middle) store<u32>(to + at++ * 4, load<u32>(from + left++ * 4));
      while (right < end) store<u32>(to + at++ * 4, load<u32>(from + right++ * 4));
    }
    const merged = to;
    to = from;
    from = merged;
  }
  return from;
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
