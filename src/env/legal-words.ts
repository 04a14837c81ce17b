import { type Cells, meets, tileRequirement } from '../rules/mode.js';
import type { CodedGame } from './coded-game.js';

const NO_HINT = -1;

/**
 * The words that the mode allows in each of many games. A hint is all that one row requires of one letter. It has a
 * bit for every word, set where the word meets it, and is worked out once for all games.
 */
export class LegalWords {
  /** The 32-bit numbers that hold a bit for every word. */
  readonly size: number;
  private readonly hints: Int32Array[] = [];
  private readonly hintIds = new Map<number, number>();
  /** Each game's hints, with room for one a cell. */
  private readonly given: Int32Array;
  private readonly givenCounts: Uint16Array;
  private readonly room: number;
  private readonly scratch: Int32Array;

  constructor(
    private readonly coded: CodedGame,
    private readonly cells: Cells<number>,
    count: number,
  ) {
    this.size = Math.ceil(coded.words.length / 32);
    this.room = coded.maxGuesses * coded.length;
    this.given = new Int32Array(count * this.room);
    this.givenCounts = new Uint16Array(count);
    this.scratch = new Int32Array(this.size);
  }

  clear(game: number): void {
    this.givenCounts[game] = 0;
  }

  /** `row` is the row's first cell. Comparisons become numbers, as in `colourTiles`. */
  addRow(game: number, row: number): void {
    const { given } = this;
    const first = game * this.room;
    let end = first + this.givenCounts[game];
    for (let cell = row; cell < row + this.coded.length; cell++) {
      const id = this.hintId(row, this.cells.guesses[cell]);
      let isNew = Number(id !== NO_HINT);
      for (let at = first; at < end; at++) isNew &= Number(given[at] !== id);
      given[end] = id;
      end += isNew;
    }
    this.givenCounts[game] = end - first;
  }

  allows(game: number, word: number): boolean {
    // The latest hints rule out the most.
    for (let nth = this.givenCounts[game] - 1; nth >= 0; nth--)
      if (((this.hints[this.given[game * this.room + nth]][word >> 5] >> word) & 1) === 0) return false;
    return true;
  }

  /** A bit for each word, lowest first. */
  pack(game: number, bits: Int32Array): Int32Array {
    bits.fill(-1);
    for (let nth = 0; nth < this.givenCounts[game]; nth++) {
      const hint = this.hints[this.given[game * this.room + nth]];
      for (let part = 0; part < bits.length; part++) bits[part] &= hint[part];
    }
    return bits;
  }

  /** A byte for each word. */
  mask(game: number, mask: Uint8Array = new Uint8Array(this.coded.words.length)): Uint8Array {
    if (this.givenCounts[game] === 0) return mask.fill(1);
    const bits = this.pack(game, this.scratch);
    for (let word = 0; word < this.coded.words.length; word++) mask[word] = (bits[word >> 5] >> word) & 1;
    return mask;
  }

  /** All that a row tells of a letter is in that letter's own tiles, so they name the hint. */
  private hintId(row: number, letter: number): number {
    const { guesses, board } = this.cells;
    let key = letter;
    for (let cell = row; cell < row + this.coded.length; cell++)
      key = key * 4 + Number(guesses[cell] === letter) * (board[cell] + 1);
    const known = this.hintIds.get(key);
    if (known !== undefined) return known;
    const id = this.addHint(row, letter);
    this.hintIds.set(key, id);
    return id;
  }

  private addHint(row: number, letter: number): number {
    const { game, codes, length, words } = this.coded;
    const required = Array.from({ length }, (_, at) => at)
      .filter((at) => this.cells.guesses[row + at] === letter)
      .flatMap((at) => tileRequirement(game.mode, this.cells, row, at, length) ?? []);
    if (required.length === 0) return NO_HINT;
    const bits = new Int32Array(this.size);
    for (let word = 0; word < words.length; word++) {
      let isMet = true;
      for (const requirement of required) isMet &&= meets(requirement, codes, word * length, length);
      if (isMet) bits[word >> 5] |= 1 << word;
    }
    return this.hints.push(bits) - 1;
  }
}
