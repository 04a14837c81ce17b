import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { playableIds } from '../lexicon/lexicon.js';
import { partition } from '../solver/position.js';
import type { BoardsGame, BoardsJob, BoardsSimulation } from './boards.js';
import {
  addCandidates,
  emptyLog,
  type GameLog,
  type Job,
  mergeLogs,
  type Simulation,
  type Simulator,
} from './games.js';
import { strategyNamed } from './players.js';
import type { DayLog, ReplayJob } from './replay.js';
import { Walk } from './walk.js';

export interface RunOptions {
  threads: number;
  /** Whether one board uses worker threads. Default: only when the work pays for starting them. */
  useWorkers?: boolean;
  /** When it aborts, the simulation rejects. */
  signal?: AbortSignal;
  /** Counts secrets on one board, games on several, and days in a replay. */
  onProgress?(done: number): void;
}

// Pairs of an answer and a guess, or of an answer and a game: each about a second's work for one thread.
const LONG_PAIRS = 1e8;
const LONG_RANDOM_PAIRS = 2e9;

const SECRETS_PER_BATCH = 64;
const BOARDS_GAMES_PER_BATCH = 25;
const DAYS_PER_BATCH = 4;

/** A simulator on this thread, or one on each of several workers. */
interface Crew<Played> {
  size: number;
  ownOpener(): Promise<string | undefined>;
  play(opener: string | undefined, batch: Uint32Array): Promise<Played>;
  close(): Promise<void>;
}

const onThisThread = <Played>(simulator: Simulator<Played>): Crew<Played> => ({
  size: 1,
  ownOpener: async () => simulator.ownOpener(),
  play: async (opener, batch) => simulator.play(opener, batch),
  close: async () => {},
});

/** Even one worker is worth having: it keeps this thread free for the progress bar and Ctrl-C. */
async function onWorkers<Played>(job: Job, size: number, signal?: AbortSignal): Promise<Crew<Played>> {
  const { WorkerPool } = await import('../support/worker-pool.js');
  const workers = new WorkerPool('simulate', job, size, signal);
  return {
    size,
    ownOpener: () => workers.run('ownOpener'),
    play: (opener, batch) => workers.run('play', [opener, batch]),
    close: () => workers.close(),
  };
}

/** Settles the opener, plays every batch and closes the crew. The results are in the order of the batches. */
async function playBatches<Played>(
  crew: Crew<Played>,
  job: Job,
  batchesAfter: (opener: string | undefined) => Uint32Array[],
  { signal, onProgress }: RunOptions,
) {
  try {
    const opener = job.openers.at(0) ?? (await crew.ownOpener());
    const waiting = batchesAfter(opener).entries();
    const results: Played[] = [];
    let done = 0;
    const work = async () => {
      for (const [at, batch] of waiting) {
        results[at] = await crew.play(opener, batch);
        done += batch.length;
        onProgress?.(done);
        // Lets a Ctrl-C be heard.
        await nextTurnOfLoop();
        signal?.throwIfAborted();
      }
    };
    await Promise.all(Array.from({ length: crew.size }, work));
    return { opener: job.openers.join(',') || opener, results };
  } finally {
    await crew.close();
  }
}

/** Joins whole groups into batches of `size` or more. */
function batchesOf(groups: Iterable<Iterable<number>>, size: number): Uint32Array[] {
  const batches: number[][] = [[]];
  for (const group of groups) {
    if (batches[batches.length - 1].length >= size) batches.push([]);
    for (const member of group) batches[batches.length - 1].push(member);
  }
  return batches.map((batch) => Uint32Array.from(batch));
}

/** The opener's groups stay together, so that no position is visited in two batches. */
function batchesOfSecrets({ game, secrets }: Job, opener: string | undefined): Uint32Array[] {
  const groups =
    opener === undefined
      ? Array.from(secrets, (secret) => [secret])
      : [...partition(game.lexicon, opener, secrets).values()].sort((a, b) => b.length - a.length);
  return batchesOf(groups, SECRETS_PER_BATCH);
}

function isLong({ game: { lexicon }, strategy, secrets, repeat }: Job): boolean {
  const answers = lexicon.answers.length;
  if (strategyNamed(strategy).hasChance) return answers * secrets.length * repeat > LONG_RANDOM_PAIRS;
  return answers * playableIds(lexicon).length > LONG_PAIRS;
}

const headingOf = ({ strategy, model, repeat }: Job) => ({
  name: strategy,
  source: model?.source,
  hasChance: strategyNamed(strategy).hasChance ?? false,
  repeat,
});

/** Plays one strategy on each secret. */
export async function simulate(request: Job, options: RunOptions): Promise<Simulation> {
  const { hasChance = false, staysOnMainThread } = strategyNamed(request.strategy);
  const job = { ...request, repeat: hasChance ? request.repeat : 1 };
  const crew =
    !staysOnMainThread && (options.useWorkers ?? isLong(job))
      ? await onWorkers<GameLog>(job, options.threads, options.signal)
      : onThisThread(await Walk.load(job, options));
  const { opener, results } = await playBatches(crew, job, (word) => batchesOfSecrets(job, word), options);
  return { ...headingOf(job), opener, ...mergeLogs(results, job.secrets) };
}

/** Plays one strategy on each real day. Its opener is that of the first day. */
export async function simulateDays(request: ReplayJob, options: RunOptions): Promise<Simulation> {
  const { hasChance = false } = strategyNamed(request.strategy);
  const job = { ...request, repeat: hasChance ? request.repeat : 1 };
  const { days } = job.replay;
  const batches = batchesOf(
    days.map((_, at) => [at]),
    DAYS_PER_BATCH,
  );
  const crew = await onWorkers<DayLog[]>(job, Math.min(options.threads, batches.length), options.signal);
  const { opener, results } = await playBatches(crew, job, () => batches, options);
  const ids = new Map(job.game.lexicon.words.map((word, id) => [word, id]));
  const log = emptyLog();
  for (const [at, { guesses, candidatesByTurn }] of results.flat().entries()) {
    const { date } = days[at];
    log.played.push({
      date,
      secret: job.secrets[at],
      guesses: Uint32Array.from(guesses, (word) => ids.get(word) ?? 0),
    });
    for (const [turn, count] of candidatesByTurn.entries()) addCandidates(log, turn, count);
  }
  return { ...headingOf(job), opener, ...log };
}

/** Plays one strategy on several boards. */
export async function simulateBoards(job: BoardsJob, options: RunOptions): Promise<BoardsSimulation> {
  const games = Array.from({ length: job.games }, (_, index) => [index]);
  const batches = batchesOf(games, BOARDS_GAMES_PER_BATCH);
  const crew = await onWorkers<BoardsGame[]>(job, Math.min(options.threads, batches.length), options.signal);
  const { opener, results } = await playBatches(crew, job, () => batches, options);
  return { name: job.strategy, opener, played: results.flat() };
}
