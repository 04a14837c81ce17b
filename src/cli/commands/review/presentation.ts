import type { Review, ReviewedRow } from '../../../advice/review.js';
import { isWin } from '../../../game/pattern.js';
import type { Rules } from '../../../solver/position.js';
import { percent, withCommas } from '../../../support/text.js';
import { paragraph, paragraphs } from '../../output/layout.js';
import { type Presentation, rounded } from '../../output/present.js';
import { costFigure, scoresLine, verdictOn } from './verdict.js';

export interface ReviewPresentation extends Presentation {
  /** A grid for a chat, which gives away no letter. */
  share(): string[];
}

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

function shareGrid(review: Review, { hard, maxGuesses }: Rules): string[] {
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
  const [{ renderTable }, { renderRow }] = await Promise.all([
    import('../../output/table.js'),
    import('../../output/tiles.js'),
  ]);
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

export function reviewPresentation(
  review: Review,
  rules: Rules,
  notes: string[],
  quiet?: boolean,
): ReviewPresentation {
  const verdict = verdictOn(review);
  const legend = [
    "The opener's skill is left out of the total.",
    ...(review.rows.every(({ proven }) => proven)
      ? []
      : ['~ marks a figure that is not proven; --exact searches further.']),
  ].join(' ');
  return {
    notes,
    json: () => ({ ...review, verdict: verdict.slice(1).join(' '), notes }),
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
    share: () => shareGrid(review, rules),
  };
}
