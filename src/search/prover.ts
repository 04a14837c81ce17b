import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { steadyClock } from '../support/dates.js';
import type { SearchThreads } from './pool.js';
import { type Race, runRace, type Search } from './race.js';
import type { Searcher } from './searcher.js';

export interface ProverOptions {
  threads: number;
  /** Once it aborts, searches finish with the best that they have. */
  signal?: AbortSignal;
  /** Called a few times a second, with the race in progress. */
  onTick?(race: Race): void;
}

const TICK_MILLISECONDS = 100;

/** A race this long starts the threads, and this thread goes on for as long again while they load. */
const STEPS_BEFORE_THREADS = 300_000_000;
/** One worker gains nothing but a free main thread, for the progress bar and Ctrl-C. */
const STEPS_BEFORE_ONE_THREAD = 5 * STEPS_BEFORE_THREADS;

/** Runs one search to its proof: short races on this thread, long ones on all threads. */
export async function prove<Result>(
  searcher: Searcher,
  search: Search<Result>,
  options: ProverOptions,
): Promise<Result> {
  const { threads, signal, onTick } = options;
  let pool: SearchThreads | undefined;
  let lastTick = steadyClock();

  function runHere(race: Race): boolean {
    searcher.setBudget(signal?.aborted ? 0 : threads > 1 ? STEPS_BEFORE_THREADS : STEPS_BEFORE_ONE_THREAD);
    return runRace(searcher, race);
  }

  async function run(race: Race): Promise<boolean> {
    if (steadyClock() - lastTick > TICK_MILLISECONDS) {
      onTick?.(race);
      // Lets a Ctrl-C be heard.
      await nextTurnOfLoop();
      lastTick = steadyClock();
    }
    if (runHere(race)) return true;
    if (signal?.aborted) return false;
    if (!pool) {
      pool = new (await import('./pool.js')).SearchThreads(searcher.setup, threads, signal);
      if (runHere(race)) return true;
    }
    const ticker = setInterval(() => onTick?.(race), TICK_MILLISECONDS);
    return pool.race(race).finally(() => clearInterval(ticker));
  }

  try {
    let step = search.next(true);
    while (!step.done) step = search.next(await run(step.value));
    return step.value;
  } finally {
    await pool?.close();
  }
}
