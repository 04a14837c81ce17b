import { ansis } from './on-first-use.cjs';

/** Whether standard output takes colour. chalk's own answer ignores `NO_COLOR`, and terminals that it has not heard of. */
export function wantsColour(): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  // Shown everything, ansis would colour a pipe under CI or an empty FORCE_COLOR.
  const env = { NO_COLOR, TERM, ...(FORCE_COLOR && { FORCE_COLOR }) };
  const { Ansis } = ansis();
  return new Ansis({ process: { env, stdout: process.stdout } }).isSupported();
}
