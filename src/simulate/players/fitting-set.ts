// Random games narrow the whole answer list millions of times. Rows of patterns, remembered for each guess,
// take twice as long as these sets of bits on 2,309 answers, and seven times as long on 12,947.

import type { Lexicon } from '../../lexicon/lexicon.js';
import { MAX_LENGTH } from '../../rules/word.js';

/** Above the code of every plain letter. */
const LETTER_CODES = 128;
/** A letter's count is known to be at least 1 to 12, or to be exactly 0 to 11. */
const EXACTLY = MAX_LENGTH + 1;
const COUNT_RULES = EXACTLY + MAX_LENGTH;

/** A larger alphabet would need too many masks for them to pay. */
export const canMask = ({ alphabet }: Lexicon): boolean => (alphabet?.size ?? 0) < LETTER_CODES;

/**
 * Sets of answers, one bit each, that agree with a tile of a guess. Two words get the same pattern when,
 * for each tile, both or neither have its letter in its place, and they have equally many of that letter,
 * not counting more than the guess has. So the words that fit a row are the AND of one mask a tile.
 */
class TileMasks {
  /** The 32-bit blocks in a mask. */
  readonly blocks: number;
  /** All masks made so far. It is replaced as it grows. */
  bits = new Int32Array(0);
  private used = 0;
  private readonly count: number;
  private readonly length: number;
  private readonly letters: Uint8Array;
  private readonly offsets: Int32Array;
  /** How often each answer has each letter, a row a letter. */
  private readonly copies: Uint8Array;

  constructor({ answers, letters, length }: Lexicon) {
    this.count = answers.length;
    this.length = length;
    this.blocks = Math.ceil(answers.length / 32);
    this.offsets = new Int32Array(length * LETTER_CODES * 2 * COUNT_RULES).fill(-1);
    this.letters = new Uint8Array(answers.length * length);
    this.copies = new Uint8Array(answers.length * LETTER_CODES);
    answers.forEach((id, place) => {
      for (let at = 0; at < length; at++) {
        const letter = letters[id * length + at];
        this.letters[place * length + at] = letter;
        this.copies[letter * answers.length + place]++;
      }
    });
  }

  /** Where in `bits` the mask for one tile starts. Words are named by their places in the answer list. */
  maskStart(guess: number, at: number, secret: number): number {
    const { letters, length, count } = this;
    const letter = letters[guess * length + at];
    const isGreen = letters[secret * length + at] === letter;
    const played = this.copies[letter * count + guess];
    const hidden = this.copies[letter * count + secret];
    const rule = hidden >= played ? played : EXACTLY + hidden;
    const key = ((rule * 2 + +isGreen) * length + at) * LETTER_CODES + letter;
    if (this.offsets[key] < 0) this.offsets[key] = this.addMask(at, letter, isGreen, rule);
    return this.offsets[key];
  }

  private addMask(at: number, letter: number, isGreen: boolean, rule: number): number {
    const offset = this.used;
    this.used += this.blocks;
    if (this.used > this.bits.length) {
      const grown = new Int32Array(this.used * 2);
      grown.set(this.bits);
      this.bits = grown;
    }
    const { bits, copies, letters, length, count } = this;
    const [fewest, most] = rule < EXACTLY ? [rule, MAX_LENGTH] : [rule - EXACTLY, rule - EXACTLY];
    for (let place = 0; place < count; place++) {
      const own = copies[letter * count + place];
      const agrees = own >= fewest && own <= most && (letters[place * length + at] === letter) === isGreen;
      if (agrees) bits[offset + (place >> 5)] |= 1 << (place & 31);
    }
    return offset;
  }
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The blocks of a set of bits that are not empty. */
class Blocks {
  used = 0;
  readonly places: Int32Array;
  readonly bits: Int32Array;
  /** The members in each block and all those before it. */
  readonly totals: Int32Array;

  constructor(capacity: number) {
    this.places = new Int32Array(capacity);
    this.bits = new Int32Array(capacity);
    this.totals = new Int32Array(capacity);
  }
}

/** The answers that still fit a game, named by their places in the answer list. Made to be narrowed fast. */
export class FittingSet {
  private readonly masks: TileMasks;
  private readonly length: number;
  private readonly start: Blocks;
  private readonly narrowed: Blocks;
  private current: Blocks;

  constructor(lexicon: Lexicon) {
    this.masks = new TileMasks(lexicon);
    this.length = lexicon.length;
    this.start = new Blocks(this.masks.blocks);
    this.narrowed = new Blocks(this.masks.blocks);
    this.current = this.start;
  }

  /** Sets the members, in rising order, that `restart` returns to. */
  startFrom(members: Iterable<number>): void {
    const { places, bits, totals } = this.start;
    let last = -1;
    let total = 0;
    for (const member of members) {
      if (last < 0 || places[last] !== member >> 5) {
        places[++last] = member >> 5;
        bits[last] = 0;
      }
      bits[last] |= 1 << (member & 31);
      totals[last] = ++total;
    }
    this.start.used = last + 1;
  }

  restart(): void {
    this.current = this.start;
  }

  get size(): number {
    return this.current.totals[this.current.used - 1];
  }

  /** The member with `index` members before it. */
  at(index: number): number {
    const { places, bits, totals, used } = this.current;
    let block = 0;
    for (let high = used - 1; block < high; ) {
      const middle = (block + high) >> 1;
      if (totals[middle] > index) high = middle;
      else block = middle + 1;
    }
    let rest = bits[block];
    for (let skip = block > 0 ? index - totals[block - 1] : index; skip > 0; skip--) rest &= (rest - 1) | 0;
    return places[block] * 32 + 31 - Math.clz32(rest & -rest);
  }

  /** Keeps the members on which `guess` gets the same pattern as on `secret`, which is one of them. */
  narrow(guess: number, secret: number): void {
    for (let first = 0; first < this.length; first += 5) this.narrowByFiveTiles(first, guess, secret);
  }

  private narrowByFiveTiles(first: number, guess: number, secret: number): void {
    const { masks, current, narrowed } = this;
    // Past the end of the word the last tile is used again, which changes nothing.
    const last = this.length - 1;
    const a = masks.maskStart(guess, first, secret);
    const b = masks.maskStart(guess, Math.min(first + 1, last), secret);
    const c = masks.maskStart(guess, Math.min(first + 2, last), secret);
    const d = masks.maskStart(guess, Math.min(first + 3, last), secret);
    const e = masks.maskStart(guess, Math.min(first + 4, last), secret);
    const all = masks.bits;
    const { places: oldPlaces, bits: oldBits, used } = current;
    const { places, bits, totals } = narrowed;
    let kept = 0;
    for (let block = 0; block < used; block++) {
      const at = oldPlaces[block];
      // `| 0` spares each sum its overflow check.
      const three = all[(a + at) | 0] & all[(b + at) | 0] & all[(c + at) | 0];
      const left = oldBits[block] & three & all[(d + at) | 0] & all[(e + at) | 0];
      places[kept] = at;
      bits[kept] = left;
      // One if any bit is left. A branch here could not be predicted.
      kept = (kept + ((left | (0 - left)) >>> 31)) | 0;
    }
    for (let block = 0, total = 0; block < kept; block++) totals[block] = total += countBits(bits[block]);
    narrowed.used = kept;
    this.current = narrowed;
  }
}
