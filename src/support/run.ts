import { availableParallelism } from 'node:os';
import type { Cache } from './cache.js';

/** Tells how far some work has come. A total of 0 is for a wait whose end is not known. */
export type Report = (done: number, total: number, detail?: string) => void;

export interface TrackOptions {
  /** The work heeds the run's signal, and then returns what it has. Other work can only be ended with the process. */
  canStop?: boolean;
}

/** What a call may spend, and how its caller follows long work and stops it. */
export interface Run {
  /** Search to the proof, not to a budget. */
  readonly exact?: boolean;
  /** Default: all cores. */
  readonly threads?: number;
  /** The cap on the search's memo, in megabytes. */
  readonly memo?: number;
  /** Without it, nothing is read or written. @internal Its types need Node's, which a user may not have. */
  readonly cache?: Cache;
  readonly signal?: AbortSignal;
  /** All work that may take long goes through this. */
  track<Result>(
    label: string,
    work: (report: Report) => Result | Promise<Result>,
    options?: TrackOptions,
  ): Promise<Result>;
}

/** A run that nobody follows or stops. */
export const UNWATCHED: Run = { track: async (_, work) => work(() => {}) };

/** The run for the parts of some tracked work. Their progress goes to `report`, or by default nowhere. */
export const partOf = (run: Run, report: Report = () => {}): Run => ({
  ...run,
  track: (label, work, options) => run.track(label, () => work(report), options),
});

export const threadCount = ({ threads }: Pick<Run, 'threads'>): number => threads ?? availableParallelism();

/** Whether the caller has asked to stop. It first lets the event loop turn, since only then can that be heard. */
export async function isAskedToStop({ signal }: Pick<Run, 'signal'>): Promise<boolean> {
  await new Promise(setImmediate);
  return signal?.aborted ?? false;
}
