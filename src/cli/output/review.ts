import type { Review } from '../../advice/review.js';
import { type ReviewedRow, TOP_SCORE } from '../../advice/review-scores.js';
import { costFigure, verdictOn } from '../../advice/verdict.js';
import { type Board, formatBoard, isSolved } from '../../game/board.js';
import { isWin } from '../../game/pattern.js';
import type { Game } from '../../solver/game.js';
import { dayNumber } from '../../support/dates.js';
import { counted, listed, percent, withCommas } from '../../support/text.js';
import { colour } from './colour.js';
import { paragraph, paragraphs, sideBySide } from './layout.js';
import type { Presentation } from './present.js';
import { rounded } from './sheet.js';
import { renderTable } from './table.js';
import { renderRow } from './tiles.js';

const COLUMNS = [
  'guess',
  'pattern',
  'before',
  'after',
  'expectedAfter',
  'best',
  'cost',
  'proven',
  'skill',
  'luck',
] as const;
/** The day of the game's puzzle number 0. */
export const FIRST_PUZZLE = '2021-06-19';
const SQUARES: Record<string, string> = { b: '⬛', y: '🟨', g: '🟩' };

const scoresLine = ({ skill, luck }: Review): string => `Skill ${skill ?? '-'}, luck ${luck ?? '-'}`;

function resultLine(review: Review): string {
  const { answer, solved, rows } = review;
  const guesses = counted(rows.length, 'guess', 'guesses');
  const left = `${withCommas(rows[rows.length - 1].after)} still fit`;
  const result = solved
    ? `Solved in ${guesses}: ${answer}.`
    : `Not solved in ${guesses}: ${answer ? `the answer is ${answer}` : left}.`;
  return `${result} ${scoresLine(review)}, out of ${TOP_SCORE}.`;
}

/** A grid for a chat, which gives away no letter. */
export function shareGrid(
  review: Review,
  { lexicon, mode, maxGuesses }: Game,
  date = lexicon.past?.date,
): string[] {
  const isDaily =
    date !== undefined && date >= FIRST_PUZZLE && lexicon.list !== undefined && lexicon.list !== 'english';
  const puzzle = isDaily ? `${withCommas(dayNumber(date) - dayNumber(FIRST_PUZZLE))} ` : '';
  return [
    `Wordle ${puzzle}${review.solved ? review.rows.length : 'X'}/${maxGuesses}${mode === 'easy' ? '' : '*'}`,
    ...review.rows.map(
      ({ pattern, after }) =>
        pattern.replace(/./g, (tile) => SQUARES[tile]) + (isWin(pattern) ? '' : ` ${withCommas(after)}`),
    ),
    scoresLine(review),
  ];
}

function costCell({ cost, proven, winChance }: ReviewedRow): string {
  return `${proven ? '' : '~'}${cost === null ? `${percent(winChance)} win` : costFigure(cost)}`;
}

function table({ rows }: Review): string[] {
  const titles = ['', 'before', 'after', 'expected', 'best', 'cost', 'skill', 'luck'];
  return renderTable(
    titles.map((title) => ({ title, align: title === '' || title === 'best' ? 'left' : 'right' })),
    rows.map((row, at) => [
      renderRow(row),
      withCommas(row.before),
      isWin(row.pattern) ? 'won' : withCommas(row.after),
      row.expectedAfter.toFixed(1),
      row.best,
      costCell(row),
      at === 0 ? `(${row.skill})` : row.forced ? 'forced' : String(row.skill),
      row.certain ? '-' : String(row.luck),
    ]),
  );
}

/** The words that were left after each row, where they were few. */
function wordsLeftLines({ rows }: Review): string[] {
  return rows.flatMap(({ guess, pattern, left, alsoFits }) => {
    const others = alsoFits?.length ? `; off the list, ${listed(alsoFits, 5)}` : '';
    return left && !isWin(pattern) ? `After ${guess}: ${listed(left)}${others}.` : [];
  });
}

const solverLine = ({ solverGame }: Review): string[] =>
  solverGame
    ? [
        `The solver's game: ${listed(solverGame.map(({ guess }) => guess))}${isSolved(solverGame) ? '' : ', lost'}.`,
      ]
    : [];

function bothGames({ rows, solverGame }: Review): string[] {
  if (!solverGame) return [];
  if (formatBoard(rows) === formatBoard(solverGame)) return ['The solver would have played the same game.'];
  const column = (title: string, board: Board) =>
    [colour.dim(title), ...board.map(renderRow)].map((line) => ` ${line}`);
  return sideBySide([column('You', rows), column('The solver', solverGame)]);
}

export function reviewPresentation(review: Review, quiet?: boolean): Presentation {
  const verdict = [resultLine(review), ...verdictOn(review.rows)];
  const unproven = review.rows.filter(({ proven }) => !proven);
  // No search of a review can prove the solver's own opener.
  const isProvable = unproven.some((row) => row !== review.rows[0] || row.guess !== row.best);
  const caveat = ` ~ marks a figure that is not proven${isProvable ? '; --exact searches further' : ''}.`;
  const legend = `The opener and forced guesses are left out of the skill.${unproven.length > 0 ? caveat : ''}`;
  return {
    notes: review.notes,
    json: () => review,
    sheet: () => ({
      columns: COLUMNS,
      rows: review.rows.map((row) =>
        COLUMNS.map((name) => row[name]).map((cell) => (typeof cell === 'number' ? rounded(cell) : cell)),
      ),
    }),
    summary: () => [...verdict, ...wordsLeftLines(review), ...solverLine(review)],
    screen: () =>
      quiet
        ? table(review)
        : paragraphs(
            table(review),
            wordsLeftLines(review).flatMap((line) => paragraph(line)),
            bothGames(review),
            [...verdict, legend].flatMap((line) => paragraph(line)),
          ),
  };
}
