/** Dot products of one vector with many, which are stored at four bits a value. */

export function heapBase(): usize {
  return __heap_base;
}

function dot16(levels: v128, query: usize): v128 {
  return i32x4.add(
    i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(levels), v128.load(query)),
    i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(levels), v128.load(query, 16)),
  );
}

/**
 * Writes one i32 a row to `out`. `low` and `high` hold the i16 values that meet each byte's low and
 * high half. Both are padded with zeros, so a load that runs into the next row adds nothing.
 */
export function dots(rows: usize, rowBytes: usize, count: usize, low: usize, high: usize, out: usize): void {
  for (let row: usize = 0; row < count; row++) {
    let sums = i32x4.splat(0);
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const bytes = v128.load(rows + row * rowBytes + at);
      sums = i32x4.add(sums, dot16(v128.and(bytes, i8x16.splat(15)), low + 2 * at));
      sums = i32x4.add(sums, dot16(i8x16.shr_u(bytes, 4), high + 2 * at));
    }
    const front = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
    store<i32>(out + 4 * row, front + i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3));
  }
}
