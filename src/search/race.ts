import type { WordId } from '../lexicon/lexicon.js';
import type { Position } from '../solver/position.js';
import type { Contenders, Objective, Searcher } from './searcher.js';

/**
 * The top of a search: words that compete for the least cost, the earlier word winning a tie.
 * Its state is in shared memory, so any number of threads can run it and get the same winner.
 */
export interface Race extends Contenders {
  position: Position;
  objective: Objective;
  /** The words finished, and the leader as cost × 2³² + place + 1. */
  state: BigInt64Array;
  /** 1 for each place that a thread has taken. */
  taken: Uint8Array;
}

/** A computation that hands its races to a runner, and is told whether each was run to the end. */
export type Search<Result> = Generator<Race, Result, boolean>;

/** What one search may spend: so many steps of work, or whatever its proof takes. */
export type Limit = number;
export const PROOF: Limit = Number.POSITIVE_INFINITY;

const FINISHED = 0;
const LEADER = 1;
const NOBODY = -1;

const packed = (cost: number, place: number): bigint => (BigInt(cost) << 32n) + BigInt(place + 1);

/** A word must cost less than `limit` to take the lead. */
export function newRace(
  position: Position,
  objective: Objective,
  contenders: Contenders,
  limit: number,
): Race {
  const state = new BigInt64Array(new SharedArrayBuffer(16));
  state[LEADER] = packed(limit, NOBODY);
  return {
    position,
    objective,
    ...contenders,
    state,
    taken: new Uint8Array(new SharedArrayBuffer(contenders.words.length)),
  };
}

function leaderIn({ state }: Race): { cost: number; place: number } {
  const leader = Atomics.load(state, LEADER);
  return { cost: Number(leader >> 32n), place: Number(leader & 0xffffffffn) - 1 };
}

export function raceLeader(race: Race): { cost: number; word: WordId } | undefined {
  const { cost, place } = leaderIn(race);
  return place === NOBODY ? undefined : { cost, word: race.words[place] };
}

/** The words that are finished, and all that may need to be. */
export function raceProgress(race: Race): { done: number; total: number } {
  const { cost } = leaderIn(race);
  const total = race.bounds.findLastIndex((bound) => bound < cost) + 1;
  return { done: Math.min(Number(Atomics.load(race.state, FINISHED)), total), total };
}

function offer({ state }: Race, cost: number, place: number): void {
  const own = packed(cost, place);
  for (let leader = Atomics.load(state, LEADER); own < leader; leader = Atomics.load(state, LEADER)) {
    Atomics.compareExchange(state, LEADER, leader, own);
  }
}

/** Yields after each word. See `runRace`. */
function* tryWords(
  searcher: Searcher,
  race: Race,
  isOwn?: (word: WordId) => boolean,
): Generator<void, boolean> {
  const { position, objective, words, bounds, state, taken } = race;
  for (let place = 0; place < words.length; place++) {
    if (taken[place] || (isOwn && !isOwn(words[place]))) continue;
    const leader = leaderIn(race);
    const limit = leader.cost + (place < leader.place ? 1 : 0);
    if (bounds[place] >= limit) break;
    if (Atomics.exchange(taken, place, 1)) continue;
    const cost = searcher.costOfPlayable(position, words[place], objective, limit);
    if (cost < limit) offer(race, cost, place);
    if (searcher.isOverBudget) {
      taken[place] = 0;
      return false;
    }
    Atomics.add(state, FINISHED, 1n);
    yield;
  }
  return true;
}

export function runToEnd<Step, Result>(work: Generator<Step, Result>, onStep?: (step: Step) => void): Result {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    onStep?.(step.value);
  }
}

/**
 * Tries the words that no thread has taken, or those of them that pass `isOwn`.
 * Returns false if the budget ended first. The race can then be taken up again where it stopped.
 */
export const runRace = (searcher: Searcher, race: Race, isOwn?: (word: WordId) => boolean): boolean =>
  runToEnd(tryWords(searcher, race, isOwn));

/**
 * Runs a search on this thread.
 * Yields the candidates passed: those of the finished races, and of the present one by its share of the limit.
 */
export function* stepwise<Result>(
  searcher: Searcher,
  search: Search<Result>,
  limit: Limit,
): Generator<number, Result> {
  let passed = 0;
  searcher.setBudget(limit);
  let step = search.next(true);
  while (!step.done) {
    const race = step.value;
    const size = race.position.candidates.length;
    const start = searcher.work;
    const words = tryWords(searcher, race);
    let tried: IteratorResult<void, boolean>;
    do {
      // The limit may be 0.
      const share = Math.min((searcher.work - start) / (limit + 1), 1);
      yield passed + Math.floor(size * share);
      tried = words.next();
    } while (!tried.done);
    passed += size;
    step = search.next(tried.value);
  }
  return step.value;
}

export const runLocally = <Result>(searcher: Searcher, search: Search<Result>, limit = PROOF): Result =>
  runToEnd(stepwise(searcher, search, limit));
