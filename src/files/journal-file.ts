// The days that the stored journal gives. No message here shows a word: it could spoil an answer.
import { existsSync, readFileSync } from 'node:fs';
import { InputError, plainCause } from '../support/errors.js';
import { quotedPath } from '../support/text.js';
import { firstOfEachDay, journalPath, type Played } from './journal.js';
import { journalIn } from './personal/game-log.js';
import { decodeText } from './read-text.js';
import { storedToday } from './today.js';

/** A quote may open a cell that goes on in the next line. */
const LINE_WITH_A_DAY = /^(\d{4}-\d\d-\d\d)[^"\n]*$/gm;

/** The journal only fills the history's gaps, so years of games need not be read on every call. */
function withoutStoredDays(journal: string): string {
  const stored = new Set(storedToday()?.days.map(({ date }) => date));
  return journal.replace(LINE_WITH_A_DAY, (line, date) => (stored.has(date) ? '' : line));
}

/** The journal's days that the stored history lacks. What is wrong with it becomes a note, since advice must not depend on it. */
export function daysPlayed(): Played {
  if (!existsSync(journalPath())) return {};
  const name = quotedPath(journalPath());
  try {
    const { games, flaws } = journalIn(
      withoutStoredDays(decodeText(readFileSync(journalPath()), name).text),
      name,
    );
    return {
      played: firstOfEachDay(games).map(({ date, answer }) => ({ date, word: answer })),
      journalNotes: flaws.slice(0, 1).map((flaw) => `Part of the journal is left out. ${flaw}`),
    };
  } catch (error) {
    return { journalNotes: [`The journal is left out: ${reasonFor(error, name)}`] };
  }
}

const reasonFor = (error: unknown, name: string): string =>
  error instanceof InputError ? error.message : `${name} cannot be used, since ${plainCause(error)}.`;
