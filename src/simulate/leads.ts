// Who took the fewest guesses on the same puzzles, and whether that is more than luck.

import { marginOfError } from './interval.js';
import type { Lead, Rival } from './results/schema.js';

/** A player's games on one puzzle: the sum of their scores, and of the squares of those. */
export interface Sums {
  total: number;
  squares: number;
}

export interface Scores {
  name: string;
  opener: string | null;
  hasChance: boolean;
  /** Games on each puzzle. */
  repeat: number;
  /** In the same order for every player. */
  puzzles: readonly Sums[];
}

export interface Basis {
  /** The puzzles stand for others that were not played. Otherwise they are all the answers. */
  sample: boolean;
  /** One for each puzzle, up to a factor. */
  weights?: readonly number[];
}

/** Five tosses of a coin all agree once in 16 times, so fewer differences than this prove nothing at 95%. */
const FEWEST_DIFFERENCES = 6;
/** Sums of weighted scores that are equal may differ by this much. */
const ROUNDING = 1e-12;

export const oneGame = (score: number): Sums => ({ total: score, squares: score ** 2 });

const weightedSum = (shares: readonly number[], value: (at: number) => number): number =>
  shares.reduce((sum, share, at) => sum + share * value(at), 0);

const meanOn = ({ puzzles, repeat }: Scores, at: number): number => puzzles[at].total / repeat;

/** The variance that chance leaves in that mean. */
function varianceOn({ puzzles, repeat }: Scores, at: number): number {
  const { total, squares } = puzzles[at];
  return repeat === 1 ? 0 : (squares - total ** 2 / repeat) / (repeat - 1) / repeat;
}

/**
 * A sample's interval comes from the spread of the differences. On all the answers only chance is uncertain, which
 * repeated games show. Without them the spread of the differences stands in, and errs wide.
 */
function rivalOf(leader: Scores, rival: Scores, shares: readonly number[], sample: boolean): Rival {
  const gaps = shares.map((_, at) => meanOn(rival, at) - meanOn(leader, at));
  const sum = weightedSum(shares, (at) => gaps[at]);
  const difference = sum < ROUNDING ? 0 : sum;
  const differing = gaps.filter((gap) => gap !== 0).length;
  const figures = { name: rival.name, opener: rival.opener, difference, differing };
  if (!sample && !leader.hasChance && !rival.hasChance)
    return { ...figures, exact: true, interval: null, clear: difference > 0 };

  const repeat = sample ? 1 : Math.max(leader.repeat, rival.repeat);
  const squared = shares.map((share) => share ** 2);
  // As many equally likely puzzles would tell as much.
  const size = 1 / weightedSum(squared, () => 1);
  const variance =
    repeat > 1
      ? weightedSum(squared, (at) => varianceOn(leader, at) + varianceOn(rival, at))
      : (weightedSum(squared, (at) => (gaps[at] - sum) ** 2) * size) / (size - 1);
  const degrees = Math.max(Math.round(repeat > 1 ? size * (repeat - 1) : size - 1), 1);
  const margin = variance > ROUNDING ** 2 ? marginOfError(variance, degrees) : 0;
  return {
    ...figures,
    exact: false,
    interval: margin > 0 ? [difference - margin, difference + margin] : null,
    clear: difference > margin && differing * repeat >= FEWEST_DIFFERENCES,
  };
}

function leadAmong(players: readonly Scores[], { sample, weights }: Basis): Lead {
  const given = weights ?? players[0].puzzles.map(() => 1);
  const whole = weightedSum(given, () => 1);
  const shares = given.map((weight) => weight / whole);
  const [leader, ...others] = players
    .map((player) => ({ player, mean: weightedSum(shares, (at) => meanOn(player, at)) }))
    .sort((a, b) => (Math.abs(a.mean - b.mean) < ROUNDING ? 0 : a.mean - b.mean))
    .map(({ player }) => player);
  const rivals = others.map((rival) => rivalOf(leader, rival, shares, sample));
  // Among many equal players the best often seems clear of the worst, but seldom of them all.
  const winner = rivals.every(({ clear }) => clear);
  return { name: leader.name, opener: leader.opener, winner, sample, weighted: Boolean(weights), rivals };
}

/** One lead among all the players, or where a strategy played from several openers, one for each strategy. */
export function findLeads(players: readonly Scores[], basis: Basis): Lead[] {
  const names = [...new Set(players.map(({ name }) => name))];
  const groups =
    names.length < players.length
      ? names.map((name) => players.filter((player) => player.name === name))
      : [players];
  return groups
    .filter((group) => group.length > 1 && group[0].puzzles.length > 1)
    .map((group) => leadAmong(group, basis));
}
