// A log of games with their guesses, a row for each game or for each guess. No message here shows a word.
import { stricterMode } from '../../rules/mode.js';
import { InputError } from '../../support/errors.js';
import { most } from '../../support/lists.js';
import { listed } from '../../support/text.js';
import { isNameFor, numberInName, ROLES } from '../columns/column-names.js';
import { isPlaces } from '../columns/counts.js';
import type { DatedRow } from '../columns/days.js';
import { isCapitalised, yesOrNo } from '../records/cells.js';
import { isWeekday } from '../records/dates.js';
import { filledCells } from '../records/rows.js';
import { SPACES } from '../records/text-rows.js';
import { cellIn, columnLabel, type FileColumn, inOrderOfPlay } from '../table.js';
import { addItems, endsInGreen, type GameDraft, isPlayable, newDraft, splitItems } from './game-draft.js';
import {
  type GameColumns,
  type GameTable,
  hasGapAmongWords,
  hasWords,
  isTicks,
  namedScoreColumns,
  rowReader,
  scoreLikeColumns,
} from './game-rows.js';
import { readOutcomes } from './outcomes.js';
import { holdsScore, parseScore, ROWS } from './record.js';

const NAME_THE_GUESSES = 'Give the guesses the headers "guess 1", "guess 2" and so on.';

interface Layout extends GameColumns {
  read(row: DatedRow): GameDraft;
  /** The columns that nothing has taken. */
  free: FileColumn[];
  notes: string[];
  /** A header says which columns are the guesses. */
  isNamed?: boolean;
}

const labels = (columns: FileColumn[]): string => listed(columns.map(columnLabel), 10);

/** With spaces between the cells, an empty one leaves no trace, so a header holds only over full rows. */
function hasUsableHeader({ table, dayColumns }: GameTable): boolean {
  const { columns, sample, delimiter } = table;
  if (delimiter !== SPACES) return columns.some((column) => column.name && !dayColumns.includes(column));
  const namesGuesses = table.named('turn', 'guess').length > 0;
  const isFull = sample.every(({ cells }) => cells.length === columns.filter(({ name }) => name).length);
  if (namesGuesses && !isFull && table.named('note', 'answer', 'player').length > 0)
    throw new InputError(`${table.name} has spaces between its columns, and some are empty. Save it as CSV.`);
  return namesGuesses && isFull;
}

/** Under a header, a cell is a guess only if its column is one of guesses. */
function layoutByHeader({ table, dayColumns }: GameTable): Layout {
  const all = table.columns.filter((column) => !dayColumns.includes(column));
  const unknown = all.filter(({ name }) => name && !isNameFor(ROLES, name));
  const isAsked = ({ name }: FileColumn) =>
    table.options.column?.some((text) => text.toLowerCase() === name.toLowerCase());
  const named = [
    table.named('turn'),
    table.named('guess', 'game').filter((column) => hasWords(column) && !most(column.cells, holdsScore)),
    // "Versuch 1", in a language that we lack.
    unknown.filter(({ name }) => numberInName(name) !== undefined),
    table.columns.filter(isAsked).filter(hasWords),
    table.named('tiles').length > 0 ? table.named('word') : [],
  ].find((columns) => columns.some(hasWords));
  const guesses = named ? inOrderOfPlay(named) : unknown.filter(hasWords);
  const notes = named
    ? []
    : [`took ${labels(guesses)} for the guesses. If that is wrong, name them with \`column\`.`];
  // A header such as "date, guesses" leaves the later guesses without a name.
  const lastNamed = table.columns.findLast(({ name }) => name);
  if (lastNamed && guesses.includes(lastNamed)) guesses.push(...all.filter(({ at }) => at > lastNamed.at));

  const rest = all.filter((column) => !guesses.includes(column));
  const others = rest.filter((column) => !isNameFor(ROLES, column.name) && hasWords(column));
  // Whatever its name, a column that has the last guess of every short game has the answers.
  const short = table.sample
    .map((row) => ({ row, words: splitItems(guesses.map((guess) => cellIn(row, guess)).join(' ')) }))
    .filter(({ words }) => words.length > 0 && words.length < ROWS);
  const endsGames = (column: FileColumn) =>
    short.length > 1 &&
    short.every(({ row, words }) => words.at(-1)?.toLowerCase() === cellIn(row, column).toLowerCase());
  const answer = [
    ...table.named('answer'),
    ...table.named('word', 'puzzle'),
    ...others.filter(endsGames),
  ].find((column) => rest.includes(column) && hasWords(column));
  const unused = others.filter((column) => column !== answer);
  if (unused.length > 0) notes.push(`took no guesses from ${labels(unused)}.`);
  const columns = {
    guesses,
    answer,
    score: namedScoreColumns(table).find((column) => rest.includes(column)),
  };
  const free = rest.filter((column) => column !== answer && column !== columns.score);
  return { ...columns, free, notes, isNamed: named !== undefined, read: rowReader(table, columns) };
}

/** A spreadsheet's FALSE or Python's False, among guesses that are written otherwise. */
const hasStrayFalse = (guesses: string[]): boolean =>
  (guesses.includes('FALSE') && guesses.some((guess) => guess !== guess.toUpperCase())) ||
  (guesses.indexOf('False') > 0 && !guesses.every(isCapitalised));

/** Without a header, every cell but the day is a guess, its tiles, the score, a mark or a closing checkbox. */
function layoutByPlace({ table: { sample, columns }, dayColumns }: GameTable): Layout {
  const isCheckbox = (cell?: string) => yesOrNo(cell) !== undefined;
  const endsInCheckbox = sample.length > 1 && sample.every((row) => isCheckbox(filledCells(row).at(-1)));
  const checkbox = { at: columns.length - 1, name: '', cells: [] };
  const lastDayColumn = Math.max(-1, ...dayColumns.map(({ at }) => at));
  const isOfTheDay = (cell: string, at: number) =>
    (dayColumns.some((column) => column.at === at) && /\d/.test(cell)) ||
    (at < lastDayColumn && (isWeekday(cell) || cell.toLowerCase() === 'wordle'));

  function read(row: DatedRow): GameDraft {
    const cells = row.cells.filter((cell, at) => !isOfTheDay(cell, at));
    const last = cells.findLastIndex(Boolean);
    const draft = newDraft(row);
    if (endsInCheckbox && isCheckbox(cells[last])) [draft.cells[checkbox.at]] = cells.splice(last);
    addItems(draft, cells.join(' '));
    if (hasStrayFalse(draft.guesses) || (cells.includes('') && hasGapAmongWords(cells)))
      draft.flaw ??= `${row.where}: a word may be a guess, or of another column. ${NAME_THE_GUESSES}`;
    return draft;
  }
  const notes = endsInCheckbox ? ['took the yes or no that ends each line for no guess.'] : [];
  return { guesses: columns, free: endsInCheckbox ? [checkbox] : [], notes, read };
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
    game.mode = stricterMode(game.mode ?? 'easy', row.mode ?? 'easy');
    game.answer ??= row.answer;
    game.answerColumn ??= row.answerColumn;
    game.score = row.score;
    for (const [column, cell] of row.cells.entries()) game.cells[column] = cell || game.cells[column];
  }
  return games;
}

/** Beside scores, words are a log only if there are as many as the scores say, and not just an opener or the answer. */
function hasWholeGames(
  { table }: GameTable,
  { guesses, score, answer, isNamed }: Layout,
  drafts: GameDraft[],
): boolean {
  const sizes = drafts.map((draft) => draft.guesses.filter((word) => isPlayable(word, table.options)).length);
  const longest = Math.max(...sizes);
  const fits = (column: FileColumn) => {
    const stated = drafts.map((draft) => parseScore(cellIn(draft, column)));
    const lacking = stated.flatMap((one, at) => (one ? Math.min(one, ROWS) - sizes[at] : []));
    return most(lacking, (count) => count === 0 || (count === 1 && answer !== undefined && longest > 1));
  };
  if (score) return fits(score);
  if (longest === 0) return scoreLikeColumns(table).length + table.named('score').length === 0;
  const scores = scoreLikeColumns(table).filter((column) => !isPlaces(column) && !isTicks(column));
  if (scores.length === 0) return true;
  if (drafts.length === 1 && table.sample.length > 1 && drafts[0].tiles.length === 0) return false;
  // Beside guesses that a header names, small numbers are no scores, unless each game has only its first guesses.
  const isOpenings = guesses.length < ROWS && most(sizes, (size) => size === guesses.length);
  return (isNamed && !isOpenings) || scores.some(fits);
}

export function gameLog(source: GameTable): GameDraft[] | undefined {
  const { table, rows } = source;
  const hasHeader = hasUsableHeader(source);
  const layout = hasHeader ? layoutByHeader(source) : layoutByPlace(source);
  if (layout.guesses.length === 0) return undefined;
  // A log may have the same puzzle twice, as a journal may have the same day.
  let drafts = rows.map((row) => layout.read({ ...row, cells: [...row.cells], puzzle: undefined }));
  const hasOneGuessARow = drafts.length > 1 && drafts.every(({ guesses }) => guesses.length < 2);
  // In a journal, a day with one word is a game that was won at once.
  if (hasOneGuessARow && (hasHeader || drafts.some(({ date, tiles }) => !date || tiles.length > 0))) {
    drafts = joinGuesses(drafts);
    layout.notes.push('took each row for one guess. A game ends in green, at a new day or at a blank line.');
  }
  if (!hasWholeGames(source, layout, drafts.slice(0, table.sample.length))) return undefined;

  const titles = hasHeader ? table.heading.slice(0, -1) : table.heading;
  const notes = [...titles.map(({ line }) => `skipped line ${line}, as a title.`), ...layout.notes];
  table.notes.push(...notes.map((note) => `${table.name}: ${note}`));
  readOutcomes(table, drafts, layout.free);
  // A log may list a day that was not played.
  const isPlayed = ({ guesses, score, flaw }: GameDraft) => guesses.length > 0 || score || flaw;
  return hasHeader ? drafts.filter(isPlayed) : drafts;
}
