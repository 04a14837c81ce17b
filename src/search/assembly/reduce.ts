// Drops guesses that another guess makes needless, here and in every position below.
//
// A pattern answers a few questions: "is letter L at position i?" and "are there at least k copies of L?".
// A guess splits the candidates by exactly the questions it asks, and one that all answer alike splits none.
//
// Easy mode: a guess whose useful questions are all asked by another leaves groups that are unions of the
// other's, so it can do no better. Hard mode: a yes also binds later guesses, so only a guess with the very
// same questions is needless, counting each that any candidate answers with yes.

import { LANES } from './lanes';
import { dropColumn } from './narrow';
import { Node } from './node';
import {
  intAt,
  isHard,
  letterAt,
  lettersOf,
  release,
  reserve,
  reserveZeroed,
  setInt,
  spend,
  stackTop,
  wordLength,
} from './state';

const MAX_INDEX_BYTES = 32 << 20;

/** An i32 for each question: first the candidates that say yes, then its number, or 0 if it is useless. */
let questionTable: usize = 0;
/** A byte for each letter, zero between uses. */
let copiesSeen: usize = 0;
const asked = memory.data(24 * 4, 4);

export function reserveQuestionTables(letterCodes: i32): void {
  questionTable = reserveZeroed(letterCodes * 2 * wordLength * 4);
  copiesSeen = reserveZeroed(letterCodes);
}

/** Lists in `asked` the places in the table of the word's questions, two a letter. */
function listQuestions(word: usize): void {
  const length = wordLength;
  for (let position = 0; position < length; position++) {
    const letter = letterAt(word, position);
    const earlier = load<u8>(copiesSeen + letter);
    store<u8>(copiesSeen + letter, earlier + 1);
    setInt(asked, position * 2, letter * 2 * length + position);
    setInt(asked, position * 2 + 1, letter * 2 * length + length + earlier);
  }
  for (let position = 0; position < length; position++) store<u8>(copiesSeen + letterAt(word, position), 0);
}

let touched: usize = 0;
let touchedCount = 0;

/** Numbers the useful questions from 1, and returns how many there are. */
function numberQuestions(node: Node): i32 {
  touched = reserve(node.size * wordLength * 2 * 4);
  touchedCount = 0;
  for (let member = 0; member < node.size; member++) {
    listQuestions(lettersOf(node.wordAt(member)));
    for (let at = 0; at < 2 * wordLength; at++) {
      const question = intAt(asked, at);
      const yeses = intAt(questionTable, question);
      if (yeses === 0) setInt(touched, touchedCount++, question);
      setInt(questionTable, question, yeses + 1);
    }
  }
  let useful = 0;
  for (let at = 0; at < touchedCount; at++) {
    const question = intAt(touched, at);
    setInt(questionTable, question, isHard || intAt(questionTable, question) < node.size ? ++useful : 0);
  }
  return useful;
}

/** Writes the column's useful questions to its record, and returns how many. */
export function recordQuestions(word: usize, record: usize): i32 {
  inline.always(listQuestions(word));
  let count = 0;
  for (let at = 0, end = 2 * wordLength; at < end; at++) {
    const number = intAt(questionTable, intAt(asked, at));
    store<u16>(record + count * 2, number, 4);
    count += <i32>(number !== 0);
  }
  return count;
}

// The index of kept guesses: for each 128 of them, a vector of bits for each question.
let index: usize = 0;
let pageBytes = 0;
let kept = 0;

export function isCovered(record: usize, count: i32): bool {
  for (let page = index, end = index + ((kept + 127) >> 7) * pageBytes; page < end; page += pageBytes) {
    // Question 0 is asked by every guess.
    let askers = v128.load(page);
    for (let at = 0; at < count; at++)
      askers = v128.and(askers, v128.load(page + <usize>load<u16>(record + at * 2, 4) * 16));
    if (v128.any_true(askers)) return true;
  }
  return false;
}

function keep(record: usize, count: i32): void {
  const page = index + (kept >> 7) * pageBytes;
  if ((kept & 127) === 0) memory.fill(page, 0, pageBytes);
  const byte = page + ((kept & 127) >> 3);
  const bit = 1 << (kept & 7);
  store<u8>(byte, load<u8>(byte) | bit);
  for (let at = 0; at < count; at++) {
    const flags = byte + <usize>load<u16>(record + at * 2, 4) * 16;
    store<u8>(flags, load<u8>(flags) | bit);
  }
  kept++;
}

function dropCovered(node: Node, selection: usize): void {
  const frame = node.frame;
  const recordBytes = 4 + 4 * wordLength;
  const records = reserve(frame.columns * recordBytes);
  // Columns are chained by their number of questions; a record starts with the next column of its chain.
  const chains = reserve((2 * wordLength + 1) * 4);
  memory.fill(chains, 0xff, (2 * wordLength + 1) * 4);
  for (let block = frame.blocks - 1; block >= 0; block--) {
    for (let lanes = intAt(selection, block); lanes; lanes &= ~(1 << (31 - clz(lanes)))) {
      const column = block * LANES + 31 - clz(lanes);
      const record = records + column * recordBytes;
      const count = recordQuestions(lettersOf(intAt(frame.words, column)), record);
      store<i32>(record, intAt(chains, count));
      setInt(chains, count, column);
    }
  }
  kept = 0;
  for (let count = 2 * wordLength; count >= 0; count--) {
    if (isHard) kept = 0;
    for (let column = intAt(chains, count); column >= 0; column = load<i32>(records + column * recordBytes)) {
      const record = records + column * recordBytes;
      if (isCovered(record, count)) dropColumn(selection, column);
      else keep(record, count);
      spend(wordLength * 60 + (kept >> 7) * count * 4);
    }
  }
}

/** Takes the needless guesses out of a selection. `narrowed` adds the node's candidates again. */
export function reduceSelection(node: Node, selection: usize): void {
  const mark = stackTop;
  const questions = numberQuestions(node) + 1;
  const indexBytes = <i64>questions * 16 * ((node.frame.columns >> 7) + 1);
  if (questions <= 0xffff && indexBytes <= MAX_INDEX_BYTES) {
    pageBytes = questions * 16;
    index = reserve(<usize>indexBytes);
    dropCovered(node, selection);
  }
  for (let at = 0; at < touchedCount; at++) setInt(questionTable, intAt(touched, at), 0);
  release(mark);
}
