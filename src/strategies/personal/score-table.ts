import { holdsWord, placeOf } from '../../lexicon/files/fields.js';
import { type ReadOptions, Table } from '../../lexicon/files/table.js';
import { InputError } from '../../support/errors.js';
import { counted, quoted } from '../../support/text.js';
import { LOST, type PersonalRecord, ROWS, recordOf, type Score } from './record.js';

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

const tidy = (header: string): string => (header.toLowerCase().match(/[a-z]+/g) ?? []).join(' ');
const digitsOf = (cell = ''): number | undefined =>
  /^['=#]?\d[\d,.' ]{0,10}$/.test(cell) ? Number(cell.replace(/[.,]0{1,2}$|\D/g, '')) : undefined;

function scoreOf(cell = ''): number | undefined {
  if (LOSS.test(cell)) return LOST;
  const match = /^['=]?\+?0*(?:([1-6]) ?\/ ?6|([1-7])(?:[.,]0{1,2})?)\*?$/.exec(cell);
  return match ? Number(match[1] ?? match[2]) : undefined;
}

/** Without a header, the scores must be the one column that looks like scores. */
function guessedColumn(table: Table): number {
  const [{ name }, { sample }] = [table.file, table.records];
  const columns = table.having(scoreOf);
  const isHistogram =
    sample.length >= ROWS &&
    sample.every(({ fields }, at) => fields.length > 1 && scoreOf(fields[0]) === at + 1);
  if (columns.length === 1 && !isHistogram) return columns[0].at;
  throw new InputError(
    columns.length === 0
      ? `${name} has no games. Give share texts such as "Wordle 1,692 4/6", or a CSV with a column "score" or one that --column names.`
      : `${name} does not say which column has the scores. Choose it with --column, and any number of games with --count-column.`,
  );
}

/** Reads a table with one row a game, or one row a score with its count. */
export function readScoreTable(file: Table['file'], options: ReadOptions): PersonalRecord {
  const { name, text } = file;
  const isName = (cell: string) => SCORE_HEADERS.some((header) => header.test(tidy(cell)));
  const table = new Table({ ...file, text: text.normalize('NFKC') }, options, { isName, isValue: scoreOf });
  const { names, heading } = table.records;
  const find = (header: RegExp) => names.findIndex((name) => header.test(tidy(name)));
  const namedAt = table.given('column', scoreOf)?.at ?? SCORE_HEADERS.map(find).find((at) => at >= 0);
  const scoreAt = namedAt ?? guessedColumn(table);
  const gamesAt = table.given('countColumn', digitsOf)?.at ?? find(GAMES_HEADER);
  const [puzzleAt, wonAt] = [PUZZLE_HEADER, WON_HEADER].map(find);
  const words = table.having(holdsWord).map(({ at }) => at);
  const rows = [...table.records.rows()];
  const scores = rows.flatMap((row, at): Score[] => {
    const [cell, count, puzzle, won] = [scoreAt, gamesAt, puzzleAt, wonAt].map((at) => row.fields[at] ?? '');
    const isLost = LOSS.test(won) || (wonAt !== scoreAt && NOT_WON.test(won));
    // "total" and "mean" may be answers too, so their row stays if the column is one of words.
    const first = row.fields.findIndex(Boolean);
    const isSummary = SUMMING_UP.test(row.fields[first] ?? '') && !(words.includes(first) && scoreOf(cell));
    if (isSummary || (!isLost && NOT_PLAYED.test(cell))) return [];
    const [score, games] = [isLost ? LOST : scoreOf(cell), gamesAt < 0 ? 1 : digitsOf(count || '0')];
    if (score !== undefined && games !== undefined) return [{ score, games, puzzle: digitsOf(puzzle) }];
    const flaw = score
      ? `${quoted(count)} is not a number of games. Correct it`
      : `${quoted(cell)} is not a score. Write 1 to 6, or X for a lost game`;
    throw new InputError(`${placeOf(name, row, at)}: ${flaw}.`);
  });
  const record = recordOf(scores, name);
  const skipped = rows.length - scores.length + heading.filter((row) => row.fields !== names).length;
  if (skipped > 0) record.notes.push(`${name}: skipped ${counted(skipped, 'row')} without a game's score.`);
  return record;
}
