// Changes what `update` stores. No message here shows a word: it could spoil an answer.
import { builtInWords, WORDLE_LENGTH } from '../lexicon/built-in.js';
import { type Day, inDateOrder, type KnownDay, staleness } from '../lexicon/history.js';
import { alphabetical } from '../lexicon/lexicon.js';
import { localDate } from '../support/dates.js';
import { InputError } from '../support/errors.js';
import { whileLocked } from '../support/lock.js';
import { listed } from '../support/text.js';
import { writeFileAtomic } from '../support/write-file.js';
import {
  DamagedStoreError,
  storedToday,
  TODAY_FORMAT,
  TODAY_VERSION,
  type Today,
  todayPath,
} from './today.js';

export interface Changes {
  guesses?: readonly string[];
  /** They replace the source's earlier days. */
  sourceDays?: readonly Day[];
  addedDays?: readonly Day[];
  /** New days win where a stored one has another word. */
  force?: boolean;
}

/** What a first update builds on. */
export const emptyStore = (): Today => ({
  guesses: [...builtInWords('nyt', 'guesses', WORDLE_LENGTH)],
  days: [],
});

export function storedIfSound(): Today | undefined {
  try {
    return storedToday();
  } catch (error) {
    if (!(error instanceof DamagedStoreError)) throw error;
  }
}

/** The dates on which both have a word, and not the same. */
function clashes(days: readonly Day[], others: readonly Day[]): string[] {
  const words = new Map(others.map(({ date, word }) => [date, word]));
  return days.filter(({ date, word }) => (words.get(date) ?? word) !== word).map(({ date }) => date);
}

/** All of `winners`, and the other dates of `others`. */
function merged(winners: readonly KnownDay[], others: readonly KnownDay[]): KnownDay[] {
  const taken = new Set(winners.map(({ date }) => date));
  return inDateOrder([...winners, ...others.filter(({ date }) => !taken.has(date))]);
}

function withSourceDays(today: Today, days: readonly Day[], force?: boolean) {
  const added = today.days.filter((day) => day.added);
  const dates = clashes(added, days);
  const kept = force ? added.filter(({ date }) => !dates.includes(date)) : added;
  const isSourceBehind = staleness({ name: '', days, notes: [] }, days, localDate()) !== undefined;
  const note = `The source has another word than you added on ${listed(dates, 5)}. Yours stays; \`force\` takes the source's.`;
  return {
    today: { ...today, days: merged(kept, days), isSourceBehind },
    notes: dates.length > 0 && !force ? [note] : [],
  };
}

function withAddedDays(today: Today, days: readonly Day[], force?: boolean): Today {
  const dates = clashes(today.days, days);
  if (dates.length > 0 && !force)
    throw new InputError(
      `The stored history has another word on ${listed(dates, 5)}.\nNothing was changed. If the new one is right, add \`force\`.`,
    );
  const unchanged = today.days.filter(({ date }) => !dates.includes(date));
  const added = days.map((day): KnownDay => ({ ...day, added: true }));
  return { ...today, days: merged(unchanged, added) };
}

function write({ guesses, days, isSourceBehind }: Today): void {
  const stored = {
    format: TODAY_FORMAT,
    version: TODAY_VERSION,
    isSourceBehind,
    // As an array, they would take several times as long to parse.
    guesses: guesses.join(' '),
    days: days.map(({ date, word, added }) => ({ date, word, added })),
  };
  writeFileAtomic(todayPath(), `${JSON.stringify(stored)}\n`);
}

/**
 * Makes all the changes or none, to the store as it is now: another run may have written since they were checked.
 * One file holds both lists, so that no reader can find one new and one old. `added` counts the dates that `addedDays` brought.
 */
export function changeToday({ guesses, sourceDays, addedDays = [], force }: Changes) {
  return whileLocked(todayPath(), () => {
    const old = (guesses && sourceDays ? storedIfSound() : storedToday()) ?? emptyStore();
    const { today: before, notes } = sourceDays
      ? withSourceDays(old, sourceDays, force)
      : { today: old, notes: [] };
    const accepted = new Set([...(guesses ?? old.guesses), ...builtInWords('nyt', 'answers', WORDLE_LENGTH)]);
    const today = { ...withAddedDays(before, addedDays, force), guesses: alphabetical(accepted) };
    write(today);
    return { today, added: today.days.length - before.days.length, notes };
  });
}
