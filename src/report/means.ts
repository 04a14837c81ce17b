import * as Plot from '@observablehq/plot';
import type { Summary } from '../strategies/results/schema.js';
import { unsolvedRule } from '../strategies/results/wording.js';
import { across, CHART_WIDTH, colourOf, draw, label, roomFor } from './draw.js';
import type { Section } from './section.js';

export function meansSection({ strategies }: Summary): Section {
  const rows = strategies
    .map(({ name, mean, interval }, at) => {
      const [low, high] = interval ?? [mean, mean];
      return { name: label(name), mean, low, high, colour: colourOf(at) };
    })
    .sort((a, b) => a.mean - b.mean);
  const [low, high] = [Math.min(...rows.map((row) => row.low)), Math.max(...rows.map((row) => row.high))];
  const padding = Math.max((high - low) * 0.12, 0.05);
  const content = draw('Mean guesses by strategy', {
    width: CHART_WIDTH,
    height: Math.max(rows.length * 44 + 70, 160),
    marginTop: 26,
    marginLeft: roomFor(['Strategy', ...rows.map(({ name }) => name)]),
    x: across('Mean guesses a game', { domain: [low - padding, high + padding], ticks: 5, grid: true }),
    y: { label: 'Strategy', labelAnchor: 'top', domain: rows.map(({ name }) => name), tickSize: 0 },
    marks: [
      Plot.ruleY(rows, { y: 'name', x1: 'low', x2: 'high', stroke: 'colour', strokeWidth: 2.5 }),
      Plot.dot(rows, { y: 'name', x: 'mean', fill: 'colour', r: 4 }),
      Plot.text(rows, { y: 'name', x: 'mean', text: (row) => row.mean.toFixed(3), dy: -14 }),
    ],
  });
  const [best, next] = rows;
  const lead =
    next && next.mean > best.mean
      ? `${best.name} needs the fewest guesses, ${(next.mean - best.mean).toFixed(3)} a game fewer than ${next.name}.`
      : [];
  return {
    title: 'Mean guesses',
    content,
    caption: [
      'Each dot is a mean. Where chance plays a part, a line shows its 95% confidence interval, which may be narrower than the dot.',
      lead,
      strategies.flatMap((strategy) => unsolvedRule(strategy) ?? []),
    ]
      .flat()
      .join(' '),
  };
}
