// The sections about whole games: how many guesses they take, and how fast the words dwindle.
import * as Plot from '@observablehq/plot';
import { PERSONAL } from '../simulate/personal.js';
import type { SimulationSettings, StrategySummary, Summary } from '../simulate/results/schema.js';
import { describeRun, entryName, rowsAllowed, unsolvedRule } from '../simulate/results/wording.js';
import { percent, withCommas } from '../support/text.js';
import {
  across,
  BLUE,
  CHART_WIDTH,
  draw,
  label,
  PANEL_WIDTH,
  roomFor,
  strategyColour,
  VERMILION,
} from './draw.js';
import { html, type Markup, panels, panelTitle, type Section } from './html.js';

/** On an axis the opener goes under the strategy, where openers are compared. */
const axisName = ({ name, opener }: StrategySummary, { compare }: SimulationSettings): string =>
  compare && opener ? `${label(name)}\nfrom ${label(opener)}` : label(name);

const LOST = 'lost';
/** In a longer game the late wins share a bar. */
const MAX_BARS = 8;

function outcomeBars(strategy: StrategySummary, settings: SimulationSettings) {
  const { distribution, failures, games } = strategy;
  const rows = rowsAllowed(strategy, settings);
  const wins = Array.from({ length: Math.min(rows, MAX_BARS) }, (_, at) => {
    const isShared = at === MAX_BARS - 1 && rows > MAX_BARS;
    const count = distribution.slice(at, isShared ? rows : at + 1).reduce((sum, games) => sum + games, 0);
    return { outcome: `${at + 1}${isShared ? '+' : ''}`, count };
  });
  return [...wins, { outcome: LOST, count: failures }].map(({ outcome, count }) => ({
    outcome,
    percentage: (100 * count) / games,
    text: count === 0 ? '0' : percent(count / games, count / games < 0.095 ? 1 : 0).replace('%', ''),
    colour: outcome === LOST ? VERMILION : BLUE,
  }));
}

type ScoreBar = ReturnType<typeof outcomeBars>[number];

/** The scales of `all`, and the marks of those that are `shown`. */
function histogram(all: readonly ScoreBar[], shown: readonly ScoreBar[], fx?: string): Plot.PlotOptions {
  const outcomes = [...new Set(all.map(({ outcome }) => outcome))].filter((outcome) => outcome !== LOST);
  const place = { x: 'outcome', y: 'percentage', fx };
  return {
    marginLeft: 32,
    x: across('Guesses to win', { type: 'band', domain: [...outcomes, LOST], tickSize: 0 }),
    y: {
      label: 'Games (%)',
      labelArrow: 'none',
      domain: [0, Math.max(...all.map(({ percentage }) => percentage)) * 1.1],
      ticks: 5,
      grid: true,
    },
    marks: [
      Plot.barY(shown, { ...place, fill: 'colour' }),
      Plot.text(shown, { ...place, text: 'text', dy: -8, fontSize: 11 }),
      Plot.ruleY([0]),
    ],
  };
}

export function distributionsSection({ strategies, settings }: Summary): Section {
  const outcomes = strategies.map((strategy) => outcomeBars(strategy, settings));
  const charts = strategies.map((strategy, at) => ({
    title: panelTitle(strategy),
    chart: draw('Games by number of guesses', {
      ...histogram(outcomes.flat(), outcomes[at]),
      width: PANEL_WIDTH,
      height: 220,
      marginTop: 26,
      marginRight: 4,
    }),
  }));
  return {
    title: 'Guesses to win',
    isWide: true,
    content: panels(charts),
    caption:
      'Each bar is the share of games won in that many guesses, so more weight on the left is better. A game not solved by the last row is lost.',
  };
}

/** All the distributions as one picture that stands alone, for a document or a chat. */
export function distributionsPicture(summary: Summary): Markup {
  const { strategies, settings } = summary;
  const headings = strategies.map((entry) => `${axisName(entry, settings)}\nmean ${entry.mean.toFixed(3)}`);
  const outcomes = strategies.flatMap((strategy, at) =>
    outcomeBars(strategy, settings).map((outcome) => ({ ...outcome, heading: headings[at] })),
  );
  return draw('Games by number of guesses, for each strategy', {
    ...histogram(outcomes, outcomes, 'heading'),
    x: { ...histogram(outcomes, []).x, label: `Guesses to win (${describeRun(summary)})` },
    fx: { domain: headings, label: null },
    width: Math.max(strategies.length * 210 + 60, 560),
    height: 300,
    marginTop: settings.compare ? 70 : 56,
    marginLeft: 40,
    style: { background: 'white', color: '#1f2328' },
  });
}

export function meansSection({ strategies, settings, secrets, leads }: Summary): Section {
  const rows = strategies
    .map((strategy, at) => {
      const { mean, interval } = strategy;
      const [low, high] = interval ?? [mean, mean];
      return { name: axisName(strategy, settings), mean, low, high, colour: strategyColour(at) };
    })
    .sort((a, b) => a.mean - b.mean);
  const [low, high] = [Math.min(...rows.map((row) => row.low)), Math.max(...rows.map((row) => row.high))];
  const padding = Math.max((high - low) * 0.12, 0.05);
  const content = draw('Mean guesses by strategy', {
    width: CHART_WIDTH,
    height: Math.max(rows.length * 44 + 70, 160),
    marginTop: 26,
    marginLeft: roomFor(['Strategy', ...rows.flatMap(({ name }) => name.split('\n'))]),
    x: across('Mean guesses a game', { domain: [low - padding, high + padding], ticks: 5, grid: true }),
    y: { label: 'Strategy', labelAnchor: 'top', domain: rows.map(({ name }) => name), tickSize: 0 },
    marks: [
      Plot.ruleY(rows, { y: 'name', x1: 'low', x2: 'high', stroke: 'colour', strokeWidth: 2.5 }),
      Plot.dot(rows, { y: 'name', x: 'mean', fill: 'colour', r: 4 }),
      Plot.text(rows, { y: 'name', x: 'mean', text: (row) => row.mean.toFixed(3), dy: -14 }),
    ],
  });
  const lacksLeads = !leads && secrets > 1 && strategies.filter(({ name }) => name !== PERSONAL).length > 1;
  return {
    title: 'Mean guesses',
    content,
    caption: [
      'Each dot is the mean of the games played, with every game counted once. Where a player has chance in it, a line shows its 95% interval, which may be narrower than the dot.',
      lacksLeads
        ? 'These results were saved without the differences between strategies. Simulate again to get them.'
        : [],
      strategies.flatMap((strategy) => unsolvedRule(strategy, settings) ?? []),
    ]
      .flat()
      .join(' '),
  };
}

/** So that colour is never the only thing that tells two lines apart. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3', '4 4', '12 4'];
const MAX_TURNS = 12;

export function wordsLeftSection({ strategies, settings }: Summary): Section | undefined {
  const lines = strategies
    .map((strategy, at) => ({
      name: entryName(strategy, settings),
      points: strategy.wordsLeft
        .slice(0, Math.min(settings.maxGuesses, MAX_TURNS))
        .map((words, turn) => ({ turn: turn + 1, words })),
      style: { stroke: strategyColour(at), strokeDasharray: DASHES[at % DASHES.length], strokeWidth: 2 },
    }))
    .filter(({ points }) => points.length > 0);
  if (lines.length === 0) return undefined;
  const most = Math.max(10, ...lines.flatMap(({ points }) => points.map(({ words }) => words)));
  const powersOfTen = Array.from({ length: Math.floor(Math.log10(most)) + 1 }, (_, power) => 10 ** power);
  const chart = draw('Words left before each guess', {
    width: CHART_WIDTH,
    height: 270,
    marginTop: 30,
    marginLeft: 54,
    x: across('Guess', { type: 'point' }),
    y: {
      label: 'Words left (log scale)',
      labelArrow: 'none',
      type: 'log',
      domain: [1, most],
      ticks: powersOfTen,
      tickFormat: withCommas,
      grid: true,
    },
    marks: lines.flatMap(({ points, style }) => [
      Plot.line(points, { x: 'turn', y: 'words', ...style, strokeLinecap: 'butt' }),
      Plot.dot(points, { x: 'turn', y: 'words', fill: style.stroke, r: 2.5 }),
    ]),
  });
  const legend = lines.map(
    ({ name, style }) =>
      html`<li><svg width="30" height="10" aria-hidden="true"><path d="M0 5h30" stroke-width="2" stroke="${style.stroke}" stroke-dasharray="${style.strokeDasharray}"/></svg> ${name}</li>`,
  );
  return {
    title: 'Words left by turn',
    content: html`${chart}<ul class="legend">${legend}</ul>`,
    caption:
      'Each point is the mean number of candidates before that guess, over the games that got so far. A steeper fall means guesses that tell more.',
  };
}
