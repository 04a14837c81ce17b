// No message here shows a word: it could spoil an answer.

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DEFAULT_MAX_GUESSES } from '../game/board.js';
import { isWord, letterCount, normalizeWord } from '../game/word.js';
import { WORDLE_LENGTH } from '../lexicon/built-in.js';
import { InputError, plainCause } from '../support/errors.js';
import { quotedPath } from '../support/text.js';
import { ensureWritableFolder } from '../support/write-file.js';
import { WEEKDAY } from './dates.js';
import { placeOf, type Row } from './fields.js';
import {
  dayOnLine,
  firstOfEachDay,
  type JournalGame,
  journalLine,
  journalPath,
  type Played,
} from './journal.js';
import { datedRows } from './read-history-file.js';
import { textOf } from './read-text.js';
import { type ReadOptions, tableOf } from './table.js';

export interface Journal {
  /** In the file's order. */
  games: JournalGame[];
  /** A sentence for each line that is no game. */
  flaws: string[];
  notes: string[];
}

export const SAMPLE_LINE = '2026-05-01 crane moist input';

type DatedRecord = Row & { date?: string; at?: number; isHeading?: boolean };
const DAY_NAME = RegExp(`^${WEEKDAY}$`, 'i');

/** The game, or what is wrong with the record. */
function gameOf({ date, at = 0, fields }: DatedRecord, options: ReadOptions): JournalGame | string {
  const rest = fields.filter((one, place) => !date || place > at || (place < at && !DAY_NAME.test(one)));
  const all = rest.join(' ').match(/\S+/g) ?? [];
  const parts = all.filter((part) => !/^hard$/i.test(part));
  const named = parts.findIndex((part) => /^answer=/i.test(part));
  const words = parts.map((part, at) => normalizeWord(at === named ? part.split('=')[1] : part, options));
  const wrong = words.findIndex((word) => !isWord(word) || letterCount(word) !== WORDLE_LENGTH);
  if (wrong >= 0)
    return `${wrong === named ? 'the answer' : `guess ${wrong + 1}`} is not a word of five letters`;
  const guesses = words.filter((_, at) => at !== named);
  const answer = words.at(named);
  if (answer === undefined || guesses.length === 0) return 'it has no guesses';
  if (guesses.length > DEFAULT_MAX_GUESSES)
    return `it has ${guesses.length} guesses, and a game has six rows`;
  if (guesses.slice(0, -1).includes(answer)) return 'its guesses go on after the answer';
  return { date, guesses, answer, hard: parts.length < all.length };
}

/**
 * Reads all the games that it can. Lines in our own spelling are taken out first, since they may have been added
 * to a file that a spreadsheet saved in another.
 */
export function journalIn(text: string, name: string, options: ReadOptions = {}): Journal {
  const journal: Journal = { games: [], flaws: [], notes: [] };
  let records: DatedRecord[] = [];
  const lines = text.normalize('NFKC').split('\n');
  const others = lines.map((text, at) => {
    const date = dayOnLine(text)?.date;
    if (date) records.push({ date, fields: text.split(/[\s,;]+/).filter(Boolean), line: at + 1 });
    return date ? '' : text;
  });
  try {
    const table = tableOf(others.join('\n'), { name, notes: [], isSecret: true }, {});
    const heading = table.heading.map((row) => ({ ...row, isHeading: true }));
    records = [...records, ...heading, ...datedRows(table)].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    journal.flaws.push(error.message);
  }
  const firstDated = records.findIndex(({ date }) => date);
  records.forEach((record, at) => {
    const game = gameOf(record, options);
    // A title may well be two words of five letters.
    const isTitle =
      (firstDated < 0 ? record.isHeading : at < firstDated) &&
      (typeof game === 'string' || /^\p{Lu}\p{Ll}/u.test(record.fields[0]));
    if (isTitle) journal.notes.push(`${name}: skipped line ${record.line}, as a header.`);
    else if (typeof game !== 'string') journal.games.push(game);
    else journal.flaws.push(`${name}, ${placeOf(record, at)}: ${game}. Write a game as "${SAMPLE_LINE}".`);
  });
  return journal;
}

/** The journal's days. What is wrong with it becomes a note, since advice must not depend on it. */
export function daysPlayed(): Played {
  if (!existsSync(journalPath())) return {};
  const name = quotedPath(journalPath());
  try {
    const { games, flaws } = journalIn(textOf(readFileSync(journalPath()), name).text, name);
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
    const { text } = textOf(bytes, name);
    const isSame = (other: JournalGame) => journalLine({ ...other, hard: game.hard }) === journalLine(game);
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
