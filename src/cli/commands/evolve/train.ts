import { type Command, InvalidArgumentError } from 'commander';
import { COLUMN_STEP } from '../../../evolve/model/kernel.js';
import { checkRules, MAX_HIDDEN } from '../../../evolve/model/model.js';
import { MAX_MEGABYTES } from '../../../evolve/training/population.js';
import type { Evolution, GenerationRecord } from '../../../evolve/training/run.js';
import { type Choices, DEFAULT_CHOICES, DEFAULT_GENERATIONS } from '../../../evolve/training/settings.js';
import {
  filesIn,
  resumeTraining,
  saveGeneration,
  startTraining,
  type Training,
  train,
} from '../../../evolve/training/train.js';
import { InputError } from '../../../support/errors.js';
import { threadCount } from '../../../support/run.js';
import { counted, printable, withCommas } from '../../../support/text.js';
import { writeFileAtomic } from '../../../support/write-file.js';
import { declareFiles } from '../../files.js';
import { wholeNumber } from '../../flag-values.js';
import { withInterrupt } from '../../interrupt.js';
import { toCsv } from '../../output/csv.js';
import { type Presentation, present } from '../../output/present.js';
import { rounded, type Sheet } from '../../output/sheet.js';
import { printAside, printNotes } from '../../output/streams.js';
import type { WordleFlags } from '../../wordle-options.js';
import { loadAnswers, namesAnswers, scoreText, winsText } from './shared.js';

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

/** The choices that the user made, without defaults. A switch can only be turned off, so `true` is none. */
function choicesIn(flags: TrainFlags): Partial<Choices> {
  const isChoice = ([name, value]: [string, unknown]) => name in DEFAULT_CHOICES && value !== true;
  return Object.fromEntries(Object.entries(flags).filter(isChoice));
}

async function trainingOf(flags: TrainFlags): Promise<Training> {
  const { out: folder, generations, minutes, resume, force = false } = flags;
  checkRules(flags);
  if (resume && force)
    throw new InputError('--resume keeps the run and --force replaces it. Give one of them.');
  const request = { folder, choices: choicesIn(flags), generations, minutes };
  if (resume)
    return resumeTraining(request, namesAnswers(flags) ? (await loadAnswers(flags)).words : undefined);
  const { words, notes } = await loadAnswers(flags);
  return { ...startTraining(request, words, force), notes };
}

const COLUMNS = [
  'generation',
  'vocabulary',
  'population',
  'megabytes',
  'fitness',
  'meanFitness',
  'winRate',
  'meanGuesses',
  'games',
  'variedWinRate',
] as const;

const logSheet = (history: readonly GenerationRecord[]): Sheet => ({
  columns: COLUMNS,
  rows: history.map((record) => COLUMNS.map((column) => record[column] && rounded(record[column]))),
});

function progressLine(record: GenerationRecord, lastGeneration: number | null): string {
  const { generation, vocabulary, population, fitness } = record;
  const place = lastGeneration === null ? generation : `${generation}/${lastGeneration}`;
  return `${place}: ${counted(vocabulary, 'word')}, ${counted(population, 'model')}, fitness ${fitness.toFixed(3)}, ${scoreText(record)}`;
}

function presentation({ history, settings }: Evolution, folder: string): Presentation {
  const last = history[history.length - 1];
  const files = filesIn(folder);
  const learnt = `${withCommas(last.vocabulary)} of ${counted(settings.words.length, 'word')}`;
  const summary = () => [
    `Generation ${last.generation} has ${learnt}.`,
    `On those, its best model gets ${scoreText(last)}.`,
    ...(last.variedWinRate === null
      ? []
      : [`From openers that it did not choose, it gets ${winsText(last.variedWinRate)}.`]),
    `Model  ${printable(files.model)}`,
    `Log    ${printable(files.log)}`,
    `Chart  ${printable(files.chart)}`,
  ];
  return { json: () => ({ ...last, files }), sheet: () => logSheet([last]), summary, screen: summary };
}

async function runTraining(flags: TrainFlags): Promise<void> {
  const training = await trainingOf(flags);
  const { run, folder, lastGeneration, notes } = training;
  if (!flags.quiet) printNotes(notes);
  let saved = run.history;
  const save = () => {
    saveGeneration(training);
    writeFileAtomic(filesIn(folder).log, toCsv(logSheet(run.history)));
    saved = run.history;
  };
  // A kill may have come between the checkpoint and the other files.
  if (flags.resume) save();
  await withInterrupt(async (signal) => {
    await train(training, {
      threads: threadCount(flags),
      signal,
      onGeneration(record) {
        save();
        if (process.stderr.isTTY && !flags.quiet) printAside([progressLine(record, lastGeneration)]);
      },
    });
    if (saved.length === 0)
      return printAside(['Interrupted before the first generation. Nothing was saved.']);
    const { trainingChart } = await import('../../../report/training-chart.js');
    writeFileAtomic(filesIn(folder).chart, trainingChart(saved));
    if (!signal.aborted) return present(presentation(run, folder), flags);
    printAside([`Interrupted. Generation ${saved.length - 1} is saved; go on with --resume.`]);
  });
}

export function defineTrain(command: Command): void {
  const { seed, memory, hidden, shard, steps } = DEFAULT_CHOICES;
  declareFiles(command, '--out', () => Object.values(filesIn(command.opts().out)));
  command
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
    .option('--no-varied-openers', "play every game from the model's own opener")
    .addHelpText('after', MANUAL)
    .action(() => runTraining(command.optsWithGlobals()));
}
