// What a clue is worth: the chance of going on to win, with a guesser who is drawn to close words but errs.
import type { Role } from './card.js';
import { type Difficulty, LEVELS } from './difficulty.js';

export const RISKS = ['low', 'medium', 'high'] as const;
export type Risk = (typeof RISKS)[number];

/** What is asked of a spymaster. */
export interface Style {
  risk: Risk;
  /** The opponent that it is up against. */
  difficulty?: Difficulty;
  /** The number that the clue must have, or else the most that it may. */
  number?: number;
  most?: number;
  /** How many clues to offer, with the alternatives. */
  top?: number;
}

export type OtherRole = Exclude<Role, 'own'>;

interface Temperament {
  /** How much closer to a clue each target must be than any card of that role. */
  margins: Record<OtherRole, number>;
  /** The least closeness that a person can be asked to follow, when the game calls for a reach. */
  faintest: number;
  /** What a win is worth a turn later. The lower, the more words a clue goes for. */
  patience: number;
  /** The assassin costs the game, and this many games more. */
  dread: number;
}

const TEMPERAMENTS: Record<Risk, Temperament> = {
  low: { margins: { assassin: 0.3, opponent: 0.14, neutral: 0.1 }, faintest: 0.32, patience: 1, dread: 12 },
  medium: {
    margins: { assassin: 0.22, opponent: 0.08, neutral: 0.05 },
    faintest: 0.3,
    patience: 0.93,
    dread: 6,
  },
  high: {
    margins: { assassin: 0.14, opponent: 0.04, neutral: 0.01 },
    faintest: 0.28,
    patience: 0.6,
    dread: 1,
  },
};

const MAX_TARGETS = 4;
/** Each target past the second must clear the bar by this much more: a weak third spoils a sound pair. */
const STRETCH = 0.05;
/** A clue this close to a card is as likely to be missed as followed, even on an empty board. */
export const NEAR = 0.13;
/** How much further away the rarest and vaguest clue word counts. */
const HANDICAP = 0.08;
/** A faint link is only worth it when behind. Level, a target must be this much closer; ahead, twice that. */
const CLARITY_IN_COMFORT = 0.04;

/** How our turns tend to go. */
interface Form {
  /** The chance of a clue for two, for each further word of ours. */
  pair: number;
  /** The chance of a wrong card in a turn. */
  miss: number;
  /** The chance that the guesser does not see a loose link, and takes the nearest of the other cards. */
  slip: number;
  /** The chance, for each card of ours, that we still win where the opponent's pace says that we have lost. */
  reprieve: number;
  /** The gap in closeness at which the guesser prefers one card to another by e to one. */
  noise: number;
}

const SOLO: Form = { pair: 0.05, miss: 0.09, slip: 0, reprieve: 0, noise: 0.07 };
const CONTEST: Form = { pair: 0.2, miss: 0.2, slip: 0.1, reprieve: 0.1, noise: 0.06 };

/** Up to this closeness a link is loose. Beyond it, slips fall off at this rate. */
const LOOSE = 0.4;
const SLIP_DECAY = 8;

/** Few miss a plain link. If they did, the safest clue would be a vague one with a harmless decoy. */
const shareOfSlip = (closeness: number): number => Math.min(1, Math.exp(SLIP_DECAY * (LOOSE - closeness)));

/** Against a team we are often behind and must reach, so clues may be fainter but keep further from the assassin. */
const IN_CONTEST = { furtherFromAssassin: 0.09, fainter: 0.04, timesPatience: 0.6, timesDread: 14 };

/** Our comfort is 0 when we trail, 1 when level and 2 when ahead, and this when the team has one card to go. */
const LAST_CHANCE = -2;

function temperamentFor(risk: Risk, isContest: boolean, comfort: number): Temperament & Form {
  const { margins, faintest, patience, dread } = TEMPERAMENTS[risk];
  const clarity = faintest + CLARITY_IN_COMFORT * comfort;
  if (!isContest) return { ...SOLO, margins, faintest: clarity, patience, dread };
  const care = Math.max(0, 1 + comfort) / 2;
  return {
    ...CONTEST,
    margins: {
      assassin: margins.assassin + IN_CONTEST.furtherFromAssassin,
      opponent: care * margins.opponent,
      neutral: care * margins.neutral,
    },
    faintest: clarity - IN_CONTEST.fainter,
    patience: IN_CONTEST.timesPatience * patience,
    dread: IN_CONTEST.timesDread * dread,
  };
}

/** The worth of a position, from the cards that each side has left when our turn ends. */
type Prospects = (own: number, opponent: number) => number;

function prospectsWith(
  { patience, pair, miss, reprieve }: Temperament & Form,
  pace: readonly number[],
): Prospects {
  const known: number[][] = [];
  const ofTypicalTurn = (own: number, opponent: number): number => {
    if (opponent <= 0) return reprieve ** own;
    const pairChance = Math.min(1, pair * (own - 1));
    const afterHit =
      pairChance * prospects(own - 2, opponent) + (1 - pairChance) * prospects(own - 1, opponent);
    const afterMiss = (prospects(own, opponent) + prospects(own, opponent - 1)) / 2;
    return patience * (miss * afterMiss + (1 - miss) * afterHit);
  };
  const prospects: Prospects = (own, opponent) => {
    if (own <= 0) return 1;
    if (opponent <= 0) return 0;
    known[own] ??= [];
    known[own][opponent] ??= pace.reduce(
      (sum, chance, at) => sum + chance * ofTypicalTurn(own, opponent - at - 1),
      0,
    );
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

/** For a score: what a clue must clear, and the best number and the worth of one that does. */
export function appraiser(style: Style, ours: number, theirs: number) {
  const { pace, rivals } = LEVELS[style.difficulty ?? 'easy'];
  // With no opponent listed, play a close race. So too when far behind, where every clue would be worth nothing.
  const opponents = Math.max(theirs || ours, Math.ceil(ours / 2));
  const isContest = rivals !== undefined;
  const isLastChance = isContest && theirs === 1 && ours > 1;
  const comfort = isLastChance ? LAST_CHANCE : Math.min(2, Math.max(0, opponents - ours + 1));
  const temperament = temperamentFor(style.risk, isContest, comfort);
  const { margins, faintest, dread, slip, noise } = temperament;
  // A guesser picks each card in proportion to its pull.
  const cardPull = (closeness: number): number => Math.exp(closeness / noise);
  const prospects = prospectsWith(temperament, pace);
  const [least, most] = [style.number ?? 1, style.number ?? style.most ?? MAX_TARGETS];
  const appraise = ({ own, bar, pulls, quality }: Standing): { number: number; value: number } => {
    const ownPulls = own.map((closeness) => cardPull(closeness - HANDICAP * (1 - quality)));
    const otherPull = pulls.assassin + pulls.opponent + pulls.neutral;
    const assassinCost = dread * prospects(own.length, opponents + 1);
    let ownPull = ownPulls.reduce((sum, pull) => sum + pull);
    let allRight = 1;
    let worthOfMisses = 0;
    let best = { number: least, value: Number.NEGATIVE_INFINITY };
    const isInReach = (at: number) => at < least || own[at] >= bar + STRETCH * Math.max(0, at - 1);
    for (let found = 0; found < most && isInReach(found); found++) {
      const left = own.length - found;
      const misses =
        pulls.neutral * prospects(left, opponents) +
        pulls.opponent * prospects(left, opponents - 1) -
        pulls.assassin * assassinCost;
      const right = ((1 - slip * shareOfSlip(own[found])) * ownPull) / (ownPull + otherPull + cardPull(NEAR));
      worthOfMisses += (allRight * (1 - right) * misses) / otherPull;
      allRight *= right;
      ownPull -= ownPulls[found];
      const value = worthOfMisses + allRight * prospects(left - 1, opponents);
      if (found + 1 >= least && value > best.value) best = { number: found + 1, value };
    }
    return best;
  };
  return { margins, faintest, cardPull, appraise };
}
