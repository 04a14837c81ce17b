// The stored journal: the days that it gives, and adding a game. No message here shows a word: it could spoil an answer.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, plainCause } from '../support/errors.js';
import { quotedPath } from '../support/text.js';
import { ensureWritableFolder } from '../support/write-file.js';
import { firstOfEachDay, type JournalGame, journalLine, journalPath, type Played } from './journal.js';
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

/** The text in the encoding of the bytes that it will follow. */
function encodedAfter(bytes: Buffer, text: string, name: string): Buffer {
  const mark = bytes.toString('hex', 0, 4);
  if (mark.startsWith('fffe') && mark !== 'fffe0000') return Buffer.from(text, 'utf16le');
  if (mark.startsWith('feff')) return Buffer.from(text, 'utf16le').swap16();
  if (!bytes.includes(0) && !/^\s*[[{]/.test(bytes.toString())) return Buffer.from(text);
  throw new InputError(`${name} would be damaged by a line of text. Save it as plain text, in UTF-8.`);
}

/**
 * Adds a game, unless the journal has it. One append, so that two terminals lose no line.
 * @throws {InputError} if the journal cannot take it.
 */
export function addToJournal(game: JournalGame): boolean {
  const path = journalPath();
  const name = quotedPath(path);
  try {
    const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    const { text } = decodeText(bytes, name);
    const isSame = (other: JournalGame) => journalLine({ ...other, mode: game.mode }) === journalLine(game);
    if (journalIn(text, name).games.some(isSame)) return false;
    const end = bytes.includes('\r') ? '\r\n' : '\n';
    const start = text === '' || text.endsWith('\n') ? '' : end;
    if (bytes.length === 0) ensureWritableFolder(dirname(path));
    appendFileSync(path, encodedAfter(bytes, start + journalLine(game) + end, name));
    return true;
  } catch (error) {
    throw new InputError(reasonFor(error, name));
  }
}
