import type { Settings, StrategySummary, Summary } from '../../../analysis/results/schema.js';
import { percent, rowsOf } from '../../../analysis/results/wording.js';
import { withCommas } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { textWidth } from '../../output/streams.js';
import { type Column, renderTable } from '../../output/table.js';
import { paragraph } from './paragraph.js';
import type { Paragraph } from './presentation.js';

const MAX_BAR = 44;
/** The room that a bar's label and figures take. */
const AROUND_BAR = 26;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

interface Figure extends Column {
  /** Undefined where the figure does not apply. A column with no figure at all is left out. */
  of(strategy: StrategySummary): string | undefined;
}

const FIGURES: Figure[] = [
  { title: 'strategy', of: ({ name }) => name },
  { title: 'opener', of: ({ opener }) => opener ?? undefined },
  { title: 'games', align: 'right', of: ({ games }) => withCommas(games) },
  { title: 'mean', align: 'right', of: ({ mean }) => colour.bold(mean.toFixed(4)) },
  { title: '95% interval', of: ({ interval }) => interval?.map((end) => end.toFixed(3)).join('–') },
  { title: 'by prior', align: 'right', of: ({ weightedMean }) => weightedMean?.toFixed(4) },
  { title: 'lost', align: 'right', of: ({ failures }) => withCommas(failures) },
  {
    title: 'won',
    align: 'right',
    of: ({ failures, games }) =>
      failures === 0 ? '100%' : `${(Math.floor((1 - failures / games) * 1000) / 10).toFixed(1)}%`,
  },
];

export function comparison(strategies: readonly StrategySummary[]): string[] {
  const shown = FIGURES.filter(({ of }) => strategies.some((strategy) => of(strategy) !== undefined));
  return renderTable(
    shown,
    strategies.map((strategy) => shown.map(({ of }) => of(strategy) ?? '')),
  );
}

function bar(cells: number): string {
  const eighths = cells > 0 ? Math.max(1, Math.round(cells * 8)) : 0;
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

/** As the game draws it: a bar for each row, and X for the lost games. */
function histogram(strategy: StrategySummary, settings: Settings, cellsForAll: number): string[] {
  const { name, games, distribution, failures } = strategy;
  const line = (label: string, count: number, paint: (text: string) => string) => {
    const figures = `${withCommas(count).padStart(withCommas(games).length)} ${percent(count / games).padStart(6)}`;
    return `  ${label.padStart(2)}  ${figures} ${paint(bar((count / games) * cellsForAll))}`.trimEnd();
  };
  const wins = distribution.slice(0, rowsOf(strategy, settings));
  return [
    '',
    colour.bold(name),
    ...wins.map((count, at) => line(String(at + 1), count, colour.green)),
    ...(failures > 0 ? [line('X', failures, colour.red)] : []),
  ];
}

export function simulationScreen(
  { strategies, settings }: Summary,
  heading: string,
  paragraphs: readonly Paragraph[],
): string[] {
  // One scale for all the histograms, so that they can be compared.
  const largestShare = Math.max(
    ...strategies.map(({ distribution, failures, games }) => Math.max(...distribution, failures) / games),
  );
  const cellsForAll = Math.max(Math.min(MAX_BAR, textWidth() - AROUND_BAR), 1) / largestShare;
  return [
    ...paragraph(heading),
    '',
    ...comparison(strategies),
    ...strategies.flatMap((strategy) => histogram(strategy, settings, cellsForAll)),
    ...paragraphs.flatMap(({ text, items = [] }) => [
      '',
      ...paragraph(text),
      ...items.flatMap((item) => paragraph(item, '  ')),
    ]),
  ];
}
