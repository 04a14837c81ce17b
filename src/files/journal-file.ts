// Reads the stored journal, and adds to it. No message here shows a word: it could spoil an answer.
import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { isWhole, type PlayedGame, wordsPlayed } from '../game/played-game.js';
import { InputError, plainCause } from '../support/errors.js';
import { whileLocked } from '../support/lock.js';
import { quotedPath } from '../support/text.js';
import { writeFailure, writeFileAtomic } from '../support/write-file.js';
import { firstOfEachDay, journalLine, journalPath, type Played } from './journal.js';
import { gamesIn, type Reading } from './personal/read-personal.js';
import { decodeText, readBytes } from './read-text.js';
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

const isSameGame = (one: PlayedGame, other: PlayedGame): boolean =>
  one.date === other.date && String(wordsPlayed(one)) === String(wordsPlayed(other));

/** Whether a line after the text reads as that game, and leaves the reading of all others as it was. */
function readsBack(before: Reading, after: Reading, game: PlayedGame): boolean {
  const lines = (games: readonly PlayedGame[]) =>
    games.map((one) => `${one.rows.length} ${journalLine(one)}`);
  // A title alone is a flaw, until a game stands below it.
  return (
    after.flaws.length <= before.flaws.length &&
    isDeepStrictEqual([before.totals, lines([...before.games, game])], [after.totals, lines(after.games)])
  );
}

/** Adds a game, unless the journal has it. The file is replaced, since a full disk would cut an append short. */
export function addToJournal(game: PlayedGame): boolean {
  const path = journalPath();
  const name = quotedPath(path);
  return whileLocked(path, () => {
    const bytes = storedBytes(path);
    const { text } = decodeText(bytes, name);
    const before = gamesIn(text, name);
    if (before.games.some((other) => isSameGame(other, game))) return false;
    const end = bytes.includes('\r') ? '\r\n' : '\n';
    const start = text === '' || text.endsWith('\n') ? '' : end;
    const whole = Buffer.concat([bytes, encodedAfter(bytes, start + journalLine(game) + end, name)]);
    if (!readsBack(before, gamesIn(decodeText(whole, name).text, name), game))
      throw new InputError(
        `${name} is in a layout that a line of ours would change. Add the game by hand, or move that file away.`,
      );
    writeFileAtomic(path, whole);
    return true;
  });
}

const GIVE_WORDS = 'To review another game, give its words, as in: review crane moist input';

/** That day's game, or without a day the last one. */
export function savedGame(day?: string): PlayedGame {
  const path = journalPath();
  const name = quotedPath(path);
  const { games, flaws } = gamesIn(
    existsSync(path) ? decodeText(readBytes(path, 'review'), name).text : '',
    name,
  );
  const game = day ? games.find(({ date }) => date === day) : games.at(-1);
  if (!game) {
    const latest = games.findLast(({ date }) => date)?.date;
    const cause = day
      ? `Your journal has no game of ${day}.`
      : 'There is no game to review, and your journal has none.';
    const hint = flaws[0] ?? (latest && `To open one that it has, give \`date: ${latest}\`.`);
    throw new InputError([cause, hint, GIVE_WORDS].filter(Boolean).join('\n'));
  }
  if (wordsPlayed(game).length === game.rows.length) return game;
  throw new InputError(`Your journal has only the score of that game. ${GIVE_WORDS}`);
}
