// Products of float matrices, stored by rows.
//
// The left factor is nearly always sparse: board features, rectified units, or the few words with any
// chance. So it is first packed into its non-zero entries, and those alone are multiplied.

/** Bytes of a row that are worked on at once: eight vectors, which stay in registers. */
const STRIP: usize = 128;
/** An entry is a column and its value. */
const ENTRY: usize = 8;

let entries: usize = 0;
let rowEnds: usize = 0;
let rowCount: usize = 0;

export function setPackingBuffers(entryBuffer: usize, rowEndBuffer: usize): void {
  entries = entryBuffer;
  rowEnds = rowEndBuffer;
}

/** Makes a matrix the left factor of the products below. `columns` is a multiple of 4. */
export function setLeft(matrix: usize, rows: usize, columns: usize): void {
  let entry = entries;
  for (let row: usize = 0; row < rows; row++) {
    const values = matrix + row * columns * 4;
    for (let column: usize = 0; column < columns; column += 4) {
      let lanes = i32x4.bitmask(f32x4.ne(v128.load(values + column * 4), f32x4.splat(0)));
      for (; lanes !== 0; lanes &= lanes - 1) {
        const at = column + <usize>ctz(lanes);
        store<u32>(entry, <u32>at);
        store<f32>(entry, load<f32>(values + at * 4), 4);
        entry += ENTRY;
      }
    }
    store<usize>(rowEnds + row * 4, entry);
  }
  rowCount = rows;
}

function plusScaled(sum: v128, factor: v128, values: v128): v128 {
  return f32x4.add(sum, f32x4.mul(factor, values));
}

/** out = left × right. `columns`, of right and out, is a multiple of 32. */
export function multiply(right: usize, out: usize, columns: usize): void {
  const stride = columns * 4;
  for (let strip: usize = 0; strip < stride; strip += STRIP) {
    let entry = entries;
    for (let row: usize = 0; row < rowCount; row++) {
      let a = f32x4.splat(0);
      let b = a;
      let c = a;
      let d = a;
      let e = a;
      let f = a;
      let g = a;
      let h = a;
      for (const end = load<usize>(rowEnds + row * 4); entry < end; entry += ENTRY) {
        const from = right + strip + <usize>load<u32>(entry) * stride;
        const factor = v128.load32_splat(entry, 4);
        a = plusScaled(a, factor, v128.load(from));
        b = plusScaled(b, factor, v128.load(from, 16));
        c = plusScaled(c, factor, v128.load(from, 32));
        d = plusScaled(d, factor, v128.load(from, 48));
        e = plusScaled(e, factor, v128.load(from, 64));
        f = plusScaled(f, factor, v128.load(from, 80));
        g = plusScaled(g, factor, v128.load(from, 96));
        h = plusScaled(h, factor, v128.load(from, 112));
      }
      const to = out + strip + row * stride;
      v128.store(to, a);
      v128.store(to, b, 16);
      v128.store(to, c, 32);
      v128.store(to, d, 48);
      v128.store(to, e, 64);
      v128.store(to, f, 80);
      v128.store(to, g, 96);
      v128.store(to, h, 112);
    }
  }
}

/** out += transposed left × right. `columns`, of right and out, is a multiple of 16. */
export function addTransposedProduct(right: usize, out: usize, columns: usize): void {
  const stride = columns * 4;
  let entry = entries;
  for (let row: usize = 0; row < rowCount; row++) {
    const first = right + row * stride;
    for (const end = load<usize>(rowEnds + row * 4); entry < end; entry += ENTRY) {
      const factor = v128.load32_splat(entry, 4);
      let to = out + <usize>load<u32>(entry) * stride;
      for (let from = first; from < first + stride; from += 64, to += 64) {
        v128.store(to, plusScaled(v128.load(to), factor, v128.load(from)));
        v128.store(to, plusScaled(v128.load(to, 16), factor, v128.load(from, 16)), 16);
        v128.store(to, plusScaled(v128.load(to, 32), factor, v128.load(from, 32)), 32);
        v128.store(to, plusScaled(v128.load(to, 48), factor, v128.load(from, 48)), 48);
      }
    }
  }
}

/** `rows` is a multiple of 4. */
export function transpose(matrix: usize, out: usize, rows: usize, columns: usize): void {
  const stride = columns * 4;
  for (let row: usize = 0; row < rows; row += 4) {
    for (let column: usize = 0; column < columns; column++) {
      const from = matrix + row * stride + column * 4;
      let four = v128.load32_zero(from);
      four = v128.load32_lane(from + stride, four, 1);
      four = v128.load32_lane(from + 2 * stride, four, 2);
      v128.store(out + (column * rows + row) * 4, v128.load32_lane(from + 3 * stride, four, 3));
    }
  }
}
