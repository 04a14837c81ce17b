import { ABSENT, CORRECT, PRESENT, UNUSED } from './encoding.js';
import { isLegal, NO_HINTS } from './legal-words.js';
import type { Transition } from './rewards.js';
import type { Setup } from './setup.js';

/** As `Observation`, flattened, game after game. */
export interface FlatObservation {
  readonly board: Int8Array;
  readonly alphabet: Int8Array;
  readonly guesses: Int16Array;
}

/** Many games on flat arrays. Words are indexes into the guess list. It checks nothing and allocates nothing. */
export class Games {
  readonly observation: FlatObservation;
  readonly secrets: Int32Array;
  readonly turns: Uint8Array;
  /** What the last call of `play` did. */
  readonly transition: Transition & { tiles: Int8Array };
  /** A bit for each position that has been green. */
  readonly #placed: Uint16Array;
  /** Scratch for one row, by letter: the secret's copies that no tile has used yet. */
  readonly #spareCopies: Uint8Array;

  constructor(
    readonly setup: Setup,
    count: number,
  ) {
    const { maxGuesses, length, letters } = setup;
    this.observation = {
      board: new Int8Array(count * maxGuesses * length).fill(UNUSED),
      alphabet: new Int8Array(count * letters.length).fill(UNUSED),
      guesses: new Int16Array(count * maxGuesses * length).fill(UNUSED),
    };
    this.secrets = new Int32Array(count);
    this.turns = new Uint8Array(count);
    this.#placed = new Uint16Array(count);
    this.#spareCopies = new Uint8Array(letters.length);
    const tiles = new Int8Array(length);
    this.transition = { guess: '', tiles, turn: 0, won: false, lost: false, newlyFound: 0, newlyPlaced: 0 };
  }

  start(game: number, secret: number): void {
    const { maxGuesses, length } = this.setup;
    const { board, guesses, alphabet } = this.observation;
    const letterCount = this.#spareCopies.length;
    // Loops, because `fill` costs more than it saves on so few cells.
    const first = game * maxGuesses * length;
    for (let at = first, end = first + this.turns[game] * length; at < end; at++)
      board[at] = guesses[at] = UNUSED;
    for (let at = game * letterCount, end = at + letterCount; at < end; at++) alphabet[at] = UNUSED;
    this.secrets[game] = secret;
    this.turns[game] = 0;
    this.#placed[game] = 0;
  }

  play(game: number, word: number): void {
    this.#score(word, this.secrets[game]);
    this.#record(game, word);
  }

  /** The first cell of the row that restricts the next guess. */
  hintRow(game: number): number {
    const { hard, maxGuesses, length } = this.setup;
    return hard && this.turns[game] > 0 ? (game * maxGuesses + this.turns[game] - 1) * length : NO_HINTS;
  }

  allows(game: number, word: number): boolean {
    return isLegal(this.setup, word, this.observation, this.hintRow(game));
  }

  /**
   * Sets the transition's tiles. `feedback` would take longer than all the rest of a step, and the kernels
   * score one guess at a time. Comparisons become numbers, since random tiles defeat branch prediction.
   */
  #score(word: number, secret: number): void {
    const { codes, length } = this.setup;
    const { tiles } = this.transition;
    const spare = this.#spareCopies;
    for (let at = 0; at < length; at++) {
      const hidden = codes[secret * length + at];
      const isGreen = Number(codes[word * length + at] === hidden);
      tiles[at] = isGreen * CORRECT;
      spare[hidden] += 1 - isGreen;
    }
    for (let at = 0; at < length; at++) {
      const letter = codes[word * length + at];
      const isYellow = Number(tiles[at] === ABSENT) & Number(spare[letter] > 0);
      tiles[at] += isYellow * PRESENT;
      spare[letter] -= isYellow;
    }
    for (let at = 0; at < length; at++) spare[codes[secret * length + at]] = 0;
  }

  /** Writes the scored row into the observation, and fills in the rest of the transition. */
  #record(game: number, word: number): void {
    const { codes, length, maxGuesses, words } = this.setup;
    const { board, guesses, alphabet } = this.observation;
    const transition = this.transition;
    const row = (game * maxGuesses + this.turns[game]) * length;
    const keys = game * this.#spareCopies.length;
    let placed = this.#placed[game];
    let newlyFound = 0;
    let newlyPlaced = 0;
    for (let at = 0; at < length; at++) {
      const letter = codes[word * length + at];
      const tile = transition.tiles[at];
      const known = alphabet[keys + letter];
      const isGreen = Number(tile === CORRECT);
      newlyFound += Number(tile > ABSENT) & Number(known <= ABSENT);
      newlyPlaced += isGreen & ~(placed >> at);
      placed |= isGreen << at;
      alphabet[keys + letter] = Math.max(known, tile);
      guesses[row + at] = letter;
      board[row + at] = tile;
    }
    this.#placed[game] = placed;
    transition.guess = words[word];
    transition.turn = ++this.turns[game];
    transition.won = word === this.secrets[game];
    transition.lost = !transition.won && transition.turn === maxGuesses;
    transition.newlyFound = newlyFound;
    transition.newlyPlaced = newlyPlaced;
  }
}
