// One source, built for lanes of 1, 2 and 4 bytes. A lane holds a letter or a pattern, so the longer the
// words or the alphabet, the wider it must be. LANE_BYTES comes from the build, and the branches fold away.

export const LANE: i32 = LANE_BYTES;
export const LANES: i32 = 16 / LANE;
export const ALL_LANES: i32 = (1 << LANES) - 1;

export function splat(value: i32): v128 {
  return LANE === 1 ? i8x16.splat(<i8>value) : LANE === 2 ? i16x8.splat(<i16>value) : i32x4.splat(value);
}

/** True lanes are -1, so subtracting a comparison counts it. */
export function equal(a: v128, b: v128): v128 {
  return LANE === 1 ? i8x16.eq(a, b) : LANE === 2 ? i16x8.eq(a, b) : i32x4.eq(a, b);
}

export function greater(a: v128, b: v128): v128 {
  return LANE === 1 ? i8x16.gt_s(a, b) : LANE === 2 ? i16x8.gt_s(a, b) : i32x4.gt_s(a, b);
}

export function add(a: v128, b: v128): v128 {
  return LANE === 1 ? i8x16.add(a, b) : LANE === 2 ? i16x8.add(a, b) : i32x4.add(a, b);
}

export function subtract(a: v128, b: v128): v128 {
  return LANE === 1 ? i8x16.sub(a, b) : LANE === 2 ? i16x8.sub(a, b) : i32x4.sub(a, b);
}

export function laneMask(a: v128): i32 {
  return LANE === 1 ? i8x16.bitmask(a) : LANE === 2 ? i16x8.bitmask(a) : i32x4.bitmask(a);
}

export function laneAt(address: usize): i32 {
  return LANE === 1 ? <i32>load<u8>(address) : LANE === 2 ? <i32>load<u16>(address) : load<i32>(address);
}

export function setLane(address: usize, value: i32): void {
  if (LANE === 1) store<u8>(address, value);
  else if (LANE === 2) store<u16>(address, value);
  else store<i32>(address, value);
}
