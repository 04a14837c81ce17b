// The search kernel's exports. ../searcher.ts is their typed face.

import { columnCost, guessCost } from './branch';
import { contendersOf } from './contenders';
import { Frame, fillPlanes, newFrame } from './frame';
import { selectLegal, setRequirements } from './hard-mode';
import { LANE } from './lanes';
import { memoResets, reserveMemo } from './memo';
import { dropColumn, narrowed } from './narrow';
import { copyOf, NODE_BYTES, Node } from './node';
import { reduceSelection, reserveQuestionTables } from './reduce';
import { reserveStamps } from './scan';
import { reserveTally } from './split';
import {
  countNode,
  intAt,
  isOverBudget,
  nodes,
  release,
  reserve,
  reserveZeroed,
  setBudget,
  setInt,
  setWords,
  stackTop,
  wordLength,
  work,
} from './state';

// Exported only so that they are not inlined. V8 swaps in optimised code between calls, never during one,
// and inside their one long caller they would run unoptimised to the end.
export { fillRow } from './frame';
export { isCovered, recordQuestions } from './reduce';
export { scanBlockByMarks } from './scan';
export { isOverBudget, setBudget };

let playable = changetype<Frame>(0);
let root = changetype<Node>(0);
/** An i32 for each word id: its column in the root's frame, or stale if it has none. */
let columnOfWord: usize = 0;
let stackBase: usize = 0;

export function heapBase(): usize {
  return __heap_base;
}

export function workDone(): f64 {
  return <f64>work;
}

export function nodesSearched(): f64 {
  return <f64>nodes;
}

export function timesMemoWasFull(): i32 {
  return memoResets;
}

/** Memory from `freeMemory` on is the kernel's. */
export function initialize(
  freeMemory: usize,
  letters: usize,
  length: i32,
  letterCodes: i32,
  hard: bool,
  memoBytes: i32,
): void {
  setWords(letters, length, hard);
  release(freeMemory);
  reserveStamps();
  reserveTally();
  reserveQuestionTables(letterCodes);
  reserveMemo(memoBytes);
}

/** Sets the words that may be guessed. Once only, since the memo's values depend on them. */
export function setPlayable(words: usize, count: i32): void {
  playable = newFrame(count, 0);
  memory.copy(playable.words, words, count * 4);
  fillPlanes(playable, 0, count);
  columnOfWord = reserveZeroed((intAt(words, count - 1) + 1) * 4);
  stackBase = stackTop;
}

function frameOfAllWords(candidates: usize, size: i32): Frame {
  const frame = newFrame(size + playable.columns, 0);
  memory.copy(frame.words, candidates, size * 4);
  memory.copy(frame.words + size * 4, playable.words, playable.columns * 4);
  fillPlanes(frame, 0, size);
  for (let position = 0; position < wordLength; position++) {
    const plane = frame.planes + position * frame.stride;
    memory.copy(plane + size * LANE, playable.planes + position * playable.stride, playable.columns * LANE);
  }
  return frame;
}

/** Makes a position the root. The candidates are ascending and playable; `played` is the board's letters. */
export function enter(
  candidates: usize,
  size: i32,
  rows: i32,
  played: usize,
  playedCount: i32,
  reduce: bool,
): void {
  release(stackBase);
  countNode();
  let node = changetype<Node>(reserveZeroed(NODE_BYTES));
  for (let row = 0; row < playedCount; row++) {
    const parent = node;
    node = copyOf(parent);
    node.parent = parent;
    node.guess = played + row * wordLength * 2;
  }
  node.frame = frameOfAllWords(candidates, size);
  node.size = size;
  node.rows = rows;
  node.members = reserve(size * 4);
  for (let member = 0; member < size; member++) setInt(node.members, member, member);
  setRequirements(node);

  const selection = selectLegal(node, 0);
  // The candidates are the first columns, so their second appearance goes.
  for (let member = 0, column = 0; member < size; member++) {
    while (intAt(playable.words, column) !== intAt(candidates, member)) column++;
    dropColumn(selection, size + column);
  }
  if (reduce) reduceSelection(node, selection);
  root = narrowed(node, selection);
  for (let column = 0; column < root.frame.columns; column++)
    setInt(columnOfWord, intAt(root.frame.words, column), column);
}

/** Writes the root's contenders and their bounds as two arrays of i32, and returns how many there are. */
export function listContenders(objective: i32, limit: i32, words: usize, bounds: usize): i32 {
  const mark = stackTop;
  root.objective = objective;
  const contenders = contendersOf(root, limit);
  for (let at = 0; at < contenders.count; at++)
    setInt(words, at, intAt(root.frame.words, intAt(contenders.columns, at)));
  memory.copy(bounds, contenders.bounds, contenders.count * 4);
  release(mark);
  return contenders.count;
}

/** The cost of a playable word, or -1 if the root's frame does not have its patterns. */
export function costOfColumn(objective: i32, word: i32, limit: i32): i32 {
  const column = intAt(columnOfWord, word);
  if (column >= root.frame.columns || intAt(root.frame.words, column) !== word) return -1;
  root.objective = objective;
  return columnCost(root, column, limit);
}

export function costAtRoot(objective: i32, guess: usize, patterns: usize, limit: i32): i32 {
  const mark = stackTop;
  root.objective = objective;
  const cost = guessCost(root, guess, patterns, limit);
  release(mark);
  return cost;
}
