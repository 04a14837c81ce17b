// The position that the host asks about, and what the search has learnt of its guesses.

import { columnCost, splitCost } from './branch';
import { contendersOf, sortByPeril } from './contenders';
import { GUESSES, isUnlimited, NO_WIN, reachOf } from './cost';
import { fillMatrix } from './fill';
import { Frame, fillPlanes, newFrame } from './frame';
import { selectLegalAtRoot, setRequirements } from './hard-mode';
import { LANE } from './lanes';
import { dropColumn, narrowed } from './narrow';
import { copyOf, NODE_BYTES, Node } from './node';
import { reduceSelection } from './reduce';
import { findBestGuess } from './scan';
import { scan } from './scoreboard';
import { splitBy } from './split';
import {
  game,
  intAt,
  isOverBudget,
  meter,
  REACH,
  release,
  reserve,
  reserveZeroed,
  setInt,
  stackTop,
  THRESHOLDS,
  uses,
} from './state';
import { boundByTraps, newTraps, Traps, usesTraps } from './traps';

/** From this many candidates on, dropping needless guesses first pays for itself. */
const REDUCE_FROM = 70;

@unmanaged
class Root {
  playable!: Frame;
  /** The position in a frame of all words, which has no patterns. */
  whole!: Node;
  /** The position in a frame of the guesses worth trying. */
  node!: Node;
  /** The size of each table below, which has an i32 for each word id. */
  tableBytes: i32 = 0;
  /** The word's column in some frame, and so possibly stale. */
  columnOfWord: usize = 0;
  reaches: usize = 0;
  /** What it costs at least, in guesses. */
  floors: usize = 0;
  /** See `reduceSelection`. */
  covers: usize = 0;
  traps!: Traps;
  stackBase: usize = 0;
}
const root = changetype<Root>(memory.data(offsetof<Root>(), 16));

/** Sets the words that may be guessed, in ascending order. */
export function setPlayable(words: usize, count: i32): void {
  root.playable = newFrame(count, 0);
  memory.copy(root.playable.words, words, count * 4);
  fillPlanes(root.playable, 0, count);
  root.tableBytes = (intAt(words, count - 1) + 1) * 4;
  root.columnOfWord = reserveZeroed(root.tableBytes);
  root.reaches = reserve(root.tableBytes);
  root.floors = reserve(root.tableBytes);
  root.covers = reserve(root.tableBytes);
  root.stackBase = stackTop;
}

function frameOfAllWords(candidates: usize, size: i32): Frame {
  const playable = root.playable;
  const frame = newFrame(size + playable.columns, 0);
  memory.copy(frame.words, candidates, size * 4);
  memory.copy(frame.words + size * 4, playable.words, playable.columns * 4);
  fillPlanes(frame, 0, size);
  for (let position = 0; position < 2 * game.wordLength; position++) {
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
  const selection = selectLegalAtRoot(whole);
  // The candidates are the first columns, so their second appearance goes.
  for (let member = 0; member < whole.size; member++)
    dropColumn(selection, whole.size + placeAmongPlayable(whole.wordAt(member)));
  return selection;
}

function isReduced(node: Node): bool {
  return node.size >= REDUCE_FROM || !uses(THRESHOLDS);
}

function indexColumns(frame: Frame): void {
  for (let column = 0; column < frame.columns; column++)
    setInt(root.columnOfWord, intAt(frame.words, column), column);
}

/**
 * Makes a position the root. The candidates are playable, and come heaviest first and then ascending.
 * `played` is the board's letters.
 */
export function enter(candidates: usize, size: i32, rows: i32, played: usize, playedCount: i32): void {
  release(root.stackBase);
  meter.nodes++;
  memory.fill(root.floors, 0, root.tableBytes);
  memory.fill(root.covers, 0, root.tableBytes);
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
  node.reach = 2 * node.weight;
  setRequirements(node);

  const selection = legalGuesses(node);
  if (isReduced(node)) reduceSelection(node, selection, root.covers);
  root.whole = node;
  root.node = narrowed(node, selection);
  indexColumns(root.node.frame);
  root.traps = newTraps(root.node);
}

/** Puts the guesses in order of their reach. Scans then find the good ones close together, and stop before the rest. */
function sortOnce(): void {
  const node = root.node;
  const frame = node.frame;
  if (frame.reaches || !isReduced(node) || isOverBudget()) return;
  if (node.rows <= 2 || node.size <= 2 || !uses(REACH)) return;
  const mark = stackTop;
  node.objective = GUESSES;
  const contenders = contendersOf(node, NO_WIN);
  const words = reserve(frame.columns * 4);
  memory.copy(words, frame.words, frame.columns * 4);
  node.reach = reachOf(node, contenders.boundAt(0));
  frame.columns = node.size;
  for (let at = 0; at < contenders.count; at++) {
    const word = intAt(words, contenders.columnAt(at));
    // The candidates stay the first columns.
    const isCandidate = contenders.columnAt(at) < node.size;
    setInt(root.reaches, word, isCandidate ? node.reach : reachOf(node, contenders.boundAt(at)));
    setInt(root.floors, word, contenders.boundAt(at));
    if (!isCandidate) setInt(frame.words, frame.columns++, word);
  }
  release(mark);
  memory.fill(frame.planes, 0, 2 * game.wordLength * frame.stride);
  fillPlanes(frame, 0, frame.columns);
  fillMatrix(frame, node.size);
  frame.reaches = root.reaches;
  // The traps speak of the columns as they were.
  root.traps.first = 0;
  indexColumns(frame);
}

/** A needless guess costs no less than the one that made it so. */
function floorOf(objective: i32, word: i32): i32 {
  if (objective !== GUESSES) return 0;
  const cover = intAt(root.covers, word);
  return max(intAt(root.floors, word), cover ? intAt(root.floors, cover - 1) : 0);
}

/** A byte for each word id: 1 for the candidates, and for those of these words that may beat the limit. */
function wantedAmong(words: usize, count: i32, objective: i32, limit: i32): usize {
  const isWanted = reserveZeroed(root.tableBytes / 4);
  for (let at = 0; at < count; at++)
    store<bool>(isWanted + intAt(words, at), floorOf(objective, intAt(words, at)) < limit);
  for (let member = 0; member < root.whole.size; member++)
    store<bool>(isWanted + root.whole.wordAt(member), true);
  return isWanted;
}

/** The root in a frame of the wanted words that are legal, needless ones included. */
function rootWith(isWanted: usize): Node {
  const whole = root.whole;
  const selection = legalGuesses(whole);
  for (let column = whole.size; column < whole.frame.columns; column++)
    if (!load<bool>(isWanted + intAt(whole.frame.words, column))) dropColumn(selection, column);
  return narrowed(whole, selection);
}

/**
 * Writes the root's contenders and their bounds as two arrays of i32, and returns how many there are.
 * With `among` 0 or more, they are chosen from the candidates and from that many ids in `words`.
 */
export function listContenders(
  objective: i32,
  limit: i32,
  among: i32,
  words: usize,
  bounds: usize,
  byPeril: bool,
): i32 {
  if (objective === GUESSES) sortOnce();
  const mark = stackTop;
  const isWanted: usize = among < 0 ? 0 : wantedAmong(words, among, objective, limit);
  const node = isWanted && isReduced(root.whole) ? rootWith(isWanted) : root.node;
  node.objective = objective;
  const contenders = contendersOf(node, limit);
  if (byPeril) sortByPeril(contenders);
  let count = 0;
  for (let at = 0; at < contenders.count; at++) {
    const word = intAt(node.frame.words, contenders.columnAt(at));
    if (isWanted && !load<bool>(isWanted + word)) continue;
    setInt(words, count, word);
    setInt(bounds, count++, contenders.boundAt(at));
  }
  release(mark);
  return count;
}

/** The id of a guess with the least bound in guesses, or -1 if no guess is of use. */
export function leader(): i32 {
  sortOnce();
  root.node.objective = GUESSES;
  return findBestGuess(root.node, root.node.weight, 0) ? intAt(root.node.frame.words, scan.leader) : -1;
}

/** The cost of a playable word, or -1 if the root's frame does not have its patterns. */
export function costOfColumn(objective: i32, word: i32, limit: i32): i32 {
  if (floorOf(objective, word) >= limit) return floorOf(objective, word);
  sortOnce();
  const node = root.node;
  const column = intAt(root.columnOfWord, word);
  if (column >= node.frame.columns || intAt(node.frame.words, column) !== word) return -1;
  node.objective = objective;
  const trapped = boundByTraps(root.traps, column, limit);
  if (trapped >= limit) return trapped;
  // In a long search it is little more work to show that the word does not even tie, which will be asked next.
  const isLong = node.frame.reaches !== 0 && !isUnlimited(limit);
  const cuts = meter.cuts;
  const cost = columnCost(node, column, limit + <i32>isLong, usesTraps(node) ? root.traps : null);
  if (objective === GUESSES && meter.cuts === cuts) setInt(root.floors, word, cost);
  return cost;
}

export function costAtRoot(objective: i32, guess: usize, patterns: usize, limit: i32): i32 {
  sortOnce();
  const mark = stackTop;
  root.node.objective = objective;
  const cost = splitCost(root.node, splitBy(root.node, guess, patterns), limit);
  release(mark);
  return cost;
}
