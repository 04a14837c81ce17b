// Gives a node a frame of its own, with only the columns worth having.
// A selection of columns is an i32 mask of lanes for each block.

import { fillMatrix } from './fill';
import { Frame, newFrame } from './frame';
import { ALL_LANES, LANE, LANES } from './lanes';
import { copyOf, Node } from './node';
import { game, intAt, reserve, reserveZeroed, setInt, spend } from './state';

/** A step of a copy: a shuffle, then the i32 offsets to read from and to write at. */
const STEP_BYTES = 32;

export function selectAll(frame: Frame): usize {
  const blocks = frame.blocks;
  const selection = reserve(blocks * 4);
  for (let block = 0; block < blocks; block++) setInt(selection, block, ALL_LANES);
  setInt(selection, blocks - 1, ALL_LANES >> (blocks * LANES - frame.columns));
  return selection;
}

function addColumn(selection: usize, column: i32): void {
  const block = <u32>column / LANES;
  setInt(selection, block, intAt(selection, block) | (1 << (column & (LANES - 1))));
}

export function dropColumn(selection: usize, column: i32): void {
  const block = <u32>column / LANES;
  setInt(selection, block, intAt(selection, block) & ~(1 << (column & (LANES - 1))));
}

/** The steps that copy a row's selected columns. */
@unmanaged
class Plan {
  start: usize = 0;
  end: usize = 0;
  columns: i32 = 0;
}
const plan = changetype<Plan>(memory.data(offsetof<Plan>(), 16));

/** Appends the selected columns to the new frame's words, and the steps that copy them to the plan. */
function planCopy(from: Frame, selection: usize, words: usize): void {
  let step = plan.end;
  let column = plan.columns;
  for (let block = 0, blocks = from.blocks; block < blocks; block++) {
    let lanes = intAt(selection, block);
    if (lanes === 0) continue;
    store<i32>(step, block * 16, 16);
    store<i32>(step, column * LANE, 20);
    for (let at = step; lanes; lanes &= lanes - 1, at += LANE) {
      const lane = ctz(lanes);
      for (let byte = 0; byte < LANE; byte++) store<u8>(at + byte, lane * LANE + byte);
      setInt(words, column++, intAt(from.words, block * LANES + lane));
    }
    step += STEP_BYTES;
  }
  plan.end = step;
  plan.columns = column;
}

function copyColumns(from: usize, to: usize): void {
  for (let step = plan.start, end = plan.end; step < end; step += STEP_BYTES) {
    const packed = i8x16.swizzle(v128.load(from + load<i32>(step, 16)), v128.load(step));
    v128.store(to + load<i32>(step, 20), packed);
  }
  v128.store(to + plan.columns * LANE, i8x16.splat(0));
}

/** The same node in a new frame of its candidates and the selected columns. */
export function narrowed(node: Node, selection: usize): Node {
  const from = node.frame;
  const own = reserveZeroed(from.blocks * 4);
  for (let member = 0; member < node.size; member++) {
    addColumn(own, intAt(node.members, member));
    dropColumn(selection, intAt(node.members, member));
  }
  let columns = node.size;
  for (let block = 0, blocks = from.blocks; block < blocks; block++)
    columns += popcnt(intAt(selection, block));

  const frame = newFrame(columns, node.size);
  frame.reaches = from.reaches;
  plan.start = reserve(min(2 * from.blocks, columns) * STEP_BYTES);
  plan.end = plan.start;
  plan.columns = 0;
  planCopy(from, own, frame.words);
  planCopy(from, selection, frame.words);
  for (let position = 0; position < 2 * game.wordLength; position++) {
    copyColumns(from.planes + position * from.stride, frame.planes + position * frame.stride);
  }
  if (!from.matrix) fillMatrix(frame, node.size);
  for (let member = 0; from.matrix && member < node.size; member++) {
    copyColumns(node.rowAt(member), frame.matrix + member * frame.stride);
  }
  spend(
    <i64>((plan.end - plan.start) / STEP_BYTES) * (node.size + 2 * game.wordLength) * 12 +
      columns * 20 +
      from.blocks * 30,
  );

  const result = copyOf(node);
  result.frame = frame;
  result.members = reserve(node.size * 4);
  for (let member = 0; member < node.size; member++) setInt(result.members, member, member);
  return result;
}
