import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { printable } from '../support/text.js';
import { Markup } from './html.js';

/** Okabe and Ito's colours, which stay apart under each kind of colour blindness. */
export const BLUE = '#0072b2';
export const VERMILION = '#d55e00';
const PALETTE = [BLUE, '#e69f00', '#009e73', '#cc79a7', '#56b4e9', VERMILION, '#000000', '#999999'];

export const strategyColour = (index: number): string => PALETTE[index % PALETTE.length];

/** Charts are drawn small enough for a phone, and the page sets them side by side where there is room. */
export const PANEL_WIDTH = 260;
export const CHART_WIDTH = 400;

const FONT_PIXELS = 13;
const MAX_LABEL = 20;

/** A name from a results file, fit for an axis. */
export function label(name: string): string {
  const characters = [...printable(name)];
  return characters.length > MAX_LABEL
    ? `${characters.slice(0, MAX_LABEL - 1).join('')}…`
    : characters.join('');
}

/** The pixels to leave for the longest of these labels. There is no browser here to measure them. */
export const roomFor = (labels: readonly string[]): number =>
  Math.max(0, ...labels.map((text) => text.length)) * FONT_PIXELS * 0.58 + 14;

const { document } = parseHTML('<!doctype html><html><body></body></html>');

/** A chart as SVG. `title` is our own text, for screen readers. */
export function draw(title: string, options: Plot.PlotOptions): Markup {
  const svg = Plot.plot({ document, marginBottom: 44, ariaLabel: title, ...options });
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  svg.setAttribute('role', 'img');
  svg.setAttribute('font-size', String(FONT_PIXELS));
  svg.querySelector('style')?.remove();
  return new Markup(svg.outerHTML);
}

/** An axis along the bottom, with its label centred under it. */
export const across = (text: string, options: Plot.ScaleOptions = {}): Plot.ScaleOptions => ({
  label: text,
  labelAnchor: 'center',
  labelArrow: 'none',
  labelOffset: 38,
  ...options,
});

export interface Bar {
  name: string;
  value: number;
  /** Written after the bar. */
  text: string;
  colour: string;
}

interface BarOptions {
  width: number;
  /** The labels of the two axes. */
  names: string;
  values: string;
  /** The end of the scale, to share it between charts. Default: the longest bar. */
  max?: number;
}

/** Horizontal bars in the order given, each with its figure. */
export function drawBars(
  title: string,
  bars: readonly Bar[],
  { width, names, values, max }: BarOptions,
): Markup {
  const rows = bars.map((bar) => ({ ...bar, name: label(bar.name) }));
  return draw(title, {
    width,
    height: rows.length * 22 + 68,
    marginTop: 24,
    marginLeft: roomFor([names, ...rows.map(({ name }) => name)]),
    marginRight: roomFor(rows.map(({ text }) => text)),
    x: across(values, {
      domain: [0, max ?? Math.max(...rows.map(({ value }) => value))],
      ticks: 4,
      grid: true,
    }),
    y: { label: names, labelAnchor: 'top', domain: rows.map(({ name }) => name), tickSize: 0 },
    marks: [
      Plot.barX(rows, { x: 'value', y: 'name', fill: 'colour' }),
      Plot.text(rows, { x: 'value', y: 'name', text: 'text', textAnchor: 'start', dx: 5 }),
    ],
  });
}
