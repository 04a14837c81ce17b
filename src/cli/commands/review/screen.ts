import type { Review } from '../../../advice/review.js';
import {
  type Alternative,
  type ReviewedRow,
  riskTaken,
  TOP_SCORE,
  wonOffList,
} from '../../../advice/review-scores.js';
import { costFigure, verdictOn } from '../../../advice/verdict.js';
import { type Game, gameShape, isDaily } from '../../../game/game.js';
import { isSlur } from '../../../lexicon/slurs.js';
import { type Board, formatBoard, isSolved } from '../../../rules/board.js';
import { isWin } from '../../../rules/pattern.js';
import { figureColumn, fixed, type Table, table, textColumn } from '../../../support/columns.js';
import { puzzleOnDate } from '../../../support/dates.js';
import { counted, listed, percent, withCommas } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { paragraph, paragraphs, prose } from '../../output/layout.js';
import type { Presentation } from '../../output/present.js';
import { screenWidth } from '../../output/streams.js';
import { displayWidth, drawTable, sideBySide } from '../../output/table.js';
import { renderRow, squares } from '../../output/tiles.js';

const scoresLine = ({ skill, luck }: Review): string => `Skill ${skill ?? '-'}, luck ${luck ?? '-'}`;

function resultLine(review: Review): string {
  const { answer, solved, rows, skill, luck } = review;
  const guesses = counted(rows.length, 'guess', 'guesses');
  const left = counted(rows[rows.length - 1].after, 'likely answer is left', 'likely answers are left');
  const result = solved
    ? `Solved in ${guesses}: ${answer}.`
    : `Not solved in ${guesses}: ${answer ? `the answer is ${answer}` : left}.`;
  if (luck === null && skill === null) return result;
  return `${result} ${skill === null ? `Luck ${luck}` : scoresLine(review)}, out of ${TOP_SCORE}.`;
}

/** A grid for a chat, which gives away no letter. */
export function shareGrid(review: Review, game: Game): string[] {
  const { mode, maxGuesses, date } = game;
  const number = date !== undefined && isDaily(gameShape(game)) ? puzzleOnDate(date) : -1;
  const puzzle = number >= 0 ? `${withCommas(number)} ` : '';
  return [
    `Wordle ${puzzle}${review.solved ? review.rows.length : 'X'}/${maxGuesses}${mode === 'easy' ? '' : '*'}`,
    ...review.rows.map(
      ({ pattern, after }) => squares(pattern) + (isWin(pattern) ? '' : ` ${withCommas(after)}`),
    ),
    scoresLine(review),
  ];
}

const costCell = ({ guessesLost, proven }: ReviewedRow): string =>
  `${proven ? '' : '~'}${costFigure(guessesLost)}`;

/** For a figure that does not judge a word that won off the list. */
const unlessOffList = (show: (row: ReviewedRow) => string) => (row: ReviewedRow) =>
  wonOffList(row) ? '-' : show(row);

const reviewTable = ({ rows }: Review): Table =>
  table(
    [
      { name: 'guess', title: '', show: renderRow },
      { name: 'pattern' },
      { ...figureColumn('before'), spare: 3 },
      {
        ...figureColumn('after'),
        show: (row) => (isWin(row.pattern) ? 'won' : withCommas(row.after)),
        spare: 2,
      },
      { name: 'expectedAfter', title: 'expected', figure: fixed(1), spare: 4 },
      textColumn('best'),
      { ...figureColumn('cost'), show: unlessOffList(costCell), spare: 1 },
      rows.some((row) => riskTaken(row) > 0 && !wonOffList(row)) && {
        title: 'risk',
        figure: percent,
        show: unlessOffList((row) => (riskTaken(row) > 0 ? percent(riskTaken(row)) : '-')),
      },
      { name: 'proven' },
      {
        ...figureColumn('skill'),
        show: unlessOffList((row) =>
          row === rows[0] ? `(${row.skill})` : row.forced ? 'forced' : String(row.skill),
        ),
      },
      { ...figureColumn('luck'), show: (row) => (row.certain ? '-' : String(row.luck)) },
    ],
    rows,
  );

const MOST_LEFT = 8;
const MOST_OFF_LIST = 5;

function alternativeText(alternative: Alternative): string {
  const { word, guessesLost, winChance, proven } = alternative;
  const figures = [
    guessesLost > 0 && `${proven ? '' : '~'}+${costFigure(guessesLost)}`,
    winChance < 1 && `loses ${percent(1 - winChance)}`,
  ].filter(Boolean);
  return figures.length > 0 ? `${word} (${figures.join(', ')})` : word;
}

/** For each row, its best words if the review explains, and the likely answers that it left if they are named. */
function rowLines({ rows }: Review): string[] {
  return rows.flatMap(({ guess, pattern, left, alsoFits, alternatives }, at) => {
    const others = alsoFits?.filter((word) => !isSlur(word)) ?? [];
    const offList = others.length > 0 ? `; off the list, ${listed(others, MOST_OFF_LIST)}` : '';
    return [
      ...(alternatives ? [`Best for row ${at + 1}: ${listed(alternatives.map(alternativeText))}.`] : []),
      ...(left && !isWin(pattern) ? [`Likely after ${guess}: ${listed(left, MOST_LEFT)}${offList}.`] : []),
    ];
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
  if (formatBoard(rows) === formatBoard(solverGame))
    return paragraph('The solver would have played the same game.');
  const column = (title: string, board: Board) =>
    [colour.dim(title), ...board.map(renderRow)].map((line) => ` ${line}`);
  const games = [column('You', rows), column('The solver', solverGame)];
  const beside = sideBySide(games);
  return displayWidth(beside.join('\n')) <= screenWidth() ? beside : games.flat();
}

/** Of what the table shows, which in a narrow terminal is not all. */
function legend({ rows }: Review, drawn: readonly string[]): string {
  // No search of a review can prove the solver's own opener.
  const isProvable = rows.some((row, at) => !row.proven && (at > 0 || row.guess !== row.best));
  return [
    drawn[0].includes('cost') && 'Cost is in guesses.',
    drawn[0].includes('risk') && 'Risk is how much a word raised the chance of losing.',
    rows[0].alternatives && '+ marks the guesses that a word takes more than the best.',
    'The skill leaves out the opener and forced guesses.',
    drawn.some((line) => line.includes('~')) &&
      `~ marks a figure that is not proven${isProvable ? '; --exact searches further' : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function reviewPresentation(review: Review, quiet?: boolean): Presentation {
  const verdict = [resultLine(review), ...verdictOn(review.rows)];
  return {
    notes: review.notes,
    json: () => review,
    table: () => reviewTable(review),
    summary: () => [...verdict, ...rowLines(review), ...solverLine(review)],
    screen() {
      const drawn = drawTable(reviewTable(review));
      if (quiet) return drawn;
      const closing = prose([...verdict, legend(review, drawn)]);
      return paragraphs(drawn, prose(rowLines(review)), bothGames(review), closing);
    },
  };
}
