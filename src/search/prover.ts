import { steadyClock } from '../support/dates.js';
import { isAskedToStop } from '../support/run.js';
import type { SearchThreads } from './pool.js';
import { type Race, runRace, type Search } from './race.js';
import type { Searcher } from './searcher.js';

const TICK_MILLISECONDS = 100;

/** A race this long starts the threads, and this thread goes on for as long again while they load. */
const STEPS_BEFORE_THREADS = 300_000_000;
/** One worker gains nothing but a free main thread, for the progress bar and Ctrl-C. */
const STEPS_BEFORE_ONE_THREAD = 5 * STEPS_BEFORE_THREADS;

/** Runs searches to their proofs: short races on this thread, long ones on all threads. */
export class Prover {
  private pool?: SearchThreads;
  private lastTick = steadyClock();

  constructor(
    private readonly searcher: Searcher,
    private readonly threads: number,
    /** Once it aborts, searches finish with the best that they have. */
    private readonly signal: AbortSignal | undefined,
    /** Called a few times a second, with the race in progress. */
    private readonly onTick: (race: Race) => void,
  ) {}

  async prove<Result>(search: Search<Result>): Promise<Result> {
    let step = this.resume(search, true);
    while (!step.done) step = this.resume(search, await this.finish(step.value));
    return step.value;
  }

  async close(): Promise<void> {
    await this.pool?.close();
  }

  private renewBudget(): void {
    const steps = this.threads > 1 ? STEPS_BEFORE_THREADS : STEPS_BEFORE_ONE_THREAD;
    this.searcher.setBudget(this.signal?.aborted ? 0 : steps);
  }

  /** A search tries one word before its race, to set a limit. That must not hold this thread for long either. */
  private resume<Result>(search: Search<Result>, isFinished: boolean): IteratorResult<Race, Result> {
    this.renewBudget();
    return search.next(isFinished);
  }

  private runHere(race: Race): boolean {
    this.renewBudget();
    return runRace(this.searcher, race);
  }

  /** False if the signal aborted first. */
  private async finish(race: Race): Promise<boolean> {
    const { searcher, threads, signal, onTick } = this;
    if (steadyClock() - this.lastTick > TICK_MILLISECONDS) {
      onTick(race);
      await isAskedToStop({ signal });
      this.lastTick = steadyClock();
    }
    if (this.runHere(race)) return true;
    if (signal?.aborted) return false;
    if (!this.pool) {
      this.pool = new (await import('./pool.js')).SearchThreads(searcher.setup, threads, signal);
      if (this.runHere(race)) return true;
    }
    const ticker = setInterval(() => onTick(race), TICK_MILLISECONDS);
    return this.pool.race(race).finally(() => clearInterval(ticker));
  }
}
