import { type Command, InvalidArgumentError } from 'commander';
import { COLUMN_STEP } from '../../../evolve/model/kernel.js';
import { MAX_HIDDEN } from '../../../evolve/model/model.js';
import { MAX_MEGABYTES } from '../../../evolve/training/population.js';
import { type Choices, DEFAULT_CHOICES, DEFAULT_GENERATIONS } from '../../../evolve/training/settings.js';
import { withCommas } from '../../../support/text.js';
import { wholeNumber } from '../../flag-values.js';
import type { WordleFlags } from '../../wordle-options.js';

export interface TrainFlags extends WordleFlags, Partial<Omit<Choices, 'maxGuesses'>> {
  out: string;
  generations?: number;
  minutes?: number;
  resume?: boolean;
  force?: boolean;
}

const MANUAL = `
The folder gets model.bin, checkpoint.bin, log.csv and chart.svg. The same seed
and generations give the same model, on any number of threads and across
--resume. The vocabulary is the answer list.

Examples:
  wordle-solver evolve train --out short-run --generations 5
  wordle-solver evolve train --out short-run --generations 10 --resume
  wordle-solver evolve train --out genes-only --no-imitation --no-reinforcement`;

function positiveNumber(max: number): (text: string) => number {
  return (text) => {
    const value = /^\d*\.?\d+$/.test(text.trim()) ? Number(text) : 0;
    if (value > 0 && value <= max) return value;
    throw new InvalidArgumentError(`Give a number above 0 and up to ${withCommas(max)}, with no unit.`);
  };
}

function hiddenUnits(text: string): number {
  const units = wholeNumber(COLUMN_STEP, MAX_HIDDEN)(text);
  if (units % COLUMN_STEP === 0) return units;
  throw new InvalidArgumentError(`Give a multiple of ${COLUMN_STEP}.`);
}

export function addTrainOptions(command: Command): Command {
  const { seed, memory, hidden, shard, steps } = DEFAULT_CHOICES;
  return command
    .description('breed a player, from random weights')
    .optionsGroup('The run:')
    .requiredOption('--out <dir>', 'the folder for its files')
    .option('--generations <n>', `end after this generation; default ${DEFAULT_GENERATIONS}`, wholeNumber(0))
    .option('--minutes <n>', 'end within this time; alone, it is the only limit', positiveNumber(1_000_000))
    .option('--resume', 'go on with the run in the folder')
    .option('--force', 'replace the run in the folder')
    .optionsGroup('Training:')
    .option('--seed <n>', `default ${seed}`, wholeNumber(0))
    .option('--memory <mb>', `megabytes for the population; default ${memory}`, positiveNumber(MAX_MEGABYTES))
    .option('--hidden <n>', `units in each hidden layer; default ${hidden}`, hiddenUnits)
    .option('--shard <n>', `words to begin with; default ${shard}`, wholeNumber(1))
    .option('--steps <n>', `gradient steps a pupil and generation; default ${steps}`, wholeNumber(1))
    .option('--no-evolution', 'fine-tune one model, with no population')
    .option('--no-imitation', 'no gradient from imitating the solver')
    .option('--no-reinforcement', "no gradient from the game's reward")
    .addHelpText('after', MANUAL);
}

/** The choices that the user made, without defaults. A switch can only be turned off, so `true` is none. */
export function choicesIn(flags: TrainFlags): Partial<Choices> {
  const isChoice = ([name, value]: [string, unknown]) => name in DEFAULT_CHOICES && value !== true;
  return Object.fromEntries(Object.entries(flags).filter(isChoice));
}

/** How the user would type a choice. */
export function asFlag(name: string, value: unknown): string {
  const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return value === false ? `--no-${flag}` : `--${flag} ${value}`;
}
