import { capitalize, type Language } from '../rules/word.js';
import { tilePaints, wantsColour } from '../support/colour.js';
import { A_TO_Z, UNUSED } from './encoding.js';
import type { Games } from './games.js';

export interface RenderOptions {
  /** Default: as standard output, `NO_COLOR` and `FORCE_COLOR` say. */
  colour?: boolean;
  /** Orange and blue tiles. */
  highContrast?: boolean;
}

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].map((keys) => [...keys]);
const KEYS_IN_A_ROW = 10;

/** A terminal gives these two columns each: Korean, Japanese and Chinese. */
const WIDE = /[\u1100-\u115f\u3040-\ud7a3]/;

const BRACKETS = ['  ', '()', '[]'];

function cell(
  letter: string,
  tile: number,
  { colour, highContrast }: RenderOptions,
  language: Language,
): string {
  const capital = capitalize(letter, language);
  if (tile === UNUSED) return ` ${colour ? capital : letter} `;
  return colour
    ? tilePaints(highContrast)[tile](` ${capital} `)
    : BRACKETS[tile][0] + capital + BRACKETS[tile][1];
}

function keyRows(letters: readonly string[]): string[][] {
  const others = letters.filter((letter) => !A_TO_Z.includes(letter));
  const rows = others.length < letters.length ? [...QWERTY] : [];
  while (others.length > 0) rows.push(others.splice(0, KEYS_IN_A_ROW));
  return rows;
}

/** Without colour, `[A]` is correct, `(A)` present, `A` absent and `a` not yet tried. */
export function renderGame(games: Games, game: number, options: RenderOptions): string {
  const style = { ...options, colour: options.colour ?? wantsColour() };
  const { board, alphabet, guesses } = games.observe(game);
  const { letters } = games.coded;
  const { lexicon } = games.coded.game;
  const isWide = WIDE.test(letters.join(''));
  const empty = isWide ? '· ' : '·';
  const rows = board.map((tiles, row) =>
    tiles.map((tile, at) => cell(letters[guesses[row][at]] ?? empty, tile, style, lexicon)),
  );
  const keys = keyRows(letters).map((row) =>
    row.map((key) => cell(key, alphabet[letters.indexOf(key)], style, lexicon)),
  );
  const widest = Math.max(...[...rows, ...keys].map((cells) => cells.length));
  const centred = (cells: string[]) =>
    (' '.repeat(((widest - cells.length) * (isWide ? 4 : 3)) >> 1) + cells.join('')).trimEnd();
  return [...rows.map(centred), '', ...keys.map(centred)].join('\n');
}
