// The section that answers "which is better?".
import * as Plot from '@observablehq/plot';
import { isAmongOpeners, leadParagraphs, nameWithin } from '../simulate/results/lead-wording.js';
import type { Lead, Summary } from '../simulate/results/schema.js';
import { across, BLUE, CHART_WIDTH, draw, label, roomFor } from './draw.js';
import { html, type Markup, type Section } from './html.js';

const span = ({ difference, interval }: Lead['rivals'][number]) => interval ?? [difference, difference];

function differencesChart(lead: Lead, domain: number[]): Markup {
  const rows = lead.rivals.map((rival) => {
    const [low, high] = span(rival);
    return { name: label(nameWithin(lead, rival)), difference: rival.difference, low, high };
  });
  const names = rows.map(({ name }) => name);
  const heading = isAmongOpeners(lead) ? 'Opener' : 'Strategy';
  return draw('Differences in mean guesses', {
    width: CHART_WIDTH,
    height: rows.length * 30 + 72,
    marginTop: 24,
    marginLeft: roomFor([heading, ...names]),
    x: across(`Guesses more than ${label(nameWithin(lead, lead))}`, { domain, ticks: 4, grid: true }),
    y: { label: heading, labelAnchor: 'top', domain: names, tickSize: 0 },
    marks: [
      Plot.ruleX([0]),
      Plot.ruleY(rows, { y: 'name', x1: 'low', x2: 'high', stroke: BLUE, strokeWidth: 2.5 }),
      Plot.dot(rows, { y: 'name', x: 'difference', fill: BLUE, r: 4 }),
    ],
  });
}

export function leadsSection(summary: Summary): Section | undefined {
  const { leads = [] } = summary;
  if (leads.length === 0) return undefined;
  const ends = leads.flatMap(({ rivals }) => rivals.flatMap(span));
  const [low, high] = [Math.min(0, ...ends), Math.max(0.01, ...ends)];
  const domain = [low - (high - low) * 0.08, high + (high - low) * 0.08];
  const paragraphs = leadParagraphs(summary);
  const panels = leads.map((lead, at) => {
    const { text, items = [] } = paragraphs[at];
    const lines = items.map((item) => html`<li>${item}</li>`);
    return html`<div><h3>${text}</h3><ul>${lines}</ul>${differencesChart(lead, domain)}</div>`;
  });
  const lines = leads.some(({ rivals }) => rivals.some(({ interval }) => interval))
    ? ' A line through it is its 95% interval, and one that reaches zero shows no winner.'
    : '';
  return {
    title: 'Differences',
    isWide: true,
    content: html`<div class="panels large leads">${panels}</div>`,
    caption: `Each dot is a difference from the lowest mean.${lines} ${paragraphs[leads.length].text}`,
  };
}
