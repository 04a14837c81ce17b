// A table of scores: a row for each game, or a row for each score with its number of games.
import { InputError } from '../../support/errors.js';
import { counted, quoted } from '../../support/text.js';
import type { Role } from '../columns/column-names.js';
import { type DatedRow, datedRows } from '../columns/days.js';
import { holdsWord, isMissing, wholeNumber, yesOrNo } from '../records/cells.js';
import { type Column, cellIn, type ReadOptions, Table } from '../table.js';
import { modeInCell } from './log-columns.js';
import {
  countScores,
  gameFromScore,
  holdsScore,
  LOST,
  onePlayersGames,
  type PersonalRecord,
  parseScore,
  type RecordedGame,
  ROWS,
  recordFromGames,
} from './record.js';

/** Likeliest first: beside a score, "guesses" may hold words, and "result" only won or lost. */
const SCORE_ROLES: Role[] = ['score', 'tries', 'result'];
const CHOOSE = 'Choose one with `column`, and any number of games with `countColumn`';
const SUMMING_UP = /^(?:(?:grand |sub)?totals?|sum|average|avg|mean)\b/i;

interface ScoreColumns {
  score: Column;
  games?: Column;
  won?: Column;
  hard?: Column;
  player?: Column;
}

/** The column whose header says that it has scores. */
function namedScoreColumn(table: Table): Column | undefined {
  const fits = (role: Role) =>
    table.named(role).filter(({ cells }) => role === 'score' || cells.some(holdsScore));
  const found = SCORE_ROLES.map(fits).find((columns) => columns.length > 0);
  return table.sole(found ?? [], 'scores', CHOOSE);
}

/** Without a header, the columns that look like scores. Beside the scores 1 to 6 in order, any other may be. */
function scoreLikeColumns(table: Table): Column[] {
  const { columns } = table;
  const isScale = columns.length > 1 && columns[0].cells.slice(0, ROWS).map(parseScore).join('') === '123456';
  return isScale ? columns : table.holding(holdsScore);
}

/** A table may have a column for each player. */
const playersOwnColumn = ({ columns }: Table, player?: string): Column | undefined =>
  columns.find(({ name, cells }) => name.toLowerCase() === player?.toLowerCase() && cells.some(holdsScore));

function findColumns(table: Table, player?: string): ScoreColumns | undefined {
  const score =
    table.given('column', holdsScore) ??
    playersOwnColumn(table, player) ??
    namedScoreColumn(table) ??
    table.sole(scoreLikeColumns(table), 'scores', `${CHOOSE}. If they are players, give \`player\``);
  if (!score) return undefined;
  const named = (role: Role) => table.named(role).find((column) => column !== score);
  const games = table.given('countColumn', (cell) => wholeNumber(cell) !== undefined) ?? named('games');
  return { score, games, won: named('won'), hard: named('hard'), player: named('player') };
}

/** "total" and "mean" may be answers too, so their row stays if it has a score and their column is one of words. */
function isSummary(row: DatedRow, score: Column, words: Column[]): boolean {
  const first = row.cells.findIndex(Boolean);
  const isGame = words.some(({ at }) => at === first) && holdsScore(cellIn(row, score));
  return SUMMING_UP.test(row.cells[first] ?? '') && !isGame;
}

/** Undefined for a day that was not played. */
function gameIn(row: DatedRow, columns: ScoreColumns): (RecordedGame & { games: number }) | undefined {
  const [cell, won, count] = [columns.score, columns.won, columns.games].map((column) => cellIn(row, column));
  const isLost = yesOrNo(won) === false || parseScore(won) === LOST;
  if (!isLost && isMissing(cell)) return undefined;
  const score = isLost ? LOST : parseScore(cell);
  if (!score)
    throw new InputError(`${row.where}: ${quoted(cell)} is not a score. Write 1 to 6, or X for a lost game.`);
  const games = columns.games ? wholeNumber(count || '0') : 1;
  if (games === undefined)
    throw new InputError(`${row.where}: ${quoted(count)} is not a number of games. Correct it.`);
  const mode = columns.hard ? modeInCell(cellIn(row, columns.hard)) : cell.endsWith('*') ? 'hard' : undefined;
  const { date, puzzle } = row;
  return { ...gameFromScore(score), date, puzzle, mode, games, player: cellIn(row, columns.player) };
}

/** Undefined if the text has no column of scores. */
export function readScoreTable(text: string, name: string, options: ReadOptions): PersonalRecord | undefined {
  const notes: string[] = [];
  const table = new Table(text, { name, notes, roles: SCORE_ROLES, isValue: holdsScore }, options);
  const columns = findColumns(table, options.player);
  if (!columns) return undefined;
  const { rows, excess } = datedRows(table, [columns.score, columns.games]);
  const words = table.holding(holdsWord);
  const games = rows.flatMap((row) =>
    isSummary(row, columns.score, words) ? [] : (gameIn(row, columns) ?? []),
  );
  if (excess) throw new InputError(excess);

  const titles = table.heading.length - (table.hasHeader && table.delimiter ? 1 : 0);
  const skipped = rows.length - games.length + titles;
  if (skipped > 0) notes.push(`${name}: skipped ${counted(skipped, 'row')} without a game's score.`);
  const flaw = rows.find((row) => row.flaw)?.flaw;
  if (flaw) {
    notes.push(`The days are left out. ${flaw}`);
    for (const game of games) game.date = undefined;
  }

  const player = columns.score === playersOwnColumn(table, options.player) ? undefined : options.player;
  if (columns.games) return { counts: countScores(onePlayersGames(games, name, player)), notes };
  const record = recordFromGames(games, name, player);
  return { ...record, notes: [...notes, ...record.notes] };
}
