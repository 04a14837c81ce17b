import { InputError } from '../../support/errors.js';
import { counted, quoted } from '../../support/text.js';
import { NO_NUMBER } from '../counts.js';
import { holdsWord, placeOf } from '../fields.js';
import { type Column, type ReadOptions, type Table, tableOf } from '../table.js';
import { LOST, ROWS, type Score } from './record.js';

/** Likeliest first: beside a score, "guesses" may hold words, and "result" only won or lost. */
const SCORE_HEADERS = [
  /^(?:my |wordle )?scores?$/,
  /^(?:(?:num|number|no|n) )?(?:of )?(?:guess(?:es)?|tries|attempts?|rows|turns)(?: used| count| taken)?$/,
  /^results?$/,
];
const GAMES_HEADER = /^(?:count|games|wins|times|frequency)$/;
const PUZZLE_HEADER = /^(?:puzzle|wordle)(?: (?:no|number|id))?$/;
const WON_HEADER = /^(?:won|win|solved|result|outcome)$/;
const CHOOSE = 'Choose one with `column`, and any number of games with `countColumn`';

const SCORE = /^['=]?\+?0*([1-6](?= ?\/ ?6\*?$)|[1-7](?=(?:[.,]0{1,2})?\*?$))/;
const LOSS = /^(?:x(?:\/6)?\*?|l|loss|lost|fail(?:ed)?|dnf)$/i;
const NOT_WON = /^(?:false|no?|0)$/i;
const SUMMING_UP = /^(?:(?:grand |sub)?totals?|sum|average|avg|mean)\b/i;

const tidy = (header: string): string => (header.toLowerCase().match(/[a-z]+/g) ?? []).join(' ');
const digitsOf = (cell = ''): number | undefined =>
  /^['=#]?\d[\d,.' ]{0,10}$/.test(cell) ? Number(cell.replace(/[.,]0{1,2}$|\D/g, '')) : undefined;
const scoreOf = (cell = ''): number => (LOSS.test(cell) ? LOST : Number(SCORE.exec(cell)?.[1]));

/** Without a header, the columns that look like scores. Beside the scores 1 to 6 in order, any other may be. */
function scoreLike({ columns, having }: Table): Column[] {
  const isScale = ({ fields }: Column) => fields.slice(0, ROWS).map(scoreOf).join('') === '123456';
  return columns.length > 1 && isScale(columns[0]) ? columns : having(scoreOf);
}

/** Reads a table with one row a game, or one row a score with its count. */
export function readScoreTable(text: string, name: string, notes: string[], options: ReadOptions): Score[] {
  const isName = (cell: string) => SCORE_HEADERS.some((header) => header.test(tidy(cell)));
  const table = tableOf(text.normalize('NFKC'), { name, notes, isName, isValue: scoreOf }, options);
  const find = (header: RegExp) => table.names.findIndex((name) => header.test(tidy(name)));
  const namedAt = table.given('`column`', scoreOf)?.at ?? SCORE_HEADERS.map(find).find((at) => at >= 0);
  const scoreAt = namedAt ?? table.sole(scoreLike(table), 'scores', CHOOSE)?.at;
  const gamesAt = table.given('`countColumn`', digitsOf)?.at ?? find(GAMES_HEADER);
  const [puzzleAt, wonAt] = [PUZZLE_HEADER, WON_HEADER].map(find);
  const words = table.having(holdsWord).map(({ at }) => at);
  const rows = [...table.rows()];
  const scores = rows.flatMap((row, at): Score[] => {
    const [cell, count, puzzle, won] = [scoreAt, gamesAt, puzzleAt, wonAt].map((at) => row.fields[at] ?? '');
    const isLost = LOSS.test(won) || (wonAt !== scoreAt && NOT_WON.test(won));
    // "total" and "mean" may be answers too, so their row stays if the column is one of words.
    const first = row.fields.findIndex(Boolean);
    const isSummary = SUMMING_UP.test(row.fields[first] ?? '') && !(words.includes(first) && scoreOf(cell));
    if (isSummary || (!isLost && (!cell || NO_NUMBER.test(cell)))) return [];
    const [score, games] = [isLost ? LOST : scoreOf(cell), gamesAt < 0 ? 1 : digitsOf(count || '0')];
    if (score && games !== undefined) return [{ score, games, puzzle: digitsOf(puzzle) }];
    const flaw = score
      ? `${quoted(count)} is not a number of games. Correct it`
      : `${quoted(cell)} is not a score. Write 1 to 6, or X for a lost game`;
    throw new InputError(`${name}, ${placeOf(row, at)}: ${flaw}.`);
  });
  const skipped = rows.length - scores.length + table.heading.length - Math.sign(table.names.length);
  if (skipped > 0) notes.push(`${name}: skipped ${counted(skipped, 'row')} without a game's score.`);
  return scores;
}
