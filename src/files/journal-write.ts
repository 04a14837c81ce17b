// Adds a game to the stored journal. Apart from its reading, so that a solve never loads the lock.
import { existsSync, readFileSync } from 'node:fs';
import { InputError } from '../support/errors.js';
import { whileLocked } from '../support/lock.js';
import { quotedPath } from '../support/text.js';
import { writeFailure, writeFileAtomic } from '../support/write-file.js';
import { type JournalGame, journalLine, journalPath } from './journal.js';
import { journalIn } from './personal/game-log.js';
import { decodeText } from './read-text.js';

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
export function addToJournal(game: JournalGame): boolean {
  const path = journalPath();
  const name = quotedPath(path);
  return whileLocked(path, () => {
    const bytes = storedBytes(path);
    const { text } = decodeText(bytes, name);
    const isSame = (other: JournalGame) => journalLine({ ...other, mode: game.mode }) === journalLine(game);
    if (journalIn(text, name).games.some(isSame)) return false;
    const end = bytes.includes('\r') ? '\r\n' : '\n';
    const start = text === '' || text.endsWith('\n') ? '' : end;
    writeFileAtomic(path, Buffer.concat([bytes, encodedAfter(bytes, start + journalLine(game) + end, name)]));
    return true;
  });
}
