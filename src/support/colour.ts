import { fstatSync } from 'node:fs';

/**
 * Whether standard output takes colour. Every terminal but a dumb one has the sixteen colours that we use,
 * so there is no list of names here for a new terminal to be missing from.
 */
export function wantsColour(): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM, COLORTERM } = process.env;
  if (NO_COLOR && !FORCE_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  // Node's terminal streams are slow to load, and a pipe needs none.
  const isTerminal = fstatSync(1).isCharacterDevice() && process.stdout.isTTY === true;
  return isTerminal && TERM !== 'dumb' && Boolean(TERM || COLORTERM || process.platform === 'win32');
}
