import { printable } from '../../../support/text.js';
import { textWidth, wrap } from '../../output/streams.js';

/** Plain text as lines that fit the terminal. */
export const paragraph = (text: string, indent = ''): string[] =>
  wrap(printable(text), textWidth() - indent.length, indent).map((line) => indent + line);
