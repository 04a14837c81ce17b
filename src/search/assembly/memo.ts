// Values of positions met before. A hash finds an entry, but only its whole key makes it a match.
// When the memo is full it is emptied, which costs time and never changes a value.

import { EXACT, Node } from './node';
import { game, intAt, MEMO, reserve, setInt, spend, ULTRA_HARD, uses } from './state';

/** Followed by the word ids of its key, as i32. */
@unmanaged
class Entry {
  next: usize = 0;
  hash: u32 = 0;
  size: i32 = 0;
  rules: i32 = 0;
  /** The value, times four, plus its stage. */
  result: u32 = 0;
  safeWord: i32 = 0;
}

const ENTRY_BYTES = <i32>offsetof<Entry>();
const FIRST_BUCKETS = 256;

@unmanaged
class Memo {
  buckets: usize = 0;
  bucketCount: i32 = 0;
  mostBuckets: i32 = 0;
  firstEntry: usize = 0;
  nextEntry: usize = 0;
  entriesEnd: usize = 0;
  entryCount: i32 = 0;
  resets: i32 = 0;
}
export const memo = changetype<Memo>(memory.data(offsetof<Memo>(), 16));

function rebuildBuckets(count: i32): void {
  memo.bucketCount = count;
  memory.fill(memo.buckets, 0, count * 4);
  for (let address = memo.firstEntry; address < memo.nextEntry; ) {
    const entry = changetype<Entry>(address);
    link(entry);
    address += ENTRY_BYTES + entry.size * 4;
  }
}

function link(entry: Entry): void {
  const bucket = entry.hash & (memo.bucketCount - 1);
  entry.next = intAt(memo.buckets, bucket);
  setInt(memo.buckets, bucket, changetype<i32>(entry));
}

function empty(): void {
  memo.nextEntry = memo.firstEntry;
  memo.entryCount = 0;
  rebuildBuckets(FIRST_BUCKETS);
}

export function reserveMemo(bytes: i32): void {
  memo.mostBuckets = max(FIRST_BUCKETS, 1 << (31 - clz(bytes / 32)));
  memo.buckets = reserve(memo.mostBuckets * 4);
  const entryBytes = max(bytes - memo.mostBuckets * 4, 0);
  memo.firstEntry = reserve(entryBytes);
  memo.entriesEnd = memo.firstEntry + entryBytes;
  empty();
}

/** The candidates, and in ultra-hard mode the other legal words after them. */
function keySize(node: Node): i32 {
  return game.mode === ULTRA_HARD ? node.frame.columns : node.size;
}

function keyWord(node: Node, at: i32): i32 {
  return at < node.size ? node.wordAt(at) : intAt(node.frame.words, at);
}

/** Rows beyond one a candidate are never needed, so positions that differ only in those are one. */
function rulesOf(node: Node): i32 {
  const legal = game.mode === ULTRA_HARD ? keySize(node) - node.size : node.requirements;
  return (min(node.rows, node.size) << 25) | (node.objective << 24) | legal;
}

function hashOf(node: Node): u32 {
  let hash = <u32>rulesOf(node);
  const size = keySize(node);
  for (let at = 0; at < size; at++) hash = rotl<u32>((hash + keyWord(node, at)) * 0x9e3779b1, 15);
  spend(size * 20 + 200);
  return hash ^ (hash >> 16);
}

function find(node: Node, hash: u32): Entry | null {
  for (let address = <usize>intAt(memo.buckets, hash & (memo.bucketCount - 1)); address; ) {
    const entry = changetype<Entry>(address);
    if (entry.hash === hash && entry.size === keySize(node) && entry.rules === rulesOf(node)) {
      let same = 0;
      while (same < entry.size && intAt(address + ENTRY_BYTES, same) === keyWord(node, same)) same++;
      if (same === entry.size) return entry;
    }
    address = entry.next;
  }
  return null;
}

/** Gives the node the value and stage that were remembered for it, if any were. */
export function recall(node: Node): bool {
  const entry = find(node, hashOf(node));
  if (!entry) return false;
  node.value = max(node.value, <i32>(entry.result >> 2));
  node.stage = <i32>(entry.result & 3);
  node.safeWord = entry.safeWord;
  return true;
}

export function remember(node: Node): void {
  if (!uses(MEMO)) return;
  const hash = hashOf(node);
  const result = <u32>((node.value << 2) | node.stage);
  const known = find(node, hash);
  if (known) {
    assert((known.result & 3) !== EXACT || known.result >> 2 >= result >> 2);
    known.result = result;
    known.safeWord = node.safeWord;
    return;
  }
  const bytes = <usize>(ENTRY_BYTES + keySize(node) * 4);
  if (memo.nextEntry + bytes > memo.entriesEnd) {
    memo.resets++;
    empty();
    if (memo.nextEntry + bytes > memo.entriesEnd) return;
  }
  const entry = changetype<Entry>(memo.nextEntry);
  entry.hash = hash;
  entry.size = keySize(node);
  entry.rules = rulesOf(node);
  entry.result = result;
  entry.safeWord = node.safeWord;
  for (let at = 0; at < entry.size; at++) setInt(memo.nextEntry + ENTRY_BYTES, at, keyWord(node, at));
  memo.nextEntry += bytes;
  link(entry);
  if (++memo.entryCount > memo.bucketCount && memo.bucketCount < memo.mostBuckets)
    rebuildBuckets(min(memo.bucketCount * 4, memo.mostBuckets));
}
