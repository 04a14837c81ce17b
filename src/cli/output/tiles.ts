import type { Row } from '../../game/board.js';
import { capitalize, splitLetters } from '../../game/word.js';
import { colour, hasColour } from './colour.js';
import { locale } from './streams.js';

/** Three columns wide. Without colour, `[G]` is green, `(Y)` yellow and a small letter grey. */
export function renderTile(letter: string, tile: string): string {
  const face = capitalize(letter, locale);
  if (!hasColour) return tile === 'g' ? `[${face}]` : tile === 'y' ? `(${face})` : ` ${letter} `;
  const paint =
    tile === 'g' ? colour.black.bgGreen : tile === 'y' ? colour.black.bgYellow : colour.whiteBright.bgGray;
  return paint(` ${face} `);
}

export const renderRow = ({ guess, pattern }: Row): string =>
  splitLetters(guess)
    .map((letter, at) => renderTile(letter, pattern[at]))
    .join('');
