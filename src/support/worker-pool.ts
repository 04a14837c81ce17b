import type { ResourceLimits } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { threadsThatFit } from './address-limit.js';
import { workerPath } from './paths.js';

/** Threads that run the exports of `<name>.worker.ts`. Each gets `setup` through `workerSetup`. */
export class WorkerPool {
  private readonly pool: Tinypool;
  private readonly aborted: Promise<never>;

  constructor(
    name: string,
    setup: unknown,
    threads: number,
    signal?: AbortSignal,
    resourceLimits?: ResourceLimits,
  ) {
    const size = Math.min(threads, threadsThatFit());
    this.pool = new Tinypool({
      filename: workerPath(name),
      minThreads: size,
      maxThreads: size,
      workerData: setup,
      resourceLimits,
      // A thread would inherit the host program's flags, and refuse to start under some, such as --input-type.
      execArgv: [],
    });
    // One listener for the whole pool: a listener a task would pass Node's warning limit on many cores.
    this.aborted = new Promise((_, reject) => {
      if (signal?.aborted) reject(signal.reason);
      signal?.addEventListener('abort', () => reject(signal.reason));
      // A thread that fails as it starts has no task to fail, and would end the whole program.
      this.pool.on('error', reject);
    });
    this.aborted.catch(() => {});
  }

  /** Rejects as soon as the signal aborts, or a thread fails to start. */
  run<Result>(name: string, task?: unknown): Promise<Result> {
    return Promise.race([this.pool.run(task, { name }), this.aborted]);
  }

  /** Stops the threads wherever they are. */
  close(): Promise<void> {
    return this.pool.destroy();
  }
}
