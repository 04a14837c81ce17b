import type { Command } from 'commander';

/** A command's module fills in the `Command` that it is given: options, manual and action. */
export interface CommandModule {
  define(command: Command): void;
}

export const GROUPS = ['Playing', 'Studying', 'Agents', 'Set-up'] as const;

interface Subcommand {
  group: (typeof GROUPS)[number];
  summary: string;
  /** On demand, so that no subcommand adds to the solver's start-up. */
  load(): Promise<CommandModule>;
}

export const SUBCOMMANDS: Record<string, Subcommand> = {
  review: {
    group: 'Playing',
    summary: 'judge a finished game for skill and luck',
    load: () => import('./review.js'),
  },
  play: {
    group: 'Playing',
    summary: 'practise against a hidden word',
    load: () => import('./play/command.js'),
  },
  stats: {
    group: 'Playing',
    summary: 'sum up your journal: streak, skill, luck and habits',
    load: () => import('./stats/command.js'),
  },
  find: {
    group: 'Playing',
    summary: 'list the words that fit a shape, such as _o_ch',
    load: () => import('./find.js'),
  },
  sheet: {
    group: 'Playing',
    summary: 'print a page of second words for your opener',
    load: () => import('./sheet.js'),
  },
  simulate: {
    group: 'Studying',
    summary: 'compare strategies on every answer',
    load: () => import('./simulate/command.js'),
  },
  openers: {
    group: 'Studying',
    summary: 'rank first words, and second words for one',
    load: () => import('./openers/command.js'),
  },
  traps: {
    group: 'Studying',
    summary: 'list families such as _ight that lose games',
    load: () => import('./traps.js'),
  },
  report: {
    group: 'Studying',
    summary: 'turn the results of simulate into charts',
    load: () => import('./report.js'),
  },
  tree: { group: 'Studying', summary: 'export a whole optimal strategy', load: () => import('./tree.js') },
  env: { group: 'Agents', summary: 'serve games to a learning agent', load: () => import('./env.js') },
  evolve: {
    group: 'Agents',
    summary: 'breed a neural player, and teach it words',
    load: () => import('./evolve/index.js'),
  },
  update: {
    group: 'Set-up',
    summary: "fetch today's words and the past answers",
    load: () => import('./update.js'),
  },
  config: {
    group: 'Set-up',
    summary: 'keep settings, such as hard mode or your opener',
    load: () => import('./config.js'),
  },
  completion: {
    group: 'Set-up',
    summary: 'print tab completion for bash, zsh or fish',
    load: () => import('./completion.js'),
  },
};
