import type { Prover } from '../search/prover.js';
import {
  type Limit,
  PROOF,
  type Race,
  raceLeader,
  raceProgress,
  runToEnd,
  type Search,
  stepwise,
} from '../search/race.js';
import { MAIN_MEMO_SHARE, Searcher, setupFor } from '../search/searcher.js';
import type { Position } from '../solver/position.js';
import { type Report, type Run, threadCount } from '../support/run.js';
import { isQuickToSearch, SIDE_BUDGET } from './budgets.js';

/** Reserving the whole memo for a few candidates would only set off a garbage collection. */
const MEMO_BYTES_A_CANDIDATE = 100_000;

function reportRace(report: Report, race: Race): void {
  const { done, total } = raceProgress(race);
  const leader = raceLeader(race);
  report(done, total, leader && `best so far: ${race.position.game.lexicon.words[leader.word]}`);
}

/** Runs searches of a position, and of those that follow from it, with one memo. */
export class Engine {
  private started?: Searcher;
  private prover?: Prover;

  constructor(
    readonly position: Position,
    readonly run: Run,
  ) {}

  /** Made on first use, since many questions need no search. */
  get searcher(): Searcher {
    if (this.started) return this.started;
    const setup = setupFor(this.position, this.run.memo);
    const ample = this.position.candidates.length * MEMO_BYTES_A_CANDIDATE;
    this.started = new Searcher(setup, Math.min(ample, Math.floor(setup.memoBytes * MAIN_MEMO_SHARE)));
    return this.started;
  }

  get isInterrupted(): boolean {
    return this.run.signal?.aborted ?? false;
  }

  /** The limit of a search with this budget: none if the run is exact, until that is interrupted. */
  limit(budget: number): Limit {
    return this.run.exact && !this.isInterrupted ? PROOF : budget;
  }

  /** A proof that is interrupted returns the best so far. By default, its progress counts the guesses tried. */
  search<Result>(search: Search<Result>, limit: Limit, onTick = reportRace): Promise<Result> {
    return limit === PROOF
      ? this.proving((prover) => prover.prove(search), onTick)
      : this.within(limit, search);
  }

  /** Following a search takes time too, so that starts only once it has turned out to be long. */
  private async within<Result>(budget: number, search: Search<Result>): Promise<Result> {
    const { searcher } = this;
    const total = this.position.candidates.length;
    const watchFrom = searcher.work + (isQuickToSearch(this.position) ? SIDE_BUDGET : 0);
    const work = stepwise(searcher, search, budget);
    while (searcher.work < watchFrom) {
      const step = work.next();
      if (step.done) return step.value;
    }
    return this.run.track('Searching', (report) =>
      runToEnd(work, (passed) => report(Math.min(passed, total), total)),
    );
  }

  /** Runs work whose proofs share one bar and one set of threads. */
  async proving<Result>(work: (prover: Prover) => Promise<Result>, onTick = reportRace): Promise<Result> {
    if (this.prover) return work(this.prover);
    const { Prover } = await import('../search/prover.js');
    const withProver = async (report: Report) => {
      const { run, searcher } = this;
      const prover = new Prover(searcher, threadCount(run), run.signal, (race) => onTick(report, race));
      this.prover = prover;
      try {
        return await work(prover);
      } finally {
        this.prover = undefined;
        await prover.close();
      }
    };
    return this.run.track('Searching', withProver, { canStop: true });
  }
}

/** For a search beside what was asked for. On an empty board its proof is out of reach, even in an exact run. */
export const limitAt = (engine: Engine, budget: number): Limit =>
  engine.position.board.length === 0 ? budget : engine.limit(budget);
