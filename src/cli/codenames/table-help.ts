// What `clue`, `guess` and `check` have in common: one question from the flags, or many with --batch.
import type { Command } from 'commander';
import { MAX_WORD_LENGTH, parseBoardWords, tidied } from '../../codenames/card.js';
import { InputError } from '../../support/errors.js';
import { ExitCode } from '../exit-code.js';
import { addOutputOptions, type OutputFlags } from '../output/format.js';
import { type Presentation, present } from '../output/present.js';

export interface Answer extends Presentation {
  json(): object;
  /** False gives exit code 1. */
  fits: boolean;
}

export interface BoardFlags {
  board?: string[];
  clue?: string;
}

export function boardAndClue(flags: BoardFlags): { board: string[]; clue: string } {
  const { board } = parseBoardWords({ board: flags.board ?? [] });
  const clue = tidied(flags.clue ?? '');
  if (board.length === 0)
    throw new InputError('No board is given. List the visible words, as in --board apple,moon,horse.');
  if (clue === '') throw new InputError('No clue is given. Give one, as in --clue fruit.');
  if (clue.length > MAX_WORD_LENGTH)
    throw new InputError(`The clue has over ${MAX_WORD_LENGTH} characters. Give one word.`);
  return { board, clue };
}

export function answerWith<Flags>(command: Command, answer: (flags: Flags) => Promise<Answer>): void {
  addOutputOptions(command)
    .option('--batch', "read JSON Lines keyed by the flags' names, and write one JSON line for each")
    .action(async (flags: Flags & OutputFlags & { batch?: boolean }) => {
      if (flags.batch) return (await import('./batch.js')).runBatch(command, flags, answer);
      const result = await answer(flags);
      await present(result, flags);
      if (!result.fits) process.exitCode = ExitCode.noFit;
    });
}
