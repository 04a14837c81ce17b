import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { workerPath } from '../../support/paths.js';
import type { Job, Runner } from './job.js';

export function poolRunner(job: Job, threads: number, signal?: AbortSignal): Runner {
  const pool = new Tinypool({
    filename: pathToFileURL(workerPath('simulate')).href,
    minThreads: threads,
    maxThreads: threads,
    workerData: job,
  });
  // One listener for the whole pool: a listener a task would pass Node's warning limit on many cores.
  const stopped = new Promise<never>((_, reject) =>
    signal?.addEventListener('abort', () => reject(signal.reason)),
  );
  stopped.catch(() => {});
  return {
    width: threads,
    ownOpener: () => Promise.race([pool.run(undefined, { name: 'ownOpener' }), stopped]),
    play: (batch) => Promise.race([pool.run(batch, { name: 'play' }), stopped]),
    close: () => pool.destroy(),
  };
}
