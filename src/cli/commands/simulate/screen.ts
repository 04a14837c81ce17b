import type { BoardsSummary, Figures, StrategySummary, Summary } from '../../../simulate/results/schema.js';
import { rowsOf, strategyTableOf } from '../../../simulate/results/wording.js';
import { counted, percent, withCommas } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { bar, paragraph } from '../../output/layout.js';
import { textWidth } from '../../output/streams.js';
import { renderTable } from '../../output/table.js';
import { renderRow } from '../../output/tiles.js';

/** A heading and the lines under it, or just a sentence. */
export interface Paragraph {
  text: string;
  items?: string[];
}

const MAX_BAR = 44;
/** The room that a bar's label and figures take. */
const AROUND_BAR = 26;

export function comparison(strategies: readonly StrategySummary[]): string[] {
  const { columns, rows } = strategyTableOf(strategies);
  const table = renderTable(columns, rows);
  // The last column, the share won, follows from the others.
  const fits = table.slice(1).every((line) => line.length <= textWidth());
  return fits
    ? table
    : renderTable(
        columns.slice(0, -1),
        rows.map((row) => row.slice(0, -1)),
      );
}

/** As the game draws it: a bar for each row, and X for the lost games. */
function histogram(strategy: Figures, rows: number, cellsForAll: number): string[] {
  const { name, games, distribution, failures } = strategy;
  const line = (label: string, count: number, paint: (text: string) => string) => {
    const figures = `${withCommas(count).padStart(withCommas(games).length)} ${percent(count / games, 1).padStart(6)}`;
    return `  ${label.padStart(2)}  ${figures} ${paint(bar((count / games) * cellsForAll))}`.trimEnd();
  };
  const wins = distribution.slice(0, rows);
  return [
    '',
    colour.bold(name),
    ...wins.map((count, at) => line(String(at + 1), count, colour.green)),
    ...(failures > 0 ? [line('X', failures, colour.red)] : []),
  ];
}

function histograms(strategies: readonly Figures[], settings: Summary['settings']): string[] {
  // One scale for all the histograms, so that they can be compared.
  const largestShare = Math.max(
    ...strategies.map(({ distribution, failures, games }) => Math.max(...distribution, failures) / games),
  );
  const cellsForAll = Math.max(Math.min(MAX_BAR, textWidth() - AROUND_BAR), 1) / largestShare;
  return strategies.flatMap((strategy) => histogram(strategy, rowsOf(strategy, settings), cellsForAll));
}

/** A single game, row by row, with the candidates that each guess faced. */
function game({ name, board = [], wordsLeft }: StrategySummary): string[] {
  const rows = board.map(
    (row, at) => `  ${renderRow(row)}  ${colour.dim(`of ${counted(wordsLeft[at], 'candidate')}`)}`,
  );
  return ['', colour.bold(name), ...rows];
}

export function simulationScreen(
  { strategies, settings }: Summary,
  heading: string,
  paragraphs: readonly Paragraph[],
): string[] {
  return [
    ...paragraph(heading),
    '',
    ...comparison(strategies),
    ...strategies.filter(({ board }) => board).flatMap(game),
    ...histograms(
      strategies.filter(({ board }) => !board),
      settings,
    ),
    ...paragraphs.flatMap(({ text, items = [] }) => [
      '',
      ...paragraph(text),
      ...items.flatMap((item) => paragraph(item, '  ')),
    ]),
  ];
}

export function boardsScreen(
  { strategies, settings }: BoardsSummary,
  sentences: readonly string[],
): string[] {
  const table = renderTable(
    ['strategy', 'opener', 'mean', 'lost', 'won'].map((title, at) => ({
      title,
      align: at < 2 ? 'left' : 'right',
    })),
    strategies.map(({ name, opener, games, mean, interval, failures }) => [
      name,
      opener ?? '',
      `${mean.toFixed(3)}${interval ? ` ± ${(interval[1] - mean).toFixed(3)}` : ''}`,
      String(failures),
      percent(1 - failures / games),
    ]),
  );
  return [...sentences.flatMap((line) => paragraph(line)), '', ...table, ...histograms(strategies, settings)];
}
