import type { Pattern } from '../rules/pattern.js';
import { type Language, normalizeWord, tileLetters, tileWord } from '../rules/word.js';
import { InputError } from '../support/errors.js';
import { counted, quoted } from '../support/text.js';

/** Between the patterns of one row, in a game of several boards. */
export const BOARD_SEPARATOR = '/';

// Phones turn a typed hyphen into a dash.
const SYMBOLS = { b: 'bxw.-_0⬛⬜◻◼⚫⚪🟫🟤–', y: 'y1🟨🟦🟡🟪', g: 'g2🟩🟧🟢🟥' };
const TILE_OF = new Map(
  Object.entries(SYMBOLS).flatMap(([tile, symbols]) => [...symbols].map((symbol) => [symbol, tile])),
);

const SQUARES: Record<string, string> = {
  black: '⬛',
  white: '⬜',
  brown: '🟫',
  yellow: '🟨',
  blue: '🟦',
  purple: '🟪',
  green: '🟩',
  orange: '🟧',
  red: '🟥',
};
const SHORTCODE =
  /:(?:large_)?(black|white|brown|yellow|blue|purple|green|orange|red)_(?:large_|medium_)?square:/gi;
const SQUARE = '[⬛⬜◻◼⚫⚪🟫🟤🟨🟦🟡🟪🟩🟧🟢🟥]';
const SPACED_SQUARES = new RegExp(`(?<!${SQUARE})${SQUARE}(?: ${SQUARE}(?!${SQUARE})){2,}`, 'gu');
const SQUARE_RUN = new RegExp(`(?<=[a-z])(?=${SQUARE})|(?<=${SQUARE})(?=[a-z]{3})`, 'giu');

/** Undoes what chat programs do to squares: shortcodes, invisible marks, and spaces added or lost. */
export function tidySquares(text: string): string {
  if (/^[\s!-^`-~]*$/.test(text)) return text;
  const plain = text
    .replace(SHORTCODE, (_, colour: string) => SQUARES[colour.toLowerCase()])
    .replace(/:(?:large_)?yellow_circle:/gi, '🟡');
  if (/^[\s!-~]*$/.test(plain)) return plain;
  return plain
    .replace(/\ufe0e|\ufe0f|[\u200b\u200e\u200f\u2060]/g, '')
    .replaceAll('…', '...')
    .replaceAll('—', '--')
    .replace(SPACED_SQUARES, (run) => run.replaceAll(' ', ''))
    .replace(SQUARE_RUN, ' ');
}

/** The share of the text's characters that are tile symbols, from 0 to 1. */
export function tileShare(text: string): number {
  const symbols = [...text.toLowerCase().replaceAll(BOARD_SEPARATOR, '')];
  return symbols.filter((symbol) => TILE_OF.has(symbol)).length / Math.max(symbols.length, 1);
}

/** True of a pattern with a typo in it too, so that the message can name the typo. */
export const looksLikePattern = (text: string): boolean => tileShare(text) > 0.6;

/** The French game is known by its red square or yellow disc. Its blue is grey, where ours is yellow. */
export const isFrench = (tiles: string): boolean => tiles.includes('🟥') || tiles.includes('🟡');

/** Red is the French game's green, but beside a green it is some other game's grey. */
export function refuseMixedColours(tiles: string, where: string): void {
  if (!tiles.includes('🟥') || !/🟩|🟧|🟢|🟨/.test(tiles)) return;
  throw new InputError(
    `${where}: 🟥 stands beside the tiles of another game, so its meaning is unclear. Use b for grey, y for yellow and g for green.`,
  );
}

/** The tiles of `CRANE=.r..E`, where a word's own letter is green as a capital and yellow in lower case. */
export function ownLetterTiles(word: string, written: string, language: Language): string | undefined {
  const letters = tileLetters(normalizeWord(word, language), language);
  const tileOf = (symbol: string, at: number) => {
    if ('.-_–'.includes(symbol)) return 'b';
    const lower = normalizeWord(symbol, language);
    if (tileWord(lower, language) !== letters[at] || lower === symbol.toUpperCase()) return '?';
    return symbol === lower ? 'y' : 'g';
  };
  const patterns = written
    .normalize()
    .split(BOARD_SEPARATOR)
    .map((part) => [...part].map(tileOf).join(''));
  const tiles = patterns.join(BOARD_SEPARATOR);
  const fits = patterns.every((pattern) => pattern === '' || pattern.length === letters.length);
  // A word typed twice is a slip, not five yellows.
  return fits && !tiles.includes('?') && !(word === written && tiles.includes('y')) ? tiles : undefined;
}

/** Whether the text starts with a tile for each letter of the word, on one board or several. */
export function isTilesOf(word: string, text: string): boolean {
  const [tiles] = tidySquares(text)
    .trim()
    .split(/[\s,;]/);
  return (
    tileShare(tiles) === 1 && tiles.split(BOARD_SEPARATOR).some((part) => [...part].length === word.length)
  );
}

/** The text with `b`, `y` and `g` for all that is a tile. */
export const plainTiles = (text: string): string =>
  [...text.toLowerCase()].map((symbol) => TILE_OF.get(symbol) ?? symbol).join('');

/** Reads the tiles of a word of `length` letters. `where` opens any message, such as `Row 2`. */
export function parsePattern(text: string, where: string, length: number): Pattern {
  refuseMixedColours(text, where);
  const tiles = [...text.toLowerCase()].map((symbol) => {
    const tile = symbol === '🟦' && isFrench(text) ? 'b' : TILE_OF.get(symbol);
    if (tile) return tile;
    throw new InputError(
      `${where}: ${quoted(symbol)} in ${quoted(text)} is not a tile. Use b for grey, y for yellow and g for green.`,
    );
  });
  if (tiles.length !== length) {
    throw new InputError(
      `${where}: the pattern ${quoted(text)} has ${counted(tiles.length, 'tile')}, but the word has ${length} letters. Give one tile a letter.`,
    );
  }
  return tiles.join('');
}
