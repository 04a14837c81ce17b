import { LANE, LANES, setLane } from './lanes';
import { everywhere, game, intAt, letterAt, lettersOf, reserve } from './state';

/**
 * The patterns of some guesses (columns) on some candidates (rows). The first columns are the
 * candidates themselves, in the order of the rows. Lanes past the last column are zero.
 */
@unmanaged
export class Frame {
  columns: i32 = 0;
  /** Bytes from one row, or plane, to the next. */
  stride: i32 = 0;
  /** The word id of each column, as i32. */
  words: usize = 0;
  /** For each position, a plane with every column's letter there. Then as many with the kinds of its tiles. */
  planes: usize = 0;
  /** 0 in the frame of all words, which only serves to pick columns from. */
  matrix: usize = 0;
  /** If the columns are in falling order of their reach at the root: an i32 of that for each word id. */
  reaches: usize = 0;

  get blocks(): i32 {
    return (this.columns + LANES - 1) / LANES;
  }
}

export function newFrame(columns: i32, rows: i32): Frame {
  const frame = changetype<Frame>(reserve(offsetof<Frame>()));
  frame.columns = columns;
  frame.reaches = 0;
  // Columns are copied in whole vectors, so one is spare, and rows are filled four vectors at a time.
  frame.stride = ((frame.blocks + 4) & ~3) * 16;
  frame.words = reserve((columns + LANES) * 4);
  frame.planes = reserve(2 * game.wordLength * frame.stride);
  frame.matrix = rows > 0 ? reserve(rows * frame.stride) : 0;
  return frame;
}

/** Two shuffles look up this many kinds of tile. Letters that share a kind only blunt the sieve. */
export const KINDS = 32;
export const FIRST_KINDS = 26;

export function kindOf(letter: i32, isRepeat: bool): i32 {
  return isRepeat ? FIRST_KINDS + (<u32>letter % (KINDS - FIRST_KINDS)) : <u32>letter % FIRST_KINDS;
}

/** A shuffle gives zero for the other bytes of a wide lane. */
const NO_KINDS = 0x70707000;

export function fillPlanes(frame: Frame, from: i32, to: i32): void {
  for (let column = from; column < to; column++) {
    const word = lettersOf(intAt(frame.words, column));
    for (let position = 0; position < game.wordLength; position++) {
      const letter = letterAt(word, position);
      let isRepeat = false;
      for (let earlier = 0; earlier < position; earlier++)
        isRepeat = isRepeat || letterAt(word, earlier) === letter;
      const lane = frame.planes + position * frame.stride + column * LANE;
      setLane(lane, letter);
      setLane(lane + game.wordLength * frame.stride, kindOf(letter, isRepeat) | NO_KINDS);
    }
  }
}

/** A bit for each place where the word has the letter. */
export function placesOf(word: usize, letter: i32): i32 {
  const wanted = i16x8.splat(<i16>letter);
  const matches = i8x16.narrow_i16x8_s(
    i16x8.eq(v128.load(word), wanted),
    i16x8.eq(v128.load(word, 16), wanted),
  );
  return i8x16.bitmask(matches) & everywhere();
}
