import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeCheckpoint } from '../../../evolve/files/checkpoint.js';
import { writeModel } from '../../../evolve/files/model-file.js';
import { bestModelOf, type GenerationRecord, type Run } from '../../../evolve/training/run.js';
import { InputError } from '../../../support/errors.js';
import { quotedPath } from '../../../support/text.js';
import { prepareOutputFile, prepareOutputFolder, writeFileAtomic } from '../../../support/write-file.js';
import { toCsv } from '../../output/csv.js';
import { rounded, type Sheet } from '../../output/present.js';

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
] as const;

/** What `writeFileAtomic` leaves when it is killed. */
const DRAFT = /^(checkpoint\.bin|model\.bin|log\.csv|chart\.svg)\.\d+-\w+\.tmp$/;

export const filesIn = (folder: string) => ({
  checkpoint: join(folder, 'checkpoint.bin'),
  model: join(folder, 'model.bin'),
  log: join(folder, 'log.csv'),
  chart: join(folder, 'chart.svg'),
});

export const logSheet = (history: readonly GenerationRecord[]): Sheet => ({
  columns: COLUMNS,
  rows: history.map((record) => COLUMNS.map((column) => record[column] && rounded(record[column]))),
});

export function refuseEarlierRun(folder: string): void {
  if (!Object.values(filesIn(folder)).some(existsSync)) return;
  throw new InputError(
    `${quotedPath(folder)} holds an earlier run. Go on with --resume, replace it with --force, or give --out another folder.`,
  );
}

export function prepareFolder(folder: string): void {
  prepareOutputFolder(folder, '--out');
  for (const path of Object.values(filesIn(folder))) prepareOutputFile(path, '--out');
  for (const name of readdirSync(folder)) if (DRAFT.test(name)) rmSync(join(folder, name), { force: true });
}

/** The checkpoint comes first: the other files can be made again from it. */
export function saveGeneration(folder: string, run: Run, lastGeneration: number | null): void {
  const files = filesIn(folder);
  writeCheckpoint(files.checkpoint, run, lastGeneration);
  writeModel(files.model, bestModelOf(run));
  writeFileAtomic(files.log, toCsv(logSheet(run.history)));
}

export async function saveChart(folder: string, history: readonly GenerationRecord[]): Promise<void> {
  const { chartOf } = await import('../../../evolve/files/chart.js');
  writeFileAtomic(filesIn(folder).chart, chartOf(history));
}
