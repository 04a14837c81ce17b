// What a clue is worth: the chance of going on to win, with a guesser who is drawn to close words but errs.
import type { Role } from './card.js';

export const RISKS = ['low', 'medium', 'high'] as const;
export type Risk = (typeof RISKS)[number];

export type OtherRole = Exclude<Role, 'own'>;

export interface Temperament {
  /** How much closer to a clue each target must be than any card of that role. */
  margins: Record<OtherRole, number>;
  /** The least closeness that a person can be asked to follow, when the game calls for a reach. */
  faintest: number;
  /** What a win is worth a turn later. The lower, the more words a clue goes for. */
  patience: number;
  /** The assassin costs the game, and this many games more. */
  dread: number;
}

export const TEMPERAMENTS: Record<Risk, Temperament> = {
  low: { margins: { assassin: 0.28, opponent: 0.14, neutral: 0.1 }, faintest: 0.3, patience: 1, dread: 12 },
  medium: {
    margins: { assassin: 0.2, opponent: 0.08, neutral: 0.05 },
    faintest: 0.28,
    patience: 0.93,
    dread: 6,
  },
  high: {
    margins: { assassin: 0.12, opponent: 0.04, neutral: 0.01 },
    faintest: 0.26,
    patience: 0.6,
    dread: 1,
  },
};

const MAX_TARGETS = 4;
/** Each target past the second must clear the bar by this much more: a weak third spoils a sound pair. */
const STRETCH = 0.05;
/** The gap in closeness at which a guesser prefers one card to another by e to one. */
const NOISE = 0.07;
/** How much further away the rarest and vaguest clue word counts. */
const HANDICAP = 0.08;
/** A typical turn: the chance of a wrong card, and of a clue for two, for each further word of ours. */
const MISS_CHANCE = 0.09;
const PAIR_CHANCE = 0.05;

/** A guesser picks each card in proportion to its pull. */
export const pullOf = (closeness: number): number => Math.exp(closeness / NOISE);

/** The worth of a position, from the cards that each side has left. */
type Prospects = (own: number, opponent: number) => number;

function prospectsWith(patience: number): Prospects {
  const known: number[][] = [];
  const afterTypicalTurn = (own: number, opponent: number): number => {
    const pairChance = Math.min(1, PAIR_CHANCE * (own - 1));
    const afterHit =
      pairChance * prospects(own - 2, opponent - 1) + (1 - pairChance) * prospects(own - 1, opponent - 1);
    const afterMiss = (prospects(own, opponent - 1) + prospects(own, opponent - 2)) / 2;
    return MISS_CHANCE * afterMiss + (1 - MISS_CHANCE) * afterHit;
  };
  const prospects: Prospects = (own, opponent) => {
    if (own <= 0) return 1;
    if (opponent <= 0) return 0;
    known[own] ??= [];
    known[own][opponent] ??= patience * afterTypicalTurn(own, opponent);
    return known[own][opponent];
  };
  return prospects;
}

/** How one clue word stands to the board. */
export interface Standing {
  /** Its closeness to each of our words, highest first. */
  own: number[];
  /** The closeness that a target needs to clear every other card by its margin. */
  bar: number;
  /** The summed pull of the other cards. */
  pulls: Record<OtherRole, number>;
  quality: number;
}

/** Returns a function that finds the best number, and its worth, for a clue whose first word clears the bar. */
export function appraiser({ patience, dread }: Temperament, opponents: number) {
  const prospects = prospectsWith(patience);
  return ({ own, bar, pulls, quality }: Standing): { number: number; value: number } => {
    const ownPulls = own.map((closeness) => pullOf(closeness - HANDICAP * (1 - quality)));
    const otherPull = pulls.assassin + pulls.opponent + pulls.neutral;
    const assassinCost = dread * prospects(own.length, opponents);
    let ownPull = ownPulls.reduce((sum, pull) => sum + pull);
    let allRight = 1;
    let worthOfMisses = 0;
    let best = { number: 1, value: Number.NEGATIVE_INFINITY };
    for (
      let found = 0;
      found < MAX_TARGETS && own[found] >= bar + STRETCH * Math.max(0, found - 1);
      found++
    ) {
      const left = own.length - found;
      const misses =
        pulls.neutral * prospects(left, opponents - 1) +
        pulls.opponent * prospects(left, opponents - 2) -
        pulls.assassin * assassinCost;
      worthOfMisses += (allRight * misses) / (ownPull + otherPull);
      allRight *= ownPull / (ownPull + otherPull);
      ownPull -= ownPulls[found];
      const value = worthOfMisses + allRight * prospects(left - 1, opponents - 1);
      if (value > best.value) best = { number: found + 1, value };
    }
    return best;
  };
}
