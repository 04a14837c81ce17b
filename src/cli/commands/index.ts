import type { Definition } from '../definition.js';
import { Program } from '../program.js';
import { solveCommand } from './solve/command.js';
import { ROWS_IN_BRIEF, WRITING_A_ROW } from './solve/help.js';

const GROUPS = ['Playing', 'Studying', 'Agents', 'Set-up'] as const;

interface Subcommand {
  group: (typeof GROUPS)[number];
  summary: string;
  /** On demand, so that no subcommand adds to the solver's start-up. */
  load(): Promise<{ command: Definition }>;
}

export const SUBCOMMANDS: Record<string, Subcommand> = {
  review: {
    group: 'Playing',
    summary: 'judge a finished game for skill and luck',
    load: () => import('./review/command.js'),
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
    load: async () => ({
      command: (await import('./completion/command.js')).completionCommand(wholeProgram),
    }),
  },
};

const commandsIn = (wanted: string): string[] =>
  Object.entries(SUBCOMMANDS).flatMap(([name, { group, summary }]) =>
    group === wanted ? `  ${name.padEnd(13)}${summary}` : [],
  );

const namesIn = (groups: readonly string[]): string =>
  Object.entries(SUBCOMMANDS)
    .flatMap(([name, { group }]) => (groups.includes(group) ? name : []))
    .join(', ');

/** Solving, whose help lists the other commands. */
export const MAIN_COMMAND: Definition = {
  ...solveCommand,
  overview: {
    brief: [
      ROWS_IN_BRIEF,
      '',
      'Commands, each with its own -h:',
      ...commandsIn('Playing'),
      ...commandsIn('Set-up').slice(0, 2),
      `  Also: ${namesIn(['Studying', 'Agents'])}, completion.`,
    ].join('\n'),
    whole: [WRITING_A_ROW, ...GROUPS.map((group) => [`${group}:`, ...commandsIn(group)].join('\n'))].join(
      '\n\n',
    ),
  },
};

/** All commands as one tree, for the man page and the completions. A call loads only its own. */
export async function wholeProgram(): Promise<Program> {
  const program = new Program('wordle-solver', MAIN_COMMAND);
  for (const [name, { summary, load }] of Object.entries(SUBCOMMANDS))
    program.addCommand(new Program(name, (await load()).command).summary(summary));
  return program.summary('rank the guesses for a Wordle in progress, and pick the best');
}
