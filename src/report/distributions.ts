import * as Plot from '@observablehq/plot';
import type { Settings, StrategySummary, Summary } from '../strategies/results/schema.js';
import { describeRun, rowsOf } from '../strategies/results/wording.js';
import { percent } from '../support/text.js';
import { across, BLUE, draw, label, PANEL_WIDTH, VERMILION } from './draw.js';
import type { Markup } from './html.js';
import { panels, type Section, titleOf } from './section.js';

const LOST = 'lost';
/** In a longer game the late wins share a bar. */
const MAX_BARS = 8;

function outcomesOf(strategy: StrategySummary, settings: Settings) {
  const { distribution, failures, games } = strategy;
  const rows = rowsOf(strategy, settings);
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

type Outcome = ReturnType<typeof outcomesOf>[number];

/** The scales of `all`, and the marks of those that are `shown`. */
function histogram(all: readonly Outcome[], shown: readonly Outcome[], fx?: string): Plot.PlotOptions {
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
  const outcomes = strategies.map((strategy) => outcomesOf(strategy, settings));
  const charts = strategies.map((strategy, at) => ({
    title: titleOf(strategy),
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
  const headings = strategies.map(({ name, mean }) => `${label(name)}\nmean ${mean.toFixed(3)}`);
  const outcomes = strategies.flatMap((strategy, at) =>
    outcomesOf(strategy, settings).map((outcome) => ({ ...outcome, heading: headings[at] })),
  );
  return draw('Games by number of guesses, for each strategy', {
    ...histogram(outcomes, outcomes, 'heading'),
    x: { ...histogram(outcomes, []).x, label: `Guesses to win (${describeRun(summary)})` },
    fx: { domain: headings, label: null },
    width: Math.max(strategies.length * 210 + 60, 560),
    height: 300,
    marginTop: 56,
    marginLeft: 40,
    style: { background: 'white', color: '#1f2328' },
  });
}
