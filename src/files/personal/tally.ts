// A table with a row for each score, and the number of games that had it.
import { InputError } from '../../support/errors.js';
import { distinct, most } from '../../support/lists.js';
import { isNameFor } from '../columns/column-names.js';
import { isPlaces } from '../columns/counts.js';
import { wholeNumber } from '../records/cells.js';
import { cellIn, columnLabel, type FileColumn } from '../table.js';
import type { GameDraft } from './game-draft.js';
import type { GameTable } from './game-rows.js';
import { LOST, onePlayersGames, ROWS, type Totals } from './record.js';

/** The column with the number of games that had each score, if the table is such a tally. */
export function tallyColumn(
  { table }: GameTable,
  drafts: GameDraft[],
  free: FileColumn[],
): FileColumn | undefined {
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

export function sumTally({ table }: GameTable, drafts: GameDraft[], column: FileColumn): Totals {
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
