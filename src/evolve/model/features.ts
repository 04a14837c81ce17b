import { A_TO_Z, encodeWord } from '../../env/encoding.js';
import type { Board } from '../../rules/board.js';
import type { Cells } from '../../rules/mode.js';
import { GREY, tileNumbers } from '../../rules/pattern.js';

const LETTERS = A_TO_Z.length;
const LETTER_TILES = LETTERS * 3;
/** Later turns look like the sixth. */
const TURNS = 6;

// Where each kind of feature starts.
const DOUBLED = TURNS;
const ANYWHERE = DOUBLED + LETTERS;
const IN_PLACE = ANYWHERE + LETTER_TILES;

/** Rounded up to whole vectors. */
export const featureCount = (length: number): number => Math.ceil((IN_PLACE + length * LETTER_TILES) / 4) * 4;

/** The rows so far, which are all that the network is told. */
export interface BoardView extends Cells<number> {
  readonly firstCell: number;
  readonly rows: number;
}

export const boardView = (board: Board): BoardView => ({
  guesses: board.flatMap((row) => encodeWord(row.guess)),
  board: board.flatMap((row) => tileNumbers(row.pattern)),
  firstCell: 0,
  rows: board.length,
});

/** Sets a 1 for the turn, each letter's tile in its position and anywhere, and each letter coloured twice. */
export function encodeBoard(
  { guesses, board, firstCell, rows }: BoardView,
  length: number,
  features: Float32Array,
): void {
  features.fill(0);
  features[Math.min(rows, TURNS - 1)] = 1;
  for (let row = 0; row < rows; row++) {
    let coloured = 0;
    for (let at = 0; at < length; at++) {
      const letter = guesses[firstCell + row * length + at];
      const tile = board[firstCell + row * length + at];
      features[ANYWHERE + letter * 3 + tile] = 1;
      features[IN_PLACE + at * LETTER_TILES + letter * 3 + tile] = 1;
      if (tile === GREY) continue;
      if (coloured & (1 << letter)) features[DOUBLED + letter] = 1;
      coloured |= 1 << letter;
    }
  }
}
