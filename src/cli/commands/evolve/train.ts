import { InvalidArgumentError } from 'commander';
import { COLUMN_STEP } from '../../../evolve/model/kernel.js';
import { checkRules, MAX_HIDDEN } from '../../../evolve/model/model.js';
import { MAX_FITNESS_GAMES } from '../../../evolve/training/nursery.js';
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
import { chosenMode } from '../../../rules/mode.js';
import { type Table, table } from '../../../support/columns.js';
import { threadCount } from '../../../support/run.js';
import { counted, printable, withCommas } from '../../../support/text.js';
import { writeFileAtomic } from '../../../support/write-file.js';
import { defineCommand, flagGroup, type Given } from '../../definition.js';
import { wholeNumber } from '../../flag-values.js';
import { GAME_GROUPS, runFor } from '../../game-request.js';
import { toCsv } from '../../output/csv.js';
import { type Presentation, present } from '../../output/present.js';
import { printAside, printNotes } from '../../output/streams.js';
import { idleForNetworks, loadAnswers, namesAnswers, scoreText, winsText } from './shared.js';

const EXAMPLES = [
  'wordle-solver evolve train --out short-run --generations 5',
  'wordle-solver evolve train --out short-run --generations 10 --resume',
  'wordle-solver evolve train --out genes --no-imitation --no-reinforcement',
];

const MANUAL = `
The folder gets model.bin, checkpoint.bin, log.csv and chart.svg. The same seed
and generations give the same model, on any number of threads and across
--resume. The vocabulary is the answer list.`;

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

const { seed, memory, hidden, shard, steps } = DEFAULT_CHOICES;

const GROUPS = [
  flagGroup('The run:', {
    out: {
      takes: '<dir>',
      help: 'the folder for its files',
      isRequired: true,
      path: 'folder',
      files: (folder: string) => ({ kind: 'output', paths: Object.values(filesIn(folder)) }),
    },
    generations: {
      takes: '<n>',
      help: `end after this generation; default ${DEFAULT_GENERATIONS}`,
      parse: wholeNumber(0),
    },
    minutes: {
      takes: '<n>',
      help: 'stop at about this time; alone, it is the only limit',
      parse: positiveNumber(1_000_000),
    },
    resume: { help: 'go on with the run in the folder', conflicts: ['force'] },
    force: { help: 'replace the run in the folder' },
  }),
  flagGroup('Training:', {
    seed: { takes: '<n>', help: `default ${seed}`, parse: wholeNumber(0) },
    memory: {
      takes: '<mb>',
      help: `megabytes for the population; default ${memory}`,
      parse: positiveNumber(MAX_MEGABYTES),
    },
    hidden: { takes: '<n>', help: `units in each hidden layer; default ${hidden}`, parse: hiddenUnits },
    shard: { takes: '<n>', help: `words to begin with; default ${shard}`, parse: wholeNumber(1) },
    steps: {
      takes: '<n>',
      help: `gradient steps a pupil and generation; default ${steps}`,
      parse: wholeNumber(1),
    },
    evolution: { isNegated: true, help: 'fine-tune one model, with no population' },
    imitation: { isNegated: true, help: 'no gradient from imitating the solver' },
    reinforcement: { isNegated: true, help: "no gradient from the game's reward" },
    variedOpeners: { isNegated: true, help: "play every game from the model's own opener" },
  }),
  ...GAME_GROUPS,
] as const;

type TrainFlags = Given<typeof GROUPS>;

/** The choices that the user made, without defaults. */
function choicesIn(flags: TrainFlags): Partial<Choices> {
  const isChoice = ([name]: [string, unknown]) => name in DEFAULT_CHOICES && flags.typed.has(name);
  return Object.fromEntries(Object.entries(flags).filter(isChoice));
}

async function prepareTraining(flags: TrainFlags): Promise<Training> {
  const { out: folder, generations, minutes, resume, force = false } = flags;
  checkRules(chosenMode(flags), flags.maxGuesses);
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

const logTable = (history: readonly GenerationRecord[]): Table =>
  table(
    COLUMNS.map((name) => ({ name })),
    history,
  );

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
    `On ${last.vocabulary > MAX_FITNESS_GAMES ? `the first ${withCommas(MAX_FITNESS_GAMES)} of them` : 'those'}, its best model gets ${scoreText(last)}.`,
    ...(last.variedWinRate === null
      ? []
      : [`From openers that it did not choose, it gets ${winsText(last.variedWinRate)}.`]),
    `Model  ${printable(files.model)}`,
    `Log    ${printable(files.log)}`,
    `Chart  ${printable(files.chart)}`,
  ];
  return { json: () => ({ ...last, files }), table: () => logTable([last]), summary, screen: summary };
}

async function runTraining({ training, ...flags }: TrainFlags & { training: Training }): Promise<void> {
  const { run, folder, lastGeneration, notes } = training;
  if (!flags.quiet) printNotes(notes);
  let saved = run.history;
  const save = () => {
    saveGeneration(training);
    writeFileAtomic(filesIn(folder).log, toCsv(logTable(run.history)));
    saved = run.history;
  };
  // A kill may have come between the checkpoint and the other files.
  if (flags.resume) save();
  const { signal, track } = runFor(flags);
  async function breed() {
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
    if (!signal?.aborted) return present(presentation(run, folder), flags);
    printAside([`Interrupted. Generation ${saved.length - 1} is saved; go on with --resume.`]);
  }
  await track('Training', breed, { canStop: true });
}

export const trainCommand = defineCommand({
  description: 'breed a player, from random weights',
  examples: EXAMPLES,
  manual: MANUAL,
  groups: GROUPS,
  request: async (flags) => ({ ...flags, training: await prepareTraining(flags) }),
  idle: (flags) => [
    ...idleForNetworks(flags),
    {
      flags: ['steps'],
      when: !flags.imitation && !flags.reinforcement,
      because: 'there is no gradient to follow',
    },
  ],
  run: runTraining,
});
