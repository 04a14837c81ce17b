import { WorkerPool } from '../../support/worker-pool.js';
import type { Job, Runner } from './job.js';

export function poolRunner(job: Job, threads: number, signal?: AbortSignal): Runner {
  const pool = new WorkerPool('simulate', job, threads, signal);
  return {
    width: threads,
    ownOpener: () => pool.run('ownOpener'),
    play: (batch) => pool.run('play', batch),
    close: () => pool.close(),
  };
}
