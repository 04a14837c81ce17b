import type { Row } from '../../rules/board.js';
import { type Pattern, tileNumbers } from '../../rules/pattern.js';
import { capitalize, splitLetters } from '../../rules/word.js';
import { tilePaints } from '../../support/colour.js';
import { hasColour } from './colour.js';
import { discreet } from './discretion.js';
import { looks } from './streams.js';

/** Three columns wide. Without colour, `[G]` is green, `(Y)` yellow and a small letter grey. */
function renderTile(letter: string, tile: number): string {
  const face = capitalize(letter, looks);
  if (hasColour()) return tilePaints(looks.highContrast)[tile](` ${face} `);
  return [` ${letter} `, `(${face})`, `[${face}]`][tile];
}

export function renderRow({ guess, pattern }: Row): string {
  const tiles = tileNumbers(pattern);
  return splitLetters(discreet(guess), looks)
    .map((letter, at) => renderTile(letter, tiles[at]))
    .join('');
}

/** For a chat. */
export const squares = (pattern: Pattern): string =>
  tileNumbers(pattern)
    .map((tile) => (looks.highContrast ? ['⬛', '🟦', '🟧'] : ['⬛', '🟨', '🟩'])[tile])
    .join('');
