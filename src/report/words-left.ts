import * as Plot from '@observablehq/plot';
import type { Summary } from '../strategies/results/schema.js';
import { withCommas } from '../support/text.js';
import { across, CHART_WIDTH, colourOf, draw } from './draw.js';
import { html } from './html.js';
import type { Section } from './section.js';

/** So that colour is never the only thing that tells two lines apart. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3', '4 4', '12 4'];
const MAX_TURNS = 12;

export function wordsLeftSection({ strategies, settings }: Summary): Section | undefined {
  const lines = strategies
    .map(({ name, wordsLeft }, at) => ({
      name,
      points: wordsLeft
        .slice(0, Math.min(settings.maxGuesses, MAX_TURNS))
        .map((words, turn) => ({ turn: turn + 1, words })),
      style: { stroke: colourOf(at), strokeDasharray: DASHES[at % DASHES.length], strokeWidth: 2 },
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
      'Each point is the mean number of possible answers before that guess, over the games that got so far. A steeper fall means guesses that tell more.',
  };
}
