// The search kernel's exports. ../searcher.ts is their typed face.

import { columnCost, guessCost } from './branch';
import { contendersOf } from './contenders';
import { Frame, fillPlanes, newFrame } from './frame';
import { selectLegal, setRequirements } from './hard-mode';
import { LANE } from './lanes';
import { memo, reserveMemo } from './memo';
import { addColumn, dropColumn, narrowed } from './narrow';
import { copyOf, NODE_BYTES, Node } from './node';
import { reduceSelection, reserveQuestionTables } from './reduce';
import { reserveStamps } from './scan';
import { reserveTally } from './split';
import {
  game,
  intAt,
  isOverBudget,
  meter,
  release,
  reserve,
  reserveZeroed,
  setBudget,
  setInt,
  stackTop,
} from './state';

// Exported only so that they are not inlined. V8 swaps in optimised code between calls, never during one,
// and inside their one long caller they would run unoptimised to the end.
export { fillRow } from './frame';
export { isCovered, recordQuestions } from './reduce';
export { countByMarks, countByPairs, weighByMarks, weighByPairs } from './scan';
export { isOverBudget, setBudget };

/** From this many candidates on, dropping needless guesses first pays for itself. */
const REDUCE_FROM = 20;

@unmanaged
class Root {
  playable!: Frame;
  /** The position in a frame of all words, which has no patterns. */
  whole!: Node;
  /** The position in a frame of the guesses worth trying. */
  node!: Node;
  /** An i32 for each word id: its column in some frame, and so possibly stale. */
  columnOfWord: usize = 0;
  stackBase: usize = 0;
}
const root = changetype<Root>(memory.data(offsetof<Root>(), 16));

export function heapBase(): usize {
  return __heap_base;
}

export function workDone(): f64 {
  return <f64>meter.work;
}

export function nodesSearched(): f64 {
  return <f64>meter.nodes;
}

export function timesMemoWasFull(): i32 {
  return memo.resets;
}

/** `weights` is 0 when all are 1. Once only, like `setPlayable`, since the memo's values depend on both. */
export function setGame(letters: usize, length: i32, hard: bool, weights: usize, shortcutsOff: i32): void {
  game.letters = letters;
  game.wordLength = length;
  game.winningPattern = 3 ** length - 1;
  game.isHard = hard;
  game.weights = weights;
  game.isWeighted = weights !== 0;
  game.shortcutsOff = shortcutsOff;
}

/** Memory from `freeMemory` on is the kernel's. */
export function reserveTables(freeMemory: usize, letterCodes: i32, memoBytes: i32): void {
  release(freeMemory);
  reserveStamps();
  reserveTally();
  reserveQuestionTables(letterCodes);
  reserveMemo(memoBytes);
  setBudget(Infinity);
}

/** Sets the words that may be guessed, in ascending order. */
export function setPlayable(words: usize, count: i32): void {
  root.playable = newFrame(count, 0);
  memory.copy(root.playable.words, words, count * 4);
  fillPlanes(root.playable, 0, count);
  root.columnOfWord = reserveZeroed((intAt(words, count - 1) + 1) * 4);
  root.stackBase = stackTop;
}

function frameOfAllWords(candidates: usize, size: i32): Frame {
  const playable = root.playable;
  const frame = newFrame(size + playable.columns, 0);
  memory.copy(frame.words, candidates, size * 4);
  memory.copy(frame.words + size * 4, playable.words, playable.columns * 4);
  fillPlanes(frame, 0, size);
  for (let position = 0; position < game.wordLength; position++) {
    const plane = frame.planes + position * frame.stride;
    memory.copy(plane + size * LANE, playable.planes + position * playable.stride, playable.columns * LANE);
  }
  return frame;
}

function placeAmongPlayable(word: i32): i32 {
  let low = 0;
  for (let high = root.playable.columns; low < high; ) {
    const middle = (low + high) >> 1;
    if (intAt(root.playable.words, middle) < word) low = middle + 1;
    else high = middle;
  }
  assert(intAt(root.playable.words, low) === word);
  return low;
}

function legalGuesses(whole: Node): usize {
  const selection = selectLegal(whole, 0);
  // The candidates are the first columns, so their second appearance goes.
  for (let member = 0; member < whole.size; member++)
    dropColumn(selection, whole.size + placeAmongPlayable(whole.wordAt(member)));
  return selection;
}

/**
 * Makes a position the root. The candidates are playable, and come heaviest first and then ascending.
 * `played` is the board's letters.
 */
export function enter(candidates: usize, size: i32, rows: i32, played: usize, playedCount: i32): void {
  release(root.stackBase);
  meter.nodes++;
  let node = changetype<Node>(reserveZeroed(NODE_BYTES));
  for (let row = 0; row < playedCount; row++) {
    const parent = node;
    node = copyOf(parent);
    node.parent = parent;
    node.guess = played + row * game.wordLength * 2;
  }
  node.frame = frameOfAllWords(candidates, size);
  node.size = size;
  node.rows = rows;
  node.members = reserve(size * 4);
  for (let member = 0; member < size; member++) {
    setInt(node.members, member, member);
    node.weight += node.weightAt(member);
  }
  setRequirements(node);

  const selection = legalGuesses(node);
  if (size >= REDUCE_FROM) reduceSelection(node, selection);
  root.whole = node;
  root.node = narrowed(node, selection);
  const frame = root.node.frame;
  for (let column = 0; column < frame.columns; column++)
    setInt(root.columnOfWord, intAt(frame.words, column), column);
}

/** The root in a frame of its candidates and those of these playable words that are legal. */
function rootAmong(words: usize, count: i32): Node {
  const whole = root.whole;
  const selection = legalGuesses(whole);
  const named = reserveZeroed(whole.frame.blocks * 4);
  for (let at = 0; at < count; at++) addColumn(named, whole.size + placeAmongPlayable(intAt(words, at)));
  for (let block = 0; block < whole.frame.blocks; block++)
    setInt(selection, block, intAt(selection, block) & intAt(named, block));
  return narrowed(whole, selection);
}

/**
 * Writes the root's contenders and their bounds as two arrays of i32, and returns how many there are.
 * With `among` 0 or more, they are chosen from the candidates and from that many ids in `words`.
 */
export function listContenders(objective: i32, limit: i32, among: i32, words: usize, bounds: usize): i32 {
  const mark = stackTop;
  const node = among < 0 ? root.node : rootAmong(words, among);
  node.objective = objective;
  const contenders = contendersOf(node, limit);
  for (let at = 0; at < contenders.count; at++) {
    setInt(words, at, intAt(node.frame.words, contenders.columnAt(at)));
    setInt(bounds, at, contenders.boundAt(at));
  }
  release(mark);
  return contenders.count;
}

/** The cost of a playable word, or -1 if the root's frame does not have its patterns. */
export function costOfColumn(objective: i32, word: i32, limit: i32): i32 {
  const node = root.node;
  const column = intAt(root.columnOfWord, word);
  if (column >= node.frame.columns || intAt(node.frame.words, column) !== word) return -1;
  node.objective = objective;
  return columnCost(node, column, limit);
}

export function costAtRoot(objective: i32, guess: usize, patterns: usize, limit: i32): i32 {
  const mark = stackTop;
  root.node.objective = objective;
  const cost = guessCost(root.node, guess, patterns, limit);
  release(mark);
  return cost;
}
