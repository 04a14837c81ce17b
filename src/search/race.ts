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
  /** The next place to try, and the leader as cost × 2³² + place + 1. */
  state: BigInt64Array;
}

/** A computation that hands its races to a runner, and is told whether each was run to the end. */
export type Search<Result> = Generator<Race, Result, boolean>;

const NEXT = 0;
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
  return { position, objective, ...contenders, state };
}

function leaderIn({ state }: Race): { cost: number; place: number } {
  const leader = Atomics.load(state, LEADER);
  return { cost: Number(leader >> 32n), place: Number(leader & 0xffffffffn) - 1 };
}

export function leaderOf(race: Race): { cost: number; word: WordId } | undefined {
  const { cost, place } = leaderIn(race);
  return place === NOBODY ? undefined : { cost, word: race.words[place] };
}

/** The words that have been started, and those that still may need to be. */
export function progressOf(race: Race): { done: number; total: number } {
  const { cost } = leaderIn(race);
  const total = race.bounds.findLastIndex((bound) => bound < cost) + 1;
  return { done: Math.min(Number(Atomics.load(race.state, NEXT)), total), total };
}

function offer({ state }: Race, cost: number, place: number): void {
  const own = packed(cost, place);
  for (let leader = Atomics.load(state, LEADER); own < leader; leader = Atomics.load(state, LEADER)) {
    Atomics.compareExchange(state, LEADER, leader, own);
  }
}

/** Returns false if the budget ended first. The race can then be taken up again where it stopped. */
export function runRace(searcher: Searcher, race: Race): boolean {
  const { position, objective, words, bounds, state } = race;
  for (;;) {
    const place = Number(Atomics.add(state, NEXT, 1n));
    const leader = leaderIn(race);
    const limit = leader.cost + (place < leader.place ? 1 : 0);
    if (place >= words.length || bounds[place] >= limit) return true;
    const cost = searcher.cost(position, position.rules.lexicon.words[words[place]], objective, limit);
    if (cost < limit) offer(race, cost, place);
    if (searcher.isOverBudget) {
      Atomics.store(state, NEXT, BigInt(place));
      return false;
    }
  }
}

/** Runs a search on this thread. If it comes to counting losses, that gets half as many steps again. */
export function runLocally<Result>(
  searcher: Searcher,
  search: Search<Result>,
  budget = Number.POSITIVE_INFINITY,
): Result {
  let objective: Objective = 'guesses';
  searcher.setBudget(budget);
  let step = search.next(true);
  while (!step.done) {
    if (step.value.objective !== objective) searcher.setBudget(budget / 2);
    objective = step.value.objective;
    step = search.next(runRace(searcher, step.value));
  }
  return step.value;
}
