import { formatBoard } from '../../../game/board.js';
import { DEFAULT_RESULTS_FOLDER } from '../../../simulate/results/format.js';
import type { BoardsSummary, Figures, StrategySummary, Summary } from '../../../simulate/results/schema.js';
import {
  describeRun,
  sourceSentences,
  trapSentence,
  unsolvedRule,
} from '../../../simulate/results/wording.js';
import { DEFAULT_TRAP_SIZE } from '../../../studies/traps.js';
import { counted, percent, quotedPath } from '../../../support/text.js';
import type { Presentation } from '../../output/present.js';
import { type Cell, rounded, type Sheet } from '../../output/sheet.js';
import type { Paragraph } from './screen.js';

const HARDEST_SHOWN = 5;

const FIRST_COLUMNS = ['strategy', 'opener', 'games', 'total', 'mean', 'low', 'high'];
const LATER_COLUMNS = ['weightedMean', 'failures', 'unsolved', 'trapShare'] as const;

const figure = (value?: number | null): Cell => (typeof value === 'number' ? rounded(value) : null);

const firstCells = ({ name, opener, games, total, mean, interval }: Figures): Cell[] => [
  name,
  opener,
  ...[games, total, mean, interval?.[0], interval?.[1]].map(figure),
];

/** One row a strategy. The games solved in 1, 2, 3 and more guesses come last, as their number varies. */
function sheetOf({ strategies }: Summary, extra: Record<string, Cell> = {}): Sheet {
  const longest = Math.max(...strategies.map(({ distribution }) => distribution.length));
  const lengths = Array.from({ length: longest }, (_, at) => at + 1);
  const hasSources = strategies.some(({ source }) => source !== undefined);
  return {
    columns: [
      ...FIRST_COLUMNS,
      ...LATER_COLUMNS,
      ...(hasSources ? ['source'] : []),
      ...Object.keys(extra),
      ...lengths.map((length) => `in${length}`),
    ],
    rows: strategies.map((row) => [
      ...firstCells(row),
      ...LATER_COLUMNS.map((column) => figure(row[column])),
      ...(hasSources ? [row.source ?? null] : []),
      ...Object.values(extra),
      ...lengths.map((length) => row.distribution[length - 1] ?? 0),
    ]),
  };
}

/** The sheet with the settings on every row, so that rows of several runs can be pasted together. */
export function savedSheet(summary: Summary): Sheet {
  const { opener: _, ...settings } = summary.settings;
  return sheetOf(summary, settings);
}

function hardestLine({ name, hardest }: StrategySummary): string {
  const words = hardest.slice(0, HARDEST_SHOWN).map(({ word, mean }) => `${word} ${rounded(mean, 1)}`);
  return `${name}: ${words.join(', ')}`;
}

function findings({ strategies, secrets, traps }: Summary, folder: string | undefined): Paragraph[] {
  const trapLines = strategies.flatMap((strategy) => trapSentence(strategy) ?? []);
  const reportCommand = `wordle-solver report${folder === DEFAULT_RESULTS_FOLDER ? '' : ' FOLDER'}`;
  const paragraphs: (Paragraph | false)[] = [
    secrets > 1 && {
      text: 'Hardest words, with their guesses:',
      items: strategies.filter(({ hardest }) => hardest.length > 0).map(hardestLine),
    },
    trapLines.length > 0 &&
      traps.share > 0 && {
        text: `Losses in trap families of ${DEFAULT_TRAP_SIZE} or more, which hold ${percent(traps.share)} of the secrets:`,
        items: trapLines,
      },
    ...strategies.flatMap((strategy) => unsolvedRule(strategy) ?? []).map((text) => ({ text })),
    folder !== undefined && { text: `Saved in ${quotedPath(folder)}. For charts: ${reportCommand}` },
  ];
  return paragraphs.filter((paragraph) => paragraph !== false);
}

/** `folder` is where the results were saved, if they were. */
export function simulationPresentation(
  summary: Summary,
  folder: string | undefined,
  quiet = false,
): Presentation {
  const heading = [`${describeRun(summary)}.`, ...sourceSentences(summary)].join(' ');
  const paragraphs = findings(summary, folder);
  return {
    json: () => summary,
    sheet: () => sheetOf(summary),
    summary: () => [
      heading,
      ...summary.strategies.flatMap(({ name, board }) => (board ? `${name}: ${formatBoard(board)}` : [])),
      ...paragraphs.flatMap(({ text, items = [] }) => [text, ...items.map((item) => `  ${item}`)]),
    ],
    async screen() {
      const { comparison, simulationScreen } = await import('./screen.js');
      return quiet ? comparison(summary.strategies) : simulationScreen(summary, heading, paragraphs);
    },
  };
}

export function boardsPresentation(summary: BoardsSummary, folder: string | undefined): Presentation {
  const { games, boards, maxGuesses, seed } = summary.settings;
  const sentences = [
    `${counted(games, 'game')} on ${boards} boards with ${counted(maxGuesses, 'row')}, seed ${seed}.`,
    ...(folder === undefined ? [] : [`Saved in ${quotedPath(folder)}.`]),
  ];
  return {
    json: () => summary,
    sheet: () => ({
      columns: [...FIRST_COLUMNS, 'failures'],
      rows: summary.strategies.map((row) => [...firstCells(row), row.failures]),
    }),
    summary: () => sentences,
    screen: async () => (await import('./screen.js')).boardsScreen(summary, sentences),
  };
}
