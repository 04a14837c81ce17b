import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { checkRules } from '../../../evolve/limits.js';
import type { GenerationRecord, Run } from '../../../evolve/training/run.js';
import { train } from '../../../evolve/training/train.js';
import { counted, printable, withCommas } from '../../../support/text.js';
import { withInterrupt } from '../../interrupt.js';
import { type Presentation, present } from '../../output/present.js';
import { printAside, printNotes } from '../../output/streams.js';
import { openRun } from './open-run.js';
import { filesIn, logSheet, prepareFolder, saveChart, saveGeneration } from './run-folder.js';
import { scoreText } from './score-text.js';
import { addTrainOptions, type TrainFlags } from './train-options.js';

function progressLine(record: GenerationRecord, lastGeneration: number | null): string {
  const { generation, vocabulary, population, fitness } = record;
  const place = lastGeneration === null ? generation : `${generation}/${lastGeneration}`;
  return `${place}: ${counted(vocabulary, 'word')}, ${counted(population, 'model')}, fitness ${fitness.toFixed(3)}, ${scoreText(record)}`;
}

function presentation({ history, settings }: Run, folder: string): Presentation {
  const last = history[history.length - 1];
  const files = filesIn(folder);
  const learnt = `${withCommas(last.vocabulary)} of ${counted(settings.words.length, 'word')}`;
  const summary = () => [
    `Generation ${last.generation} has ${learnt}.`,
    `On those, its best model gets ${scoreText(last)}.`,
    `Model  ${printable(files.model)}`,
    `Log    ${printable(files.log)}`,
    `Chart  ${printable(files.chart)}`,
  ];
  return { json: () => ({ ...last, files }), sheet: () => logSheet([last]), summary, screen: summary };
}

async function runTraining(flags: TrainFlags): Promise<void> {
  checkRules(flags);
  const { run, lastGeneration, notes } = await openRun(flags);
  prepareFolder(flags.out);
  if (!flags.quiet) printNotes(notes);
  // A kill may have come between the checkpoint and the other files.
  if (flags.resume) saveGeneration(flags.out, run, lastGeneration);
  let saved = run.history;
  await withInterrupt(async (signal) => {
    await train(run, {
      lastGeneration: lastGeneration ?? Number.POSITIVE_INFINITY,
      minutes: flags.minutes ?? Number.POSITIVE_INFINITY,
      threads: flags.threads ?? availableParallelism(),
      signal,
      onGeneration(record) {
        saveGeneration(flags.out, run, lastGeneration);
        saved = run.history;
        if (process.stderr.isTTY && !flags.quiet) printAside([progressLine(record, lastGeneration)]);
      },
    });
    if (saved.length === 0)
      return printAside(['Interrupted before the first generation. Nothing was saved.']);
    await saveChart(flags.out, saved);
    if (!signal.aborted) return present(presentation(run, flags.out), flags);
    printAside([`Interrupted. Generation ${saved.length - 1} is saved; go on with --resume.`]);
  });
}

export function defineTrain(command: Command): void {
  addTrainOptions(command).action(() => runTraining(command.optsWithGlobals()));
}
