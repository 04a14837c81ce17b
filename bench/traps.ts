// Hard mode under a history, on the boards after drawn and popular openers that an earlier release leaves unproven.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { newGame } from '../src/game/game.js';
import { formatBoard } from '../src/rules/board.js';
import type { WordCost } from '../src/search/costs.js';
import { type Position, positionAfter, positionsAfter } from '../src/solver/position.js';
import { Random } from '../src/support/random.js';
import { drawnOpeners } from './drawn.js';
import {
  commandLine,
  geometricMean,
  homeFolder,
  memoryOf,
  type Result,
  runAtMost,
  runProcess,
  type Section,
  startUpTime,
  timesStartUp,
} from './measure.js';
import { POPULAR_OPENERS, provenShare } from './optimal.js';
import { historyLexicon, TODAY } from './today.js';

const OPENERS = 8;
const MOST_TRAP_BOARDS = 10;
/** No smaller board has been seen to need a whole budget. */
const FEWEST_CANDIDATES = 40;
/** A proof is stopped after so many milliseconds, and the earlier release's also at so many times ours. */
const LONGEST_PROOF = 20_000;
const GREATEST_RATIO = 15;

const HARD = [...TODAY, '--hard', '--threads', '1'];

type Program = (args: readonly string[]) => string[];

const optimalIn = (stdout: string): WordCost => JSON.parse(stdout).optimal;
const pickOf = (program: Program, board: string): WordCost =>
  optimalIn(runProcess(program([board, ...HARD, '--json'])).stdout);

/** The boards that the earlier release cannot prove by default, each with the chance of its word. */
const unprovenAfter = (earlier: Program, start: Position, openers: readonly string[]) =>
  openers
    .flatMap((opener) => [...positionsAfter(start, opener).values()])
    .filter(({ candidates }) => candidates.length >= FEWEST_CANDIDATES)
    .map(({ board }) => formatBoard(board))
    .map((board) => ({ board, ...pickOf(earlier, board) }))
    .filter(({ proven }) => !proven);

function proofOf(program: Program, board: string, longest: number) {
  const { milliseconds, stdout } = runAtMost(program([board, ...HARD, '--json', '--exact']), longest);
  return { milliseconds, best: stdout === undefined ? undefined : optimalIn(stdout) };
}

/** Throws if the two releases prove different figures. */
function trial(earlier: Program, board: string) {
  const own = proofOf(commandLine, board, LONGEST_PROOF);
  const old = proofOf(earlier, board, Math.min(own.milliseconds * GREATEST_RATIO, LONGEST_PROOF));
  const figures = ({ winChance, expectedGuesses }: WordCost) => `${winChance} in ${expectedGuesses}`;
  if (own.best && old.best && figures(own.best) !== figures(old.best))
    throw new Error(`${board} is won ${figures(own.best)}, and was ${figures(old.best)}.`);
  // Two proofs that were both stopped say nothing about which is quicker.
  const gain = own.best || old.best ? old.milliseconds / own.milliseconds : undefined;
  return { board, found: pickOf(commandLine, board), best: own.best ?? old.best, gain, isStopped: !old.best };
}

function onTrapBoards(earlier: Program, boards: readonly string[]): Result[] {
  if (boards.length === 0) return [{ work: 'trap boards', measured: 'none' }];
  const trials = boards.map((board) => trial(earlier, board));
  const sure = trials.filter(({ found, best = found }) => best.winChance === 1);
  const seen = sure.filter(({ found }) => found.winChance === 1);
  // Where no proof ended, the best might be a sure win.
  const points = 100 * Math.max(...trials.map(({ found, best }) => (best?.winChance ?? 1) - found.winChance));
  const gains = trials.flatMap((each) => each.gain ?? []);
  const gain = geometricMean(gains);
  const stopped = trials.filter(({ best, isStopped }) => best && isStopped);
  const [{ board: longest }] = [...stopped, ...trials.filter(({ best }) => best), ...trials];
  return [
    {
      work: 'trap boards with a sure win where the default finds it',
      measured: `${seen.length} of ${sure.length} (${trials.filter(({ best }) => !best).length} not proven in time)`,
      target: 'three in four',
      met: seen.length >= 0.75 * sure.length,
    },
    {
      work: "the most that the default's chance falls short",
      measured: `${points.toFixed(3)} points`,
      target: 'at most 0.1',
      met: points <= 0.1,
    },
    {
      work: `--exact on ${gains.length} trap boards`,
      measured: `${gain.toFixed(1)} x the earlier release (from ${Math.min(...gains).toFixed(1)}; it was stopped on ${stopped.length})`,
      target: 'at least 5 x',
      met: gain >= 5,
    },
    memoryOf(
      `${longest} --exact, peak memory`,
      commandLine([longest, ...TODAY, '--hard', '--exact', '--threads', '2']),
      500,
    ),
  ];
}

function provenAfterPopular(start: Position): Result {
  const shares = POPULAR_OPENERS.map((opener) => provenShare(opener, start));
  const share = shares.reduce((sum, each) => sum + each) / shares.length;
  return {
    work: `second guess proven after ${shares.length} popular openers`,
    measured: `${(share * 100).toFixed(1)}% of games`,
    target: 'at least 95%',
    met: share >= 0.95,
  };
}

function slowest(
  work: string,
  cases: readonly string[],
  ratioOf: (each: string) => number,
  limit: number,
): Result {
  const ratios = cases.map(ratioOf);
  const worst = Math.max(...ratios);
  return {
    work: `the slowest of ${cases.length} ${work}`,
    measured: `${worst.toFixed(0)} x node, on ${cases[ratios.indexOf(worst)]} (mean ${geometricMean(ratios).toFixed(0)})`,
    target: `at most ${limit} x`,
    met: worst <= limit,
  };
}

export const bench: Section = ({ history, guesses, before, seed }) => {
  if (!history || !guesses || !before)
    return [{ work: 'skipped', measured: 'needs --history, --guesses and --before' }];
  const earlier: Program = (args) => [join(before, 'bin', 'wordle-solver.cjs'), ...args];
  const start = positionAfter(newGame(historyLexicon(history, guesses), { hard: true }), []);
  const openers = drawnOpeners(seed).slice(0, OPENERS);
  // What the earlier release stores, both can read.
  runProcess(earlier(['update', '--history-from', history, '--guesses-from', guesses]));
  try {
    const [drawn, popular] = [openers, POPULAR_OPENERS].map((words) => unprovenAfter(earlier, start, words));
    const after = (kind: string, unproven: typeof drawn) => {
      const traps = unproven.filter(({ winChance }) => winChance < 1).map(({ board }) => board);
      const results = onTrapBoards(earlier, new Random(seed).shuffled(traps).slice(0, MOST_TRAP_BOARDS));
      return results.map((result) => ({ ...result, work: `${kind}: ${result.work}` }));
    };
    const callRatio = (board: string) => timesStartUp(() => commandLine([board, ...HARD]), 3).ratio;
    const sheetRatio = (opener: string) =>
      runProcess(commandLine(['sheet', opener, ...HARD])).milliseconds / startUpTime();
    return [
      ...after('drawn', drawn),
      ...after('popular', popular),
      provenAfterPopular(start),
      slowest(
        'default calls',
        [...drawn, ...popular].map(({ board }) => board),
        callRatio,
        25,
      ),
      slowest('sheets', openers, sheetRatio, 200),
    ];
  } finally {
    // The first update changes the default list.
    rmSync(homeFolder, { recursive: true });
  }
};
