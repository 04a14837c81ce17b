import { bonusOf, boundByExcess, excessUnder, hasExcessBound } from './cost';
import { Node } from './node';
import { listGuesses } from './scan';
import { perilOf } from './scoreboard';
import { intAt, reserve, setInt, spend } from './state';

/** The guesses whose bound is under a limit: least excess first, and a candidate first among equals. */
@unmanaged
export class Contenders {
  node!: Node;
  count: i32 = 0;
  /** As `listGuesses` writes them. */
  entries: usize = 0;

  columnAt(index: i32): i32 {
    return intAt(this.entries, index * 2);
  }

  boundAt(index: i32): i32 {
    return boundByExcess(this.node, intAt(this.entries, index * 2 + 1) >> 1);
  }
}

const DIGIT_BITS = 9;
const DIGITS = 1 << DIGIT_BITS;
const starts = memory.data((DIGITS + 1) * 4, 16);

/** One pass of a radix sort, by a digit of the keys' distance from `lowest`. */
function sortByDigit(from: usize, to: usize, count: i32, lowest: i32, shift: i32, digits: i32): void {
  memory.fill(starts, 0, (digits + 1) * 4);
  for (let at = 0; at < count; at++) {
    const next = (((intAt(from, at * 2 + 1) - lowest) >> shift) & (DIGITS - 1)) + 1;
    setInt(starts, next, intAt(starts, next) + 1);
  }
  for (let digit = 1; digit < digits; digit++)
    setInt(starts, digit, intAt(starts, digit) + intAt(starts, digit - 1));
  for (let at = 0; at < count; at++) {
    const digit = ((intAt(from, at * 2 + 1) - lowest) >> shift) & (DIGITS - 1);
    const place = intAt(starts, digit);
    setInt(starts, digit, place + 1);
    store<i64>(to + place * 8, load<i64>(from + at * 8));
  }
  spend(count * 40 + digits * 8);
}

/** Sorts entries by their keys, which are from `lowest` to `highest`. */
function sortEntries(entries: usize, count: i32, lowest: i32, highest: i32): usize {
  let spare = reserve(count * 8);
  const span = highest - lowest;
  for (let shift = 0; count > 1 && shift < 31 && span >> shift > 0; shift += DIGIT_BITS) {
    const sorted = spare;
    sortByDigit(entries, sorted, count, lowest, shift, min((span >> shift) + 1, DIGITS));
    spare = entries;
    entries = sorted;
  }
  return entries;
}

/** Weighing a guess's peril costs more than its excess, and one with much excess is seldom the safest. */
const MOST_BY_PERIL = 400;

/** Where the excess bounds nothing, puts the guesses that look safest first. */
export function sortByPeril(contenders: Contenders): void {
  const node = contenders.node;
  if (hasExcessBound(node)) return;
  const entries = contenders.entries;
  const count = min(contenders.count, MOST_BY_PERIL);
  let lowest = i32.MAX_VALUE;
  let highest = 0;
  for (let at = 0; at < count; at++) {
    // The leading bits of a float rise with it.
    const key = reinterpret<i32>(perilOf(node, intAt(entries, at * 2)) + 1) >> 18;
    setInt(entries, at * 2 + 1, key);
    lowest = min(lowest, key);
    highest = max(highest, key);
  }
  memory.copy(entries, sortEntries(entries, count, lowest, highest), count * 8);
}

export function contendersOf(node: Node, limit: i32): Contenders {
  const contenders = changetype<Contenders>(reserve(offsetof<Contenders>()));
  const allowed = min(excessUnder(node, limit), node.weight);
  const listed = reserve(node.frame.columns * 8);
  const count = listGuesses(node, allowed, listed);
  contenders.node = node;
  contenders.count = count;
  contenders.entries = sortEntries(listed, count, -2 * bonusOf(node, 0), 2 * allowed + 1);
  return contenders;
}
