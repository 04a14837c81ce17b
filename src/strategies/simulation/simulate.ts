import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { playableIds, type WordIds } from '../../lexicon/lexicon.js';
import { groupsOf } from '../../solver/position.js';
import { strategyNamed } from '../players.js';
import { type GameLog, mergeLogs } from './games.js';
import { type Job, localRunner, type Runner } from './job.js';

export interface RunOptions {
  threads: number;
  /** Whether to use worker threads. Default: only when the work pays for starting them. */
  useWorkers?: boolean;
  signal?: AbortSignal;
  onProgress?(secretsDone: number): void;
}

export interface Simulation extends GameLog {
  name: string;
  /** Undefined when each game opens at random. */
  opener?: string;
  hasChance: boolean;
  repeat: number;
}

// Pairs of an answer and a guess, or of an answer and a game: each about a second's work for one thread.
const LONG_PAIRS = 1e8;
const LONG_RANDOM_PAIRS = 2e9;

const SECRETS_PER_BATCH = 64;

function isLong({ rules: { lexicon }, strategy, repeat }: Job, secrets: number): boolean {
  const answers = lexicon.answers.length;
  if (strategyNamed(strategy).hasChance) return answers * secrets * repeat > LONG_RANDOM_PAIRS;
  return answers * playableIds(lexicon).length > LONG_PAIRS;
}

async function runnerFor(job: Job, secrets: number, { useWorkers, ...context }: RunOptions) {
  // Even one worker is worth having: it keeps this thread free for the progress bar and Ctrl-C.
  const isSplit = !strategyNamed(job.strategy).staysOnMainThread && (useWorkers ?? isLong(job, secrets));
  if (!isSplit) return localRunner(job, context);
  return (await import('./pool-runner.js')).poolRunner(job, context.threads, context.signal);
}

/** Whole groups of the opener stay together, so that no position is visited in two batches. */
function batchesOf({ rules }: Job, opener: string | undefined, secrets: WordIds): WordIds[] {
  const groups =
    opener === undefined
      ? Array.from(secrets, (secret) => [secret])
      : [...groupsOf(rules.lexicon, opener, secrets).values()].sort((a, b) => b.length - a.length);
  const batches: number[][] = [[]];
  for (const group of groups) {
    if (batches[batches.length - 1].length >= SECRETS_PER_BATCH) batches.push([]);
    for (const secret of group) batches[batches.length - 1].push(secret);
  }
  return batches.map((batch) => Uint32Array.from(batch));
}

async function playBatches(
  runner: Runner,
  opener: string | undefined,
  batches: WordIds[],
  options: RunOptions,
) {
  const logs: GameLog[] = [];
  const waiting = batches.values();
  let done = 0;
  const work = async () => {
    for (const secrets of waiting) {
      logs.push(await runner.play({ opener, secrets }));
      done += secrets.length;
      options.onProgress?.(done);
      // Lets a Ctrl-C be heard.
      await nextTurnOfLoop();
      options.signal?.throwIfAborted();
    }
  };
  await Promise.all(Array.from({ length: runner.width }, work));
  return logs;
}

/** Plays one strategy on each of the secrets, which are distinct. Rejects if the signal aborts. */
export async function simulate(request: Job, secrets: WordIds, options: RunOptions): Promise<Simulation> {
  const { hasChance = false } = strategyNamed(request.strategy);
  const job = { ...request, repeat: hasChance ? request.repeat : 1 };
  const runner = await runnerFor(job, secrets.length, options);
  try {
    const opener = job.opener ?? (await runner.ownOpener());
    const logs = await playBatches(runner, opener, batchesOf(job, opener, secrets), options);
    return { name: job.strategy, opener, hasChance, repeat: job.repeat, ...mergeLogs(logs, secrets) };
  } finally {
    await runner.close();
  }
}
