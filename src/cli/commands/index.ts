import type { Command } from 'commander';

/** A command's module fills in the `Command` that it is given: options, manual and action. */
export interface CommandModule {
  define(command: Command): void;
}

interface Subcommand {
  summary: string;
  /** On demand, so that no subcommand adds to the solver's start-up. */
  load(): Promise<CommandModule>;
}

export const SUBCOMMANDS: Record<string, Subcommand> = {
  simulate: { summary: 'compare strategies on every answer', load: () => import('./simulate/command.js') },
  openers: {
    summary: 'rank first words, and second words for one',
    load: () => import('./openers/command.js'),
  },
  traps: { summary: 'list families such as _ight that lose games', load: () => import('./traps.js') },
  report: { summary: 'turn the results of simulate into charts', load: () => import('./report.js') },
  review: { summary: 'judge a finished game for skill and luck', load: () => import('./review.js') },
  tree: { summary: 'export a whole optimal strategy', load: () => import('./tree.js') },
  env: { summary: 'serve games to a learning agent', load: () => import('./env.js') },
  evolve: { summary: 'breed a neural player, and teach it words', load: () => import('./evolve/index.js') },
};
