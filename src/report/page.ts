import type { StrategySummary, Summary } from '../simulate/results/schema.js';
import { describeRun, sourceSentences, strategyTable } from '../simulate/results/wording.js';
import { cellText, columnsWith } from '../support/columns.js';
import { daysSection } from './days.js';
import { distributionsSection, meansSection, wordsLeftSection } from './guesses.js';
import { html, Markup, type Section } from './html.js';
import { leadsSection } from './leads.js';
import { hardestSection, openersSection, trapsSection } from './words.js';

const STYLE = new Markup(`
:root { color-scheme: light; }
body { max-width: 70rem; margin: 0 auto; padding: 1rem 1rem 3rem; background: white; color: #1f2328;
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; }
h2 { margin: 0 0 .5rem; padding-top: .75rem; border-top: 1px solid #d0d7de; font-size: 1.25rem; }
h3 { margin: 0; font-size: .95rem; }
main { display: grid; gap: 2rem 3rem; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); }
figure { margin: 0; }
figcaption, header p { max-width: 46rem; margin: .5rem 0 0; color: #57606a; }
.wide { grid-column: 1 / -1; }
.panels { display: grid; gap: 1rem; align-items: end; grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr)); }
svg[role="img"] { display: block; width: 100%; max-width: 30rem; height: auto; overflow: visible; }
.panels.large { grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); }
.panels.small svg[role="img"] { max-width: 20rem; }
.leads { align-items: start; }
.leads ul { margin: .25rem 0 .5rem; padding-left: 1.25rem; font-size: .95rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; margin: 0; padding: 0; list-style: none; font-size: .9rem; }
.scrolls { margin: 1.25rem 0 2rem; overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: .25rem 1.25rem .25rem 0; border-bottom: 1px solid #d0d7de; text-align: left; }
.right { text-align: right; }
@media (max-width: 40rem) { table { font-size: .8rem; } th, td { padding-right: .5rem; } .detail { display: none; } }
@media print { section { break-inside: avoid; } }
`);

function table(strategies: readonly StrategySummary[]): Markup {
  const columns = columnsWith(strategyTable(strategies), 'title');
  const rows = strategies.map((strategy) => columns.map((column) => cellText(column, strategy)));
  // A narrow screen leaves the intervals to their chart.
  const classes = columns.map(({ title, figure }) =>
    title?.endsWith('interval') ? 'left detail' : figure ? 'right' : 'left',
  );
  const heads = columns.map(
    ({ title }, at) => html`<th scope="col" class="${classes[at]}">${title ?? ''}</th>`,
  );
  const cells = (row: string[]) => row.map((cell, at) => html`<td class="${classes[at]}">${cell}</td>`);
  return html`<div class="scrolls" tabindex="0"><table>
<thead><tr>${heads}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody>
</table></div>`;
}

const section = ({ title, isWide, content, caption }: Section): Markup => html`
<section class="${isWide ? 'wide' : ''}">
<h2>${title}</h2>
<figure>${content}<figcaption>${caption}</figcaption></figure>
</section>`;

const SECTIONS = [
  leadsSection,
  distributionsSection,
  daysSection,
  meansSection,
  wordsLeftSection,
  hardestSection,
  openersSection,
  trapsSection,
];

/** One page with no script, which may load nothing. */
export function reportPage(summary: Summary): string {
  const { strategies, settings } = summary;
  const title = `Wordle ${settings.compare ? 'openers' : 'strategies'} compared`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>${title}</h1>
<p>${[`${describeRun(summary)}, seed ${settings.seed}.`, ...sourceSentences(summary)].join(' ')}</p>
</header>
${table(strategies)}
<main>${SECTIONS.flatMap((make) => make(summary) ?? []).map(section)}
</main>
</body>
</html>
`.text;
}
