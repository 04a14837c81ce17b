import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Rules } from '../../solver/position.js';
import { causeOf, InputError } from '../../support/errors.js';
import { quotedPath } from '../../support/text.js';
import { prepareOutputFile, prepareOutputFolder } from '../../support/write-file.js';
import type { Simulation } from '../simulation/simulate.js';
import { GAMES_CSV, GAMES_JSON, RESULTS_FORMAT, SUMMARY_CSV, SUMMARY_JSON } from './format.js';
import { GAMES_CSV_HEADER, writeGamesCsv, writeGamesJson } from './games-files.js';
import type { Sink } from './piece-writer.js';
import type { SavedSummary, Summary } from './schema.js';

/** What each file of ours has near its start. The summary is last, as it is replaced last. */
const SIGNATURES = {
  [GAMES_CSV]: GAMES_CSV_HEADER,
  [GAMES_JSON]: RESULTS_FORMAT,
  [SUMMARY_CSV]: 'strategy,opener,games',
  [SUMMARY_JSON]: RESULTS_FORMAT,
};

function withFile<Result>(path: string, mode: 'r' | 'w', use: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, mode);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function startOf(path: string): string {
  const start = Buffer.alloc(200);
  return withFile(path, 'r', (descriptor) => start.toString('utf8', 0, readSync(descriptor, start)));
}

/** Checks before the games that results can be saved, and that only earlier results would be replaced. */
export function prepareResultsFolder(folder: string, flag: string): void {
  prepareOutputFolder(folder, flag);
  for (const [name, signature] of Object.entries(SIGNATURES)) {
    const path = join(folder, name);
    prepareOutputFile(path, flag);
    const start = existsSync(path) ? startOf(path) : '';
    if (start !== '' && !start.includes(signature)) {
      throw new InputError(
        `${quotedPath(path)} is not a file that simulate wrote, and would be replaced. Move it, or give ${flag} another folder.`,
      );
    }
  }
}

/** Returns the size of the file. */
function writeInPieces(path: string, write: (sink: Sink) => void): number {
  let size = 0;
  withFile(path, 'w', (descriptor) =>
    write((bytes) => {
      writeFileSync(descriptor, bytes);
      size += bytes.length;
    }),
  );
  return size;
}

export interface Results {
  rules: Rules;
  simulations: readonly Simulation[];
  summary: Summary;
  summaryCsv: string;
}

/** All four files are finished elsewhere before any replaces an earlier one. */
export function saveResults(folder: string, { rules, simulations, summary, summaryCsv }: Results): void {
  let drafts: string | undefined;
  try {
    drafts = mkdtempSync(join(folder, '.draft-'));
    const draft = join.bind(null, drafts);
    const files = {
      [GAMES_CSV]: writeInPieces(draft(GAMES_CSV), (sink) => writeGamesCsv(sink, rules, simulations)),
      [GAMES_JSON]: writeInPieces(draft(GAMES_JSON), (sink) =>
        writeGamesJson(sink, rules, simulations, summary),
      ),
      [SUMMARY_CSV]: writeInPieces(draft(SUMMARY_CSV), (sink) => sink(Buffer.from(summaryCsv))),
    };
    const saved: SavedSummary = { ...summary, files };
    writeFileSync(draft(SUMMARY_JSON), `${JSON.stringify(saved, null, 2)}\n`);
    for (const name of Object.keys(SIGNATURES)) renameSync(draft(name), join(folder, name));
  } catch (error) {
    throw new Error(`Cannot write the results to ${quotedPath(folder)}: ${causeOf(error)}.`, {
      cause: error,
    });
  } finally {
    if (drafts) rmSync(drafts, { recursive: true, force: true });
  }
}
