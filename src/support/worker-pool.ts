import type { ResourceLimits } from 'node:worker_threads';
import workerpool, { type Pool } from 'workerpool';
import { threadsThatFit } from './address-limit.js';
import { withErrorClass } from './errors.js';
import { workerPath } from './paths.js';

/** Threads that run what `<name>.worker.ts` gives to `serveTasks`. Each gets `setup` through `workerSetup`. */
export class WorkerPool {
  private readonly pool: Pool;
  /** Rejects when the signal aborts, a thread dies, or the pool closes. */
  private readonly stopped: Promise<never>;
  private readonly stopper = new AbortController();

  constructor(
    name: string,
    setup: unknown,
    threads: number,
    signal?: AbortSignal,
    resourceLimits?: ResourceLimits,
  ) {
    // No `minWorkers`: a thread starts for a task, so one that cannot start has a task to fail.
    this.pool = workerpool.pool(workerPath(name), {
      workerType: 'thread',
      maxWorkers: Math.min(threads, threadsThatFit()),
      // A thread would inherit the host program's flags, and refuse to start under some, such as --input-type.
      workerThreadOpts: { workerData: setup, resourceLimits, execArgv: [] },
      // A busy thread never hears the request to stop, so waiting for it is of no use.
      workerTerminateTimeout: 1,
    });
    // One listener for the whole pool: a listener a task would pass Node's warning limit on many cores.
    const { signal: stop } = this.stopper;
    signal?.addEventListener('abort', () => this.stopper.abort(signal.reason), { signal: stop });
    this.stopped = new Promise((_, reject) => stop.addEventListener('abort', () => reject(stop.reason)));
    this.stopped.catch(() => {});
    if (signal?.aborted) this.stopper.abort(signal.reason);
  }

  /** Rejects as soon as the signal aborts, or a thread fails to start. */
  async run<Result>(name: string, task?: unknown): Promise<Result> {
    // Otherwise a new thread would start, which nothing would stop.
    this.stopper.signal.throwIfAborted();
    try {
      return await Promise.race([this.stopped, this.pool.exec(name, [task])]);
    } catch (error) {
      // After a thread's death workerpool leaves the waiting tasks unsettled.
      if (error instanceof workerpool.TerminateError)
        this.stopper.abort(withErrorClass(error.cause ?? error));
      this.stopper.signal.throwIfAborted();
      throw withErrorClass(error);
    }
  }

  /** Stops the threads wherever they are. */
  async close(): Promise<void> {
    this.stopper.abort(new Error('The threads have been stopped.'));
    await this.pool.terminate(true);
  }
}
