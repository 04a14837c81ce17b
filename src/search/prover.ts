import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { DEFAULT_BUDGET } from './limits.js';
import type { SearchPool } from './pool.js';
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

/** Starting threads takes about as long as this much work, so they get only the races that outlast it. */
const STEPS_BEFORE_THREADS = DEFAULT_BUDGET;

/** Runs one search to its proof: short races on this thread, long ones on all threads. */
export async function prove<Result>(
  searcher: Searcher,
  search: Search<Result>,
  options: ProverOptions,
): Promise<Result> {
  const { threads, signal, onTick } = options;
  let pool: SearchPool | undefined;
  let lastTick = performance.now();

  async function run(race: Race): Promise<boolean> {
    if (performance.now() - lastTick > TICK_MILLISECONDS) {
      onTick?.(race);
      // Lets a Ctrl-C be heard.
      await nextTurnOfLoop();
      lastTick = performance.now();
    }
    searcher.setBudget(signal?.aborted ? 0 : STEPS_BEFORE_THREADS);
    if (runRace(searcher, race)) return true;
    if (signal?.aborted) return false;
    pool ??= new (await import('./pool.js')).SearchPool(searcher.setup, threads, signal);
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
