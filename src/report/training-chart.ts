import * as Plot from '@observablehq/plot';
import type { GenerationRecord } from '../evolve/training/run.js';
import { across, BLUE, draw, VERMILION } from './draw.js';

const WIDTH = 720;
const PANEL_HEIGHT = 210;
const PADDING = 12;
const GREY = '#8a8f98';

interface Panel {
  label: string;
  lines: { y: keyof GenerationRecord; stroke: string }[];
  unit: 'share' | 'count' | 'score';
}

const winsPanel = (hasVariedOpeners: boolean): Panel => ({
  label: `Win rate of the best model${hasVariedOpeners ? ': from its own opener in blue, from others in orange' : ''}`,
  lines: [
    ...(hasVariedOpeners ? [{ y: 'variedWinRate', stroke: VERMILION } as const] : []),
    { y: 'winRate', stroke: BLUE },
  ],
  unit: 'share',
});

const PANELS: Panel[] = [
  {
    label: 'Fitness: best in blue, mean in grey',
    lines: [
      { y: 'meanFitness', stroke: GREY },
      { y: 'fitness', stroke: BLUE },
    ],
    unit: 'score',
  },
  { label: 'Vocabulary, in words', lines: [{ y: 'vocabulary', stroke: BLUE }], unit: 'count' },
  { label: 'Population, in models', lines: [{ y: 'population', stroke: BLUE }], unit: 'count' },
];

const wholeTicks = (tick: number): string => (Number.isInteger(tick) ? tick.toLocaleString('en') : '');

const Y_SCALES: Record<Panel['unit'], Plot.ScaleOptions> = {
  // The fourth root of the share lost: the last few games in a thousand are what most of a run is spent on.
  share: {
    type: 'pow',
    exponent: 0.25,
    transform: (winRate: number) => 1 - winRate,
    domain: [1, 0],
    ticks: [1, 0.5, 0.1, 0.01, 0.001, 0],
    tickFormat: (lost: number) => `${100 - 100 * lost}%`,
  },
  count: { nice: true, ticks: 4, zero: true, tickFormat: wholeTicks },
  score: { nice: true, ticks: 4 },
};

function drawPanel(
  history: readonly GenerationRecord[],
  { label, lines, unit }: Panel,
  index: number,
): string {
  const plot = draw(label, {
    width: WIDTH,
    height: PANEL_HEIGHT,
    marginTop: 28,
    marginRight: 24,
    marginLeft: 56,
    x: across('Generation', {
      tickSize: 0,
      tickFormat: wholeTicks,
      domain: [0, Math.max(1, history.length - 1)],
    }),
    y: { label, labelArrow: 'none', grid: true, tickSize: 0, ...Y_SCALES[unit] },
    marks: lines.flatMap((line) => [
      Plot.line(history, { x: 'generation', ...line, curve: unit === 'count' ? 'step-after' : 'linear' }),
      Plot.dot(history.slice(-1), { x: 'generation', y: line.y, fill: line.stroke }),
    ]),
  });
  return `<g transform="translate(${PADDING} ${PADDING + index * PANEL_HEIGHT})">${plot.text}</g>`;
}

/** Win rate, fitness, vocabulary and population by generation, as an SVG file. */
export function trainingChart(history: readonly GenerationRecord[]): string {
  const shown = [winsPanel(history[0].variedWinRate !== null), ...PANELS];
  const size = `width="${WIDTH + 2 * PADDING}" height="${shown.length * PANEL_HEIGHT + 2 * PADDING}"`;
  const panels = shown.map((panel, index) => drawPanel(history, panel, index)).join('\n');
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} color="#1f2328">\n<title>Training by generation</title>\n<rect ${size} fill="white"/>\n${panels}\n</svg>\n`;
}
