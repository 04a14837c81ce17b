import { partition } from '../solver/position.js';
import { isAskedToStop, partOf, type Report, type Run, threadCount } from '../support/run.js';
import { addCandidates, forEachGame, type GameLog, type Puzzle, type Simulation } from './games.js';
import type { Plan, Trial } from './plan.js';
import { treePlayer } from './players/tree.js';
import { Simulator } from './simulator.js';

/** Puzzles between two reports of progress. */
const BATCH_SIZES = { bot: 1, days: 4, severalBoards: 25, oneBoard: 64 };

/** A simulator on this thread, or one on each of several workers. */
interface Simulators {
  count: number;
  simulator: Pick<Simulator, 'firstWord' | 'play'>;
  close?(isFinished: boolean): Promise<void>;
}

async function startSimulators(trial: Trial, run: Run): Promise<Simulators> {
  const { entrant } = trial;
  if (entrant.kind === 'bot') {
    const bot = new (await import('./players/bot.js')).BotProcess(entrant, run.signal);
    return {
      count: 1,
      simulator: new Simulator(trial, run, bot),
      close: (isFinished) => bot.close(isFinished),
    };
  }
  if (!trial.usesWorkers) {
    const tree = entrant.kind === 'tree' ? treePlayer(entrant) : undefined;
    return { count: 1, simulator: new Simulator(trial, run, tree) };
  }
  // Even one worker is worth having: it keeps this thread free for the progress bar and Ctrl-C.
  const { WorkerPool } = await import('../support/worker-pool.js');
  const count = threadCount(run);
  const workers = new WorkerPool('simulate', trial, count, run.signal);
  const simulator: Simulators['simulator'] = {
    firstWord: (puzzle) => workers.run('firstWord', puzzle),
    play: (...task) => workers.run('play', task),
  };
  return { count, simulator, close: () => workers.close() };
}

/** The places of the puzzles, in batches. Workers get the opener's groups whole, so that no two work out the same turn. */
function splitIntoBatches(trial: Trial, puzzles: readonly Puzzle[], opener?: string): number[][] {
  const { game, entrant, replay, usesWorkers } = trial;
  const kind = replay ? 'days' : game.boards > 1 ? 'severalBoards' : 'oneBoard';
  const size = BATCH_SIZES[entrant.kind === 'bot' ? 'bot' : kind];
  let groups = puzzles.map((_, place) => [place]);
  if (usesWorkers && opener && kind === 'oneBoard') {
    const places = new Map(puzzles.map(({ secrets }, place) => [secrets[0], place]));
    groups = [...partition(game.lexicon, opener, Uint32Array.from(places.keys())).values()]
      .sort((a, b) => b.length - a.length)
      .map((secrets) => Array.from(secrets, (secret) => places.get(secret) ?? 0));
  }
  const batches: number[][] = [[]];
  for (const group of groups) {
    if (batches[batches.length - 1].length >= size) batches.push([]);
    for (const place of group) batches[batches.length - 1].push(place);
  }
  return batches;
}

/** The word that a user's player opened every game with, if there is one. */
function commonOpener({ game }: Trial, { played }: GameLog): string | undefined {
  const ids = new Set<number>();
  for (const puzzle of played) forEachGame(puzzle, (start) => ids.add(puzzle.guesses[start]));
  return ids.size === 1 ? game.lexicon.words[[...ids][0]] : undefined;
}

async function playTrial(
  trial: Trial,
  puzzles: readonly Puzzle[],
  run: Run,
  report: Report,
): Promise<Simulation> {
  const { entrant, hasChance, repeat } = trial;
  const isOurs = entrant.kind === 'strategy';
  const log: GameLog = { played: new Array(puzzles.length), candidatesByRow: [] };
  let done = 0;
  const { count, simulator, close } = await startSimulators(trial, partOf(run, report));
  try {
    // A strategy's first word is worked out once, and a replay keeps that of its first day.
    const opener = trial.openers.at(0) ?? (isOurs ? await simulator.firstWord(puzzles[0]) : undefined);
    const openers = opener ? [opener, ...trial.openers.slice(1)] : [];
    const waiting = splitIntoBatches(trial, puzzles, opener).values();
    const playBatches = async () => {
      for (const places of waiting) {
        const batch = places.map((place) => puzzles[place]);
        const { played, candidatesByRow } = await simulator.play(batch, openers);
        for (const [at, place] of places.entries()) log.played[place] = played[at];
        for (const [row, candidates] of candidatesByRow.entries()) addCandidates(log, row, candidates);
        done += places.length;
        report(done, puzzles.length);
        if (await isAskedToStop(run)) throw run.signal?.reason;
      }
    };
    await Promise.all(Array.from({ length: count }, playBatches));
    const shown = openers.join(',') || (isOurs ? undefined : commonOpener(trial, log));
    return { name: entrant.name, source: entrant.source, opener: shown, hasChance, repeat, ...log };
  } finally {
    await close?.(done === puzzles.length);
  }
}

/** Has each player in turn play every puzzle. It rejects when the run's signal aborts. */
export function simulate({ trials, puzzles, compared }: Plan, run: Run): Promise<Simulation[]> {
  const playAll = async (report: Report) => {
    const simulations: Simulation[] = [];
    for (const [at, trial] of trials.entries()) {
      const player = [trial.entrant.name, ...(compared ? trial.openers : [])].join(' from ');
      const reportTrial: Report = (done) =>
        report(at * puzzles.length + done, trials.length * puzzles.length, player);
      simulations.push(await playTrial(trial, puzzles, run, reportTrial));
    }
    return simulations;
  };
  return run.track('Playing', playAll, { canStop: true });
}
