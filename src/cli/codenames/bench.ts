import type { Command } from 'commander';
import { type BenchOptions, type BenchResult, runBench } from '../../codenames/bench.js';
import { counted, percent } from '../../support/text.js';
import { wholeNumber } from '../flag-values.js';
import { addOutputOptions, type OutputFlags, present } from '../output/present.js';
import { withProgress } from '../output/progress.js';
import { rounded } from '../output/sheet.js';
import { renderTable } from '../output/table.js';
import { riskOption } from './options.js';

const COLUMNS = ['guesser', 'games', 'winRate', 'meanTurns', 'assassinRate', 'rightGuessRate'] as const;
const TITLES = ['wins', 'turns to win', 'assassin hits', 'right guesses'];

const EXAMPLES = `
Examples:
  codenames bench --games 20
  codenames bench --games 20 --risk high --seed 500 --json`;

function tableOf(results: BenchResult[]): string[] {
  return renderTable(
    [{ title: 'guesser' }, ...TITLES.map((title) => ({ title, align: 'right' as const }))],
    results.map(({ guesser, winRate, meanTurns, assassinRate, rightGuessRate }) => [
      guesser,
      percent(winRate),
      meanTurns?.toFixed(2) ?? '-',
      percent(assassinRate),
      percent(rightGuessRate),
    ]),
  );
}

async function run(flags: BenchOptions & OutputFlags): Promise<void> {
  const results = await withProgress('Playing', flags, (report) => runBench(flags, report));
  const { games, seed, risk } = flags;
  const summary = `The offline spymaster at ${risk} risk, over ${counted(games, 'game')} from seed ${seed}.`;
  const rowOf = (result: BenchResult) =>
    COLUMNS.map((column) => result[column]).map((cell) => (typeof cell === 'number' ? rounded(cell) : cell));
  await present(
    {
      json: () => ({ games, seed, risk, results }),
      sheet: () => ({ columns: COLUMNS, rows: results.map(rowOf) }),
      summary: () => [summary],
      screen: () => [summary, '', ...tableOf(results)],
    },
    flags,
  );
}

export function define(command: Command): void {
  command
    .description(
      'Play seeded games between the offline spymaster and a guesser with other word vectors, beside a random guesser.',
    )
    .option('--games <n>', 'games for each guesser', wholeNumber(1, 100_000), 200)
    .option('--seed <n>', 'of the first game; the others follow on', wholeNumber(0), 1)
    .addOption(riskOption())
    .addHelpText('after', EXAMPLES);
  addOutputOptions(command).action(run);
}
