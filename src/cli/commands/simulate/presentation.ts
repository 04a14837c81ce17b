import { formatBoard } from '../../../game/board.js';
import { DEFAULT_RESULTS_FOLDER } from '../../../simulate/results/format.js';
import type { BoardsSummary, StrategySummary, Summary } from '../../../simulate/results/schema.js';
import {
  commonColumns,
  describeRun,
  hardestWords,
  LOSS_COLUMNS,
  sourceSentences,
  strategyTable,
  trapSentence,
  unsolvedRule,
} from '../../../simulate/results/wording.js';
import { DEFAULT_TRAP_SIZE } from '../../../studies/traps.js';
import { type Table, table } from '../../../support/columns.js';
import { counted, percent, quotedPath } from '../../../support/text.js';
import { prose } from '../../output/layout.js';
import type { Presentation } from '../../output/present.js';
import { drawTable } from '../../output/table.js';
import { histograms, type Paragraph, simulationScreen } from './screen.js';

const HARDEST_SHOWN = 5;

/** With the settings on every row, so that rows of several runs can be pasted together. */
export function savedTable({ strategies, settings: { opener: _, ...settings } }: Summary): Table {
  return strategyTable(strategies, settings);
}

function hardestLine(strategy: StrategySummary, secrets: number): string {
  const words = hardestWords(strategy, secrets, HARDEST_SHOWN);
  return `${strategy.name}: ${words.map(({ word, mean }) => `${word} in ${Number(mean.toFixed(1))}`).join(', ')}`;
}

function findings({ strategies, secrets, traps }: Summary, folder: string | undefined): Paragraph[] {
  const trapLines = strategies.flatMap((strategy) => trapSentence(strategy) ?? []);
  const reportCommand = `wordle-solver report${folder === DEFAULT_RESULTS_FOLDER ? '' : ' FOLDER'}`;
  const paragraphs: (Paragraph | false)[] = [
    secrets > 1 && {
      text: 'Hardest words, with their guesses:',
      items: strategies
        .filter(({ hardest }) => hardest.length > 0)
        .map((strategy) => hardestLine(strategy, secrets)),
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
    table: () => strategyTable(summary.strategies),
    summary: () => [
      heading,
      ...summary.strategies.flatMap(({ name, board }) => (board ? `${name}: ${formatBoard(board)}` : [])),
      ...paragraphs.flatMap(({ text, items = [] }) => [text, ...items.map((item) => `  ${item}`)]),
    ],
    screen() {
      return quiet
        ? drawTable(strategyTable(summary.strategies))
        : simulationScreen(summary, heading, paragraphs);
    },
  };
}

export function boardsPresentation(summary: BoardsSummary, folder: string | undefined): Presentation {
  const { strategies, settings } = summary;
  const { games, boards, maxGuesses, seed } = settings;
  const results = table([...commonColumns(strategies), ...LOSS_COLUMNS], strategies);
  const sentences = [
    `${counted(games, 'game')} on ${boards} boards with ${counted(maxGuesses, 'row')}, seed ${seed}.`,
    ...(folder === undefined ? [] : [`Saved in ${quotedPath(folder)}.`]),
  ];
  return {
    json: () => summary,
    table: () => results,
    summary: () => sentences,
    screen: () => [...prose(sentences), '', ...drawTable(results), ...histograms(strategies, settings)],
  };
}
