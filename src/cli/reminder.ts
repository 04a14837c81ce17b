import type { Lexicon } from '../lexicon/lexicon.js';
import { localDate } from '../support/dates.js';
import type { Run } from '../support/run.js';
import { chosenFormat, type OutputFlags } from './output/present.js';
import { printNotes, terminalOn } from './output/streams.js';

/** What a call has to say once a day. */
type Reminder = 'stale-history' | 'old-lists' | 'everyday';

/** Whether today has not had this reminder, which then counts as given. Without a cache, nothing is remembered. */
export function isFirstToday(reminder: Reminder, { cache }: Run): boolean {
  const shelf = { name: `reminder-v2-${reminder}`, ending: 'txt', kept: 1 };
  if (cache?.read(shelf, localDate())) return false;
  cache?.writeIfAble(shelf, localDate(), reminder);
  return true;
}

/** A person at a terminal is told of a stale history once a day. Scripts and JSON always get the note. */
export function staleHistoryNotes({ past }: Lexicon, flags: OutputFlags, run: Run): string[] {
  if (!past?.stale) return [];
  const notes = [`${past.stale.gap} ${past.stale.remedy}`];
  if (flags.quiet || !terminalOn('stderr') || chosenFormat(flags) === 'json') return notes;
  if (isFirstToday('stale-history', run)) printNotes(notes);
  return [];
}
