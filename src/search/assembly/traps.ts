// A trap is some candidates that a guess left together, and that were shown to lose games after it.
// They lose as much after any other guess that leaves them together and binds later guesses as much.

import { countsGuesses, NO_WIN } from './cost';
import { keepLegal, unmetBy } from './hard-mode';
import { equal, LANES, laneMask } from './lanes';
import { selectAll } from './narrow';
import { Node } from './node';
import { Split } from './split';
import {
  EASY,
  game,
  intAt,
  release,
  reserve,
  setInt,
  spend,
  stackTop,
  TRAPS,
  ULTRA_HARD,
  uses,
} from './state';

/** Followed by a bit for each row of the frame that is in it, and by the selection of the columns that fall into it. */
@unmanaged
class Trap {
  /** The weight that it loses at least. */
  loss: i32 = 0;
  /** The one with the next lower loss. */
  next: usize = 0;
}
const TRAP_BYTES = 8;
const MOST_TRAPS = 1024;
const MOST_BYTES = 1 << 22;

/** The traps that a node's guesses have fallen into so far. */
@unmanaged
export class Traps {
  node!: Node;
  /** The one with the greatest loss. */
  first: usize = 0;
  rowBytes: i32 = 0;
  free: usize = 0;
  end: usize = 0;

  get bytesEach(): i32 {
    return TRAP_BYTES + this.rowBytes + this.node.frame.blocks * 4;
  }

  catches(trap: usize, column: i32): bool {
    const lanes = intAt(trap + TRAP_BYTES + this.rowBytes, <u32>column / LANES);
    return ((lanes >> (column & (LANES - 1))) & 1) !== 0;
  }
}

/** In easy mode a search for guesses seldom meets a trap. In ultra-hard mode no two guesses bind alike. */
export function usesTraps(node: Node): bool {
  return uses(TRAPS) && (game.mode === EASY ? !countsGuesses(node) : game.mode !== ULTRA_HARD);
}

export function newTraps(node: Node): Traps {
  const traps = changetype<Traps>(reserve(offsetof<Traps>()));
  traps.node = node;
  traps.first = 0;
  traps.rowBytes = ((intAt(node.members, node.size - 1) >> 7) + 1) * 16;
  const bytes = min(MOST_TRAPS * traps.bytesEach, MOST_BYTES);
  traps.free = reserve(bytes);
  traps.end = traps.free + bytes;
  return traps;
}

/** What the column loses at least, by traps that share no word. It stops once that is `enough`. */
function lossByTraps(traps: Traps, column: i32, enough: i32): i32 {
  const mark = stackTop;
  const bytes = traps.rowBytes;
  const taken = reserve(bytes);
  let loss = 0;
  let steps = 20;
  for (let trap = traps.first; trap && loss < enough; trap = changetype<Trap>(trap).next, steps += 10) {
    if (!traps.catches(trap, column)) continue;
    const rows = trap + TRAP_BYTES;
    let isApart = true;
    for (let at = 0; loss > 0 && at < bytes; at += 16)
      if (v128.any_true(v128.and(v128.load(taken + at), v128.load(rows + at)))) isApart = false;
    steps += bytes;
    if (!isApart) continue;
    for (let at = 0; at < bytes; at += 16)
      v128.store(
        taken + at,
        loss > 0 ? v128.or(v128.load(taken + at), v128.load(rows + at)) : v128.load(rows + at),
      );
    loss += changetype<Trap>(trap).loss;
  }
  spend(steps);
  release(mark);
  return loss;
}

/** What the column costs at least, as far as the traps show that it is not under the limit. */
export function boundByTraps(traps: Traps, column: i32, limit: i32): i32 {
  if (!traps.first) return 0;
  if (!countsGuesses(traps.node)) return lossByTraps(traps, column, limit);
  return lossByTraps(traps, column, 1) > 0 ? NO_WIN : 0;
}

/** The columns that give all the group's words one pattern, and that set its requirements. */
function selectAlike(group: Node): usize {
  const selection = selectAll(group.frame);
  const blocks = group.frame.blocks;
  const first = group.rowAt(0);
  for (let member = 1; member < group.size; member++) {
    const row = group.rowAt(member);
    for (let block = 0; block < blocks; block++) {
      const same = equal(v128.load(first + block * 16), v128.load(row + block * 16));
      setInt(selection, block, intAt(selection, block) & laneMask(same));
    }
  }
  spend(group.size * (blocks * 9 + 20));
  keepLegal(group, unmetBy(group), selection, 0, blocks);
  return selection;
}

function hasRows(trap: usize, rows: usize, bytes: i32): bool {
  for (let at = 0; at < bytes; at += 16)
    if (v128.any_true(v128.xor(v128.load(trap + TRAP_BYTES + at), v128.load(rows + at)))) return false;
  return true;
}

/** The group, or part of a group, loses this much after the column's guess. */
function addTrap(traps: Traps, column: i32, group: Node, loss: i32): void {
  if (traps.free + traps.bytesEach > traps.end) return;
  const added = traps.free;
  const rows = added + TRAP_BYTES;
  for (let at = 0; at < traps.rowBytes; at += 16) v128.store(rows + at, i8x16.splat(0));
  for (let member = 0; member < group.size; member++) {
    const row = intAt(group.members, member);
    setInt(rows, row >> 5, intAt(rows, row >> 5) | (1 << row));
  }
  spend(group.size * 10 + 30);
  let before: usize = 0;
  let after = traps.first;
  for (; after && changetype<Trap>(after).loss >= loss; after = changetype<Trap>(after).next) {
    if (traps.catches(after, column) && hasRows(after, rows, traps.rowBytes)) return;
    before = after;
    spend(12);
  }
  const mark = stackTop;
  memory.copy(rows + traps.rowBytes, selectAlike(group), group.frame.blocks * 4);
  release(mark);
  changetype<Trap>(added).loss = loss;
  changetype<Trap>(added).next = after;
  if (before) changetype<Trap>(before).next = added;
  else traps.first = added;
  traps.free += traps.bytesEach;
}

/** Notes where the column's guess was proven to lose. A family is a better trap than its group, since more guesses leave it whole. */
export function noteTraps(traps: Traps, column: i32, split: Split): void {
  for (let at = 0; at < split.count; at++) {
    const group = split.groupAt(at);
    let inFamilies = 0;
    for (let next = group.next; next; next = changetype<Node>(next).next) {
      const family = changetype<Node>(next);
      addTrap(traps, column, family, family.value);
      inFamilies += family.value;
    }
    const loss = countsGuesses(group) ? <i32>(group.value >= NO_WIN) : group.value;
    if (loss > inFamilies) addTrap(traps, column, group, loss);
  }
}
