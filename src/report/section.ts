import type { StrategySummary } from '../strategies/results/schema.js';
import { html, type Markup } from './html.js';

/** A part of the report: its charts, and the sentences under them that say what they show. */
export interface Section {
  title: string;
  /** Wide sections take a whole row of the page. */
  isWide?: boolean;
  content: Markup;
  caption: string;
}

/** `best-guess, from soare`. */
export const titleOf = ({ name, opener }: StrategySummary): string =>
  opener ? `${name}, from ${opener}` : name;

/** Small charts on one scale, side by side as far as there is room. */
export const panels = (charts: readonly { title: string; chart: Markup }[]): Markup =>
  html`<div class="panels">${charts.map(({ title, chart }) => html`<div><h3>${title}</h3>${chart}</div>`)}</div>`;
