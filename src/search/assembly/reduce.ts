// Drops guesses that another guess makes needless, here and in every position below.
//
// A pattern answers a few questions: "is letter L at position i?" and "are there at least k copies of L?".
// A guess splits the candidates by exactly the questions it asks, and one that all answer alike splits none.
//
// Easy mode: a guess whose useful questions are all asked by another leaves groups that are unions of the
// other's, so it can do no better. Hard mode: a yes also binds later guesses, so the other must ask the very same
// binding questions. Those are the ones with three yeses or more, since two words need no guess but themselves.
// Ultra-hard mode: a no binds too, and no two words ask all the same questions, so none is needless.

import { LANES } from './lanes';
import { dropColumn } from './narrow';
import { Node } from './node';
import {
  DOMINANCE,
  game,
  HARD,
  intAt,
  letterAt,
  lettersOf,
  release,
  reserve,
  reserveZeroed,
  setInt,
  spend,
  stackTop,
  ULTRA_HARD,
  uses,
} from './state';

const MAX_INDEX_BYTES = 32 << 20;

@unmanaged
class Questions {
  /** An i32 for each question: first the candidates that say yes, then its number, or 0 if it is useless. */
  table: usize = 0;
  /** The places in the table that are not zero. */
  touched: usize = 0;
  touchedCount: i32 = 0;
  /** The questions numbered up to this bind later guesses. */
  binding: i32 = 0;
  /** A byte for each letter, zero between uses. */
  copiesSeen: usize = 0;
}
const questions = changetype<Questions>(memory.data(offsetof<Questions>(), 16));

/** The guesses kept so far. */
@unmanaged
class Kept {
  count: i32 = 0;
  /** A page for each 128 of them, with a vector of bits for each question. */
  index: usize = 0;
  pageBytes: i32 = 0;
}
const kept = changetype<Kept>(memory.data(offsetof<Kept>(), 16));

const asked = memory.data(24 * 4, 4);

export function canReduce(): bool {
  return uses(DOMINANCE) && game.mode !== ULTRA_HARD;
}

export function reserveQuestionTables(letterCodes: i32): void {
  questions.table = reserveZeroed(letterCodes * 2 * game.wordLength * 4);
  questions.copiesSeen = reserveZeroed(letterCodes);
}

/** Lists in `asked` the places in the table of the word's questions: those on places, then those on copies. */
function listQuestions(word: usize): void {
  const length = game.wordLength;
  const copiesSeen = questions.copiesSeen;
  for (let position = 0; position < length; position++) {
    const letter = letterAt(word, position);
    const earlier = load<u8>(copiesSeen + letter);
    store<u8>(copiesSeen + letter, earlier + 1);
    setInt(asked, position, letter * 2 * length + position);
    setInt(asked, length + position, letter * 2 * length + length + earlier);
  }
  for (let position = 0; position < length; position++) store<u8>(copiesSeen + letterAt(word, position), 0);
}

function binds(yeses: i32): bool {
  return game.mode === HARD && yeses > 2;
}

/** Numbers the useful questions from 1, and returns how many there are. */
function numberQuestions(node: Node): i32 {
  questions.touched = reserve(node.size * game.wordLength * 2 * 4);
  questions.touchedCount = 0;
  for (let member = 0; member < node.size; member++) {
    listQuestions(lettersOf(node.wordAt(member)));
    for (let at = 0; at < 2 * game.wordLength; at++) {
      const question = intAt(asked, at);
      const yeses = intAt(questions.table, question);
      if (yeses === 0) setInt(questions.touched, questions.touchedCount++, question);
      setInt(questions.table, question, yeses + 1);
    }
  }
  questions.binding = 0;
  for (let at = 0; at < questions.touchedCount; at++)
    questions.binding += <i32>binds(intAt(questions.table, intAt(questions.touched, at)));
  let useful = questions.binding;
  for (let at = 0, binding = 0; at < questions.touchedCount; at++) {
    const question = intAt(questions.touched, at);
    const yeses = intAt(questions.table, question);
    setInt(questions.table, question, binds(yeses) ? ++binding : yeses < node.size ? ++useful : 0);
  }
  return useful;
}

/** Writes the column's useful questions to its record, and returns how many. */
export function recordQuestions(word: usize, record: usize): i32 {
  listQuestions(word);
  let count = 0;
  for (let at = 0, end = 2 * game.wordLength; at < end; at++) {
    const number = intAt(questions.table, intAt(asked, at));
    store<u16>(record + count * 2, number, 4);
    count += <i32>(number !== 0);
  }
  return count;
}

function countBinding(record: usize, count: i32): i32 {
  let binding = 0;
  for (let at = 0; at < count; at++)
    binding += <i32>(<i32>load<u16>(record + at * 2, 4) <= questions.binding);
  return binding;
}

/** The offset in a page of the bits for one of a record's questions. Past its last is question 0, which every guess asks. */
function bitsOf(record: usize, count: i32, at: i32): usize {
  return at < count ? <usize>load<u16>(record + at * 2, 4) * 16 : 0;
}

/** The place among the kept guesses of one that asks all these questions, or -1. */
export function coverOf(record: usize, count: i32): i32 {
  // Few pages have a guess that asks even the first four.
  const a = bitsOf(record, count, 0);
  const b = bitsOf(record, count, 1);
  const c = bitsOf(record, count, 2);
  const d = bitsOf(record, count, 3);
  const pageBytes = kept.pageBytes;
  for (
    let page = kept.index, end = page + ((kept.count + 127) >> 7) * pageBytes;
    page < end;
    page += pageBytes
  ) {
    let askers = v128.and(
      v128.and(v128.load(page + a), v128.load(page + b)),
      v128.and(v128.load(page + c), v128.load(page + d)),
    );
    if (!v128.any_true(askers)) continue;
    for (let at = 4; at < count; at++) askers = v128.and(askers, v128.load(page + bitsOf(record, count, at)));
    if (v128.any_true(askers)) {
      const low = i64x2.extract_lane(askers, 0);
      const bit = low ? ctz(low) : 64 + ctz(i64x2.extract_lane(askers, 1));
      return (<i32>(page - kept.index) / pageBytes) * 128 + <i32>bit;
    }
  }
  return -1;
}

function keep(record: usize, count: i32): void {
  const page = kept.index + (kept.count >> 7) * kept.pageBytes;
  if ((kept.count & 127) === 0) memory.fill(page, 0, kept.pageBytes);
  const byte = page + ((kept.count & 127) >> 3);
  const bit = 1 << (kept.count & 7);
  store<u8>(byte, load<u8>(byte) | bit);
  for (let at = 0; at < count; at++) {
    const flags = byte + <usize>load<u16>(record + at * 2, 4) * 16;
    store<u8>(flags, load<u8>(flags) | bit);
  }
  kept.count++;
}

function dropCovered(node: Node, selection: usize, covers: usize): void {
  const frame = node.frame;
  const recordBytes = 4 + 4 * game.wordLength;
  const records = reserve(frame.columns * recordBytes);
  // Columns are chained by their number of binding questions, and then of all. A record starts with the next column of its chain.
  const counts = 2 * game.wordLength + 1;
  const chains = reserve(counts * counts * 4);
  memory.fill(chains, 0xff, counts * counts * 4);
  for (let block = frame.blocks - 1; block >= 0; block--) {
    for (let lanes = intAt(selection, block); lanes; lanes &= ~(1 << (31 - clz(lanes)))) {
      const column = block * LANES + 31 - clz(lanes);
      const record = records + column * recordBytes;
      const count = recordQuestions(lettersOf(intAt(frame.words, column)), record);
      const chain = game.mode === HARD ? countBinding(record, count) * counts + count : count;
      store<i32>(record, intAt(chains, chain));
      setInt(chains, chain, column);
    }
  }
  const keptWords = reserve(frame.columns * 4);
  for (let chain = counts * counts - 1; chain >= 0; chain--) {
    const count = chain % counts;
    // With as many binding questions, a guess that asks all of another's asks the same ones.
    if (count === counts - 1) kept.count = 0;
    for (let column = intAt(chains, chain); column >= 0; column = load<i32>(records + column * recordBytes)) {
      const record = records + column * recordBytes;
      const word = intAt(frame.words, column);
      const cover = coverOf(record, count);
      if (cover < 0) {
        setInt(keptWords, kept.count, word);
        keep(record, count);
      } else {
        dropColumn(selection, column);
        if (covers && column >= node.size) setInt(covers, word, intAt(keptWords, cover) + 1);
      }
      spend(game.wordLength * 60 + (kept.count >> 7) * 12);
    }
  }
}

/**
 * Takes the needless guesses out of a selection. `narrowed` adds the node's candidates again.
 * Unless `covers` is 0, it has an i32 for each word id, and gets one more than the id that made the word needless.
 */
export function reduceSelection(node: Node, selection: usize, covers: usize): void {
  if (!canReduce()) return;
  const mark = stackTop;
  const useful = numberQuestions(node) + 1;
  const indexBytes = <i64>useful * 16 * ((node.frame.columns >> 7) + 1);
  if (useful <= 0xffff && indexBytes <= MAX_INDEX_BYTES) {
    kept.pageBytes = useful * 16;
    kept.index = reserve(<usize>indexBytes);
    dropCovered(node, selection, covers);
  }
  for (let at = 0; at < questions.touchedCount; at++)
    setInt(questions.table, intAt(questions.touched, at), 0);
  release(mark);
}
