import { isatty } from 'node:tty';
import { Chalk } from 'chalk';
import { ansis } from './on-first-use.cjs';

/** Whether standard output takes colour. chalk's own answer ignores `NO_COLOR`, and terminals that it has not heard of. */
export function wantsColour(
  { FORCE_COLOR, NO_COLOR, TERM }: Record<string, string | undefined> = process.env,
): boolean {
  // A pipe is spared loading ansis, which opens `process.stdout`: that takes milliseconds, and makes it non-blocking.
  if (!FORCE_COLOR && !isatty(1)) return false;
  const env = { NO_COLOR, TERM, ...(FORCE_COLOR && { FORCE_COLOR }) };
  return new (ansis().Ansis)({ process: { env, stdout: { isTTY: true } } }).isSupported();
}

/** Level 2, since the sixteen basic colours have no orange. */
const paint = new Chalk({ level: 2 });
const GREY_TILE = paint.bgGray.whiteBright;

/** How grey, yellow and green tiles are painted. High contrast has blue for yellow, and orange for green, as in the game. */
export const tilePaints = (highContrast = false): ((text: string) => string)[] =>
  highContrast
    ? [GREY_TILE, paint.bgAnsi256(117).black, paint.bgAnsi256(208).black]
    : [GREY_TILE, paint.bgYellow.black, paint.bgGreen.black];
