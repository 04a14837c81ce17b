import * as Plot from '@observablehq/plot';
import type { StrategySummary, Summary } from '../simulate/results/schema.js';
import { dayScore } from '../simulate/results/wording.js';
import { dateOfDay, dayNumber } from '../support/dates.js';
import { across, CHART_WIDTH, draw, strategyColour, VERMILION } from './draw.js';
import { panels, panelTitle, type Section } from './html.js';

const DATE_TICKS = 3;

function dayPoints({ days = [] }: StrategySummary) {
  let total = 0;
  return days.map((day, at) => {
    const score = dayScore(day);
    total += score;
    return { time: dayNumber(day.date), score, mean: total / (at + 1) };
  });
}

export function daysSection({ strategies, settings }: Summary): Section | undefined {
  const lines = strategies.map(dayPoints);
  const all = lines.flat();
  if (all.length === 0) return undefined;
  const [first, last] = [all[0].time, all[all.length - 1].time];
  const ticks = Array.from(
    { length: DATE_TICKS },
    (_, at) => first + Math.round(((last - first) * at) / (DATE_TICKS - 1)),
  );
  const most = all.reduce((highest, { score }) => Math.max(highest, score), 4);
  const charts = strategies.flatMap((strategy, at) => {
    const points = lines[at];
    if (points.length === 0) return [];
    const [won, lost] = [false, true].map((isLost) =>
      points.filter(({ score }) => score > settings.maxGuesses === isLost),
    );
    const day = { x: 'time', y: 'score' };
    const mean = { x: 'time', y: 'mean' };
    const isDense = points.length > 100;
    const chart = draw('Guesses by day, and their running mean', {
      width: CHART_WIDTH,
      height: 240,
      marginTop: 28,
      marginLeft: 36,
      marginRight: 48,
      x: across('Day', { type: 'linear', ticks: [...new Set(ticks)], tickFormat: dateOfDay, inset: 6 }),
      y: {
        label: 'Guesses',
        labelArrow: 'none',
        domain: [0.5, most + 0.5],
        ticks: Math.min(most, 8),
        tickFormat: 'd',
        grid: true,
      },
      marks: [
        Plot.dot(won, {
          ...day,
          fill: strategyColour(at),
          r: isDense ? 2 : 3,
          fillOpacity: isDense ? 0.35 : 0.7,
        }),
        Plot.dot(lost, { ...day, stroke: VERMILION, symbol: 'times', r: 4 }),
        Plot.line(points, { ...mean, stroke: 'currentColor', strokeWidth: 1.75 }),
        Plot.text(points.slice(-1), {
          ...mean,
          text: (point) => point.mean.toFixed(3),
          textAnchor: 'start',
          dx: 8,
        }),
      ],
    });
    return { title: panelTitle(strategy), chart };
  });
  return {
    title: 'Day by day',
    isWide: true,
    content: panels(charts, 'large'),
    caption: `Each dot is a day's puzzle, and a cross is a lost one. A strategy was told only of the days before it. The line is the mean of all the days so far.${settings.repeat > 1 ? ' Where games were repeated, a day shows its first.' : ''}`,
  };
}
