// Step 4 for a history: a word for each day. No message here shows a word or a skipped line: it could spoil an answer.

import { WORDLE_LENGTH } from '../lexicon/built-in.js';
import { type Day, type History, sortedDays } from '../lexicon/history.js';
import { isSymbols, isWord, normalizeWord } from '../rules/word.js';
import { dayNumber, localDate, puzzleOnDate } from '../support/dates.js';
import { InputError } from '../support/errors.js';
import { distinct, most } from '../support/lists.js';
import { counted, listed } from '../support/text.js';
import { GAME_ROLES } from './columns/column-names.js';
import { datedRows } from './columns/days.js';
import { isLabelColumn, wordColumns, wordTest } from './columns/words.js';
import { isGuess, splitItems } from './personal/game-draft.js';
import { gamesIn } from './personal/read-personal.js';
import { decodeText, readBytes, sourceName } from './read-text.js';
import { bareWord, hasOneWordLength, holdsWord, plainForms } from './records/cells.js';
import { rowName } from './records/rows.js';
import { cellIn, FileTable, type ReadOptions } from './table.js';
import { storedToday } from './today.js';

type DayOnLine = Day & { line?: number };

/** A source may know the next weeks' answers, but a later date is a slip. */
const MOST_DAYS_AHEAD = 31;

/** Its header names the guesses and no answer; or with no header, lines have words of one length in differing numbers. */
function isJournal(table: FileTable): boolean {
  if (table.hasHeader && table.named('answer', 'word').length > 0) return false;
  if (table.named('turn').length > 1) return true;
  const columns = table.columns.filter((column) => !isLabelColumn(column) && column.cells.some(holdsWord));
  const lines = table.sample.map((row) => columns.flatMap((column) => splitItems(cellIn(row, column))));
  if (lines.flat().some((cell) => cell.toLowerCase().startsWith('answer='))) return true;
  const games = lines.map((cells) => cells.filter((cell) => isGuess(cell) && cell.toLowerCase() !== 'lost'));
  const sizes = games.map((words) => words.length);
  return hasOneWordLength(games.flat()) && most(sizes, (size) => size > 1) && distinct(sizes).length > 1;
}

function answersInJournal(text: string, { name, notes }: FileTable, options: ReadOptions): DayOnLine[] {
  const { games, flaws } = gamesIn(text, name, options);
  if (flaws.length > 0)
    throw new InputError(`${flaws[0]}\nIf it is no journal, give its answers with \`column\`.`);
  notes.push(
    `${name}: read as a journal, in which a game ends in its answer. If it is none, give \`column\`.`,
  );
  return games.flatMap(({ date, answer }) => (date && answer ? { date, word: answer } : []));
}

function answersInTable(table: FileTable, options: ReadOptions): DayOnLine[] {
  const { name, notes } = table;
  const { rows } = datedRows(table);
  const flaw = rows.find((row) => row.flaw)?.flaw;
  if (flaw) throw new InputError(flaw);
  if (!rows.some(({ date }) => date)) return [];

  const words = table.given('column', wordTest(table)) ?? table.sole(wordColumns(table), 'words');
  const all = rows.map((row) => ({
    date: row.date ?? '',
    word: normalizeWord(bareWord(cellIn(row, words)), options),
    line: row.line,
  }));
  const isWhole = ({ date, word }: Day) => date !== '' && (isWord(word) || isSymbols(word));
  const days = all.filter(isWhole);
  const first = all.findIndex((day) => !isWhole(day));
  const lack = `${counted(all.length - days.length, 'record')} without a date and a word`;
  if (first >= 0) notes.push(`${name}: skipped ${lack}, ${rowName(all[first], first)} first.`);
  return days;
}

/** Reads past answers from any file with a day and a word in each record. */
export function historyFromBytes(bytes: Buffer, name: string, options: ReadOptions = {}) {
  const { text, notes } = decodeText(bytes, name, options);
  const table = new FileTable(
    plainForms(text),
    { name, notes, roles: GAME_ROLES, isLimited: true },
    { ...options, isSecret: true },
  );
  notes.push(...table.heading.map(({ line }) => `${name}: skipped line ${line}, as a header.`));
  const days =
    !options.column?.length && isJournal(table)
      ? answersInJournal(text, table, options)
      : answersInTable(table, options);
  if (days.length > 0) return { name, notes, days };
  throw new InputError(
    `${name} cannot be read as a history: it has no dated words. Write lines as YYYY-MM-DD word.`,
  );
}

/** What the daily game's history cannot hold. `days` are in order, each once. */
export function slipsInDates(days: readonly Day[], name: string): string[] {
  const dates = (some: readonly Day[]) => listed([...new Set(some.map(({ date }) => date))], 5);
  const latest = dayNumber(localDate()) + MOST_DAYS_AHEAD;
  const ahead = days.filter(({ date }) => dayNumber(date) > latest);
  const early = days.filter(({ date }) => puzzleOnDate(date) < 0);
  const twice = days.filter(({ date }, at) => date === days[at - 1]?.date);
  const slips: string[] = [];
  if (ahead.length > 0)
    slips.push(`${name} has answers more than a month ahead, on ${dates(ahead)}. Correct the dates.`);
  if (early.length > 0)
    slips.push(`${name} has answers from before the first puzzle, on ${dates(early)}. Correct the dates.`);
  if (twice.length > 0)
    slips.push(`${name} has two words on one day: ${dates(twice)}. Keep only the right one.`);
  return slips;
}

function setAsideNotes({ name, days }: History): string[] {
  const today = localDate();
  const isPast = ({ date, word }: Day) => date < today && word.length === WORDLE_LENGTH;
  try {
    const own = new Set(days.filter(isPast).map(({ date }) => date)).size;
    const stored = storedToday()?.days.filter(isPast).length ?? 0;
    if (own === 0 || own >= stored) return [];
    return [
      `${name} sets aside the ${counted(stored, 'stored answer')}. To use both, store it with "wordle-solver update --add FILE".`,
    ];
  } catch {
    // A store that cannot be read is no loss.
    return [];
  }
}

/** The files add up to one history, which takes the place of the stored one. */
export function readHistoryFiles(
  paths: readonly string[],
  flag: string,
  options: ReadOptions & { answers?: unknown } = {},
): History {
  const parts = paths.map((path) => historyFromBytes(readBytes(path, flag), sourceName(path), options));
  const history = {
    name: parts.map(({ name }) => name).join(' with '),
    days: parts.flatMap(({ days }) => days),
    notes: parts.flatMap(({ notes }) => notes),
  };
  // With answers of the user's own, it may be another game's.
  if (!options.answers)
    history.notes.push(
      ...slipsInDates(sortedDays(history, WORDLE_LENGTH), history.name),
      ...setAsideNotes(history),
    );
  return history;
}
