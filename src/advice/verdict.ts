import { counted, percent } from '../support/text.js';
import { type ReviewedRow, TOP_SCORE } from './review-scores.js';

/** Three decimals would show the cost of a close opener as nothing. */
export const costFigure = (cost: number): string => (cost > 0 && cost < 0.0005 ? '<0.001' : cost.toFixed(3));

function mistake({ guess, best, cost, proven, winChance, bestWinChance, forfeitsWin }: ReviewedRow): string {
  if (cost !== null)
    return `${guess} cost ${proven ? '' : 'about '}${costFigure(cost)} guesses against ${best}.`;
  const chance = `it wins ${proven ? '' : 'about '}${percent(winChance)} of games`;
  if (forfeitsWin)
    return `${guess} ${proven ? 'forfeits' : 'seems to forfeit'} the sure win that ${best} keeps; ${chance}.`;
  return `${guess} lowered the chances; ${chance}, and ${best} ${percent(bestWinChance)}.`;
}

function fortune({ guess, pattern, before, after, expectedAfter, luck }: ReviewedRow): string {
  const outcome = /^g+$/.test(pattern)
    ? `won against ${counted(Math.max(before - 1, 1), 'other word')}`
    : `left ${counted(after, 'word')}, where ${expectedAfter.toFixed(1)} were expected`;
  return `${guess} was ${luck >= TOP_SCORE / 2 ? 'lucky' : 'unlucky'}: it ${outcome}.`;
}

/** The worst mistake, or in a game without one, the row that chance moved most. */
function decisiveMove(rows: readonly ReviewedRow[]): string {
  const harm = ({ cost, winChance, bestWinChance }: ReviewedRow) =>
    cost ?? (bestWinChance > winChance ? 100 + bestWinChance - winChance : 0);
  const surprise = ({ luck }: ReviewedRow) => Math.abs(luck - TOP_SCORE / 2);
  const most = (measure: (row: ReviewedRow) => number) =>
    rows.reduce((a, b) => (measure(b) > measure(a) ? b : a));
  const worst = most(harm);
  if (harm(worst) > 0) return `Row ${rows.indexOf(worst) + 1} mattered most: ${mistake(worst)}`;
  const swing = most(surprise);
  const praise = rows.every(({ proven }) => proven)
    ? 'No word could have done better.'
    : 'The solver found no better word.';
  if (surprise(swing) < 1) return praise;
  return `${praise} Row ${rows.indexOf(swing) + 1} mattered most, where ${fortune(swing)}`;
}

/** The move that mattered most, and any other that gave up a sure win. */
export function verdictOn(rows: readonly ReviewedRow[]): string[] {
  const decisive = decisiveMove(rows);
  const forfeits = rows.flatMap((row, at) =>
    row.forfeitsWin && !decisive.endsWith(mistake(row)) ? [`Row ${at + 1}: ${mistake(row)}`] : [],
  );
  return [decisive, ...forfeits];
}
