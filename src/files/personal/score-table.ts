// A table of scores: a row for each game, or a row for each score with its number of games.
import { distinct, most, preferring } from '../../support/lists.js';
import { counted, quoted } from '../../support/text.js';
import { isNameFor, type Role } from '../columns/column-names.js';
import { isPlaces } from '../columns/counts.js';
import { holdsWord, isMissing } from '../records/cells.js';
import { isWeekday } from '../records/dates.js';
import type { FileRow } from '../records/rows.js';
import { cellIn, type FileColumn } from '../table.js';
import type { GameDraft } from './game-draft.js';
import { type GameTable, isTicks, namedScoreColumns, rowReader, scoreLikeColumns } from './game-rows.js';
import { readOutcomes } from './outcomes.js';
import { holdsScore, LOST, parseScore, ROWS, type Totals } from './record.js';
import { sumTally, tallyColumn } from './tally.js';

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
