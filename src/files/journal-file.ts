// The days that the stored journal gives. No message here shows a word: it could spoil an answer.
import { existsSync, readFileSync } from 'node:fs';
import { InputError, plainCause } from '../support/errors.js';
import { quotedPath } from '../support/text.js';
import { firstOfEachDay, journalPath, type Played } from './journal.js';
import { journalIn } from './personal/game-log.js';
import { decodeText } from './read-text.js';

/** The journal's days. What is wrong with it becomes a note, since advice must not depend on it. */
export function daysPlayed(): Played {
  if (!existsSync(journalPath())) return {};
  const name = quotedPath(journalPath());
  try {
    const { games, flaws } = journalIn(decodeText(readFileSync(journalPath()), name).text, name);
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
