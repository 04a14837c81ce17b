import { readFileSync } from 'node:fs';
import { dayNumber } from '../support/dates.js';
import { causeOf, errorCode, InputError } from '../support/errors.js';
import { homePath } from '../support/paths.js';
import { quotedPath } from '../support/text.js';
import { prepareOutputFile, writeFileAtomic } from '../support/write-file.js';
import { builtInWords, WORDLE_LENGTH } from './built-in.js';
import type { Day } from './history.js';
import { alphabetical } from './lexicon.js';

const FORMAT = 'wordle-solver-today';
const VERSION = 1;

/** What `update` stores. */
export interface Today {
  /** In alphabetical order, and with every listed answer. */
  guesses: string[];
  days: Day[];
}

/** A store that `update` may replace, unlike one of a later version. */
export class DamagedStoreError extends InputError {}

export const todayPath = (): string => homePath('data', 'today.json');

/** Undefined before the first `update`. */
export function storedToday(): Today | undefined {
  const path = todayPath();
  const refuse = (cause: string, fix: string, Refusal = InputError) =>
    new Refusal(`Cannot read ${quotedPath(path)}: ${cause}. ${fix}`);
  const damaged = () =>
    refuse('it is damaged', 'Run "wordle-solver update" to replace it.', DamagedStoreError);
  let stored: Partial<Today & { format: string; version: number }> | null;
  try {
    stored = JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error instanceof SyntaxError ? damaged() : refuse(causeOf(error), 'Check WORDLE_SOLVER_HOME.');
  }
  const { format, version = 0, guesses, days } = stored ?? {};
  if (format === FORMAT && version > VERSION)
    throw refuse(`its version is ${version}`, 'Upgrade this program.');
  const isWhole =
    format === FORMAT &&
    Array.isArray(guesses) &&
    /^(?:[a-z]{5},)+$/.test(`${guesses},`) &&
    Array.isArray(days) &&
    days.every((day) => typeof day?.word === 'string' && !Number.isNaN(dayNumber(day.date)));
  if (!isWhole) throw damaged();
  return { guesses, days };
}

/** One file holds both parts, so that no reader can find one new and one old. */
export function storeToday({ guesses, days }: Today): Today {
  const accepted = new Set([...guesses, ...builtInWords('nyt', 'answers', WORDLE_LENGTH)]);
  const stored = {
    format: FORMAT,
    version: VERSION,
    guesses: alphabetical(accepted),
    days: days.map(({ date, word }) => ({ date, word })),
  };
  prepareOutputFile(todayPath(), 'WORDLE_SOLVER_HOME');
  writeFileAtomic(todayPath(), `${JSON.stringify(stored)}\n`);
  return stored;
}
