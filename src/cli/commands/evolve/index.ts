import type { Command } from 'commander';
import { addWordleOptions } from '../../wordle-options.js';
import { defineEval } from './eval.js';
import { defineTeach } from './teach.js';
import { defineTrain } from './train.js';

const MANUAL = `
Examples:
  wordle-solver evolve eval
  wordle-solver evolve train --out first-run
  echo gizmo geode | wordle-solver evolve teach --words - --out taught.bin
  wordle-solver simulate --strategy network,best-guess`;

export function define(command: Command): void {
  command
    .description('Breed neural networks that play from the board alone, and teach them new words.')
    .configureHelp({ showGlobalOptions: true })
    .commandsGroup('Commands:');
  // Subcommands read these with `optsWithGlobals`, so they may stand on either side of a name.
  addWordleOptions(command).addHelpText('after', MANUAL);
  defineTrain(command.command('train'));
  defineTeach(command.command('teach'));
  defineEval(command.command('eval'));
}
