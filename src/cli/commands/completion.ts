import { readFileSync } from 'node:fs';
import { Argument, type Command } from 'commander';
import { packagePath } from '../../support/paths.js';
import { write } from '../output/streams.js';

const MANUAL = `
To load it in every new shell:
  bash   add to ~/.bashrc:  eval "$(wordle-solver completion bash)"
  zsh    add to ~/.zshrc, after compinit:
           eval "$(wordle-solver completion zsh)"
  fish   add to ~/.config/fish/config.fish:
           wordle-solver completion fish | source`;

export function define(command: Command): void {
  command
    .description('Print a script that completes commands, flags and their values in a shell.')
    .addArgument(new Argument('<shell>', 'your shell').choices(['bash', 'zsh', 'fish']))
    .addHelpText('after', MANUAL)
    // The build writes the scripts, from the definitions of all commands.
    .action((shell: string) =>
      write(readFileSync(packagePath('dist', 'completions', `wordle-solver.${shell}`), 'utf8')),
    );
}
