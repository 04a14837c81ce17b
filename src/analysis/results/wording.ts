import { counted, withCommas } from '../../support/text.js';
import { PERSONAL, ROWS } from '../personal/record.js';
import type { Settings, StrategySummary, Summary } from './schema.js';

// The words for results that the terminal and the report share.

/** `1.8%`. What is rare but real never shows as nothing. */
export function percent(share: number, digits = 1): string {
  const least = 10 ** -digits;
  return share > 0 && share * 100 < least / 2
    ? `<${least.toFixed(digits)}%`
    : `${(share * 100).toFixed(digits)}%`;
}

/** `2,309 secrets, the nyt list, hard mode, 6 rows`. */
export function describeRun({ settings, secrets }: Summary): string {
  const from = settings.secrets === null ? '' : ` from ${settings.secrets}`;
  return [
    `${counted(secrets, 'secret')}${from}`,
    settings.answers === null ? `the ${settings.list} list` : `the answers of ${settings.answers}`,
    settings.guesses !== null && `the guesses of ${settings.guesses}`,
    settings.exclude !== null && `without ${settings.exclude}`,
    settings.answersOnly && 'answers only',
    settings.prior !== 'uniform' && `${settings.prior} prior`,
    settings.hard ? 'hard mode' : 'easy mode',
    counted(settings.maxGuesses, 'row'),
  ]
    .filter(Boolean)
    .join(', ');
}

export const rowsOf = ({ name }: StrategySummary, settings: Settings): number =>
  name === PERSONAL ? ROWS : settings.maxGuesses;

/** How the games that were never solved went into the mean, if there were any. */
export function unsolvedRule(strategy: StrategySummary): string | undefined {
  const { name, unsolved, total, distribution } = strategy;
  if (name === PERSONAL) return `In the personal record a lost game counts as ${ROWS + 1} guesses.`;
  if (unsolved === 0) return undefined;
  const score = (total - distribution.reduce((sum, games, at) => sum + games * (at + 1), 0)) / unsolved;
  return `${name} gave up ${counted(unsolved, 'game')}. Each counts as ${score} guesses.`;
}

/** What share of a strategy's losses fall in trap families, if it has any losses. */
export function trapSentence({ name, failures, trapShare }: StrategySummary): string | undefined {
  if (trapShare === null) return undefined;
  const inTraps = withCommas(Math.round(trapShare * failures));
  return `${name}: ${inTraps} of ${counted(failures, 'loss', 'losses')} (${percent(trapShare, 0)})`;
}
