import { ROWS } from '../../files/personal/record.js';
import { chosenMode } from '../../rules/mode.js';
import { type Cell, type Column, figureColumn, fixed, type Table, table } from '../../support/columns.js';
import { counted, percent, quotedPath, withCommas } from '../../support/text.js';
import { PERSONAL } from '../personal.js';
import type { Figures, HardWord, PlayedDay, SimulationSettings, StrategySummary, Summary } from './schema.js';

// The words for results that the terminal and the report share.

/** `the nyt list, hard mode, 6 rows`. */
export function describeRules(settings: SimulationSettings): string {
  return [
    settings.answers === null ? `the ${settings.list} list` : `the answers of ${settings.answers}`,
    settings.guesses !== null && `the guesses of ${settings.guesses}`,
    settings.exclude !== null && `without ${settings.exclude}`,
    settings.answersOnly && 'answers only',
    settings.everyday && 'answers and everyday words only',
    settings.prior !== 'uniform' && `${settings.prior} prior`,
    `${chosenMode(settings)} mode`,
    counted(settings.maxGuesses, 'row'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** `2,309 secrets, the nyt list, hard mode, 6 rows`. */
export function describeRun({ settings, secrets, strategies: [{ days }] }: Summary): string {
  const played = days
    ? `${counted(days.length, 'day')} from ${settings.from} to ${settings.to}`
    : `${counted(secrets, 'secret')}${settings.secrets === null ? '' : ` from ${settings.secrets}`}`;
  return `${played}, ${describeRules(settings)}`;
}

/** The strategy, with its opener where that tells two entries apart. */
export const entryName = ({ name, opener }: Figures, { compare }: SimulationSettings): string =>
  compare && opener ? `${name} from ${opener}` : name;

/** A game that was given up counts as one guess more than it had. */
export const dayScore = ({ answer, guesses }: PlayedDay): number =>
  guesses.length + (guesses.at(-1) === answer ? 0 : 1);

/** `bot is "python my_bot.py".`, for each player of the user's own. */
export const sourceSentences = ({ strategies }: Summary): string[] => [
  ...new Set(strategies.flatMap(({ name, source }) => (source ? `${name} is ${quotedPath(source)}.` : []))),
];

export const rowsAllowed = ({ name }: { name: string }, settings: SimulationSettings): number =>
  name === PERSONAL ? ROWS : settings.maxGuesses;

/** How the games that were never solved went into the mean, if there were any. */
export function unsolvedRule(strategy: StrategySummary, settings: SimulationSettings): string | undefined {
  const { name, unsolved } = strategy;
  if (name === PERSONAL) return `In the personal record a lost game counts as ${ROWS + 1} guesses.`;
  if (unsolved === 0) return undefined;
  return `${entryName(strategy, settings)} gave up ${counted(unsolved, 'game')}. Each counts as one guess more than it played.`;
}

/**
 * The hardest words, at most `most`. Where the list would end inside a tie, and so favour the start of the alphabet, the
 * tie's size stands for its words. Only the means of repeated games, which seldom tie, cannot be counted so.
 */
export function hardestWords(
  { hardest, games, days, distribution }: StrategySummary,
  secrets: number,
  most = hardest.length,
): Pick<HardWord, 'word' | 'mean'>[] {
  const listed = hardest.slice(0, most);
  const mean = listed.at(-1)?.mean;
  if (mean === undefined || games !== (days?.length ?? secrets)) return listed;
  const harder = listed.filter((word) => word.mean > mean);
  // An answer can come again on a later day, but is listed once.
  const tied =
    days?.filter((day) => dayScore(day) === mean).length ??
    distribution.slice(0, mean - 1).reduce((left, count) => left - count, games) - harder.length;
  if (harder.length + tied <= listed.length) return listed;
  return [...harder, { word: counted(tied, days ? 'day' : 'word'), mean }];
}

/** What share of a strategy's losses fall in trap families, if it has any losses. */
export function trapSentence(strategy: StrategySummary, settings: SimulationSettings): string | undefined {
  const { failures, trapShare } = strategy;
  if (trapShare === null) return undefined;
  const inTraps = withCommas(Math.round(trapShare * failures));
  return `${entryName(strategy, settings)}: ${inTraps} of ${counted(failures, 'loss', 'losses')} (${percent(trapShare, 0)})`;
}

/** Rounded down, so that only a strategy with no loss shows 100%. */
function wonShare({ failures, games }: Figures): string {
  return failures === 0 ? '100%' : `${(Math.floor(((games - failures) * 1000) / games) / 10).toFixed(1)}%`;
}

/** The figures that a strategy has on any number of boards. A column that applies to none is not shown. */
export function commonColumns(strategies: readonly Figures[]): Column<Figures>[] {
  const isOpenerNeeded = new Set(strategies.map(({ name }) => name)).size < strategies.length;
  return [
    { name: 'strategy', title: 'strategy', value: ({ name }) => name },
    {
      name: 'opener',
      title: strategies.some(({ opener }) => opener) ? 'opener' : undefined,
      spare: isOpenerNeeded ? 0 : 2,
    },
    { ...figureColumn('games'), spare: 3 },
    { name: 'total' },
    figureColumn('mean', fixed(4)),
    { name: 'low', value: ({ interval }) => interval?.[0] },
    { name: 'high', value: ({ interval }) => interval?.[1] },
    {
      title: strategies.some(({ interval }) => interval) ? '95% interval' : undefined,
      show: ({ interval }) => interval?.map(fixed(3)).join('–') ?? '',
      spare: 4,
    },
  ];
}

export const LOSS_COLUMNS: Column<Figures>[] = [
  { ...figureColumn('failures'), title: 'lost' },
  { title: 'won', figure: String, show: wonShare, spare: 5 },
];

/** The games solved in 1, 2, 3 and more guesses come last, as their number varies. `extra` is on every row. */
export function strategyTable(
  strategies: readonly StrategySummary[],
  extra: Record<string, Cell> = {},
): Table {
  const longest = Math.max(...strategies.map(({ distribution }) => distribution.length));
  const isWeighted = strategies.some(({ weightedMean }) => weightedMean !== null);
  return table(
    [
      ...commonColumns(strategies),
      { ...figureColumn('weightedMean', fixed(4)), title: isWeighted ? 'by prior' : undefined, spare: 1 },
      ...LOSS_COLUMNS,
      { name: 'unsolved' },
      { name: 'trapShare' },
      strategies.some(({ source }) => source !== undefined) && { name: 'source' },
      ...Object.entries(extra).map(([name, cell]) => ({ name, value: () => cell })),
      ...Array.from({ length: longest }, (_, at) => ({
        name: `in${at + 1}`,
        value: ({ distribution }: Figures) => distribution[at] ?? 0,
      })),
    ],
    strategies,
  );
}
