import { availableParallelism } from 'node:os';
import { type Race, raceLeader, raceProgress, runLocally, type Search } from '../search/race.js';
import { MAIN_MEMO_SHARE, Searcher, setupFor, tableBytes } from '../search/searcher.js';
import { answerChances, type Position, rowsLeft } from '../solver/position.js';

export type Report = (done: number, total: number, detail?: string) => void;

/** How a caller follows long work, and stops it. */
export interface Observer {
  watch<Result>(label: string, work: (report: Report) => Result | Promise<Result>): Promise<Result>;
  interruptible<Result>(work: (signal?: AbortSignal) => Promise<Result>): Promise<Result>;
}

export const UNOBSERVED: Observer = {
  watch: async (_, work) => work(() => {}),
  interruptible: (work) => work(),
};

/** What the caller lets a question cost. */
export interface Effort {
  /** Search to the proof, not to a budget. */
  exact?: boolean;
  /** Default: all cores. */
  threads?: number;
  /** The cap on the search's memo, in megabytes. */
  memo?: number;
  /** Without it, nothing is read or written. */
  cacheFolder?: string;
  observer: Observer;
}

export const threadCount = ({ threads }: { threads?: number }): number => threads ?? availableParallelism();

/** Steps of work for a call that must feel instant. */
export const DEFAULT_BUDGET = 300_000_000;

/** Hard mode also spends steps on picking out the legal guesses, and on guesses that turn out to lose a game. */
const HARD_BUDGET = 400_000_000;

/** Enough to prove the second guess after any of the popular openers. */
const PROOF_BUDGET = 1_150_000_000;
const MOST_CANDIDATES_TO_PROVE = 450;
/** With fewer rows the search may have to run twice, the second time for the best chance. */
const AMPLE_ROWS = 5;

/** The larger budget goes only where it can end in a proof, and no other long work comes on top. */
export function budgetFor(position: Position): number {
  if (position.game.hard) return HARD_BUDGET;
  const hasRows = rowsLeft(position) >= AMPLE_ROWS;
  // The equally likely candidates that would be as hard to tell apart.
  const effectiveSize = 1 / answerChances(position).reduce((sum, chance) => sum + chance * chance, 0);
  return hasRows && Math.round(effectiveSize) <= MOST_CANDIDATES_TO_PROVE ? PROOF_BUDGET : DEFAULT_BUDGET;
}

/** Past this, even the first strategy would take a noticeable time to find. */
const QUICK_TABLE_BYTES = 40_000_000;

export const isQuickToSearch = (position: Position): boolean => tableBytes(position) <= QUICK_TABLE_BYTES;

/** Reserving the whole memo for a few candidates would only set off a garbage collection. */
const MEMO_BYTES_A_CANDIDATE = 100_000;

function reportRace(report: Report, race: Race): void {
  const { done, total } = raceProgress(race);
  const leader = raceLeader(race);
  report(done, total, leader && `best so far: ${race.position.game.lexicon.words[leader.word]}`);
}

/** Runs searches of a position, and of those that follow from it, with one memo. */
export class Engine {
  /** After that, searches keep to their budgets. */
  isInterrupted = false;
  private started?: Searcher;

  constructor(
    readonly position: Position,
    readonly effort: Effort,
  ) {}

  /** Made on first use, since many questions need no search. */
  get searcher(): Searcher {
    if (this.started) return this.started;
    const setup = setupFor(this.position, this.effort.memo);
    const ample = this.position.candidates.length * MEMO_BYTES_A_CANDIDATE;
    this.started = new Searcher(setup, Math.min(ample, Math.floor(setup.memoBytes * MAIN_MEMO_SHARE)));
    return this.started;
  }

  /** To the proof if the effort asks for it, and otherwise within the budget. */
  run<Result>(search: Search<Result>, budget: number): Promise<Result> {
    return this.effort.exact && !this.isInterrupted ? this.prove(search) : this.within(budget, search);
  }

  /** On a large list even a budgeted search takes a while, and its progress counts the candidates passed. */
  within<Result>(budget: number, search: Search<Result>): Promise<Result> {
    const { watch } = isQuickToSearch(this.position) ? UNOBSERVED : this.effort.observer;
    const total = this.position.candidates.length;
    let done = 0;
    return watch('Searching', (report) =>
      runLocally(this.searcher, search, budget, ({ position }) => {
        report(Math.min(done, total), total);
        done += position.candidates.length;
      }),
    );
  }

  /** After an interruption it returns the best so far. By default, progress counts the guesses tried. */
  async prove<Result>(search: Search<Result>, onTick = reportRace): Promise<Result> {
    const { observer } = this.effort;
    const { prove } = await import('../search/prover.js');
    return observer.watch('Searching', (report) =>
      observer.interruptible(async (signal) => {
        const options = {
          threads: threadCount(this.effort),
          signal,
          onTick: (race: Race) => onTick(report, race),
        };
        const result = await prove(this.searcher, search, options);
        this.isInterrupted ||= Boolean(signal?.aborted);
        return result;
      }),
    );
  }
}
