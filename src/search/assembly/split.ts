import { boundBySize, costOfRow, NO_WIN } from './cost';
import { EXACT, NODE_BYTES, Node } from './node';
import { game, intAt, reserve, reserveZeroed, setInt, spend } from './state';

/** The groups that a guess leaves. */
@unmanaged
export class Split {
  /** The guess's cost, taking each group at its present value. */
  value: i32 = 0;
  /** The groups that their size does not settle, smallest first. */
  count: i32 = 0;
  groups: usize = 0;

  groupAt(index: i32): Node {
    return changetype<Node>(intAt(this.groups, index));
  }

  /** Accounts for a group whose value has risen from `before`. */
  raise(group: Node, before: i32): void {
    assert(group.value >= before);
    this.value = min(this.value + group.value - before, NO_WIN);
  }
}

/** For each pattern, an i32 for its group: its size, then where its next member goes. Zero between uses. */
let tally: usize = 0;

export function reserveTally(): void {
  tally = reserveZeroed((game.winningPattern + 1) * 4);
}

function insertBySize(split: Split, group: Node): void {
  let at = split.count++;
  for (; at > 0 && split.groupAt(at - 1).size > group.size; at--)
    setInt(split.groups, at, intAt(split.groups, at - 1));
  setInt(split.groups, at, changetype<i32>(group));
}

function weightOf(group: Node): i32 {
  if (!game.isWeighted) return group.size;
  let weight = 0;
  for (let member = 0; member < group.size; member++) weight += group.weightAt(member);
  return weight;
}

/** `patterns` has an i32 for each candidate of the node. */
export function splitBy(node: Node, guess: usize, patterns: usize): Split {
  const size = node.size;
  const split = changetype<Split>(reserve(16 + size * 12 + (size / 2 + 1) * NODE_BYTES + 16));
  const distinct = changetype<usize>(split) + 16;
  const members = distinct + size * 4;
  split.groups = members + size * 4;
  split.count = 0;
  split.value = costOfRow(node);
  let distinctCount = 0;
  for (let member = 0; member < size; member++) {
    const pattern = intAt(patterns, member);
    const earlier = intAt(tally, pattern);
    setInt(tally, pattern, earlier + 1);
    setInt(distinct, distinctCount, pattern);
    distinctCount += <i32>(earlier === 0);
  }

  for (let at = 0, start = members; at < distinctCount; at++) {
    const pattern = intAt(distinct, at);
    const bytes = intAt(tally, pattern) * 4;
    setInt(tally, pattern, <i32>start);
    start += bytes;
  }
  for (let member = 0; member < size; member++) {
    const pattern = intAt(patterns, member);
    const place = intAt(tally, pattern);
    store<i32>(place, intAt(node.members, member));
    setInt(tally, pattern, place + 4);
  }

  let group = changetype<Node>(split.groups + size * 4);
  for (let at = 0, end = members; at < distinctCount; at++) {
    const pattern = intAt(distinct, at);
    group.members = end;
    end = intAt(tally, pattern);
    setInt(tally, pattern, 0);
    if (pattern === game.winningPattern) continue;
    group.frame = node.frame;
    group.size = <i32>((end - group.members) / 4);
    group.weight = weightOf(group);
    group.rows = node.rows - 1;
    group.objective = node.objective;
    group.reach = node.reach;
    boundBySize(group, group.weightAt(0));
    split.raise(group, 0);
    if (group.stage === EXACT) continue;
    group.parent = node;
    group.guess = guess;
    group.next = 0;
    insertBySize(split, group);
    group = changetype<Node>(changetype<usize>(group) + NODE_BYTES);
  }
  spend(size * 50 + distinctCount * 80 + 100);
  return split;
}
