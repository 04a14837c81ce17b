import { collisionsUnder, guessBound } from './bounds';
import { GUESSES, Node } from './node';
import { listColumns } from './scan';
import { intAt, release, reserve, reserveZeroed, setInt, spend, stackTop } from './state';

/** The guesses whose bound is under a limit: most groups first, and so lowest bound first. */
@unmanaged
export class Contenders {
  count: i32 = 0;
  columns: usize = 0;
  bounds: usize = 0;
}

export function contendersOf(node: Node, limit: i32): Contenders {
  const contenders = changetype<Contenders>(reserve(offsetof<Contenders>()));
  contenders.columns = reserve(node.frame.columns * 4);
  contenders.bounds = reserve(node.frame.columns * 4);
  const mark = stackTop;
  const found = reserve(node.frame.columns * 8);
  const foundCount = listColumns(node, collisionsUnder(node, limit), found);

  // A counting sort. The key is the collisions, with a candidate worth one fewer, and first among equals.
  const starts = reserveZeroed((2 * node.size + 2) * 4);
  let count = 0;
  for (let at = 0, member = 0; at < foundCount; at++) {
    const column = intAt(found, at * 2);
    const collisions = intAt(found, at * 2 + 1);
    while (member < node.size && intAt(node.members, member) < column) member++;
    const isCandidate = member < node.size && intAt(node.members, member) === column;
    if (guessBound(node, collisions, isCandidate) >= limit) continue;
    const key = keyOf(node, collisions, isCandidate);
    setInt(found, count * 2, column);
    setInt(found, count++ * 2 + 1, collisions * 2 + <i32>isCandidate);
    setInt(starts, key + 1, intAt(starts, key + 1) + 1);
  }
  for (let key = 1; key < 2 * node.size + 2; key++)
    setInt(starts, key, intAt(starts, key) + intAt(starts, key - 1));
  for (let at = 0; at < count; at++) {
    const collisions = intAt(found, at * 2 + 1) >> 1;
    const isCandidate = (intAt(found, at * 2 + 1) & 1) === 1;
    const key = keyOf(node, collisions, isCandidate);
    const place = intAt(starts, key);
    setInt(starts, key, place + 1);
    setInt(contenders.columns, place, intAt(found, at * 2));
    setInt(contenders.bounds, place, guessBound(node, collisions, isCandidate));
  }
  contenders.count = count;
  spend(foundCount * 60 + node.size * 20);
  release(mark);
  return contenders;
}

function keyOf(node: Node, collisions: i32, isCandidate: bool): i32 {
  if (!isCandidate) return 2 * collisions + 3;
  return 2 * collisions + (node.objective === GUESSES ? 0 : 2);
}
