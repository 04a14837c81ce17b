import { isWin } from '../rules/pattern.js';
import { counted, odds } from '../support/text.js';
import { harm, type ReviewedRow, riskTaken, TOP_SCORE, takesSkill, wonOffList } from './review-scores.js';

/** Three decimals would show the cost of a close opener as nothing. */
export const costFigure = (cost: number): string => (cost > 0 && cost < 0.0005 ? '<0.001' : cost.toFixed(3));

function mistake(row: ReviewedRow): string {
  const { guess, best, guessesLost, proven, winChance, bestWinChance, offList } = row;
  const cost = `cost ${proven ? '' : 'about '}${costFigure(guessesLost)} guesses`;
  const word = offList ? `${guess} fitted, but was no likely answer. Against those it` : guess;
  if (riskTaken(row) === 0) return `${word} ${cost} ${offList ? 'more than' : 'against'} ${best}.`;
  const safer =
    bestWinChance === 1 ? 'finds every likely answer in time' : `loses ${odds(1 - bestWinChance, 'game')}`;
  const loses =
    winChance === 0
      ? 'could not win'
      : `risked losing ${proven ? '' : 'about '}${odds(1 - winChance, 'game')}`;
  return `${word} ${guessesLost > 0 ? `${cost} and ` : ''}${loses}, where ${best} ${safer}.`;
}

function outcome({ pattern, before, after, expectedAfter }: ReviewedRow): string {
  if (isWin(pattern)) return `won against ${counted(Math.max(before - 1, 1), 'other likely word')}`;
  if (Math.abs(after - expectedAfter) < 0.1) return `missed, with ${counted(before, 'word')} to choose from`;
  return `left ${counted(after, 'word')}, where ${expectedAfter.toFixed(1)} were expected`;
}

const fortune = (row: ReviewedRow): string =>
  `${row.guess} was ${row.luck >= TOP_SCORE / 2 ? 'lucky' : 'unlucky'}: it ${outcome(row)}.`;

const rowHarm = (row: ReviewedRow): number => harm(row.guessesLost, riskTaken(row));
const surprise = ({ luck }: ReviewedRow): number => Math.abs(luck - TOP_SCORE / 2);

/** A smaller risk costs under two points of skill. */
const NOTABLE_RISK = 0.001;

function choicesVerdict(rows: readonly ReviewedRow[]): string[] {
  // The opener is a matter of taste.
  const counting = rows.slice(1).filter(takesSkill);
  const named = (row: ReviewedRow) => `Row ${rows.indexOf(row) + 1}`;
  const [worst] = counting.toSorted((a, b) => rowHarm(b) - rowHarm(a));
  if (worst && rowHarm(worst) > 0) {
    const risky = counting.filter(
      (row) => row !== worst && (row.forfeitsWin || riskTaken(row) >= NOTABLE_RISK),
    );
    return [
      `${named(worst)} mattered most: ${mistake(worst)}`,
      ...risky.map((row) => `${named(row)}: ${mistake(row)}`),
    ];
  }
  if (rows.length === 1) return ['Only the opener was played.'];
  if (!worst) return rows.some(wonOffList) ? [] : ['After the opener only one likely answer was left.'];
  const praise = counting.every(({ proven }) => proven)
    ? 'After the opener, no word was a better choice than yours.'
    : 'After the opener, the solver found no better word than yours.';
  const [swing] = counting.toSorted((a, b) => surprise(b) - surprise(a));
  return [
    surprise(swing) < 1
      ? praise
      : `${praise} Chance mattered most in ${named(swing).toLowerCase()}, where ${fortune(swing)}`,
  ];
}

/**
 * The worst mistake and any other that took a risk, or in a game without one, the row that chance moved most.
 * A row that is left out of the skill never mattered most.
 */
export function verdictOn(rows: readonly ReviewedRow[]): string[] {
  const unjudged = rows.slice(1).filter(wonOffList);
  return [
    ...choicesVerdict(rows),
    ...unjudged.map(
      ({ guess }) =>
        `${guess} fitted and won, though it is off the answer list, so that row is left out of the skill.`,
    ),
  ];
}
