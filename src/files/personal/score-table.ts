// A table of scores: a row for each game, or a row for each score with its number of games.
import { InputError } from '../../support/errors.js';
import { distinct, most, preferring } from '../../support/lists.js';
import { counted, quoted } from '../../support/text.js';
import { isNameFor } from '../columns/column-names.js';
import { isPlaces } from '../columns/counts.js';
import { holdsWord, isMissing, wholeNumber } from '../records/cells.js';
import { isWeekday } from '../records/dates.js';
import { type Column, cellIn, columnLabel } from '../table.js';
import type { GameDraft } from './game-draft.js';
import { type GameTable, isTicks, namedScoreColumns, rowReader, scoreLikeColumns } from './game-rows.js';
import { readOutcomes } from './outcomes.js';
import { holdsScore, LOST, onePlayersGames, parseScore, ROWS, type Totals } from './record.js';

const CHOOSE = 'Choose one with `column`, and any number of games with `countColumn`';
const SUMMING_UP = /^(?:(?:grand |sub)?totals?|sum|average|avg|mean)\b/i;

/** A table may have a column for each player. */
const playersOwnColumn = ({ table }: GameTable): Column | undefined =>
  table.columns.find(
    ({ name, cells }) => name.toLowerCase() === table.options.player?.toLowerCase() && cells.some(holdsScore),
  );

function scoreColumn(source: GameTable): Column | undefined {
  const { table, dayColumns } = source;
  const chosen = table.given('column', holdsScore) ?? playersOwnColumn(source);
  if (chosen) return chosen;
  const named = namedScoreColumns(table);
  if (named.length === 0 && table.named('score').length > 0) return table.named('score')[0];
  if (named.length === 0)
    return table.sole(
      preferring(
        scoreLikeColumns(table),
        (column) => !isTicks(column) && !(dayColumns.length > 0 && isPlaces(column)),
      ),
      'scores',
      `${CHOOSE}. If they are players, give \`player\``,
    );
  // Beside the guesses that a game took, a "score" may be points.
  const used = (cell: string) => Math.min(parseScore(cell) ?? Number.NaN, ROWS);
  const disagrees = (column: Column) =>
    most(table.sample, (row) => Math.abs(used(cellIn(row, column)) - used(cellIn(row, named[0]))) > 0);
  return table.sole(
    [
      ...named,
      ...table
        .named('tries')
        .filter(({ name }) => /^\w+$/.test(name))
        .filter(disagrees),
    ],
    'scores',
    CHOOSE,
  );
}

/** The column with the number of games that had each score, if the table is such a tally. */
function tallyColumn({ table }: GameTable, drafts: GameDraft[], free: Column[]): Column | undefined {
  const given = table.given('countColumn', (cell) => wholeNumber(cell) !== undefined);
  const days = distinct(drafts.flatMap(({ date, player }) => (date ? date + player : [])));
  if (given || days.length * 2 > drafts.length) return given;
  const steps = (numbers: number[]) => numbers.slice(1).map((number, at) => number - numbers[at]);
  const scores = drafts.flatMap(({ score }) => score ?? []);
  const isScale = scores.length > 3 && steps(scores).every((step) => Math.abs(step) === 1);
  const isEachOnce = distinct(scores).length === scores.length;
  // A running total, or a 1 for each win, says something of one game.
  const isOfGames = (column: Column) => {
    const counts = drafts.map((draft) => Number(wholeNumber(cellIn(draft, column) || '0')));
    if (counts.every((count, at) => count === 1 || (count === 0 && (drafts[at].score ?? ROWS) >= ROWS)))
      return true;
    const moves = distinct(steps(counts));
    if (!isEachOnce) return moves.every((step) => Math.abs(step) <= 1);
    return counts[0] > 0 && moves.includes(1) && moves.every((step) => step === 0 || step === 1);
  };
  const counts = free
    .filter(({ cells }) => most(cells, (cell) => wholeNumber(cell) !== undefined))
    .filter((column) => (isScale && isEachOnce) || !isOfGames(column));
  const named = counts.find(({ name }) => isNameFor(['games'], name));
  const unnamed = counts.find((column) => !isPlaces(column));
  if (named || !unnamed || !isEachOnce || !(isScale || scores.length >= ROWS)) return named;
  throw new InputError(
    `${table.name} has each score once, so ${columnLabel(unnamed)} may say how many games had it. If so, name it with \`countColumn\`; if each row is one game, add their dates.`,
  );
}

function sumTally({ table }: GameTable, drafts: GameDraft[], column: Column): Totals {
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

export function scoreTable(source: GameTable): GameDraft[] | Totals | undefined {
  const { table, rows, dayColumns } = source;
  const score = scoreColumn(source);
  if (!score) return undefined;
  const isPerPlayer = score === playersOwnColumn(source);
  const dayFlaw = rows.find((row) => row.flaw)?.flaw;
  if (dayFlaw) table.notes.push(`The days are left out. ${dayFlaw}`);
  const words = table.holding(holdsWord);
  const read = rowReader(table, { guesses: [], score });
  // "total" and "mean" may be answers too, so their row stays if it has a score and their column is one of words.
  const isSummary = ({ cells, score }: GameDraft, first = cells.findIndex(Boolean)) =>
    SUMMING_UP.test(cells[first] ?? '') && !(score && words.some(({ at }) => at === first));
  const drafts = rows.map((row) => read({ ...row, flaw: undefined })).filter((draft) => !isSummary(draft));

  const others = isPerPlayer ? table.holding(holdsScore) : [];
  const free = table.columns.filter((column) => ![score, ...dayColumns, ...others].includes(column));
  const tally = tallyColumn(source, drafts, free);
  readOutcomes(
    source,
    drafts,
    tally ? table.named('won', 'outcome').filter((one) => one !== tally && one !== score) : free,
  );

  // In a table that shows its losses, or where the user has said how it does, a row without a score was not played.
  const showsLosses =
    table.options.outcomeColumn || drafts.some(({ score, won }) => score === LOST || won === false);
  const ofPlay = free.filter(({ name }) => !isNameFor(['note', 'hard', 'player', 'number', 'games'], name));
  const saysMore = (draft: GameDraft) =>
    ofPlay.map((column) => cellIn(draft, column)).some((cell) => !isMissing(cell) && !isWeekday(cell));
  for (const draft of drafts) {
    const cell = cellIn(draft, score);
    if (dayFlaw) draft.date = undefined;
    if (isPerPlayer) draft.player = table.options.player;
    if (draft.score || draft.won === false) continue;
    if (!isMissing(cell) || draft.won)
      draft.flaw = `${draft.where}: ${/\p{L}{4}/u.test(cell) ? 'that' : quoted(cell)} is not a score. Write 1 to 6, or X for a lost game.`;
    else if (!showsLosses && !tally && saysMore(draft))
      draft.flaw = `${draft.where} has no score, so its game was lost or not played. If lost, write X; if not played, give \`outcomeColumn: none\`.`;
  }
  const played = drafts.filter(({ score, won, flaw }) => score || won === false || flaw);
  const skipped =
    rows.length - played.length + table.heading.length - (table.hasHeader && table.delimiter ? 1 : 0);
  if (skipped > 0)
    table.notes.push(`${table.name}: skipped ${counted(skipped, 'row')} without a game's score.`);
  return tally ? sumTally(source, played, tally) : played;
}
