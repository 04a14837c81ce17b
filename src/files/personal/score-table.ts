// A table of scores: a row for each game, or a row for each score with its number of games.
import { InputError } from '../../support/errors.js';
import { distinct, most, preferring } from '../../support/lists.js';
import { counted, quoted } from '../../support/text.js';
import { isNameFor, type Role } from '../columns/column-names.js';
import { isPlaces } from '../columns/counts.js';
import { holdsWord, isMissing, wholeNumber } from '../records/cells.js';
import { isWeekday } from '../records/dates.js';
import type { FileRow } from '../records/rows.js';
import { cellIn, columnLabel, type FileColumn } from '../table.js';
import type { GameDraft } from './game-draft.js';
import { type GameTable, isTicks, namedScoreColumns, rowReader, scoreLikeColumns } from './game-rows.js';
import { readOutcomes } from './outcomes.js';
import { holdsScore, LOST, onePlayersGames, parseScore, ROWS, type Totals } from './record.js';

const CHOOSE = 'Choose one with `column`, and any number of games with `countColumn`';
const NOT_OF_PLAY: Role[] = ['note', 'hard', 'player', 'number', 'games'];
const SUMMING_UP = /^(?:(?:grand |sub)?totals?|sum|average|avg|mean)\b/i;

/** A table may have a column for each player. */
const playersOwnColumn = ({ table }: GameTable): FileColumn | undefined =>
  table.columns.find(
    ({ name, cells }) => name.toLowerCase() === table.options.player?.toLowerCase() && cells.some(holdsScore),
  );

function scoreColumn(source: GameTable): FileColumn | undefined {
  const { table, dayColumns } = source;
  const chosen = table.given('column', holdsScore) ?? playersOwnColumn(source);
  if (chosen) return chosen;
  const named = namedScoreColumns(table);
  const [first = table.named('score').at(0)] = named;
  if (!first) {
    const isLikely = (column: FileColumn) => !isTicks(column) && !(dayColumns.length > 0 && isPlaces(column));
    return table.sole(
      preferring(scoreLikeColumns(table), isLikely),
      'scores',
      `${CHOOSE}. If they are players, give \`player\``,
    );
  }
  // Beside "guesses" that say otherwise, a "score" may be points.
  const used = (row: FileRow, column: FileColumn) => Math.min(Number(parseScore(cellIn(row, column))), ROWS);
  const disagrees = (column: FileColumn) =>
    !column.name.includes(' ') &&
    most(table.sample, (row) => Math.abs(used(row, column) - used(row, first)) > 0);
  return table.sole(distinct([first, ...named, ...table.named('tries').filter(disagrees)]), 'scores', CHOOSE);
}

/** The column with the number of games that had each score, if the table is such a tally. */
function tallyColumn({ table }: GameTable, drafts: GameDraft[], free: FileColumn[]): FileColumn | undefined {
  const given = table.given('countColumn', (cell) => wholeNumber(cell) !== undefined);
  const days = distinct(drafts.flatMap(({ date, player }) => (date ? date + player : [])));
  // A row with its own day is one game.
  if (given || days.length * 2 > drafts.length) return given;
  const steps = (numbers: number[]) => numbers.slice(1).map((number, at) => number - numbers[at]);
  const scores = drafts.flatMap(({ score }) => score ?? []);
  const isInOrder = steps(scores).every((step) => step === 1);
  const isScale = scores.length > 3 && steps(scores).every((step) => Math.abs(step) === 1);
  const isEachOnce = distinct(scores).length === scores.length;
  // A running total, or a 1 for each win, says something of one game.
  const isOfGames = (column: FileColumn) => {
    const counts = drafts.map((draft) => Number(wholeNumber(cellIn(draft, column) || '0')));
    if (counts.every((count, at) => count === 1 || (count === 0 && (drafts[at].score ?? ROWS) >= ROWS)))
      return true;
    const moves = distinct(steps(counts));
    if (!isEachOnce) return moves.every((step) => Math.abs(step) <= 1);
    return (
      !isInOrder && counts[0] > 0 && moves.includes(1) && moves.every((step) => step === 0 || step === 1)
    );
  };
  const counts = free
    .filter(({ cells }) => !most(cells, (cell) => wholeNumber(cell) === undefined))
    .filter((column) => (isScale && isEachOnce) || !isOfGames(column));
  const named = counts.find(({ name }) => isNameFor(['games'], name));
  const isTallyLike = isEachOnce && (isScale || scores.length >= ROWS);
  const countsUp = ({ cells }: FileColumn) =>
    cells.length > 1 && steps(cells.map(Number)).every((step) => step === 1);
  if (named && !countsUp(named)) return named;
  const unsure =
    named ?? counts.find((column) => isTallyLike && column.cells.length > 0 && !isPlaces(column));
  if (!unsure) return undefined;
  throw new InputError(
    `${table.name} has each score once, so ${columnLabel(unsure)} may say how many games had it. If so, name it with \`countColumn\`; if each row is one game, add their dates.`,
  );
}

function sumTally({ table }: GameTable, drafts: GameDraft[], column: FileColumn): Totals {
  const counts = new Array<number>(LOST).fill(0);
  for (const draft of onePlayersGames(drafts, table.name, table.options.player)) {
    const games = wholeNumber(cellIn(draft, column) || '0');
    if (draft.flaw) throw new InputError(draft.flaw);
    if (games === undefined)
      throw new InputError(`${draft.where}: ${columnLabel(column)} has no number of games. Correct it.`);
    counts[(draft.won === false ? LOST : (draft.score ?? LOST)) - 1] += games;
  }
  return { counts };
}

/** A row without a score is a day that was not played, unless something in it says otherwise. */
function flawOfUnscored(draft: GameDraft, cell: string, ofPlay: FileColumn[]): string | undefined {
  // A word could spoil an answer.
  const shown = /\p{L}{4}|^$/u.test(cell) ? 'the game has no score' : `${quoted(cell)} is not a score`;
  if (!isMissing(cell) || draft.won) return `${draft.where}: ${shown}. Write 1 to 6, or X for a lost game.`;
  if (ofPlay.map((column) => cellIn(draft, column)).some((other) => !isMissing(other) && !isWeekday(other)))
    return `${draft.where} has no score, so its game was lost or not played. If lost, write X; if not played, give \`outcomeColumn: none\`.`;
}

export function scoreTable(source: GameTable): GameDraft[] | Totals | undefined {
  const { table, rows, dayColumns } = source;
  const { name, notes, options, heading } = table;
  const score = scoreColumn(source);
  if (!score) return undefined;
  const isPerPlayer = score === playersOwnColumn(source);
  const dayFlaw = rows.find((row) => row.flaw)?.flaw;
  if (dayFlaw) notes.push(`The days are left out. ${dayFlaw}`);
  const words = table.holding(holdsWord);
  const read = rowReader(table, { guesses: [], score });
  // "total" and "mean" may be answers too, so their row stays if it has a score and their column is one of words.
  const isSummary = (draft: GameDraft, first = draft.cells.findIndex(Boolean)) =>
    SUMMING_UP.test(draft.cells[first] ?? '') && !(draft.score && words.some(({ at }) => at === first));
  const drafts = rows.map((row) => read({ ...row, flaw: undefined })).filter((draft) => !isSummary(draft));

  const taken = [score, ...dayColumns, ...(isPerPlayer ? table.holding(holdsScore) : [])];
  const free = table.columns.filter((column) => !taken.includes(column));
  const tally = tallyColumn(source, drafts, free);
  const mayTell = (column: FileColumn) =>
    !tally || (column !== tally && isNameFor(['won', 'outcome'], column.name));
  readOutcomes(table, drafts, free.filter(mayTell));

  // Where a table has its own way to show a loss, a missing score is none.
  const showsLosses =
    tally || options.outcomeColumn || drafts.some((draft) => draft.score === LOST || draft.won === false);
  const ofPlay = showsLosses ? [] : free.filter((column) => !isNameFor(NOT_OF_PLAY, column.name));
  for (const draft of drafts) {
    if (dayFlaw) draft.date = undefined;
    if (isPerPlayer) draft.player = options.player;
    if (!draft.score && draft.won !== false) draft.flaw = flawOfUnscored(draft, cellIn(draft, score), ofPlay);
  }
  const played = drafts.filter((draft) => draft.score || draft.won === false || draft.flaw);
  const skipped = rows.length - played.length + heading.length - (table.hasHeader && table.delimiter ? 1 : 0);
  if (skipped > 0) notes.push(`${name}: skipped ${counted(skipped, 'row')} without a game's score.`);
  return tally ? sumTally(source, played, tally) : played;
}
