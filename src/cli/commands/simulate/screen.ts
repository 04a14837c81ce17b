import type { Paragraph } from '../../../simulate/results/lead-wording.js';
import type {
  Figures,
  SimulationSettings,
  StrategySummary,
  Summary,
} from '../../../simulate/results/schema.js';
import { entryName, rowsAllowed, strategyTable } from '../../../simulate/results/wording.js';
import { counted, percent, withCommas } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { bar, paragraph } from '../../output/layout.js';
import { textWidth } from '../../output/streams.js';
import { drawGrid, drawTable } from '../../output/table.js';
import { renderRow } from '../../output/tiles.js';

const MAX_BAR = 44;
/** The room that a bar's label and figures take. */
const AROUND_BAR = 26;

/** As the game draws it: a bar for each row, and X for the lost games. */
function histogram(strategy: Figures, settings: SimulationSettings, cellsForAll: number): string[] {
  const { games, distribution, failures } = strategy;
  const rows = rowsAllowed(strategy, settings);
  const line = (label: string, count: number, paint: (text: string) => string) => [
    `  ${label}`,
    withCommas(count),
    percent(count / games, 1),
    paint(bar((count / games) * cellsForAll)),
  ];
  const wins = distribution.slice(0, rows).map((count, at) => line(String(at + 1), count, colour.green));
  const lines = failures > 0 ? [...wins, line('X', failures, colour.red)] : wins;
  return ['', colour.bold(entryName(strategy, settings)), ...drawGrid(lines, ['right', 'right', 'right'])];
}

export function histograms(strategies: readonly Figures[], settings: SimulationSettings): string[] {
  // One scale for all the histograms, so that they can be compared.
  const largestShare = Math.max(
    ...strategies.map(({ distribution, failures, games }) => Math.max(...distribution, failures) / games),
  );
  const cellsForAll = Math.max(Math.min(MAX_BAR, textWidth() - AROUND_BAR), 1) / largestShare;
  return strategies.flatMap((strategy) => histogram(strategy, settings, cellsForAll));
}

/** A single game, row by row, with the candidates that each guess faced. */
function game(strategy: StrategySummary, settings: SimulationSettings): string[] {
  const { board = [], wordsLeft } = strategy;
  const rows = board.map(
    (row, at) => `  ${renderRow(row)}  ${colour.dim(`of ${counted(wordsLeft[at], 'candidate')}`)}`,
  );
  return ['', colour.bold(entryName(strategy, settings)), ...rows];
}

export const drawParagraphs = (paragraphs: readonly Paragraph[]): string[] =>
  paragraphs.flatMap(({ text, items = [] }) => [
    '',
    ...paragraph(text),
    ...items.flatMap((item) => paragraph(item, '  ')),
  ]);

export function simulationScreen(
  { strategies, settings }: Summary,
  heading: string,
  paragraphs: readonly Paragraph[],
): string[] {
  return [
    ...paragraph(heading),
    '',
    ...drawTable(strategyTable(strategies)),
    ...strategies.filter(({ board }) => board).flatMap((strategy) => game(strategy, settings)),
    ...histograms(
      strategies.filter(({ board }) => !board),
      settings,
    ),
    ...drawParagraphs(paragraphs),
  ];
}
