import { printable } from '../../support/text.js';
import { withFlagNames } from './flag-names.js';
import { textWidth, wrap } from './streams.js';

/** Plain text as lines that fit the terminal. */
export const paragraph = (text: string, indent = ''): string[] =>
  wrap(printable(withFlagNames(text)), textWidth() - indent.length, indent).map((line) => indent + line);

/** A line of its own for each of some sentences. */
export const prose = (sentences: readonly string[]): string[] => sentences.flatMap((line) => paragraph(line));

/** Stacks the blocks that have lines, with a blank line between them. */
export const paragraphs = (...blocks: (readonly string[])[]): string[] =>
  blocks.filter((lines) => lines.length > 0).flatMap((lines, at) => (at === 0 ? lines : ['', ...lines]));

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** A bar so many columns long, to the nearest eighth. */
export function bar(cells: number): string {
  const eighths = cells > 0 ? Math.max(1, Math.round(cells * 8)) : 0;
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}
