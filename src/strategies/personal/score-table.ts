import { cellsOf, delimiterOf, linesOf, SPACES } from '../../lexicon/files/cells.js';
import { InputError } from '../../support/errors.js';
import { counted, quoted } from '../../support/text.js';
import { LOST, type PersonalRecord, ROWS, recordOf, type Score } from './record.js';

interface TableRow {
  line: number;
  cells: string[];
}

/** The places of the columns that matter, -1 for one that is absent. */
type Columns = Record<'score' | 'games' | 'puzzle' | 'won', number>;

/** Likeliest first: beside a score, "guesses" may hold words, and "result" only won or lost. */
const SCORE_HEADERS = [
  /^(?:my |wordle )?scores?$/,
  /^(?:(?:num|number|no|n) )?(?:of )?(?:guess(?:es)?|tries|attempts?|rows|turns)(?: used| count| taken)?$/,
  /^results?$/,
];
const GAMES_HEADER = /^(?:count|games|wins|times|frequency)$/;
const PUZZLE_HEADER = /^(?:puzzle|wordle)(?: (?:no|number|id))?$/;
const WON_HEADER = /^(?:won|win|solved|result|outcome)$/;

const LOSS = /^(?:x(?:\/6)?\*?|l|loss|lost|fail(?:ed)?|dnf)$/i;
const NOT_WON = /^(?:false|no?|0)$/i;
const NOT_PLAYED = /^(?:|[-–—]|#?n\/?a|null|none|nan)$/i;
const SUMMING_UP = /^(?:(?:grand |sub)?totals?|sum|average|avg|mean)\b/i;
const MAX_HEADING_LINES = 10;

const tidy = (header: string): string =>
  header
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
const digitsOf = (cell = ''): number | undefined =>
  /^#?\d[\d,.' ]{0,10}$/.test(cell) ? Number(cell.replace(/[.,]0{1,2}$|\D/g, '')) : undefined;

function scoreOf(cell = ''): number | undefined {
  if (LOSS.test(cell)) return LOST;
  const match = /^\+?0*(?:([1-6]) ?\/ ?6|([1-7])(?:[.,]0{1,2})?)\*?$/.exec(cell);
  return match ? Number(match[1] ?? match[2]) : undefined;
}

function rowsOf(text: string): TableRow[] {
  const lines = [...linesOf(text.normalize('NFKC'))];
  const sample = lines.slice(0, 40);
  const found = delimiterOf(sample);
  // Word lists never have a comma between two numbers, but "1692,4" is a puzzle and its score.
  const hasCommas = sample.filter((line) => line.text.includes(',')).length * 2 > sample.length;
  const delimiter = found === SPACES && hasCommas ? ',' : found;
  return lines.map((line) => ({
    line: line.number,
    cells: cellsOf(line, delimiter).map((cell) => cell.replace(/^['=]/, '')),
  }));
}

function namedColumns({ cells }: TableRow): Columns | undefined {
  const names = cells.map(tidy);
  const placeOf = (header: RegExp) => names.findIndex((name) => header.test(name));
  const score = SCORE_HEADERS.map(placeOf).find((place) => place >= 0);
  if (score === undefined) return undefined;
  return { score, games: placeOf(GAMES_HEADER), puzzle: placeOf(PUZZLE_HEADER), won: placeOf(WON_HEADER) };
}

/** Without a header, the scores must be the one column that looks like scores. */
function guessedColumns(rows: readonly TableRow[], name: string): Columns {
  const places = [...(rows.at(-1)?.cells.keys() ?? [])].filter(
    (at) => rows.filter(({ cells }) => scoreOf(cells[at])).length * 2 > rows.length,
  );
  const isHistogram =
    rows.length >= ROWS && rows.every(({ cells }, at) => cells.length > 1 && scoreOf(cells[0]) === at + 1);
  if (places.length === 1 && !isHistogram) return { score: places[0], games: -1, puzzle: -1, won: -1 };
  throw new InputError(
    places.length === 0
      ? `${name} has no games. Give share texts such as "Wordle 1,692 4/6", or a CSV with a column "score".`
      : `${name} does not say which column has the scores. Add a header that names it "score", and any number of games "count".`,
  );
}

function scoreIn({ line, cells }: TableRow, columns: Columns, name: string): Score | undefined {
  const [cell = '', won = ''] = [cells[columns.score], cells[columns.won]];
  const isLost = LOSS.test(won) || (columns.won !== columns.score && NOT_WON.test(won));
  if (!isLost && NOT_PLAYED.test(cell)) return undefined;
  const score = isLost ? LOST : scoreOf(cell);
  if (score === undefined) {
    throw new InputError(
      `${name}, line ${line}: ${quoted(cell)} is not a score. Write 1 to 6, or X for a lost game.`,
    );
  }
  const games = columns.games < 0 ? 1 : digitsOf(cells[columns.games] || '0');
  if (games === undefined) {
    throw new InputError(
      `${name}, line ${line}: ${quoted(cells[columns.games])} is not a number of games. Correct it.`,
    );
  }
  return { score, games, puzzle: digitsOf(cells[columns.puzzle]) };
}

/** The columns, and the rows below any title and header. */
function layoutOf(rows: readonly TableRow[], name: string): { columns: Columns; body: TableRow[] } {
  // The widest, since a title such as "Scores" may stand above the header.
  const [header] = rows
    .slice(0, MAX_HEADING_LINES)
    .filter(namedColumns)
    .sort((a, b) => b.cells.filter(Boolean).length - a.cells.filter(Boolean).length);
  const columns = (header && namedColumns(header)) ?? guessedColumns(rows, name);
  const isData = ({ cells }: TableRow) => /^\d/.test(cells[columns.score]) || scoreOf(cells[columns.score]);
  const start = header ? rows.indexOf(header) : rows.findIndex(isData);
  return { columns, body: rows.slice(start).filter((row) => !namedColumns(row)) };
}

/** Reads a table with one row a game, or one row a score with its count. */
export function readScoreTable(text: string, name: string): PersonalRecord {
  const rows = rowsOf(text);
  const { columns, body } = layoutOf(rows, name);
  const scores = body
    .filter(({ cells }) => !SUMMING_UP.test(cells.find(Boolean) ?? ''))
    .flatMap((row) => scoreIn(row, columns, name) ?? []);
  const record = recordOf(scores, name);
  const skipped = rows.filter((row) => !namedColumns(row)).length - scores.length;
  if (skipped > 0) record.notes.push(`${name}: skipped ${counted(skipped, 'row')} without a game's score.`);
  return record;
}
