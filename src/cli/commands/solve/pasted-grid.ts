import { gridRowIn, withoutMarkup, wordBeforeRemark } from '../../../notation/chatter.js';
import { boardTokens, type WrittenRow } from '../../../notation/parse-board.js';
import { tidySquares, tileShare } from '../../../notation/tile-symbols.js';
import { InputError } from '../../../support/errors.js';
import { counted, quoted } from '../../../support/text.js';
import { terminalOn } from '../../output/streams.js';

function loneToken(line: string): string {
  const [token = '', ...more] = boardTokens(line);
  return more.length === 0 && !token.includes(':') ? token : '';
}

/** A shared grid as it arrives at a prompt, line by line. It has no words, so it waits for the player's. */
export class PastedGrid {
  private readonly tiles: string[] = [];
  private words: string[] = [];

  /** After a header, any tiles alone are the grid's. */
  constructor(private readonly hasHeader = false) {}

  get isWaiting(): boolean {
    return this.tiles.length > 0;
  }

  get label(): string {
    return `word ${this.words.length + 1} of ${this.tiles.length}> `;
  }

  /**
   * The line's tiles, if it is a row of the grid. Nobody types squares, so they are pasted. Only a program may send
   * one row of them by itself, for the suggested word.
   */
  tilesIn(line: string, next = ''): string | undefined {
    const tiles = loneToken(line);
    if (this.hasHeader || this.isWaiting) return tileShare(tiles) === 1 ? tiles : undefined;
    return terminalOn('stdin') || gridRowIn(loneToken(next)) ? gridRowIn(tiles) : undefined;
  }

  addTiles(tiles: string): void {
    this.tiles.push(tiles);
  }

  /** The words of a line, which are none if it is a footer or a remark. Undefined if it has rows of its own. */
  wordsIn(line: string): string[] | undefined {
    const { length } = [...this.tiles[0]];
    const tokens = boardTokens(line).filter((token) => !/^[-=>→]+$/.test(token));
    const isWord = (token: string) => [...token].length === length && tileShare(token) < 1;
    if (tokens.every(isWord)) return tokens;
    const word = wordBeforeRemark(withoutMarkup(tidySquares(line)).trim(), length);
    const isMistyped =
      tokens.length > 1 && tokens.filter(isWord).length === tokens.length - 1 && !/[→:(-]/.test(line);
    if (word && !isMistyped) return [word];
    if (tokens.some((token) => tileShare(token.replace(/.*:/, '')) === 1 && token.length >= length))
      return undefined;
    throw new InputError(
      `${quoted(line)} is not words of ${length} letters. Type the words that you played, or new to drop the grid.`,
    );
  }

  /** The grid's rows, once it has all its words. It then starts on the words again, in case they turn out wrong. */
  addWords(words: readonly string[]): WrittenRow[] | undefined {
    const all = [...this.words, ...words];
    this.words = all.length < this.tiles.length ? all : [];
    if (all.length < this.tiles.length) return undefined;
    if (all.length > this.tiles.length)
      throw new InputError(
        `That makes ${counted(all.length, 'word')} for ${counted(this.tiles.length, 'row')}. Type the words again, from the first.`,
      );
    return this.tiles.map((tiles, at) => ({ word: all[at], tiles }));
  }
}
