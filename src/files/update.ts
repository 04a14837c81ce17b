// Checks what `update` was given. No message here shows a word: it could spoil an answer.

import { WORDLE_LENGTH } from '../lexicon/built-in.js';
import { type Day, type KnownDay, sortedDays } from '../lexicon/history.js';
import { alphabetical } from '../lexicon/lexicon.js';
import { normalizeWord } from '../rules/word.js';
import { dateOfPuzzle, dayAfter, dayNumber, localDate } from '../support/dates.js';
import { InputError } from '../support/errors.js';
import { counted, listed, withCommas } from '../support/text.js';
import { historyFromBytes, slipsInDates } from './read-history-file.js';
import { decodeText } from './read-text.js';
import { wordsFromBytes } from './read-word-file.js';
import type { ReadOptions } from './table.js';

/** One odd record at the source must not stop everybody's updates. */
const MOST_ODD = 0.05;
/** The game might drop the last few words of the alphabet, but not more. */
const MOST_LOST_AT_END = 5;
/** A source may correct a slip or two, but any more suggests that its dates have moved, or that it is another game's. */
const MOST_CORRECTED = 5;

/** Also as a browser's address bar writes it. */
const DATE_SLOT = /\{date\}|%7Bdate%7D/gi;

const FORCE = 'If it is right all the same, add `force`.';

export const isWordleWord = (word: string): boolean => /^[a-z]{5}$/.test(word);

function plainText(bytes: Buffer, name: string, options?: ReadOptions): string {
  const { text } = decodeText(bytes, name, options);
  if (text.trim() === '') throw new InputError(`${name} is empty.`);
  if (/^\s*<|<(?:html|body)\b/i.test(text.slice(0, 2000)))
    throw new InputError(`${name} is an HTML page, not a list. A site calls the list itself the raw file.`);
  return text;
}

function oddNotes(name: string, odd: number, all: number): string[] {
  const entries = `${counted(odd, 'entry', 'entries')} of ${withCommas(all)}`;
  if (all === 0) throw new InputError(`${name} holds no words.`);
  if (odd > all * MOST_ODD)
    throw new InputError(`${name} is not a list of five-letter words: ${entries} did not fit.`);
  return odd === 0 ? [] : [`${name}: skipped ${entries}, as not of five letters from a to z.`];
}

const cutShort = (name: string) =>
  new InputError(`${name} seems cut short: it ends in the middle of a line.`);

/** Sorted. `known` are the words accepted so far, sorted too; without them the list is taken on trust. */
export function checkedGuesses(
  bytes: Buffer,
  name: string,
  known?: readonly string[],
  options?: ReadOptions,
) {
  const text = plainText(bytes, name, options);
  const list = wordsFromBytes(bytes, name, { ...options, isSecret: true });
  const entries = Array.from(list.entries, (entry) => normalizeWord(entry.text.trim()));
  const sound = entries.filter(isWordleWord);
  const notes = oddNotes(name, entries.length - sound.length, entries.length);
  const last = entries[entries.length - 1];
  if (last.length < WORDLE_LENGTH && text.toLowerCase().endsWith(last)) throw cutShort(name);

  const words = new Set(sound);
  const guesses = alphabetical(words);
  const lost = known?.filter((word) => !words.has(word)) ?? [];
  const lacks = `${name} lacks ${withCommas(lost.length)} of the ${counted(known?.length ?? 0, 'word')} accepted so far`;
  if (known && lost.length > known.length / 2) throw new InputError(`${lacks}. ${FORCE}`);
  if (lost.filter((word) => word > guesses[guesses.length - 1]).length > MOST_LOST_AT_END)
    throw new InputError(`${lacks}, and seems cut short: it stops before the alphabet ends. ${FORCE}`);
  return { guesses, notes: lost.length > 0 ? [...notes, `${lacks}.`] : notes };
}

/** Any number of days, in order of date. */
export function checkedDays(bytes: Buffer, name: string, options?: ReadOptions) {
  const text = plainText(bytes, name, options);
  const history = historyFromBytes(bytes, name, options);
  const records: readonly (Day & { line?: number })[] = history.days;
  const sound = records.filter(({ word }) => isWordleWord(word));
  const lines = text.split('\n');
  const lastSound = sound.at(-1)?.line;
  if (lastSound && lastSound < lines.length && /^[^#]*\w/.test(lines[lines.length - 1])) throw cutShort(name);
  const notes = [...history.notes, ...oddNotes(name, records.length - sound.length, records.length)];
  const days = sortedDays({ ...history, days: sound }, WORDLE_LENGTH);
  const [slip] = slipsInDates(days, name);
  if (slip) throw new InputError(slip);
  return { days, notes };
}

/** The days for which `others` have another word. */
export function clashes<Some extends Day>(days: readonly Some[], others: readonly Day[]): Some[] {
  const words = new Map(others.map(({ date, word }) => [date, word]));
  return days.filter(({ date, word }) => (words.get(date) ?? word) !== word);
}

export const listedDates = (days: readonly Day[]): string =>
  listed(
    days.map(({ date }) => date),
    MOST_CORRECTED,
  );

/** A sentence, if `days` have most of the changed words on dates that are all off by as much. */
function shiftOf(changed: readonly Day[], days: readonly Day[]): string {
  const dates = new Map(days.map(({ date, word }) => [word, date]));
  const shifts = changed.map(({ date, word }) => dayNumber(dates.get(word) ?? date) - dayNumber(date));
  const median = shifts.toSorted((a, b) => a - b)[shifts.length >> 1];
  if (median === 0 || shifts.filter((shift) => shift === median).length <= shifts.length / 2) return '';
  return ` It has the same words ${counted(Math.abs(median), 'day')} ${median > 0 ? 'later' : 'earlier'}.`;
}

/** A whole history. `stored` are the days known so far; without them it is taken on trust. */
export function checkedHistory(
  bytes: Buffer,
  name: string,
  stored?: readonly KnownDay[],
  options?: ReadOptions,
) {
  const history = checkedDays(bytes, name, options);
  if (!stored) return history;
  // Such as a server's message with a time and the word "error".
  if (new Set(history.days.map(({ word }) => word)).size === 1)
    throw new InputError(`${name} holds only one word, so it seems to be no history. ${FORCE}`);
  const dates = new Set(history.days.map(({ date }) => date));
  const shared = stored.filter(({ date, added }) => !added && dates.has(date));
  const changed = clashes(shared, history.days);
  if (changed.length > MOST_CORRECTED || changed.length > Math.max(shared.length / 2, 1))
    throw new InputError(
      `${name} would change the word of ${counted(changed.length, 'stored day')}: ${listedDates(changed)}.${shiftOf(changed, history.days)} ${FORCE}`,
    );
  return history;
}

export const addressOfDay = (address: string, date: string): string => address.replace(DATE_SLOT, date);

export const hasDateSlot = (address: string): boolean => address.search(DATE_SLOT) >= 0;

/** From the first of `days` to yesterday, and never before the first puzzle. */
export function missingDates(days: readonly Day[]): string[] {
  const known = new Set(days.map(({ date }) => date));
  const [today, first] = [localDate(), dateOfPuzzle(0)];
  const missing: string[] = [];
  for (let date = days[0]?.date ?? today; date < today; date = dayAfter(date))
    if (date >= first && !known.has(date)) missing.push(date);
  return missing;
}
