import type { Lexicon } from '../lexicon/lexicon.js';
import type { Shelf } from '../support/cache.js';
import { localDate } from '../support/dates.js';
import type { Run } from '../support/run.js';
import { chosenFormat, type OutputFlags } from './output/present.js';
import { printNotes, terminalOn } from './output/streams.js';

const REMINDERS: Shelf = { name: 'reminder-v1', ending: 'txt', kept: 1 };

/** A person at a terminal is told of a stale history once a day. Scripts and JSON keep the note. */
export function withDailyReminder(lexicon: Lexicon, flags: OutputFlags, { cache }: Run): Lexicon {
  const note = lexicon.past?.staleNote;
  if (!note || !cache || flags.quiet || !terminalOn('stderr') || chosenFormat(flags) === 'json')
    return lexicon;
  if (cache.read(REMINDERS, localDate())?.toString() !== note) {
    printNotes([note]);
    cache.writeIfAble(REMINDERS, localDate(), note);
  }
  return { ...lexicon, notes: lexicon.notes.filter((other) => other !== note) };
}
