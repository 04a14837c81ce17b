import type { Command } from 'commander';
import { writtenRows } from '../../../game/parse-board.js';
import { InputError } from '../../../support/errors.js';
import { boardText } from '../../board-option.js';
import { ExitCode } from '../../exit-code.js';
import { addSolveOptions, type SolveFlags } from './flags.js';
import { adviceAfter, gameFor } from './game.js';
import { introduction, manual } from './manual.js';
import { finishUp, showAdvice } from './reply.js';
import { problemIn } from './sentences.js';
import { mentionUpdate } from './update-tip.js';

async function run(given: SolveFlags): Promise<void> {
  const flags = { ...given, interactive: given.interactive || !given.spoilers };
  if (flags.interactive && flags.board?.includes('-')) {
    throw new InputError('--interactive reads standard input itself. Leave out "--board -".');
  }
  const rows = writtenRows(await boardText(flags), flags);
  const request = await gameFor(rows, flags);
  mentionUpdate(request);
  if (flags.interactive) return (await import('./interactive.js')).playInteractively(request, rows, flags);
  const advice = await adviceAfter(request, rows);
  await showAdvice(advice, request.flags);
  finishUp(advice, flags);
  if (problemIn(advice)) process.exitCode = ExitCode.noFit;
  // Ending by itself, Node first collects its garbage. Only a terminal on Windows may still have output to write.
  if (process.platform !== 'win32') process.exit();
}

export function defineSolve(command: Command): Command {
  return addSolveOptions(command)
    .usage('[options] [word:pattern ...]\n       wordle-solver <command> [options]')
    .summary('rank the guesses for a Wordle in progress, and pick the best')
    .description(introduction())
    .addHelpText('after', manual)
    .action(run);
}
