import { formatBoard } from '../../../rules/board.js';
import { DEFAULT_RESULTS_FOLDER } from '../../../simulate/results/format.js';
import { leadParagraphs, type Paragraph } from '../../../simulate/results/lead-wording.js';
import type { BoardsSummary, StrategySummary, Summary } from '../../../simulate/results/schema.js';
import {
  commonColumns,
  describeRules,
  describeRun,
  entryName,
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
import { paragraph } from '../../output/layout.js';
import type { Presentation } from '../../output/present.js';
import { drawTable } from '../../output/table.js';
import { drawParagraphs, histograms, simulationScreen } from './screen.js';

const HARDEST_SHOWN = 5;

/** With the settings on every row, so that rows of several runs can be pasted together. */
export function savedTable({ strategies, settings: { opener, compare, ...shared } }: Summary): Table {
  return strategyTable(strategies, shared);
}

function hardestLine(strategy: StrategySummary, { secrets, settings }: Summary): string {
  const words = hardestWords(strategy, secrets, HARDEST_SHOWN);
  return `${entryName(strategy, settings)}: ${words.map(({ word, mean }) => `${word} in ${Number(mean.toFixed(1))}`).join(', ')}`;
}

const plainLines = (paragraphs: readonly Paragraph[]): string[] =>
  paragraphs.flatMap(({ text, items = [] }) => [text, ...items.map((item) => `  ${item}`)]);

function findings(summary: Summary, folder: string | undefined): Paragraph[] {
  const { strategies, settings, secrets, traps } = summary;
  const trapLines = strategies.flatMap((strategy) => trapSentence(strategy, settings) ?? []);
  const reportCommand = `wordle-solver report${folder === DEFAULT_RESULTS_FOLDER ? '' : ' FOLDER'}`;
  const paragraphs: (Paragraph | false)[] = [
    secrets > 1 && {
      text: 'Hardest words, with their guesses:',
      items: strategies
        .filter(({ hardest }) => hardest.length > 0)
        .map((strategy) => hardestLine(strategy, summary)),
    },
    trapLines.length > 0 &&
      traps.share > 0 && {
        text: `Losses in trap families of ${DEFAULT_TRAP_SIZE} or more, which hold ${percent(traps.share)} of the secrets:`,
        items: trapLines,
      },
    ...strategies.flatMap((strategy) => unsolvedRule(strategy, settings) ?? []).map((text) => ({ text })),
    ...leadParagraphs(summary),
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
      ...summary.strategies.flatMap((strategy) =>
        strategy.board ? `${entryName(strategy, summary.settings)}: ${formatBoard(strategy.board)}` : [],
      ),
      ...plainLines(paragraphs),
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
  const { games, boards, seed } = settings;
  const results = table([...commonColumns(strategies), ...LOSS_COLUMNS], strategies);
  const heading = `${counted(games, 'game')} on ${boards} boards, ${describeRules(settings)}, seed ${seed}.`;
  const paragraphs = [
    ...leadParagraphs(summary),
    ...(folder === undefined ? [] : [{ text: `Saved in ${quotedPath(folder)}.` }]),
  ];
  return {
    json: () => summary,
    table: () => results,
    summary: () => [heading, ...plainLines(paragraphs)],
    screen: () => [
      ...paragraph(heading),
      '',
      ...drawTable(results),
      ...histograms(strategies, settings),
      ...drawParagraphs(paragraphs),
    ],
  };
}
