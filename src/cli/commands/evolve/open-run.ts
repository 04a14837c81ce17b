import { existsSync } from 'node:fs';
import { readCheckpoint } from '../../../evolve/files/checkpoint.js';
import { checkVocabulary } from '../../../evolve/limits.js';
import { Run } from '../../../evolve/training/run.js';
import { type Choices, DEFAULT_GENERATIONS, settingsOf } from '../../../evolve/training/settings.js';
import { InputError } from '../../../support/errors.js';
import { quotedPath } from '../../../support/text.js';
import { loadAnswers, namesAnswers } from './lists.js';
import { filesIn, refuseEarlierRun } from './run-folder.js';
import { asFlag, choicesIn, type TrainFlags } from './train-options.js';

export interface OpenRun {
  run: Run;
  /** Null if only time limits the run. */
  lastGeneration: number | null;
  notes: readonly string[];
}

async function startRun(flags: TrainFlags): Promise<OpenRun> {
  if (!flags.evolution && !flags.imitation && !flags.reinforcement) {
    throw new InputError('Nothing would learn. Leave on one of evolution, imitation and reinforcement.');
  }
  if (!flags.force) refuseEarlierRun(flags.out);
  const { words, notes } = await loadAnswers(flags);
  checkVocabulary(words);
  const run = new Run(settingsOf(choicesIn(flags), words));
  return { run, lastGeneration: flags.generations ?? (flags.minutes ? null : DEFAULT_GENERATIONS), notes };
}

async function resumeRun(flags: TrainFlags): Promise<OpenRun> {
  const { checkpoint: path } = filesIn(flags.out);
  if (flags.force) throw new InputError('--resume keeps the run and --force replaces it. Give one of them.');
  if (!existsSync(path)) {
    throw new InputError(
      `${quotedPath(flags.out)} has no checkpoint. Check --out, or start a run without --resume.`,
    );
  }
  const checkpoint = readCheckpoint(path);
  const { settings } = checkpoint;
  for (const [name, value] of Object.entries(choicesIn(flags))) {
    const saved = settings[name as keyof Choices];
    if (saved === value) continue;
    const began = saved === true ? `without ${asFlag(name, value)}` : `with ${asFlag(name, saved)}`;
    throw new InputError(`The run began ${began}, and cannot change. Drop ${asFlag(name, value)}.`);
  }
  if (namesAnswers(flags)) {
    const { words } = await loadAnswers(flags);
    if (words.toSorted().join() !== settings.words.toSorted().join()) {
      throw new InputError('The run began with other words, and cannot change. Drop the word options.');
    }
  }
  const lastGeneration = flags.generations ?? checkpoint.lastGeneration;
  const reached = checkpoint.history.length - 1;
  const isDone = lastGeneration !== null && reached >= lastGeneration;
  // More minutes for a run that has ended can only mean to go on for that long.
  if (isDone && flags.minutes && flags.generations === undefined) {
    return { run: Run.resume(checkpoint), lastGeneration: null, notes: [] };
  }
  return {
    run: Run.resume(checkpoint),
    lastGeneration: lastGeneration ?? (flags.minutes ? null : Math.max(reached, DEFAULT_GENERATIONS)),
    notes: isDone
      ? [`The run is at generation ${reached} already. Give a higher --generations to go on.`]
      : [],
  };
}

export const openRun = (flags: TrainFlags): Promise<OpenRun> =>
  flags.resume ? resumeRun(flags) : startRun(flags);
