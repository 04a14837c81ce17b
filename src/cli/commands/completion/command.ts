import type { Command } from 'commander';
import { type Definition, defineCommand, flagGroup } from '../../definition.js';
import { write } from '../../output/streams.js';
import { COMPLETIONS } from './scripts.js';

const MANUAL = `
To load it in every new shell:
  bash   add to ~/.bashrc:  eval "$(wordle-solver completion bash)"
  zsh    add to ~/.zshrc, after compinit:
           eval "$(wordle-solver completion zsh)"
  fish   add to ~/.config/fish/config.fish:
           wordle-solver completion fish | source`;

const SHELL = flagGroup('Options:', {
  shell: { isArgument: true, takes: '<shell>', help: 'your shell', choices: ['bash', 'zsh', 'fish'] },
});

export const completionCommand = (wholeProgram: () => Promise<Command>): Definition =>
  defineCommand({
    description: 'Print a script that completes commands, flags and their values in a shell.',
    manual: MANUAL,
    groups: [SHELL],
    run: async ({ shell }) => write(COMPLETIONS[shell](await wholeProgram())),
  });
