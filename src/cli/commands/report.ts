import { isSlur, masked } from '../../lexicon/slurs.js';
import { DEFAULT_RESULTS_FOLDER } from '../../simulate/results/format.js';
import { readResults, resultPaths } from '../../simulate/results/read.js';
import type { Summary } from '../../simulate/results/schema.js';
import { fieldsTable } from '../../support/columns.js';
import { quotedPath } from '../../support/text.js';
import { prepareOutputFile, writeFileAtomic } from '../../support/write-file.js';
import { defineCommand, flagGroup, unusedGroup, type Values } from '../definition.js';
import { READING } from '../files.js';
import { RESOURCES, WORDS_AND_RULES } from '../game-request.js';
import { paragraph } from '../output/layout.js';
import { OUTPUT, type OutputFlags, present } from '../output/present.js';

const PAGE = flagGroup('Options:', {
  results: {
    isArgument: true,
    takes: '[results]',
    help: 'the folder that simulate wrote',
    default: DEFAULT_RESULTS_FOLDER,
    path: 'folder',
    files: (given: string) => ({ kind: 'binary', paths: resultPaths(given) }),
  },
  out: {
    takes: '<file>',
    help: 'the page; with .svg, just the first chart',
    default: 'report.html',
    path: 'output',
  },
});

const EXAMPLES = [
  'wordle-solver simulate && wordle-solver report',
  'wordle-solver report results --out strategies.svg',
];

const MANUAL = `
The page is one file, and needs no network. Its words and rules are those that
simulate was given.`;

/** The solver's own words that are slurs. A report has no lists, so it knows only the answers that it names. */
function slursIn({ strategies, traps, settings }: Summary): string[] {
  const answers = [
    ...strategies.flatMap(({ hardest }) => hardest.map(({ word }) => word)),
    ...traps.largest.flatMap(({ words }) => words),
  ];
  const given = `${settings.opener},${settings.compare}`.split(',');
  const chosen = [
    ...strategies.map(({ opener }) => opener ?? ''),
    ...traps.largest.map(({ breaker }) => breaker),
  ];
  return chosen.filter((word) => isSlur(word) && !answers.includes(word) && !given.includes(word));
}

async function render(summary: Summary, out: string): Promise<string> {
  if (!/\.svg$/i.test(out)) return (await import('../../report/page.js')).reportPage(summary);
  return `${(await import('../../report/guesses.js')).distributionsPicture(summary).text}\n`;
}

async function writeReport(flags: Values<typeof PAGE.flags> & OutputFlags): Promise<void> {
  const { results, out } = flags;
  const { summary, notes } = readResults(results);
  prepareOutputFile(out, '--out');
  const mask = (page: string, word: string) => page.replace(new RegExp(`\\b${word}\\b`, 'g'), masked);
  writeFileAtomic(out, slursIn(summary).reduce(mask, await render(summary, out)));
  await present(
    {
      notes,
      json: () => ({ report: out }),
      table: () => fieldsTable({ report: out }),
      screen: () => paragraph(`Wrote ${quotedPath(out)}. Open it in a browser.`),
    },
    flags,
  );
}

export const command = defineCommand({
  description: 'Turn the results of simulate into a page of charts.',
  examples: EXAMPLES,
  manual: MANUAL,
  groups: [
    PAGE,
    OUTPUT,
    unusedGroup(WORDS_AND_RULES, 'a report has the rules that simulate was given'),
    unusedGroup(READING, 'a report reads no file of yours'),
    unusedGroup(RESOURCES, 'a report takes no long work'),
  ],
  run: writeReport,
});
