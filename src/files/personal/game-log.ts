// Our journal, and any other log of games with their guesses. No message here shows a word: it could spoil an answer.
import { stricterMode } from '../../game/mode.js';
import type { Language } from '../../game/word.js';
import { InputError } from '../../support/errors.js';
import { datedRows } from '../columns/days.js';
import { isAllNames } from '../columns/heading.js';
import { SAMPLE_LINE } from '../journal.js';
import { isCapitalised, plainForms } from '../records/cells.js';
import { holdsDate } from '../records/dates.js';
import { filledCells, type Row } from '../records/rows.js';
import { SPACES } from '../records/text-rows.js';
import { type ReadOptions, Table } from '../table.js';
import { addItems, endsInGreen, finishDraft, type GameDraft, newDraft } from './game-draft.js';
import { GAME_ROLES, hasUsableHeader, readerByHeader, readerByPlace } from './log-columns.js';
import { holdsScore, type RecordedGame } from './record.js';

/** A date as we write it, and a guess. The group is the first mark between them. */
const JOURNAL_LINE = /^"?\d{4}-\d\d-\d\d([ ,;\t])\s*[a-z]{5}\b/i;
const STARTS_WITH_A_DATE = /^\d{4}-\d\d-\d\d/;
/** In characters: some 3,000 games. */
const OPENING_SIZE = 100_000;
export const MOST_FLAWS = 40;

export interface Journal {
  /** In the file's order. */
  games: RecordedGame[];
  /** A sentence for each line that is no game. */
  flaws: string[];
  notes: string[];
}

/** A title may well be two words of five letters, and so may a header. */
function isGame(row: Row, language: Language): boolean {
  const cells = filledCells(row);
  if (STARTS_WITH_A_DATE.test(cells[0] ?? '')) return true;
  if (isCapitalised(cells[0]) || isAllNames(row)) return false;
  const draft = newDraft({ where: '' });
  addItems(draft, cells.join(' '));
  return typeof finishDraft(draft, language) !== 'string';
}

const separatorIn = (line: string): string | undefined => JOURNAL_LINE.exec(line)?.[1];

/** Lines that we added to a file that a spreadsheet saved are in another layout, so they are a table of their own. */
function tablesIn(text: string, name: string, notes: string[], language: Language): Table[] {
  const read = (part: string) =>
    new Table(
      part,
      { name, notes, roles: GAME_ROLES, isValue: holdsScore, isData: (row) => isGame(row, language) },
      { isSecret: true },
    );
  const without = (isLeftOut: (line: string) => boolean) =>
    text.replace(/.+/g, (line) => (isLeftOut(line) ? '' : line));
  const { delimiter, hasHeader, sample } = read(without((line) => separatorIn(line) === SPACES));
  const isTable = hasHeader || sample.length > 1 || sample.some(({ cells }) => cells.some(holdsDate));
  if (delimiter === SPACES || !isTable) return [read(text)];
  const isAdded = (line: string) => (separatorIn(line) ?? delimiter) !== delimiter;
  const added = without((line) => !isAdded(line)).replace(/[,;\t]/g, SPACES);
  return [read(added), read(without(isAdded))];
}

/** Whether `next` is one more guess of the game so far. Without days, a blank line ends a game. */
function goesOn(game: GameDraft, next: GameDraft, lineAbove = 0): boolean {
  const isOver =
    endsInGreen(game) || (game.answerColumn !== undefined && game.guesses.at(-1) === game.answerColumn);
  if (isOver || game.flaw || next.flaw || next.player !== game.player || next.number !== game.number)
    return false;
  if (next.date) return next.date === game.date;
  // A score ends a game, unless it only counts the rows.
  if (game.score && (game.score !== game.guesses.length || next.score !== game.score + 1)) return false;
  return game.guesses.length === 0 || Boolean(next.number) || (next.line ?? 0) <= lineAbove + 1;
}

/** Makes games of rows that have one guess each. */
function joinGuesses(rows: GameDraft[]): GameDraft[] {
  const games: GameDraft[] = [];
  for (const [at, row] of rows.entries()) {
    const game = games.at(-1);
    if (!game || !goesOn(game, row, rows[at - 1].line)) {
      games.push(row);
      continue;
    }
    game.guesses.push(...row.guesses);
    game.tiles.push(...row.tiles);
    game.mode = stricterMode(game.mode, row.mode);
    game.answer ??= row.answer;
    game.answerColumn ??= row.answerColumn;
    [game.score, game.won] = [row.score, row.won];
  }
  return games;
}

/** A day that a log lists, but that was not played. */
const isBlank = (draft: GameDraft): boolean => draft.guesses.length === 0 && !draft.score && !draft.flaw;

function draftsIn(table: Table, options: ReadOptions): GameDraft[] {
  const { name, notes, heading } = table;
  const { rows, dayColumns, excess } = datedRows(table);
  const hasHeader = hasUsableHeader(table, dayColumns);
  const reader = hasHeader
    ? readerByHeader(table, dayColumns, options.column)
    : readerByPlace(table, dayColumns);
  for (const { line } of hasHeader ? heading.slice(0, -1) : heading)
    notes.push(`${name}: skipped line ${line}, as a title.`);

  let drafts = rows.map(reader);
  const hasOneGuessARow = drafts.length > 1 && drafts.every(({ guesses }) => guesses.length < 2);
  // In a journal, a day with one word is a game that was won at once.
  if (hasOneGuessARow && (hasHeader || drafts.some(({ date, tiles }) => !date || tiles.length > 0))) {
    drafts = joinGuesses(drafts);
    notes.push(
      `${name}: took each row for one guess. A game ends in green, at a new day or at a blank line.`,
    );
  }
  if (hasHeader) drafts = drafts.filter((draft) => !isBlank(draft));
  return excess ? [...drafts, newDraft({ where: name, line: Infinity, flaw: excess })] : drafts;
}

function readGames(text: string, name: string, options: ReadOptions): Journal {
  const journal: Journal = { games: [], flaws: [], notes: [] };
  let drafts: GameDraft[] = [];
  try {
    for (const table of tablesIn(plainForms(text), name, journal.notes, options))
      drafts = drafts.concat(draftsIn(table, options));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    journal.flaws.push(error.message);
  }
  for (const draft of drafts.sort((a, b) => (a.line ?? 0) - (b.line ?? 0))) {
    const game = finishDraft(draft, options);
    if (draft.flaw) journal.flaws.push(draft.flaw);
    else if (typeof game === 'string')
      journal.flaws.push(`${draft.where}: ${game}. Write a game as "${SAMPLE_LINE}".`);
    else journal.games.push(game);
  }
  return journal;
}

/** Reads all the games that it can. A long file that opens with over `MOST_FLAWS` bad lines is read no further. */
export function journalIn(text: string, name: string, options: ReadOptions = {}): Journal {
  const opening = readGames(text.slice(0, OPENING_SIZE), name, options);
  const isEnough = text.length <= OPENING_SIZE || opening.flaws.length > MOST_FLAWS;
  return isEnough ? opening : readGames(text, name, options);
}
