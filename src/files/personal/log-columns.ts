// What each column of a journal or a log is, and so what each of its rows says.
import { chosenMode, type Mode, stricterMode } from '../../game/mode.js';
import { InputError } from '../../support/errors.js';
import { listed } from '../../support/text.js';
import { isNameFor, numberInName, ROLES, type Role } from '../columns/column-names.js';
import type { DatedRow } from '../columns/days.js';
import { holdsTiles, holdsWord, isCapitalised, isMissing, yesOrNo } from '../records/cells.js';
import { isWeekday } from '../records/dates.js';
import { filledCells } from '../records/rows.js';
import { SPACES } from '../records/text-rows.js';
import { type Column, cellIn, columnLabel, inOrderOfPlay, type Table } from '../table.js';
import { addItems, type GameDraft, isMark, newDraft, splitItems } from './game-draft.js';
import { holdsScore, LOST, parseScore } from './record.js';

/** A name for one of these shows that a row is a log's header. */
export const GAME_ROLES: Role[] = ['word', 'answer', 'guess', 'turn'];

const NAME_THE_GUESSES = 'Give the guesses the headers "guess 1", "guess 2" and so on.';

type RowReader = (row: DatedRow) => GameDraft;

interface LogColumns {
  /** In order of play, as are the tiles. */
  guesses: Column[];
  tiles: Column[];
  /** Those that may hold `hard` or `answer=WORD`. */
  marks: Column[];
  answer?: Column;
  score?: Column;
  won?: Column;
  hard?: Column;
  player?: Column;
  number?: Column;
}

/** A checkbox, the mode's name, or the game's own star. */
export const modeInCell = (cell: string): Mode =>
  chosenMode({ hard: yesOrNo(cell) ?? /hard|^[x*]$/i.test(cell), ultraHard: /ultra/i.test(cell) });

const isGuess = (item: string): boolean => holdsWord(item) && !holdsTiles(item) && !isMark(item);
const hasWords = ({ cells }: Column): boolean => cells.flatMap(splitItems).some(isGuess);
const labels = (columns: Column[]): string => listed(columns.map(columnLabel), 10);

/** An empty cell between two words: one of them is no guess of this game, or a guess is missing. */
const hasGapAmongWords = (cells: string[]): boolean =>
  cells.slice(cells.findIndex(isGuess), cells.findLastIndex(isGuess)).includes('');

/** A spreadsheet's FALSE or Python's False, among guesses that are written otherwise. */
const hasStrayFalse = (guesses: string[]): boolean =>
  (guesses.includes('FALSE') && guesses.some((guess) => guess !== guess.toUpperCase())) ||
  (guesses.indexOf('False') > 0 && !guesses.every(isCapitalised));

/** With spaces between the cells, an empty one leaves no trace, so a header holds only over full rows. */
export function hasUsableHeader(table: Table, dayColumns: Column[]): boolean {
  const { columns, sample, delimiter } = table;
  if (delimiter !== SPACES) return columns.some((column) => column.name && !dayColumns.includes(column));
  const namesGuesses = table.named('turn', 'guess').length > 0;
  const isFull = sample.every(({ cells }) => cells.length === columns.filter(({ name }) => name).length);
  if (namesGuesses && !isFull && table.named('note', 'answer', 'player').length > 0)
    throw new InputError(`${table.name} has spaces between its columns, and some are empty. Save it as CSV.`);
  return namesGuesses && isFull;
}

/** The first kind that the header has. `unknown` are the columns whose header means nothing to us. */
function guessColumns(table: Table, unknown: Column[], asked: string[]): Column[] {
  const isAsked = ({ name }: Column) => asked.some((text) => text.toLowerCase() === name.toLowerCase());
  const kinds = [
    table.named('turn'),
    table.named('guess', 'game').filter(hasWords),
    // "Versuch 1", in a language that we lack.
    unknown.filter(({ name }) => numberInName(name) !== undefined),
    table.columns.filter(isAsked).filter(hasWords),
    table.named('tiles').length > 0 ? table.named('word') : [],
  ];
  const named = kinds.find((columns) => columns.length > 0);
  if (named) return inOrderOfPlay(named);
  const ofWords = unknown.filter(hasWords);
  if (ofWords.length === 0)
    throw new InputError(`${table.name} has no column of guesses. ${NAME_THE_GUESSES}`);
  table.notes.push(
    `${table.name}: took ${labels(ofWords)} for the guesses. If that is wrong, name them with \`column\`.`,
  );
  return ofWords;
}

function findColumns(table: Table, dayColumns: Column[], asked: string[]): LogColumns {
  const free = table.columns.filter((column) => !dayColumns.includes(column));
  const unknown = free.filter(({ name }) => name && !isNameFor(ROLES, name));
  const guesses = guessColumns(table, unknown, asked);
  // A header such as "date, guesses" leaves the later guesses without a name.
  const lastNamed = table.columns.findLast(({ name }) => name);
  if (lastNamed && guesses.includes(lastNamed)) guesses.push(...free.filter(({ at }) => at > lastNamed.at));

  const rest = free.filter((column) => !guesses.includes(column));
  const named = (...roles: Role[]) => rest.filter(({ name }) => isNameFor(roles, name));
  const unused = rest.filter((column) => !isNameFor(ROLES, column.name) && hasWords(column));
  if (unused.length > 0) table.notes.push(`${table.name}: took no guesses from ${labels(unused)}.`);
  return {
    guesses,
    tiles: inOrderOfPlay(named('tiles', 'result')),
    marks: rest.filter(({ name }) => !isNameFor(['note', 'player'], name)),
    answer: [...named('answer'), ...named('word', 'puzzle')].find(hasWords),
    score: named('score', 'tries', 'result').find(({ cells }) => cells.some(holdsScore)),
    won: named('won').at(0),
    hard: named('hard').at(0),
    player: named('player').at(0),
    number: named('number').at(0),
  };
}

/** Under a header, a cell is a guess only if its column is one of guesses. `asked` are the names given to `column`. */
export function readerByHeader(table: Table, dayColumns: Column[], asked: string[] = []): RowReader {
  const columns = findColumns(table, dayColumns, asked);
  return (row) => {
    const cell = (column?: Column) => (isMissing(cellIn(row, column)) ? '' : cellIn(row, column));
    const guesses = columns.guesses.map(cell);
    const draft = newDraft(row);
    addItems(draft, [...guesses, ...columns.marks.map(cell).filter(isMark)].join(' '));
    if (hasGapAmongWords(guesses) || (guesses[0] === '' && draft.guesses.length > 0))
      draft.flaw ??= `${row.where}: a guess is missing before the last one. Fill it in.`;
    draft.tiles.push(...columns.tiles.map(cell).flatMap(splitItems).filter(holdsTiles));
    draft.answerColumn = cell(columns.answer) || undefined;
    draft.score ??= parseScore(cell(columns.score));
    draft.won = parseScore(cell(columns.won)) === LOST ? false : yesOrNo(cell(columns.won));
    draft.mode = stricterMode(draft.mode, modeInCell(cell(columns.hard)));
    draft.player = cell(columns.player);
    draft.number = cell(columns.number);
    return draft;
  };
}

/** Without a header, every cell but the day is a guess, its tiles, the score or a mark. */
export function readerByPlace({ name, notes, sample }: Table, dayColumns: Column[]): RowReader {
  const isCheckbox = (cell?: string) => yesOrNo(cell) !== undefined;
  const endsInCheckbox = sample.length > 1 && sample.every((row) => isCheckbox(filledCells(row).at(-1)));
  if (endsInCheckbox)
    notes.push(`${name}: left out the yes or no that ends each line. A header can say what it is.`);
  const lastDayColumn = Math.max(-1, ...dayColumns.map(({ at }) => at));
  const isOfTheDay = (cell: string, at: number) =>
    (dayColumns.some((column) => column.at === at) && /\d/.test(cell)) ||
    (at < lastDayColumn && (isWeekday(cell) || cell.toLowerCase() === 'wordle'));

  return (row) => {
    const all = row.cells.filter((cell, at) => !isOfTheDay(cell, at));
    const last = all.findLastIndex(Boolean);
    const cells = endsInCheckbox && isCheckbox(all[last]) ? all.slice(0, last) : all;
    const draft = newDraft(row);
    addItems(draft, cells.join(' '));
    if (hasStrayFalse(draft.guesses) || (cells.includes('') && hasGapAmongWords(cells)))
      draft.flaw ??= `${row.where}: a word may be a guess, or of another column. ${NAME_THE_GUESSES}`;
    return draft;
  };
}
