import { isWin } from '../game/pattern.js';
import { counted, odds } from '../support/text.js';
import { harm, type ReviewedRow, riskTaken, skillRows, TOP_SCORE } from './review-scores.js';

/** Three decimals would show the cost of a close opener as nothing. */
export const costFigure = (cost: number): string => (cost > 0 && cost < 0.0005 ? '<0.001' : cost.toFixed(3));

function mistake(row: ReviewedRow): string {
  const { guess, best, guessesLost, proven, winChance, bestWinChance } = row;
  const cost = `cost ${proven ? '' : 'about '}${costFigure(guessesLost)} guesses`;
  if (riskTaken(row) === 0) return `${guess} ${cost} against ${best}.`;
  const safer = bestWinChance === 1 ? 'is sure to win' : `loses ${odds(1 - bestWinChance, 'game')}`;
  const loses =
    winChance === 0 ? 'cannot win' : `loses ${proven ? '' : 'about '}${odds(1 - winChance, 'game')}`;
  return `${guess} ${guessesLost > 0 ? `${cost} and ` : ''}${loses}, where ${best} ${safer}.`;
}

function outcome({ pattern, before, after, expectedAfter }: ReviewedRow): string {
  if (isWin(pattern)) return `won against ${counted(Math.max(before - 1, 1), 'other word')}`;
  if (Math.abs(after - expectedAfter) < 0.1) return `missed, with ${counted(before, 'word')} to choose from`;
  return `left ${counted(after, 'word')}, where ${expectedAfter.toFixed(1)} were expected`;
}

const fortune = (row: ReviewedRow): string =>
  `${row.guess} was ${row.luck >= TOP_SCORE / 2 ? 'lucky' : 'unlucky'}: it ${outcome(row)}.`;

const rowHarm = (row: ReviewedRow): number => harm(row.guessesLost, riskTaken(row));
const surprise = ({ luck }: ReviewedRow): number => Math.abs(luck - TOP_SCORE / 2);

/**
 * The worst mistake and any other that gave up a sure win, or in a game without one, the row that chance moved most.
 * A row that is left out of the skill never mattered most.
 */
export function verdictOn(rows: readonly ReviewedRow[]): string[] {
  const counting = skillRows(rows);
  const named = (row: ReviewedRow) => `Row ${rows.indexOf(row) + 1}`;
  const [worst] = counting.toSorted((a, b) => rowHarm(b) - rowHarm(a));
  if (worst && rowHarm(worst) > 0) {
    const forfeits = counting.filter((row) => row.forfeitsWin && row !== worst);
    return [
      `${named(worst)} mattered most: ${mistake(worst)}`,
      ...forfeits.map((row) => `${named(row)}: ${mistake(row)}`),
    ];
  }
  if (rows.length === 1) return ['Only the opener was played.'];
  if (!worst) return ['After the opener there was no choice to make.'];
  const praise = counting.every(({ proven }) => proven)
    ? 'After the opener, no word could have done better.'
    : 'After the opener, the solver found no better word.';
  const [swing] = counting.toSorted((a, b) => surprise(b) - surprise(a));
  return [surprise(swing) < 1 ? praise : `${praise} ${named(swing)} mattered most, where ${fortune(swing)}`];
}
