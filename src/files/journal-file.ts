// Reads the stored journal, and adds to it. No message here shows a word: it could spoil an answer.
import { existsSync, readFileSync } from 'node:fs';
import { isWhole, type PlayedGame } from '../game/played-game.js';
import { InputError, plainCause } from '../support/errors.js';
import { whileLocked } from '../support/lock.js';
import { quotedPath } from '../support/text.js';
import { writeFailure, writeFileAtomic } from '../support/write-file.js';
import { firstOfEachDay, journalLine, journalPath, type Played } from './journal.js';
import { gamesIn } from './personal/read-personal.js';
import { decodeText } from './read-text.js';
import { storedToday, type Today } from './today.js';

/** A quote may open a cell that goes on in the next line. */
const LINE_WITH_A_DAY = /^(\d{4}-\d\d-\d\d)[^"\n]*$/gm;

/** The journal only fills the history's gaps, so years of games need not be read on every call. */
function withoutStoredDays(journal: string, today?: Today): string {
  const stored = new Set(today?.days.map(({ date }) => date));
  return journal.replace(LINE_WITH_A_DAY, (line, date) => (stored.has(date) ? '' : line));
}

/** The journal's days that the stored history lacks. What is wrong with it becomes a note, since advice must not depend on it. */
export function daysPlayed(): Played {
  if (!existsSync(journalPath())) return {};
  const name = quotedPath(journalPath());
  const today = storedToday();
  try {
    const { text } = decodeText(readFileSync(journalPath()), name);
    const { games, flaws } = gamesIn(withoutStoredDays(text, today), name);
    return {
      today,
      played: firstOfEachDay(games)
        .filter(isWhole)
        .map(({ date, answer }) => ({ date, word: answer })),
      journalNotes: flaws.slice(0, 1).map((flaw) => `Part of the journal is left out. ${flaw}`),
    };
  } catch (error) {
    return { today, journalNotes: [`The journal is left out: ${reasonFor(error, name)}`] };
  }
}

const reasonFor = (error: unknown, name: string): string =>
  error instanceof InputError ? error.message : `${name} cannot be used, since ${plainCause(error)}.`;

function storedBytes(path: string): Buffer {
  try {
    return existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  } catch (error) {
    throw writeFailure(path, error);
  }
}

/** The text in the encoding of the bytes that it will follow. */
function encodedAfter(bytes: Buffer, text: string, name: string): Buffer {
  const mark = bytes.toString('hex', 0, 4);
  if (mark.startsWith('fffe') && mark !== 'fffe0000') return Buffer.from(text, 'utf16le');
  if (mark.startsWith('feff')) return Buffer.from(text, 'utf16le').swap16();
  if (!bytes.includes(0) && !/^\s*[[{]/.test(bytes.toString())) return Buffer.from(text);
  throw new InputError(`${name} would be damaged by a line of text. Save it as plain text, in UTF-8.`);
}

/** Adds a game, unless the journal has it. The file is replaced, since a full disk would cut an append short. */
export function addToJournal(game: PlayedGame): boolean {
  const path = journalPath();
  const name = quotedPath(path);
  return whileLocked(path, () => {
    const bytes = storedBytes(path);
    const { text } = decodeText(bytes, name);
    const isSame = (other: PlayedGame) => journalLine({ ...other, mode: game.mode }) === journalLine(game);
    if (gamesIn(text, name).games.some(isSame)) return false;
    const end = bytes.includes('\r') ? '\r\n' : '\n';
    const start = text === '' || text.endsWith('\n') ? '' : end;
    writeFileAtomic(path, Buffer.concat([bytes, encodedAfter(bytes, start + journalLine(game) + end, name)]));
    return true;
  });
}
