import { WORDLE_LENGTH } from '../../../lexicon/built-in.js';
import { colour } from '../../output/colour.js';
import { chosenFormat } from '../../output/present.js';
import { print, terminalOn } from '../../output/streams.js';
import type { SolveRequest } from './game.js';

/** Call it before the advice, so that on a full screen it is the line that scrolls away. */
export function mentionUpdate({ flags, boards, game }: SolveRequest): void {
  const hasChosenWords = flags.list || flags.answers || flags.guesses || flags.history || game.lexicon.past;
  if (hasChosenWords || boards > 1 || game.lexicon.length !== WORDLE_LENGTH) return;
  if (flags.quiet || flags.print || chosenFormat(flags) !== 'table' || !terminalOn('stdout')) return;
  print([colour.dim(`These lists date from 2022. "wordle-solver update" fetches today's.`)]);
}
