// The search kernel's exports. ../searcher.ts is their typed face.

import { memo, reserveMemo } from './memo';
import { reserveQuestionTables } from './reduce';
import { reserveStamps } from './scoreboard';
import { reserveSieve } from './sieve';
import { reserveTally } from './split';
import { game, isOverBudget, meter, release, setBudget } from './state';

// Exported only so that they are not inlined. V8 swaps in optimised code between calls, never during one,
// and inside their one long caller they would run unoptimised to the end.
export { countByMarks, countByPairs, weighByMarks, weighByPairs } from './collisions';
export { addTerms, writeTerms } from './fill';
export { coverOf, recordQuestions } from './reduce';
export { costAtRoot, costOfColumn, enter, leader, listContenders, setPlayable } from './root';
export { sift } from './sieve';
export { isOverBudget, setBudget };

export function heapBase(): usize {
  return __heap_base;
}

export function workDone(): f64 {
  return <f64>meter.work;
}

export function setWidth(width: i32): void {
  meter.width = width;
}

export function cutsMade(): i32 {
  return meter.cuts;
}

export function nodesSearched(): f64 {
  return <f64>meter.nodes;
}

export function timesMemoWasFull(): i32 {
  return memo.resets;
}

/** `weights` is 0 when all are 1. Once only, like `setPlayable`, since the memo's values depend on both. */
export function setGame(letters: usize, length: i32, mode: i32, weights: usize, shortcutsOff: i32): void {
  game.letters = letters;
  game.wordLength = length;
  game.winningPattern = 3 ** length - 1;
  game.mode = mode;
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
  reserveSieve(letterCodes);
  reserveMemo(memoBytes);
  setBudget(Infinity);
  setWidth(i32.MAX_VALUE);
}
