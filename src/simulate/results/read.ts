import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { readBytes } from '../../files/read-text.js';
import { InputError } from '../../support/errors.js';
import { quoted, quotedPath } from '../../support/text.js';
import { findLeads, oneGame } from '../leads.js';
import {
  BOARDS_SUMMARY_JSON,
  GAMES_CSV,
  GAMES_JSON,
  RESULTS_FORMAT,
  RESULTS_VERSION,
  SUMMARY_CSV,
  SUMMARY_JSON,
} from './format.js';
import { type Lead, type SavedSummary, type StrategySummary, summarySchema } from './schema.js';
import { dayScore } from './wording.js';

export interface OpenedResults {
  summary: SavedSummary;
  notes: string[];
}

const OTHER_FILES = [SUMMARY_CSV, GAMES_CSV, GAMES_JSON];

const damaged = (path: string, cause: string): InputError =>
  new InputError(
    `${quotedPath(path)} is damaged: ${cause}. Delete it and run "wordle-solver simulate" again.`,
  );

function tryStat(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function parseJson(path: string): unknown {
  if (!tryStat(path)) {
    const fix = tryStat(join(dirname(path), BOARDS_SUMMARY_JSON))
      ? 'The results there are of several boards, and a report draws only those of one. Simulate without `boards`.'
      : 'Run "wordle-solver simulate" first, or name the folder that it wrote.';
    throw new InputError(`${quotedPath(path)} does not exist. ${fix}`);
  }
  const text = new TextDecoder().decode(readBytes(path, 'report'));
  try {
    return JSON.parse(text);
  } catch {
    throw damaged(path, text.trim() === '' ? 'it is empty' : 'it is not complete JSON');
  }
}

function checkFormat(path: string, document: unknown): void {
  if (!v.is(v.object({ format: v.literal(RESULTS_FORMAT), version: v.number() }), document)) {
    throw new InputError(
      `${quotedPath(path)} is not a results file. Name a folder that "wordle-solver simulate" wrote.`,
    );
  }
  if (document.version !== RESULTS_VERSION) {
    throw new InputError(
      `${quotedPath(path)} has format version ${document.version}, and this program reads version ${RESULTS_VERSION}. Upgrade it, or simulate again.`,
    );
  }
}

const addsUp = ({ distribution, unsolved, games, failures, total, mean }: StrategySummary): boolean =>
  distribution.reduce((sum, count) => sum + count, unsolved) === games &&
  failures <= games &&
  Math.abs(total / games - mean) < 1e-3;

function otherFileNotes(folder: string, { files }: SavedSummary): string[] {
  return OTHER_FILES.flatMap((name) => {
    const size = tryStat(join(folder, name))?.size;
    if (size === files[name]) return [];
    const fault = size === undefined ? 'is missing' : 'is damaged, or has changed since it was written';
    return `${quotedPath(join(folder, name))} ${fault}. The report needs only ${SUMMARY_JSON}.`;
  });
}

/** Results that were saved without their leads still hold every game of a replay, unless games were repeated. */
function leadsOfDays({ strategies }: SavedSummary): Lead[] | undefined {
  const players = strategies.flatMap(({ name, opener, days, games }) =>
    days
      ? { name, opener, games, hasChance: false, repeat: 1, puzzles: days.map(dayScore).map(oneGame) }
      : [],
  );
  const isWhole = players.every(
    ({ games, puzzles }) => games === puzzles.length && games === players[0].games,
  );
  return players.length > 0 && isWhole ? findLeads(players, { sample: true }) : undefined;
}

/** The summary's path, and then those of the files beside it. */
export function resultPaths(given: string): string[] {
  const path = tryStat(given)?.isFile() ? given : join(given, SUMMARY_JSON);
  return [path, ...OTHER_FILES.map((name) => join(dirname(path), name))];
}

/** Opens a results folder, or the summary file in one. */
export function readResults(given: string): OpenedResults {
  const [path] = resultPaths(given);
  const document = parseJson(path);
  checkFormat(path, document);
  const { success, output, issues } = v.safeParse(summarySchema, document, { abortEarly: true });
  if (!success) throw damaged(path, `${quoted(v.getDotPath(issues[0]) ?? '')} is missing or wrong`);
  const wrong = output.strategies.find((strategy) => !addsUp(strategy));
  if (wrong) throw damaged(path, `the games of ${quoted(wrong.name)} do not add up`);
  const folder = dirname(path);
  return {
    summary: { ...output, leads: output.leads ?? leadsOfDays(output) },
    notes: path === given ? [] : otherFileNotes(folder, output),
  };
}
