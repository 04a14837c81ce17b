import { type Command, Option } from 'commander';
import type { Job } from '../../../simulate/games.js';
import { summarizeRecord } from '../../../simulate/personal.js';
import { DEFAULT_STRATEGIES } from '../../../simulate/plan.js';
import { STRATEGIES } from '../../../simulate/players.js';
import { DEFAULT_RESULTS_FOLDER } from '../../../simulate/results/format.js';
import { saveBoardsResults, savedPaths, saveResults } from '../../../simulate/results/save.js';
import { type RunOptions, simulate, simulateBoards, simulateDays } from '../../../simulate/simulate.js';
import { boardsSummaryOf, summaryOf } from '../../../simulate/summary.js';
import { boardsOption } from '../../board-option.js';
import { declareFiles } from '../../files.js';
import { calendarDate, commaList, repeated, wholeNumber } from '../../flag-values.js';
import { withInterrupt } from '../../interrupt.js';
import { toCsv } from '../../output/csv.js';
import { type Presentation, present } from '../../output/present.js';
import { startProgress } from '../../output/progress.js';
import { printAside } from '../../output/streams.js';
import { addWordleOptions } from '../../wordle-options.js';
import { type Comparison, comparisonOf, DEFAULT_GAMES, type SimulateFlags } from './comparison.js';
import { boardsPresentation, savedSheet, simulationPresentation } from './presentation.js';

const MANUAL = `
Strategies:
${Object.entries(STRATEGIES)
  .map(([name, { summary }]) => `  ${name.padEnd(20)}${summary}`)
  .join('\n')}

--tree, --bot and --model each add a row to the table. To play yours alone,
give --strategy tree, bot or network.

A tree is the JSON or CSV of "wordle-solver tree", one line of guesses an answer
(salet,courd,nymph), or Selby's notation (salet BBBBB1 courd GGGGG2).

A bot reads one JSON line a turn, {"board":[{"guess":"salet","pattern":"bbybb"}]},
and writes one word a line. An empty board starts a game.

A game goes on past the last row until it is solved, and then counts as lost.
In your own record a lost game counts as 7 guesses.

--from plays each real day knowing only the days before it. The days come from
--history, or else from what update stored.

Examples:
  wordle-solver simulate
  wordle-solver simulate --strategy best-guess --opener salet --hard
  wordle-solver simulate --strategy optimal --opener parse,clint
  wordle-solver simulate --strategy random --repeat 20 --seed 7
  wordle-solver simulate --opener raise --strategy second-then-random
  wordle-solver simulate --list today --strategy optimal --from 2026-01-01
  wordle-solver simulate --tree salet.json --strategy best-guess
  wordle-solver simulate --bot "python my_bot.py"
  wordle-solver simulate --strategy network --model model.bin --secret nymph
  wordle-solver simulate --personal 1,5,30,40,15,4,1
  wordle-solver simulate --boards 4 --games 50 --seed 1`;

/** Plays the jobs in turn, under one progress bar on which each has `steps`. */
async function playAll<Result>(
  { jobs, threads, quiet }: Comparison,
  steps: number,
  signal: AbortSignal,
  play: (job: Job, options: RunOptions) => Promise<Result>,
): Promise<Result[]> {
  const progress = startProgress('Playing', { quiet });
  const results: Result[] = [];
  try {
    for (const [at, job] of jobs.entries()) {
      const onProgress = (done: number) =>
        progress.update(at * steps + done, jobs.length * steps, job.strategy);
      results.push(await play(job, { threads, signal, onProgress }));
    }
    return results;
  } finally {
    progress.stop();
  }
}

async function onOneBoard(comparison: Comparison, signal: AbortSignal): Promise<Presentation> {
  const { jobs, replay, settings, personal, folder, quiet } = comparison;
  const { game, secrets } = jobs[0];
  const simulations = await playAll(comparison, secrets.length, signal, async (job, options) => {
    if (!job.guest) return replay ? simulateDays({ ...job, replay }, options) : simulate(job, options);
    return (await import('../../../simulate/own-players/play.js')).simulateGuest(
      job,
      job.guest,
      replay,
      options,
    );
  });
  const summary = summaryOf(game, settings, secrets, simulations);
  if (personal) summary.strategies.push(summarizeRecord(personal));
  if (folder !== undefined) saveResults(folder, game, simulations, summary, toCsv(savedSheet(summary)));
  return simulationPresentation(summary, folder, quiet);
}

async function onSeveralBoards(comparison: Comparison, signal: AbortSignal): Promise<Presentation> {
  const { settings, boards, games, folder } = comparison;
  const simulations = await playAll(comparison, games, signal, (job, options) =>
    simulateBoards({ ...job, boards, games }, options),
  );
  const summary = boardsSummaryOf({ ...settings, boards, games }, simulations);
  if (folder !== undefined) saveBoardsResults(folder, simulations, summary);
  return boardsPresentation(summary, folder);
}

async function compareStrategies(flags: SimulateFlags): Promise<void> {
  const comparison = await comparisonOf(flags);
  await withInterrupt(async (signal) => {
    try {
      const result = await (comparison.boards === 1 ? onOneBoard : onSeveralBoards)(comparison, signal);
      await present({ ...result, notes: comparison.notes }, flags);
    } catch (error) {
      if (!signal.aborted) throw error;
      printAside(['Interrupted. Nothing was saved, and earlier results are as they were.']);
    }
  });
}

export function define(command: Command): void {
  command
    .description('Play every answer with each strategy, and compare the results.')
    .optionsGroup('Games:')
    .option('--strategy <names>', `default: ${DEFAULT_STRATEGIES.join(',')}`, commaList)
    .option('--opener <words>', 'the first guess of every strategy, or the first few')
    .option('--secrets <file>', 'play these words, not the whole answer list')
    .addOption(
      new Option('--secret <word>', 'play this one word, and show the games').conflicts(['secrets', 'from']),
    )
    .option('--from <day>', 'replay the real days from this one, as YYYY-MM-DD', calendarDate)
    .option('--to <day>', 'the last day to replay; default: the last known', calendarDate)
    .option('--repeat <n>', 'games a secret, where there is chance', wholeNumber(1), 1)
    .option('--seed <n>', 'the seed of that chance', wholeNumber(0), 1)
    .option(
      '--personal <record>',
      'add your own games: wins in 1 to 6 and losses as seven counts, or a file of share texts or scores',
    )
    .addOption(boardsOption('play this many boards at once, as in Quordle'))
    .option(
      '--games <n>',
      `random games to play with --boards; default ${DEFAULT_GAMES}`,
      wholeNumber(1, 1_000_000),
    )
    .option('--out <dir>', 'the folder for results', DEFAULT_RESULTS_FOLDER)
    .option('--no-save', 'write no results')
    .optionsGroup('Your players:')
    .option('--tree <file>', 'play a stored strategy', repeated)
    .option('--bot <command>', 'play a program, in any language', repeated)
    .option('--bot-timeout <seconds>', 'the time that a bot has for a word', wholeNumber(1, 86_400), 10)
    .option('--model <file>', 'play the network with a model from evolve');
  declareFiles(command, '--out', () => {
    const { save, out, boards } = command.opts<SimulateFlags>();
    return save ? savedPaths(out, boards) : [];
  });
  addWordleOptions(command).addHelpText('after', MANUAL).action(compareStrategies);
}
