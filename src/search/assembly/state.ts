// What every part of the search shares: the words, a stack of scratch memory, and the count of work.

export let wordLength = 0;
export let isHard = false;
export let winningPattern = 0;
let wordLetters: usize = 0;

export function setWords(letters: usize, length: i32, hard: bool): void {
  wordLetters = letters;
  wordLength = length;
  isHard = hard;
  winningPattern = 3 ** length - 1;
}

/** The address of a word's u16 letters. */
export function lettersOf(id: i32): usize {
  return wordLetters + id * wordLength * 2;
}

export function letterAt(word: usize, position: i32): i32 {
  return load<u16>(word + position * 2);
}

export function intAt(array: usize, index: i32): i32 {
  return load<i32>(array + index * 4);
}

export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + index * 4, value);
}

/** Save it, and give it to `release` to free all that was reserved since. */
export let stackTop: usize = 0;
const GROWTH_PAGES = 64;

export function reserve(bytes: usize): usize {
  const start = stackTop;
  stackTop += (bytes + 15) & ~15;
  const missingPages = <i32>(stackTop >> 16) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages + GROWTH_PAGES) < 0) unreachable();
  return start;
}

export function reserveZeroed(bytes: usize): usize {
  const start = reserve(bytes);
  memory.fill(start, 0, bytes);
  return start;
}

export function release(mark: usize): void {
  stackTop = mark;
}

/** Steps of work, each about one machine instruction. Counted, not timed, so that results repeat. */
export let work: i64 = 0;
/** Positions whose guesses were tried. */
export let nodes: i64 = 0;
let budgetEnd: i64 = i64.MAX_VALUE;
let overtimeEnd: i64 = i64.MAX_VALUE;

export function spend(steps: i64): void {
  work += steps;
}

export function countNode(): void {
  nodes++;
}

export function setBudget(steps: f64): void {
  budgetEnd = work + <i64>min(steps, 1e18);
  overtimeEnd = budgetEnd + <i64>min(steps / 2, 1e18);
}

/** From here on the search proves nothing: it only completes a strategy, if it has none yet. */
export function isOverBudget(): bool {
  return work > budgetEnd;
}

/** From here on it does not even go back on a guess that cannot win every game. */
export function isOvertime(): bool {
  return work > overtimeEnd;
}
