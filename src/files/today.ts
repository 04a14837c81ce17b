import { readFileSync } from 'node:fs';
import { builtInWords, WORDLE_LENGTH } from '../lexicon/built-in.js';
import type { Day } from '../lexicon/history.js';
import { alphabetical } from '../lexicon/lexicon.js';
import { errorCode, InputError, plainCause } from '../support/errors.js';
import { homePath } from '../support/paths.js';
import { quotedPath } from '../support/text.js';
import { prepareOutputFile, writeFileAtomic } from '../support/write-file.js';

const FORMAT = 'wordle-solver-today';
const VERSION = 1;
const DATE = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])$/;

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
  let stored: Partial<{ format: string; version: number; guesses: string; days: Day[] }> | null;
  try {
    stored = JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error instanceof SyntaxError ? damaged() : refuse(plainCause(error), 'Check WORDLE_SOLVER_HOME.');
  }
  const { format, version = 0, guesses, days } = stored ?? {};
  if (format === FORMAT && version > VERSION)
    throw refuse(`its version is ${version}`, 'Upgrade this program.');
  const words = String(guesses).split(' ');
  const isWhole =
    format === FORMAT &&
    typeof guesses === 'string' &&
    !/[^a-z ]/.test(guesses) &&
    guesses.length === words.length * (WORDLE_LENGTH + 1) - 1 &&
    Array.isArray(days) &&
    days.every((day) => typeof day?.word === 'string' && DATE.test(day.date));
  if (!isWhole) throw damaged();
  return { guesses: words, days };
}

/** One file holds both parts, so that no reader can find one new and one old. */
export function storeToday({ guesses, days }: Today): Today {
  const accepted = new Set([...guesses, ...builtInWords('nyt', 'answers', WORDLE_LENGTH)]);
  const today = {
    guesses: alphabetical(accepted),
    days: days.map(({ date, word }) => ({ date, word })),
  };
  // As an array, the guesses would take several times as long to parse.
  const stored = { format: FORMAT, version: VERSION, ...today, guesses: today.guesses.join(' ') };
  prepareOutputFile(todayPath(), 'WORDLE_SOLVER_HOME');
  writeFileAtomic(todayPath(), `${JSON.stringify(stored)}\n`);
  return today;
}
