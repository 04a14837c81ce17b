import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { workerPath } from '../../support/paths.js';
import type { GenerationRecord, Run } from './run.js';

export interface TrainOptions {
  lastGeneration: number;
  minutes: number;
  threads: number;
  /** Gives up the generation under way. The run must then be resumed from its last checkpoint. */
  signal: AbortSignal;
  onGeneration(record: GenerationRecord): void;
}

/** Advances the run on worker threads, until its last generation or until another would pass the time limit. */
export async function train(
  run: Run,
  { lastGeneration, minutes, threads, signal, onGeneration }: TrainOptions,
): Promise<void> {
  const deadline = performance.now() + minutes * 60_000;
  const pool = new Tinypool({
    filename: pathToFileURL(workerPath('nursery')).href,
    name: 'raise',
    minThreads: Math.min(threads, run.population.size),
    maxThreads: Math.min(threads, run.population.size),
    workerData: { settings: run.settings, memory: run.population.memory },
    // Left alone, each thread's heap for short-lived objects grows to outweigh the population.
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });
  const interrupted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  try {
    for (let longest = 0; run.history.length <= lastGeneration && !signal.aborted; ) {
      const start = performance.now();
      if (run.history.length > 0 && start + longest > deadline) return;
      await Promise.race([run.advance((task) => pool.run(task)), interrupted]);
      if (!signal.aborted) onGeneration(run.history[run.history.length - 1]);
      longest = Math.max(longest, performance.now() - start);
    }
  } finally {
    await pool.destroy();
  }
}
