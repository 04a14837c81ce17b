import type { Simulation } from '../../../simulate/games.js';
import { summarizeRecord } from '../../../simulate/personal.js';
import { STRATEGIES } from '../../../simulate/players/strategies.js';
import { saveBoardsResults, saveResults } from '../../../simulate/results/save.js';
import { simulate } from '../../../simulate/simulate.js';
import { summarize, summarizeBoards } from '../../../simulate/summary.js';
import { defineCommand } from '../../definition.js';
import { runFor } from '../../game-request.js';
import { toCsv } from '../../output/csv.js';
import { type Presentation, present } from '../../output/present.js';
import { printAside } from '../../output/streams.js';
import { type Comparison, planComparison, SIMULATE_GROUPS } from './comparison.js';
import { boardsPresentation, savedTable, simulationPresentation } from './presentation.js';

const EXAMPLES = [
  'wordle-solver simulate',
  'wordle-solver simulate --strategy optimal --compare crane,slate',
  'wordle-solver simulate --strategy best-guess --opener salet --hard',
  'wordle-solver simulate --strategy optimal --opener parse,clint',
  'wordle-solver simulate --strategy random --repeat 20 --seed 7',
  'wordle-solver simulate --opener raise --strategy second-then-random',
  'wordle-solver simulate --list today --strategy optimal --from 2026-01-01',
  'wordle-solver simulate --tree salet.json --strategy best-guess',
  'wordle-solver simulate --bot "python my_bot.py"',
  'wordle-solver simulate --strategy network --model model.bin --secret nymph',
  'wordle-solver simulate --personal 1,5,30,40,15,4,1',
  'wordle-solver simulate --boards 4 --games 50 --seed 1',
];

const MANUAL = `
Strategies:
${Object.entries(STRATEGIES)
  .map(([name, { summary }]) => `  ${name.padEnd(20)}${summary}`)
  .join('\n')}

optimal avoids a loss before it saves a guess. With --from it plays what the
solver would recommend, which is not always proven.

All players get the same secrets. Where those are all the answers, a difference
is exact unless a player has chance in it. Otherwise it has a 95% interval, and
a winner is named only if the games support one.

--tree, --bot and --model each add a row to the table. To play yours alone,
give --strategy tree, bot or network.

A tree is the JSON or CSV of "wordle-solver tree", one line of guesses an answer
(salet,courd,nymph), or Selby's notation (salet BBBBB1 courd GGGGG2).

A bot reads one JSON line a turn, {"board":[{"guess":"salet","pattern":"bbybb"}]},
and writes one word a line. An empty board starts a game.

A game that is not solved by the last row is lost. It is played on, and all its
guesses count. A bot or the network stops there, and is charged one guess more.
In your own record a lost game counts as 7 guesses.

--from plays each real day knowing only the days before it. The days come from
--history, or else from what update stored.`;

function saveOneBoard(comparison: Comparison, simulations: Simulation[], quiet?: boolean): Presentation {
  const { game, settings, personal, folder } = comparison;
  const summary = summarize(game, settings, simulations);
  if (personal) summary.strategies.push(summarizeRecord(personal));
  if (folder !== undefined) saveResults(folder, game, simulations, summary, toCsv(savedTable(summary)));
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

export const command = defineCommand({
  description: 'Play the same secrets with each strategy or opener, and compare the results.',
  examples: EXAMPLES,
  usual: ['hard', 'list', 'everyday', 'json'],
  manual: MANUAL,
  groups: SIMULATE_GROUPS,
  request: async (flags) => ({
    ...flags,
    comparison: await planComparison(flags),
    run: runFor(flags),
    usesDate: flags.from,
  }),

  idle: ({ strategy, bot, boards = 1 }) => [
    { flags: ['botTimeout'], when: !bot, because: 'it goes with --bot' },
    {
      flags: ['seed'],
      when: boards === 1 && strategy?.every((name) => !STRATEGIES[name.toLowerCase()]?.hasChance),
      because: bot ? 'a bot seeds its own chance' : 'no strategy here has chance in it',
    },
  ],

  async run({ comparison, run, ...flags }) {
    try {
      const simulations = await simulate(comparison, run);
      // Saving can be held up by a Ctrl-C, but not cut short.
      const save = () =>
        comparison.game.boards === 1
          ? saveOneBoard(comparison, simulations, flags.quiet)
          : saveBoards(comparison, simulations);
      await present(
        { ...(await run.track('Saving', save, { canStop: true })), notes: comparison.notes },
        flags,
      );
    } catch (error) {
      if (!run.signal?.aborted) throw error;
      printAside(['Interrupted. Nothing was saved, and earlier results are as they were.']);
    }
  },
});
