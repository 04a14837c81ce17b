import { Chalk } from 'chalk';
import { wantsColour } from '../../support/colour.js';

export const hasColour = wantsColour();

export const colour = new Chalk({ level: hasColour ? 1 : 0 });
