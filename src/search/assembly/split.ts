import { boundBySize } from './bounds';
import { EXACT, GUESSES, NO_WIN, NODE_BYTES, Node } from './node';
import { intAt, reserve, reserveZeroed, setInt, spend, winningPattern } from './state';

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
    this.value = min(this.value + group.value - before, NO_WIN);
  }
}

/** An i32 for each pattern: its group's size, then where its next member goes. Zero between uses. */
let tally: usize = 0;

export function reserveTally(): void {
  tally = reserveZeroed((winningPattern + 1) * 4);
}

function insertBySize(split: Split, group: Node): void {
  let at = split.count++;
  for (; at > 0 && split.groupAt(at - 1).size > group.size; at--)
    setInt(split.groups, at, intAt(split.groups, at - 1));
  setInt(split.groups, at, changetype<i32>(group));
}

/** `patterns` has an i32 for each candidate of the node. */
export function splitBy(node: Node, guess: usize, patterns: usize): Split {
  const size = node.size;
  const split = changetype<Split>(reserve(16 + size * 12 + (size / 2 + 1) * NODE_BYTES + 16));
  const distinct = changetype<usize>(split) + 16;
  const members = distinct + size * 4;
  split.groups = members + size * 4;
  split.count = 0;
  split.value = node.objective === GUESSES ? size : 0;
  let distinctCount = 0;
  for (let member = 0; member < size; member++) {
    const pattern = intAt(patterns, member);
    const earlier = intAt(tally, pattern);
    setInt(tally, pattern, earlier + 1);
    setInt(distinct, distinctCount, pattern);
    distinctCount += <i32>(earlier === 0);
  }

  let group = changetype<Node>(split.groups + size * 4);
  let nextMember = members;
  for (let at = 0; at < distinctCount; at++) {
    const pattern = intAt(distinct, at);
    group.size = intAt(tally, pattern);
    group.rows = node.rows - 1;
    group.objective = node.objective;
    group.members = nextMember;
    setInt(tally, pattern, <i32>nextMember);
    nextMember += group.size * 4;
    if (pattern === winningPattern) continue;
    boundBySize(group);
    split.raise(group, 0);
    if (group.stage === EXACT) continue;
    group.frame = node.frame;
    group.parent = node;
    group.guess = guess;
    insertBySize(split, group);
    group = changetype<Node>(changetype<usize>(group) + NODE_BYTES);
  }

  for (let member = 0; member < size; member++) {
    const pattern = intAt(patterns, member);
    const place = intAt(tally, pattern);
    store<i32>(place, intAt(node.members, member));
    setInt(tally, pattern, place + 4);
  }
  for (let at = 0; at < distinctCount; at++) setInt(tally, intAt(distinct, at), 0);
  spend(size * 50 + distinctCount * 80 + 100);
  return split;
}
