import type { Command } from 'commander';
import { DEFAULT_RESULTS_FOLDER } from '../../simulate/results/format.js';
import { readResults, resultPaths } from '../../simulate/results/read.js';
import type { Summary } from '../../simulate/results/schema.js';
import { quotedPath } from '../../support/text.js';
import { prepareOutputFile, writeFileAtomic } from '../../support/write-file.js';
import { declareFiles } from '../files.js';
import { paragraph } from '../output/layout.js';
import { present } from '../output/present.js';
import { addWordleOptions, type WordleFlags } from '../wordle-options.js';

interface ReportFlags extends WordleFlags {
  out: string;
}

const MANUAL = `
The page is one file, and needs no network. Its words and rules are those that
simulate was given.

Examples:
  wordle-solver simulate && wordle-solver report
  wordle-solver report results --out strategies.svg`;

async function render(summary: Summary, out: string): Promise<string> {
  if (!/\.svg$/i.test(out)) return (await import('../../report/page.js')).reportPage(summary);
  return `${(await import('../../report/guesses.js')).distributionsPicture(summary).text}\n`;
}

async function writeReport(results: string, flags: ReportFlags): Promise<void> {
  const { out } = flags;
  const { summary, notes } = readResults(results);
  prepareOutputFile(out, '--out');
  writeFileAtomic(out, await render(summary, out));
  await present(
    {
      notes,
      json: () => ({ report: out }),
      sheet: () => ({ columns: ['report'], rows: [[out]] }),
      summary: () => [],
      screen: () => paragraph(`Wrote ${quotedPath(out)}. Open it in a browser.`),
    },
    flags,
  );
}

export function define(command: Command): void {
  command
    .description('Turn the results of simulate into a page of charts.')
    .argument('[results]', 'the folder that simulate wrote', DEFAULT_RESULTS_FOLDER)
    .option('--out <file>', 'the page; with .svg, just the first chart', 'report.html');
  // Accepted as in every command, so that a script can pass the same flags to all, but not advertised.
  const inGroup = (heading: string) =>
    command.options.filter((option) => option.helpGroupHeading === heading);
  addWordleOptions(command);
  const rules = ['Words and rules:', 'Your files:'].flatMap(inGroup);
  for (const option of [...rules, ...inGroup('Resources:')]) option.hideHelp();
  declareFiles(command, 'a part of the results', () => resultPaths(command.processedArgs[0]));
  command.addHelpText('after', MANUAL).action(writeReport);
}
