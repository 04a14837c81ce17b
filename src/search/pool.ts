import { compiledKernels } from '../kernel/wasm.js';
import { WorkerPool } from '../support/worker-pool.js';
import type { Race } from './race.js';
import type { OpenerTask, RaceTask, WorkerSetup } from './search.worker.js';
import { MAIN_MEMO_SHARE, type SearchSetup } from './searcher.js';

/** Worker threads with a searcher each. They share the setup's memo cap. */
export class SearchThreads {
  private readonly pool: WorkerPool;

  constructor(
    setup: SearchSetup,
    private readonly threads: number,
    private readonly signal?: AbortSignal,
  ) {
    const shared: SearchSetup = {
      ...setup,
      memoBytes: Math.floor((setup.memoBytes * (1 - MAIN_MEMO_SHARE)) / threads),
    };
    this.pool = new WorkerPool(
      'search',
      { setup: shared, kernels: compiledKernels() } satisfies WorkerSetup,
      threads,
      signal,
    );
  }

  /** False if the signal aborted first. */
  async race({ position: { game, ...position }, ...race }: Race): Promise<boolean> {
    const { threads } = this;
    const runs = Array.from({ length: threads }, (_, thread) =>
      this.pool.run('race', {
        ...race,
        position,
        maxGuesses: game.maxGuesses,
        thread,
        threads,
      } satisfies RaceTask),
    );
    return (await this.unlessAborted(Promise.all(runs))) !== undefined;
  }

  /** Undefined if the signal aborted first. */
  opener(task: OpenerTask): Promise<number | undefined> {
    return this.unlessAborted(this.pool.run<number>('opener', task));
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async unlessAborted<Result>(work: Promise<Result>): Promise<Result | undefined> {
    try {
      return await work;
    } catch (error) {
      if (this.signal?.aborted) return undefined;
      throw error;
    }
  }
}
