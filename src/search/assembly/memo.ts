// Values of positions met before. A hash finds an entry, but only its whole key makes it a match.
// When the memo is full it is emptied, which costs time and never changes a value.

import { Node } from './node';
import { intAt, reserve, setInt, spend } from './state';

/** Followed by the word ids of the candidates, as i32. */
@unmanaged
class Entry {
  next: usize = 0;
  hash: u32 = 0;
  size: i32 = 0;
  rules: i32 = 0;
  /** The value, times four, plus its stage. */
  result: i32 = 0;
}

const ENTRY_BYTES = <i32>offsetof<Entry>();
const FIRST_BUCKETS = 256;

let buckets: usize = 0;
let bucketCount = 0;
let mostBuckets = 0;
let firstEntry: usize = 0;
let nextEntry: usize = 0;
let entriesEnd: usize = 0;
let entryCount = 0;
export let memoResets = 0;

function rebuildBuckets(count: i32): void {
  bucketCount = count;
  memory.fill(buckets, 0, count * 4);
  for (let address = firstEntry; address < nextEntry; ) {
    const entry = changetype<Entry>(address);
    link(entry);
    address += ENTRY_BYTES + entry.size * 4;
  }
}

function link(entry: Entry): void {
  const bucket = entry.hash & (bucketCount - 1);
  entry.next = intAt(buckets, bucket);
  setInt(buckets, bucket, changetype<i32>(entry));
}

function empty(): void {
  nextEntry = firstEntry;
  entryCount = 0;
  rebuildBuckets(FIRST_BUCKETS);
}

export function reserveMemo(bytes: i32): void {
  mostBuckets = max(FIRST_BUCKETS, 1 << (31 - clz(bytes / 32)));
  buckets = reserve(mostBuckets * 4);
  const entryBytes = max(bytes - mostBuckets * 4, 0);
  firstEntry = reserve(entryBytes);
  entriesEnd = firstEntry + entryBytes;
  empty();
}

/** Rows beyond one a candidate are never needed, so positions that differ only in those are one. */
function rulesOf(node: Node): i32 {
  return (min(node.rows, node.size) << 25) | (node.objective << 24) | node.requirements;
}

function hashOf(node: Node): u32 {
  let hash = <u32>rulesOf(node);
  for (let member = 0; member < node.size; member++)
    hash = rotl<u32>((hash + node.wordAt(member)) * 0x9e3779b1, 15);
  spend(node.size * 20 + 200);
  return hash ^ (hash >> 16);
}

function find(node: Node, hash: u32): Entry | null {
  for (let address = <usize>intAt(buckets, hash & (bucketCount - 1)); address; ) {
    const entry = changetype<Entry>(address);
    if (entry.hash === hash && entry.size === node.size && entry.rules === rulesOf(node)) {
      let same = 0;
      while (same < node.size && intAt(address + ENTRY_BYTES, same) === node.wordAt(same)) same++;
      if (same === node.size) return entry;
    }
    address = entry.next;
  }
  return null;
}

/** Gives the node the value and stage that were remembered for it, if any were. */
export function recall(node: Node): bool {
  const entry = find(node, hashOf(node));
  if (!entry) return false;
  node.value = entry.result >> 2;
  node.stage = entry.result & 3;
  return true;
}

export function remember(node: Node): void {
  const hash = hashOf(node);
  const result = (node.value << 2) | node.stage;
  const known = find(node, hash);
  if (known) {
    known.result = result;
    return;
  }
  const bytes = <usize>(ENTRY_BYTES + node.size * 4);
  if (nextEntry + bytes > entriesEnd) {
    memoResets++;
    empty();
    if (nextEntry + bytes > entriesEnd) return;
  }
  const entry = changetype<Entry>(nextEntry);
  entry.hash = hash;
  entry.size = node.size;
  entry.rules = rulesOf(node);
  entry.result = result;
  for (let member = 0; member < node.size; member++)
    setInt(nextEntry + ENTRY_BYTES, member, node.wordAt(member));
  nextEntry += bytes;
  link(entry);
  if (++entryCount > bucketCount && bucketCount < mostBuckets)
    rebuildBuckets(min(bucketCount * 4, mostBuckets));
}
