import { type Command, Option } from 'commander';
import type { Simulation } from '../../../simulate/games.js';
import { summarizeRecord } from '../../../simulate/personal.js';
import { DEFAULT_GAMES, DEFAULT_STRATEGIES } from '../../../simulate/plan.js';
import { STRATEGIES } from '../../../simulate/players/strategies.js';
import { DEFAULT_RESULTS_FOLDER } from '../../../simulate/results/format.js';
import { saveBoardsResults, savedPaths, saveResults } from '../../../simulate/results/save.js';
import { simulate } from '../../../simulate/simulate.js';
import { summarize, summarizeBoards } from '../../../simulate/summary.js';
import { boardsOption } from '../../board-option.js';
import { declareFiles } from '../../files.js';
import { calendarDate, commaList, repeated, wholeNumber } from '../../flag-values.js';
import { withInterrupt } from '../../interrupt.js';
import { toCsv } from '../../output/csv.js';
import { type Presentation, present } from '../../output/present.js';
import { printAside } from '../../output/streams.js';
import { addWordleOptions, effortOf } from '../../wordle-options.js';
import { type Comparison, planComparison, type SimulateFlags } from './comparison.js';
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

function saveOneBoard(comparison: Comparison, simulations: Simulation[], quiet?: boolean): Presentation {
  const { game, settings, personal, folder } = comparison;
  const summary = summarize(game, settings, simulations);
  if (personal) summary.strategies.push(summarizeRecord(personal));
  if (folder !== undefined) saveResults(folder, game, simulations, summary, toCsv(savedSheet(summary)));
  return simulationPresentation(summary, folder, quiet);
}

function saveBoards(
  { game, settings, puzzles, folder }: Comparison,
  simulations: Simulation[],
): Presentation {
  const summary = summarizeBoards({ ...settings, boards: game.boards, games: puzzles.length }, simulations);
  if (folder !== undefined) saveBoardsResults(folder, game, simulations, summary);
  return boardsPresentation(summary, folder);
}

async function compareStrategies(flags: SimulateFlags): Promise<void> {
  const comparison = await planComparison(flags);
  await withInterrupt(async (signal) => {
    try {
      const simulations = await simulate(comparison, effortOf(flags));
      const result =
        comparison.game.boards === 1
          ? saveOneBoard(comparison, simulations, flags.quiet)
          : saveBoards(comparison, simulations);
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
