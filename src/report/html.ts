import type { StrategySummary } from '../simulate/results/schema.js';
import { printable } from '../support/text.js';

/** Text that is already safe to put in a page. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  return printable(String(content ?? '')).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values are escaped unless they are `Markup`, so users' text can only ever be text. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, at) => part + render(values[at])).join(''));
}

/** A part of the report: its charts, and the sentences under them that say what they show. */
export interface Section {
  title: string;
  /** Wide sections take a whole row of the page. */
  isWide?: boolean;
  content: Markup;
  caption: string;
}

/** `best-guess, from soare`. */
export const panelTitle = ({ name, opener }: StrategySummary): string =>
  opener ? `${name}, from ${opener}` : name;

/** Small charts on one scale, side by side as far as there is room. */
export const panels = (
  charts: readonly { title: string; chart: Markup }[],
  size: 'small' | 'large' = 'small',
): Markup =>
  html`<div class="panels ${size}">${charts.map(({ title, chart }) => html`<div><h3>${title}</h3>${chart}</div>`)}</div>`;
