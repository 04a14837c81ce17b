import { Chalk, supportsColor } from 'chalk';

function colourLevel(): 0 | 1 | 2 | 3 {
  // chalk honours FORCE_COLOR but not NO_COLOR.
  if (process.env.NO_COLOR && !process.env.FORCE_COLOR) return 0;
  return supportsColor ? supportsColor.level : 0;
}

export const colour = new Chalk({ level: colourLevel() });

export const hasColour = colour.level > 0;
