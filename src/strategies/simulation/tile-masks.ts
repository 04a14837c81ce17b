import { MAX_LENGTH } from '../../game/word.js';
import type { Lexicon } from '../../lexicon/lexicon.js';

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
export class TileMasks {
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
  offsetOf(guess: number, at: number, secret: number): number {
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
