// What each column of a journal or a log is, and so what each of its rows says.
import { InputError } from '../../support/errors.js';
import { listed } from '../../support/text.js';
import { isNameFor, numberInName, ROLES, type Role } from '../columns/column-names.js';
import type { DatedRow } from '../columns/days.js';
import { holdsTiles, holdsWord, isMissing, yesOrNo } from '../records/cells.js';
import { isWeekday } from '../records/dates.js';
import { filledCells } from '../records/rows.js';
import { type Column, cellIn, columnLabel, inOrderOfPlay, type Table } from '../table.js';
import { addItems, type GameDraft, isMark, newDraft } from './game-draft.js';
import { holdsScore, LOST, parseScore } from './record.js';

/** A name for one of these shows that a row is a log's header. */
export const GAME_ROLES: Role[] = ['word', 'answer', 'guess', 'turn'];

export const isHardMode = (cell: string): boolean => yesOrNo(cell) ?? /hard|^[x*]$/i.test(cell);

const hasWords = ({ cells }: Column): boolean => cells.some((cell) => cell.split(/[\s,;:]+/).some(holdsWord));
const labels = (columns: Column[]): string => listed(columns.map(columnLabel), 10);

/** In order of play. `others` are the columns whose header means nothing to us. */
function guessColumns(table: Table, others: Column[], asked: string[]): Column[] {
  const choices = [
    table.named('turn'),
    table.named('guess', 'game').filter(hasWords),
    others.filter(({ name }) => numberInName(name) !== undefined),
    table.columns
      .filter(({ name }) => asked.some((text) => text.toLowerCase() === name.toLowerCase()))
      .filter(hasWords),
    table.named('tiles').length > 0 ? table.named('word') : [],
  ];
  const named = choices.find((columns) => columns.length > 0);
  if (named) return inOrderOfPlay(named);
  const ofWords = others.filter(hasWords);
  if (ofWords.length === 0)
    throw new InputError(
      `${table.name} has no column of guesses. Give them the headers "guess 1", "guess 2" and so on.`,
    );
  table.notes.push(
    `${table.name}: took ${labels(ofWords)} for the guesses. If that is wrong, name them with \`column\`.`,
  );
  return ofWords;
}

/** Under a header, a cell is a guess only if its column is one of guesses. */
export function readerByHeader(table: Table, dayColumns: Column[], asked: string[] = []) {
  const free = table.columns.filter((column) => !dayColumns.includes(column));
  const others = free.filter(({ name }) => name && !isNameFor(ROLES, name));
  const named = guessColumns(table, others, asked);
  // A header such as "date, guesses" leaves the later guesses without a name.
  const lastName = table.columns.findLast(({ name }) => name);
  const unnamed = lastName && named.includes(lastName) ? free.filter(({ at }) => at > lastName.at) : [];
  const guesses = [...named, ...unnamed];
  const beside = (...roles: Role[]) => table.named(...roles).filter((column) => !guesses.includes(column));
  const [answer] = [...beside('answer'), ...beside('word', 'puzzle')].filter(hasWords);
  const [score] = beside('score', 'tries', 'result').filter(({ cells }) => cells.some(holdsScore));
  const [[won], [hard], [player], [number]] = [
    beside('won'),
    beside('hard'),
    beside('player'),
    beside('number'),
  ];
  const tiles = inOrderOfPlay(beside('tiles', 'result'));
  const marks = free.filter(
    (column) => !guesses.includes(column) && !beside('note', 'player').includes(column),
  );
  const unused = free.filter(
    (column) => (others.includes(column) || !column.name) && !guesses.includes(column),
  );
  if (unused.some(hasWords))
    table.notes.push(`${table.name}: took no guesses from ${labels(unused.filter(hasWords))}.`);

  return (row: DatedRow): GameDraft => {
    const cells = (columns: Column[]) =>
      columns.map((column) => cellIn(row, column)).filter((cell) => !isMissing(cell));
    const draft = newDraft(row);
    addItems(draft, cells(guesses).join(' '));
    addItems(draft, cells(marks).filter(isMark).join(' '));
    draft.tiles.push(...cells(tiles).flatMap((cell) => cell.split(/\s+/).filter(holdsTiles)));
    draft.answerColumn = cells([answer]).at(0);
    draft.score ??= parseScore(cellIn(row, score));
    draft.won = parseScore(cellIn(row, won)) === LOST ? false : yesOrNo(cellIn(row, won));
    draft.hard ||= isHardMode(cellIn(row, hard));
    draft.player = cellIn(row, player);
    draft.number = cellIn(row, number);
    return draft;
  };
}

/** An empty cell, and then a word: that word is of another column than the guesses. */
function hasGapAmongWords(cells: string[]): boolean {
  const isGuess = (cell: string) => holdsWord(cell) && !holdsTiles(cell) && !isMark(cell);
  return cells.slice(cells.findIndex(isGuess), cells.findLastIndex(isGuess)).includes('');
}

/** Without a header, every cell but the day is a guess, its tiles, the score or a mark. */
export function readerByPlace(table: Table, dayColumns: Column[]) {
  const { name, notes, sample } = table;
  const endsInCheckbox =
    sample.length > 1 && sample.every((row) => yesOrNo(filledCells(row).at(-1)) !== undefined);
  if (endsInCheckbox)
    notes.push(`${name}: left out the yes or no that ends each line. A header can say what it is.`);
  const lastDayColumn = Math.max(-1, ...dayColumns.map(({ at }) => at));
  const isOfDay = (cell: string, at: number) =>
    dayColumns.some((column) => column.at === at && /\d/.test(cell)) ||
    (at < lastDayColumn && (isWeekday(cell) || /^wordle$/i.test(cell)));

  return (row: DatedRow): GameDraft => {
    const cells = row.cells.filter((cell, at) => !isOfDay(cell, at));
    if (endsInCheckbox && yesOrNo(cells.findLast(Boolean)) !== undefined)
      cells.length = cells.findLastIndex(Boolean);
    const draft = newDraft(row);
    addItems(draft, cells.join(' '));
    const isFalseAlone =
      cells.includes('FALSE') && draft.guesses.some((guess) => guess !== guess.toUpperCase());
    if (isFalseAlone || hasGapAmongWords(cells))
      draft.flaw ??= `${row.where}: a word may be a guess, or of another column. Add a header, with "guess 1", "guess 2" and so on.`;
    return draft;
  };
}
