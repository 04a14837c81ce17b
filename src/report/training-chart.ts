import * as Plot from '@observablehq/plot';
import type { GenerationRecord } from '../evolve/training/run.js';
import { across, BLUE, draw } from './draw.js';

const WIDTH = 720;
const PANEL_HEIGHT = 210;
const PADDING = 12;
const GREY = '#8a8f98';

interface Panel {
  label: string;
  lines: { y: keyof GenerationRecord; stroke: string }[];
  isCount: boolean;
}

const PANELS: Panel[] = [
  {
    label: 'Fitness: best in blue, mean in grey',
    lines: [
      { y: 'meanFitness', stroke: GREY },
      { y: 'fitness', stroke: BLUE },
    ],
    isCount: false,
  },
  { label: 'Vocabulary, in words', lines: [{ y: 'vocabulary', stroke: BLUE }], isCount: true },
  { label: 'Population, in models', lines: [{ y: 'population', stroke: BLUE }], isCount: true },
];

const wholeTicks = (tick: number): string => (Number.isInteger(tick) ? tick.toLocaleString('en') : '');

function panelOf(
  history: readonly GenerationRecord[],
  { label, lines, isCount }: Panel,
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
    y: {
      label,
      labelArrow: 'none',
      grid: true,
      tickSize: 0,
      nice: true,
      ticks: 4,
      zero: isCount,
      ...(isCount && { tickFormat: wholeTicks }),
    },
    marks: lines.flatMap((line) => [
      Plot.line(history, { x: 'generation', ...line, curve: isCount ? 'step-after' : 'linear' }),
      Plot.dot(history.slice(-1), { x: 'generation', y: line.y, fill: line.stroke }),
    ]),
  });
  return `<g transform="translate(${PADDING} ${PADDING + index * PANEL_HEIGHT})">${plot.text}</g>`;
}

/** Fitness, vocabulary and population by generation, as an SVG file. */
export function chartOf(history: readonly GenerationRecord[]): string {
  const size = `width="${WIDTH + 2 * PADDING}" height="${PANELS.length * PANEL_HEIGHT + 2 * PADDING}"`;
  const panels = PANELS.map((panel, index) => panelOf(history, panel, index)).join('\n');
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} color="#1f2328">\n<title>Training by generation</title>\n<rect ${size} fill="white"/>\n${panels}\n</svg>\n`;
}
