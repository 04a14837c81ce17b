import { Chalk } from 'chalk';
import { wantsColour } from '../../support/colour.js';

export const hasColour = wantsColour();

export const colour = new Chalk({ level: hasColour ? 1 : 0 });

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour starts with an escape
export const COLOURS = /\u001b\[[\d;]*m/g;
