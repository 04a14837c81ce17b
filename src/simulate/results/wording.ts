import { ROWS } from '../../files/personal/record.js';
import { counted, percent, quotedPath, withCommas } from '../../support/text.js';
import { PERSONAL } from '../personal.js';
import type { SimulationSettings, StrategySummary, Summary } from './schema.js';

// The words for results that the terminal and the report share.

/** `2,309 secrets, the nyt list, hard mode, 6 rows`. */
export function describeRun({ settings, secrets, strategies }: Summary): string {
  const from = settings.secrets === null ? '' : ` from ${settings.secrets}`;
  const { days } = strategies[0];
  return [
    days
      ? `${counted(days.length, 'day')} from ${settings.from} to ${settings.to}`
      : `${counted(secrets, 'secret')}${from}`,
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

/** `bot is "python my_bot.py".`, for each player of the user's own. */
export const sourceSentences = ({ strategies }: Summary): string[] =>
  strategies.flatMap(({ name, source }) => (source === undefined ? [] : `${name} is ${quotedPath(source)}.`));

export const rowsOf = ({ name }: { name: string }, settings: SimulationSettings): number =>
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

/** Rounded down, so that only a strategy with no loss shows 100%. */
function wonShare({ failures, games }: StrategySummary): string {
  return failures === 0 ? '100%' : `${(Math.floor(((games - failures) * 1000) / games) / 10).toFixed(1)}%`;
}

interface Figure {
  title: string;
  align: 'left' | 'right';
  /** Undefined where the figure does not apply. */
  of(strategy: StrategySummary): string | undefined;
}

const FIGURES: Figure[] = [
  { title: 'strategy', align: 'left', of: ({ name }) => name },
  { title: 'opener', align: 'left', of: ({ opener }) => opener ?? undefined },
  { title: 'games', align: 'right', of: ({ games }) => withCommas(games) },
  { title: 'mean', align: 'right', of: ({ mean }) => mean.toFixed(4) },
  {
    title: '95% interval',
    align: 'left',
    of: ({ interval }) => interval?.map((end) => end.toFixed(3)).join('–'),
  },
  { title: 'by prior', align: 'right', of: ({ weightedMean }) => weightedMean?.toFixed(4) },
  { title: 'lost', align: 'right', of: ({ failures }) => withCommas(failures) },
  { title: 'won', align: 'right', of: wonShare },
];

/** The table of strategies, without the columns that apply to none of them. */
export function strategyTableOf(strategies: readonly StrategySummary[]) {
  const columns = FIGURES.filter(({ of }) => strategies.some((strategy) => of(strategy) !== undefined));
  return { columns, rows: strategies.map((strategy) => columns.map(({ of }) => of(strategy) ?? '')) };
}
