import type { Review } from '../../advice/review.js';
import { type ReviewedRow, TOP_SCORE } from '../../advice/review-scores.js';
import { costFigure, verdictOn } from '../../advice/verdict.js';
import { isWin } from '../../game/pattern.js';
import type { Rules } from '../../solver/position.js';
import { counted, percent, withCommas } from '../../support/text.js';
import { paragraph, paragraphs } from './layout.js';
import type { Presentation } from './present.js';
import { rounded } from './sheet.js';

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
export function shareGrid(review: Review, { hard, maxGuesses }: Rules): string[] {
  return [
    `Wordle ${review.solved ? review.rows.length : 'X'}/${maxGuesses}${hard ? '*' : ''}`,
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

async function table({ rows }: Review): Promise<string[]> {
  const [{ renderTable }, { renderRow }] = await Promise.all([import('./table.js'), import('./tiles.js')]);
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
      at === 0 ? `(${row.skill})` : String(row.skill),
      String(row.luck),
    ]),
  );
}

export function reviewPresentation(review: Review, quiet?: boolean): Presentation {
  const verdict = [resultLine(review), ...verdictOn(review.rows)];
  const legend = [
    "The opener's skill is left out of the total.",
    ...(review.rows.every(({ proven }) => proven)
      ? []
      : ['~ marks a figure that is not proven; --exact searches further.']),
  ].join(' ');
  return {
    notes: review.notes,
    json: () => review,
    sheet: () => ({
      columns: COLUMNS,
      rows: review.rows.map((row) =>
        COLUMNS.map((name) => row[name]).map((cell) => (typeof cell === 'number' ? rounded(cell) : cell)),
      ),
    }),
    summary: () => verdict,
    screen: async () =>
      quiet
        ? table(review)
        : paragraphs(
            await table(review),
            [...verdict, legend].flatMap((line) => paragraph(line)),
          ),
  };
}
