import type { Command } from 'commander';
import { positionOf, type Rules } from '../../../solver/position.js';
import { STRATEGIES, strategyNamed } from '../../../strategies/players.js';
import { DEFAULT_RESULTS_FOLDER } from '../../../strategies/results/format.js';
import type { Settings } from '../../../strategies/results/schema.js';
import { type Secrets, secretsFrom } from '../../../strategies/simulation/secrets.js';
import { boardsOption } from '../../boards-option.js';
import { commaList, wholeNumber } from '../../flag-values.js';
import { addWordleOptions, type WordleFlags } from '../../wordle-options.js';

export interface SimulateFlags extends WordleFlags {
  boards?: number;
  games?: number;
  strategy?: string[];
  opener?: string;
  repeat: number;
  seed: number;
  secrets?: string;
  personal?: string;
  out: string;
  save: boolean;
}

const DEFAULT_STRATEGIES = ['best-guess', 'best-answer', 'minimax', 'random'];

const MANUAL = `
Strategies:
${Object.entries(STRATEGIES)
  .map(([name, { summary }]) => `  ${name.padEnd(20)}${summary}`)
  .join('\n')}

A game goes on past the last row until it is solved, and then counts as lost.
In your own record a lost game counts as 7 guesses.

Examples:
  wordle-solver simulate
  wordle-solver simulate --strategy best-guess --opener salet --hard
  wordle-solver simulate --strategy random --repeat 20 --seed 7
  wordle-solver simulate --opener raise --strategy second-then-random
  wordle-solver simulate --personal 1,5,30,40,15,4,1
  wordle-solver simulate --boards 4 --games 50 --seed 1`;

export function addSimulateOptions(command: Command): Command {
  command
    .description('Play every answer with each strategy, and compare the results.')
    .optionsGroup('Games:')
    .option('--strategy <names>', `default: ${DEFAULT_STRATEGIES.join(',')}`, commaList)
    .option('--opener <word>', 'the first guess of every strategy')
    .option('--secrets <file>', 'play these words, not the whole answer list')
    .option('--repeat <n>', 'games a secret, where there is chance', wholeNumber(1), 1)
    .option('--seed <n>', 'the seed of that chance', wholeNumber(0), 1)
    .option(
      '--personal <record>',
      'add your own games: wins in 1 to 6 and losses as seven counts, or a file of share texts or scores',
    )
    .addOption(boardsOption('play this many boards at once, as in Quordle'))
    .option('--games <n>', 'random games to play with --boards; default 1000', wholeNumber(1, 1_000_000))
    .option('--out <dir>', 'the folder for results', DEFAULT_RESULTS_FOLDER)
    .option('--no-save', 'write no results');
  return addWordleOptions(command).addHelpText('after', MANUAL);
}

/** The strategies to play, each once. Throws for an unknown one. */
export function strategyNames({ strategy = DEFAULT_STRATEGIES }: SimulateFlags): string[] {
  const names = [...new Set(strategy.map((name) => name.toLowerCase()))];
  names.forEach(strategyNamed);
  return names;
}

export function settingsOf(flags: SimulateFlags, { lexicon, hard, maxGuesses }: Rules): Settings {
  return {
    list: lexicon.list ?? flags.list ?? null,
    answers: flags.answers ?? null,
    guesses: flags.guesses ?? null,
    exclude: flags.exclude ?? null,
    secrets: flags.secrets ?? null,
    personal: flags.personal ?? null,
    answersOnly: lexicon.answersOnly,
    length: lexicon.length,
    prior: flags.prior ?? 'uniform',
    hard,
    maxGuesses,
    opener: flags.opener ?? null,
    repeat: flags.repeat,
    seed: flags.seed,
  };
}

export async function loadSecrets(rules: Rules, path: string | undefined): Promise<Secrets> {
  if (path === undefined) return { ids: positionOf(rules, []).candidates, notes: [] };
  const { readWordFile } = await import('../../../lexicon/files/read-word-file.js');
  return secretsFrom(rules.lexicon, readWordFile(path, '--secrets'));
}
