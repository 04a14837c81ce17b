// Reads what `update` stored.
import { readFileSync } from 'node:fs';
import { WORDLE_LENGTH } from '../lexicon/built-in.js';
import type { History, KnownDay } from '../lexicon/history.js';
import { errorCode, InputError, plainCause } from '../support/errors.js';
import { ownPath } from '../support/paths.js';
import { quotedPath } from '../support/text.js';
import { decodeText } from './read-text.js';

export const TODAY_FORMAT = 'wordle-solver-today';
/** Version 1 lacks `added` and `isSourceBehind`, and reads as a store in which neither is set. */
export const TODAY_VERSION = 2;
const DATE = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])$/;

/** The game's own. It is undocumented, so it is only ever suggested. */
export const GAME_ADDRESS = 'https://www.nytimes.com/svc/wordle/v2/{date}.json';

export interface Today {
  /** In alphabetical order, and with every listed answer. */
  guesses: string[];
  /** In order of date. */
  days: KnownDay[];
  /** The history's source was stale when it was last read, so that reading it again is no remedy. */
  isSourceBehind?: boolean;
}

/** A store that `update` may replace, unlike one of a later version. */
export class DamagedStoreError extends InputError {}

export const todayPath = (): string => ownPath('lists');

/** Undefined before the first `update`. */
export function storedToday(): Today | undefined {
  const path = todayPath();
  const refuse = (cause: string, fix: string, Refusal = InputError) =>
    new Refusal(`Cannot read ${quotedPath(path)}: ${cause}. ${fix}`);
  const damaged = () =>
    refuse(
      'it is damaged',
      'Run "wordle-solver update", which makes a new one and keeps this one beside it.',
      DamagedStoreError,
    );
  let stored: Partial<Omit<Today, 'guesses'> & { format: string; version: number; guesses: string }> | null;
  try {
    stored = JSON.parse(decodeText(readFileSync(path), path).text);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    const isDamaged = error instanceof SyntaxError || error instanceof InputError;
    throw isDamaged ? damaged() : refuse(plainCause(error), 'Check WORDLE_SOLVER_HOME.');
  }
  const { format, version = 0, guesses, days, isSourceBehind } = stored ?? {};
  if (format === TODAY_FORMAT && version > TODAY_VERSION)
    throw refuse(`its version is ${version}`, 'Upgrade this program.');
  const words = String(guesses).split(' ');
  const isWhole =
    format === TODAY_FORMAT &&
    typeof guesses === 'string' &&
    !/[^a-z ]/.test(guesses) &&
    guesses.length === words.length * (WORDLE_LENGTH + 1) - 1 &&
    Array.isArray(days) &&
    days.every((day) => typeof day?.word === 'string' && DATE.test(day.date));
  if (!isWhole) throw damaged();
  return { guesses: words, days, isSourceBehind };
}

export const storedHistory = ({ days, isSourceBehind }: Today): History => ({
  name: 'The stored history',
  days,
  notes: [],
  remedy: isSourceBehind
    ? `Its source was behind at the last update. To fill the gap: wordle-solver update --add '${GAME_ADDRESS}'`
    : 'Run "wordle-solver update".',
});
