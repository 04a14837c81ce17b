// Changes what `update` stores. No message here shows a word: it could spoil an answer.
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { builtInWords, WORDLE_LENGTH } from '../lexicon/built-in.js';
import { type Day, inDateOrder, type KnownDay, staleness } from '../lexicon/history.js';
import { alphabetical } from '../lexicon/lexicon.js';
import { checksum } from '../support/cache.js';
import { dayAfter, localDate } from '../support/dates.js';
import { InputError } from '../support/errors.js';
import { whileLocked } from '../support/lock.js';
import { counted, quotedPath } from '../support/text.js';
import { writeFailure, writeFileAtomic } from '../support/write-file.js';
import { slipsInDates } from './read-history-file.js';
import {
  DamagedStoreError,
  storedToday,
  TODAY_FORMAT,
  TODAY_VERSION,
  type Today,
  todayPath,
} from './today.js';
import { clashes, listedDates } from './update.js';

export interface Changes {
  guesses?: readonly string[];
  /** They correct the source's earlier days. Stored days that they lack stay. */
  sourceDays?: readonly Day[];
  addedDays?: readonly Day[];
  /** New days win even against a day that was added, and added ones against any. */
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

/** Copies the store, and returns the copy's path in quotes. Its name comes from its bytes, so it replaces no other. */
function keepCopy(label: string): string {
  const copy = `${todayPath()}.${label}-${checksum(readFileSync(todayPath()))}`;
  try {
    copyFileSync(todayPath(), copy);
  } catch (error) {
    throw writeFailure(copy, error);
  }
  return quotedPath(copy);
}

/** All of `winners`, and the other dates of `others`. */
function merged(winners: readonly KnownDay[], others: readonly KnownDay[]): KnownDay[] {
  const taken = new Set(winners.map(({ date }) => date));
  return inDateOrder([...winners, ...others.filter(({ date }) => !taken.has(date))]);
}

/** Says which of the source's earlier days it now lacks, and whether it starts so late as to leave a gap. */
function lackNotes(stored: readonly KnownDay[], days: readonly Day[]): string[] {
  const dates = new Set(days.map(({ date }) => date));
  const lacked = stored.filter(({ date, added }) => !added && !dates.has(date));
  if (lacked.length === 0) return [];
  const notes = [
    `Kept ${counted(lacked.length, 'stored day')} that the source lacks: ${listedDates(lacked)}.`,
  ];
  const before = stored.findLast(({ date }) => date < days[0].date);
  if (before && dayAfter(before.date) < days[0].date)
    notes.push(
      `The source starts on ${days[0].date}, which leaves a gap after ${before.date}. Fill it with \`add\`.`,
    );
  return notes;
}

function withSourceDays(today: Today, days: readonly Day[], force?: boolean) {
  // Version 1 took days that lie years ahead.
  const stored = today.days.filter((day) => day.added || slipsInDates([day], '').length === 0);
  const added = stored.filter((day) => day.added);
  const disputed = new Set(clashes(added, days));
  const winners = force ? added.filter((day) => !disputed.has(day)) : added;
  const isSourceBehind = staleness({ name: '', days, notes: [] }, days, localDate()) !== undefined;
  const notes = lackNotes(stored, days);
  if (disputed.size > 0 && !force)
    notes.push(
      `The source has another word than you added on ${listedDates([...disputed])}. Yours stays; \`force\` takes the source's.`,
    );
  return { today: { ...today, days: merged(winners, merged(days, stored)), isSourceBehind }, notes };
}

function withAddedDays(today: Today, days: readonly Day[], force?: boolean): Today {
  const changed = new Set(clashes(today.days, days));
  if (changed.size > 0 && !force)
    throw new InputError(
      `The stored history has another word on ${listedDates([...changed])}.\nNothing was changed. If the new one is right, add \`force\`.`,
    );
  const unchanged = today.days.filter((day) => !changed.has(day));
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
    const sound = guesses && sourceDays ? storedIfSound() : storedToday();
    const old = sound ?? emptyStore();
    const { today: before, notes } = sourceDays
      ? withSourceDays(old, sourceDays, force)
      : { today: old, notes: [] as string[] };
    const accepted = new Set([...(guesses ?? old.guesses), ...builtInWords('nyt', 'answers', WORDLE_LENGTH)]);
    const today = { ...withAddedDays(before, addedDays, force), guesses: alphabetical(accepted) };
    const changed = clashes(old.days, today.days);
    if (changed.length > 0)
      notes.push(`Changed the word of ${counted(changed.length, 'stored day')}: ${listedDates(changed)}.`);
    // `force` may have been given for another reason, and a word that the player added is nowhere else.
    if (changed.length > 0 && force) notes.push(`The lists as they were are kept in ${keepCopy('old')}.`);
    if (!sound && existsSync(todayPath()))
      notes.push(
        `The stored lists were damaged, and have been replaced. The old file is kept as ${keepCopy('damaged')}. If you had added days, add them again.`,
      );
    write(today);
    return { today, added: today.days.length - before.days.length, notes };
  });
}
