// What every part of the search shares: the game, a stack of scratch memory, and the count of work.

// As `MODES` numbers them.
export const EASY = 0;
export const HARD = 1;
export const ULTRA_HARD = 2;

@unmanaged
class Game {
  wordLength: i32 = 0;
  winningPattern: i32 = 0;
  mode: i32 = EASY;
  /** Otherwise every candidate weighs 1. */
  isWeighted: bool = false;
  /** u16 codes, word after word. */
  letters: usize = 0;
  /** An i32 for each word id, at least 1 for any candidate. */
  weights: usize = 0;
  shortcutsOff: i32 = 0;
}
export const game = changetype<Game>(memory.data(offsetof<Game>(), 16));

// What the checked build can switch off, so that tests can compare results with and without it.
export const MEMO = 1;
export const GROUP_BOUNDS = 2;
export const DOMINANCE = 4;
export const SIEVE = 8;
export const REACH = 16;
/** Without them, what only pays on large positions is done on all. */
export const THRESHOLDS = 32;
export const FAMILIES = 64;
export const TRAPS = 128;

export function uses(shortcut: i32): bool {
  return !CHECKED || (game.shortcutsOff & shortcut) === 0;
}

/** The mask of all of a word's positions. */
export function everywhere(): i32 {
  return (1 << game.wordLength) - 1;
}

/** The address of a word's letters. */
export function lettersOf(id: i32): usize {
  return game.letters + id * game.wordLength * 2;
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

/** The host throws. */
declare function outOfMemory(): void;

/** Save it, and give it to `release` to free all that was reserved since. */
export let stackTop: usize = 0;
const GROWTH_PAGES = 64;

export function reserve(bytes: usize): usize {
  const start = stackTop;
  stackTop += (bytes + 15) & ~15;
  const missingPages = <i32>(stackTop >> 16) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages + GROWTH_PAGES) < 0) outOfMemory();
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

@unmanaged
class Meter {
  /** Steps of work, each about one machine instruction. Counted, not timed, so that results repeat. */
  work: i64 = 0;
  /** Positions whose guesses were tried. */
  nodes: i64 = 0;
  budgetEnd: i64 = 0;
  /** How often guesses were left untried without a bound. A value is proven if this has not moved. */
  cuts: i32 = 0;
  /** The most guesses to follow up at a node. See cuts.ts. */
  width: i32 = 0;
}
export const meter = changetype<Meter>(memory.data(offsetof<Meter>(), 16));

export function spend(steps: i64): void {
  meter.work += steps;
}

/** Without going back a search often finds no sure win. */
const OVERTIME = 300_000_000;

export function setBudget(steps: f64): void {
  meter.budgetEnd = meter.work + <i64>min(steps, 1e18);
}

/** From here on the search only completes a strategy, if it has none yet. */
export function isOverBudget(): bool {
  return meter.work > meter.budgetEnd;
}

/** From here on it does not even go back on a guess that cannot win every game. */
export function isOvertime(): bool {
  return meter.work > meter.budgetEnd + OVERTIME;
}
