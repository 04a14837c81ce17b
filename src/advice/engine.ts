import { availableParallelism } from 'node:os';
import { playableCount } from '../lexicon/lexicon.js';
import { leaderOf, progressOf, type Race, runLocally, type Search } from '../search/race.js';
import { laneBytes, NO_WIN, Searcher, type SearchSetup, setupFor, weightOf } from '../search/searcher.js';
import { chancesOf, type Position, rowsLeft } from '../solver/position.js';
import { InputError } from '../support/errors.js';
import { counted } from '../support/text.js';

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

export const threadsOf = ({ threads }: { threads?: number }): number => threads ?? availableParallelism();

/** Steps of work for a call that must feel instant. */
export const DEFAULT_BUDGET = 300_000_000;

/** Enough to prove the second guess after any of the usual openers. */
const PROOF_BUDGET = 1_000_000_000;
const MOST_CANDIDATES_TO_PROVE = 300;
/** With fewer rows, or in hard mode, the search may have to run twice, the second time for the best chance. */
const AMPLE_ROWS = 5;

/** The larger budget goes only where it can end in a proof, and no other long work comes on top. */
export function budgetFor(position: Position): number {
  const isPlain = !position.rules.hard && rowsLeft(position) >= AMPLE_ROWS;
  // The equally likely candidates that would be as hard to tell apart.
  const effectiveSize = 1 / chancesOf(position).reduce((sum, chance) => sum + chance * chance, 0);
  return isPlain && Math.round(effectiveSize) <= MOST_CANDIDATES_TO_PROVE ? PROOF_BUDGET : DEFAULT_BUDGET;
}

/** Past this, even the first strategy would take a noticeable time to find. */
const QUICK_TABLE_BYTES = 40_000_000;
/** The kernel addresses 2 GB, and needs room for the smaller tables below this one. */
const MAX_TABLE_BYTES = 700_000_000;

/** The size of the table of every guess on every candidate, which a search starts from. */
const tableBytes = ({ rules: { lexicon }, candidates }: Position): number =>
  candidates.length * playableCount(lexicon) * laneBytes(lexicon);

export const isQuickToSearch = (position: Position): boolean => tableBytes(position) <= QUICK_TABLE_BYTES;

/** @throws {InputError} for a position that is too large to search. */
export function checkedSetup(position: Position, { memo }: Effort): SearchSetup {
  const { rules, candidates } = position;
  const setup = setupFor(position, memo);
  const dearest = weightOf(setup, candidates) * Math.min(rowsLeft(position), candidates.length);
  if (tableBytes(position) <= MAX_TABLE_BYTES && dearest < NO_WIN / 2) return setup;
  const guesses = counted(playableCount(rules.lexicon), 'guess', 'guesses');
  throw new InputError(
    `${counted(candidates.length, 'candidate')} by ${guesses} is too much for the exact search. Play another row first, use --answers-only, or give shorter lists.`,
  );
}

function reportRace(report: Report, race: Race): void {
  const { done, total } = progressOf(race);
  const leader = leaderOf(race);
  report(done, total, leader && `best so far: ${race.position.rules.lexicon.words[leader.word]}`);
}

/** Runs searches of a position, and of those that follow from it, with one memo. */
export class Engine {
  readonly searcher: Searcher;
  /** After that, searches keep to their budgets. */
  isInterrupted = false;

  constructor(
    position: Position,
    private readonly effort: Effort,
  ) {
    this.searcher = new Searcher(checkedSetup(position, effort));
  }

  /** To the proof if the effort asks for it, and otherwise within the budget. */
  async run<Result>(search: Search<Result>, budget: number): Promise<Result> {
    return this.effort.exact && !this.isInterrupted
      ? this.prove(search)
      : runLocally(this.searcher, search, budget);
  }

  /** After an interruption it returns the best so far. By default, progress counts the guesses tried. */
  async prove<Result>(search: Search<Result>, onTick = reportRace): Promise<Result> {
    const { observer } = this.effort;
    const { prove } = await import('../search/prover.js');
    return observer.watch('Searching', (report) =>
      observer.interruptible(async (signal) => {
        const options = {
          threads: threadsOf(this.effort),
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
