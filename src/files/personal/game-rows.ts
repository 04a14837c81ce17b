// What a log and a table of scores share: their table, and what a row says once the guesses or the score are found.
import { chosenMode, type Mode, stricterMode } from '../../rules/mode.js';
import { most } from '../../support/lists.js';
import { GAME_ROLES, type Role } from '../columns/column-names.js';
import { type DatedRow, type DatedRows, datedRows } from '../columns/days.js';
import { isAllNames, MAX_HEADING_ROWS } from '../columns/heading.js';
import { holdsNumber, holdsTiles, isCapitalised, isMissing, yesOrNo } from '../records/cells.js';
import { holdsDate } from '../records/dates.js';
import { type FileRow, rowText } from '../records/rows.js';
import { SPACES } from '../records/text-rows.js';
import { cellIn, type FileColumn, FileTable, inOrderOfPlay } from '../table.js';
import {
  addItems,
  type GameDraft,
  gameFromWords,
  isGuess,
  isMark,
  newDraft,
  type Source,
  splitItems,
} from './game-draft.js';
import { holdsScore, parseScore, ROWS } from './record.js';

/** Likeliest first: beside a score, "guesses" may hold words, and "result" only won or lost. */
export const SCORE_ROLES: Role[] = ['score', 'tries', 'result'];

/** A record as a table, as the formats that are tables are given it. */
export interface GameTable extends DatedRows {
  table: FileTable;
}

export interface GameColumns {
  /** In order of play. */
  guesses: FileColumn[];
  answer?: FileColumn;
  score?: FileColumn;
}

/** `Versuch 2`, in a language that we lack. */
const NUMBERED_NAME = /^[^\d\s]{2,20}[ _]?2$/;
const STARTS_WITH_A_DATE = /^\d{4}-\d\d-\d\d/;

/** `firstOwnLine` is the first that this program wrote. A title can only be above it. */
export function gameTable({ text, name, options, notes }: Source, firstOwnLine = Infinity): GameTable {
  // A title may well be two words of five letters, and so may a header.
  function isData(row: FileRow, body: FileRow[]): boolean {
    const line = rowText(row);
    if ((row.line ?? 0) > firstOwnLine || STARTS_WITH_A_DATE.test(line)) return true;
    const aboveScores = row.cells.filter((cell, at) =>
      body.some(
        ({ cells }) => holdsScore(cells[at] ?? '') && [cell, cells[at]].some((one) => /^[2-6]/.test(one)),
      ),
    );
    if (aboveScores.length > 0) return aboveScores.some(holdsScore);
    return (
      !isCapitalised(line) &&
      !isAllNames(row) &&
      typeof gameFromWords(addItems(newDraft({}), line), options) !== 'string'
    );
  }
  const isName = (cell: string) => NUMBERED_NAME.test(cell);
  const source = {
    name,
    notes,
    roles: [...GAME_ROLES, ...SCORE_ROLES, 'won', 'lost'] as Role[],
    isName,
    isValue: holdsScore,
    isData,
  };
  const table = new FileTable(text, { ...source, isLimited: true }, { ...options, isSecret: true });
  const { rows, dayColumns } = datedRows(table, true);

  const above =
    firstOwnLine === Infinity || table.hasHeader ? [] : rows.filter(({ line = 0 }) => line < firstOwnLine);
  const isSentence = (row: FileRow) =>
    table.delimiter === SPACES && isCapitalised(row.cells[0]) && !holdsDate(row.cells[0]);
  const isTitle = (row: DatedRow) =>
    !isData(row, []) && (isSentence(row) || !(row.date || row.cells.some(holdsScore)));
  const titles = above.length <= MAX_HEADING_ROWS && above.every(isTitle) ? above : [];
  notes.push(...titles.map(({ line }) => `${name}: skipped line ${line}, as a title.`));
  return { table, rows: rows.slice(titles.length), dayColumns };
}

export const hasWords = ({ cells }: FileColumn): boolean => cells.flatMap(splitItems).some(isGuess);

/** An empty cell between two words: one of them is no guess of this game, or a guess is missing. */
export const hasGapAmongWords = (cells: string[]): boolean =>
  cells.slice(cells.findIndex(isGuess), cells.findLastIndex(isGuess)).includes('');

/** Ticks such as 1 and x pass for scores, but nobody has only those. */
export const isTicks = ({ cells }: FileColumn): boolean =>
  !cells.some((cell) => /^[3-6]/.test(cell)) &&
  (cells.includes('1') || !cells.some((cell) => /^2/.test(cell)));

/** Those whose header says that they have scores, and of which some cell agrees. */
export function namedScoreColumns(table: FileTable): FileColumn[] {
  const fits = (column: FileColumn, role: Role) =>
    column.cells.some(holdsScore) && (role !== 'result' || !isTicks(column));
  const found = SCORE_ROLES.map((role) => table.named(role).filter((column) => fits(column, role)));
  return found.find((columns) => columns.length > 0) ?? [];
}

/** Those that look like scores. Beside the scores 1 to 6 in order, any numbers may be. */
export function scoreLikeColumns({ columns }: FileTable): FileColumn[] {
  const isScale = columns[0]?.cells.slice(0, ROWS).map(parseScore).join('') === '123456';
  const filled = ({ cells }: FileColumn) => cells.filter((cell) => !isMissing(cell));
  return columns.filter((column) =>
    most(filled(column), (cell) => holdsScore(cell) || (isScale && holdsNumber(cell))),
  );
}

/** A checkbox, the mode's name, or the game's own star. */
const modeInCell = (cell: string): Mode =>
  chosenMode({ hard: yesOrNo(cell) ?? /hard|^[x*]$/i.test(cell), ultraHard: /ultra/i.test(cell) });

export function rowReader(table: FileTable, columns: GameColumns): (row: DatedRow) => GameDraft {
  const named = (...roles: Role[]) =>
    table.named(...roles).filter((column) => !columns.guesses.includes(column));
  const [[hard], [player], [number]] = [named('hard'), named('player'), named('number')];
  const tiles = columns.guesses.length > 0 ? inOrderOfPlay(named('tiles', 'result')) : [];
  const prose = named('note', 'player');
  const marks = table.columns.filter(
    (column) => !prose.includes(column) && !columns.guesses.includes(column),
  );
  return (row) => {
    const cell = (column?: FileColumn) => (isMissing(cellIn(row, column)) ? '' : cellIn(row, column));
    const guesses = columns.guesses.map(cell);
    const draft = addItems(newDraft(row), [...guesses, ...marks.map(cell).filter(isMark)].join(' '));
    if (hasGapAmongWords(guesses) || (guesses[0] === '' && draft.guesses.length > 0))
      draft.flaw ??= `${row.where}: a guess is missing before the last one. Fill it in.`;
    draft.tiles.push(...tiles.map(cell).flatMap(splitItems).filter(holdsTiles));
    draft.answerColumn = cell(columns.answer) || undefined;
    draft.score ??= parseScore(cell(columns.score));
    if (draft.guesses.length === ROWS && !draft.score && !draft.answerColumn && cell(columns.score))
      draft.flaw ??= `${row.where}: its score cannot be read. Write 1 to 6, or X for a lost game.`;
    draft.hasScoreColumn = columns.score !== undefined;
    if (hard) draft.mode = stricterMode(draft.mode ?? 'easy', modeInCell(cell(hard)));
    else if (cell(columns.score).endsWith('*')) draft.mode ??= 'hard';
    draft.player = cell(player);
    draft.number = cell(number);
    return draft;
  };
}
