import { letterCount } from '../../game/word.js';
import { printable } from '../../support/text.js';
import { COLOURS } from './colour.js';
import { withFlagNames } from './flag-names.js';
import { textWidth, wrap } from './streams.js';

/** Plain text as lines that fit the terminal. */
export const paragraph = (text: string, indent = ''): string[] =>
  wrap(printable(withFlagNames(text)), textWidth() - indent.length, indent).map((line) => indent + line);

function visibleWidth(text: string): number {
  const plain = text.replace(COLOURS, '');
  return /^[ -~]*$/.test(plain) ? plain.length : letterCount(plain);
}

/** Joins blocks of lines left to right, each as wide as its widest line. */
export function sideBySide(blocks: readonly (readonly string[])[], gap = 3): string[] {
  const widths = blocks.map((lines) => Math.max(0, ...lines.map(visibleWidth)));
  return Array.from({ length: Math.max(...blocks.map((lines) => lines.length)) }, (_, row) =>
    blocks
      .map(({ [row]: line = '' }, at) => line + ' '.repeat(widths[at] - visibleWidth(line)))
      .join(' '.repeat(gap))
      .trimEnd(),
  );
}

/** Stacks the blocks that have lines, with a blank line between them. */
export const paragraphs = (...blocks: (readonly string[])[]): string[] =>
  blocks.filter((lines) => lines.length > 0).flatMap((lines, at) => (at === 0 ? lines : ['', ...lines]));

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** A bar so many columns long, to the nearest eighth. */
export function bar(cells: number): string {
  const eighths = cells > 0 ? Math.max(1, Math.round(cells * 8)) : 0;
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}
