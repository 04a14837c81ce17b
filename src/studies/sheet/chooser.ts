import { SHEET_TRIAL_BUDGET } from '../../advice/budgets.js';
import type { WordIds } from '../../lexicon/lexicon.js';
import type { BestCost } from '../../search/least-cost.js';
import { newRace, raceLeader, runLocally, type Search } from '../../search/race.js';
import { NO_WIN, Searcher, type SearchSetup, totalWeight } from '../../search/searcher.js';
import type { Report } from '../../support/run.js';
import type { OpenerPattern } from '../openers/second-words.js';
import { type CostTable, chooseCover, coverPrice } from './cover.js';
import { estimatedGuesses } from './estimates.js';

/** Rounds of choosing words, and correcting the estimates that the choice rests on. */
const ROUNDS = 6;
/** The guesses that it is worth to spare a player a word outside the handful. */
const EXCEPTION_PRICE = 0.5;

/** What one pattern of the opener leaves. */
export interface Group extends OpenerPattern {
  /** What optimal play costs from here. */
  least: BestCost;
}

/** The cheapest of some legal words, the first of equals. None may lose more games than optimal play, so there may be no word. */
function* cheapest({ position, least }: Group, words: WordIds): Search<BestCost> {
  const { objective, cost } = least;
  const limit = objective === 'guesses' ? NO_WIN : cost + 1;
  const race = newRace(position, objective, { words, bounds: words.map(() => cost) }, limit);
  const proven = yield race;
  return { objective, cost: NO_WIN, ...raceLeader(race), proven };
}

/** Chooses on estimates, which are cheap for all words, and corrects those of the chosen ones by search. */
export class Chooser {
  /** Its own, so that what a budget reaches does not depend on the threads of earlier searches. */
  private readonly searcher: Searcher;
  private readonly table: CostTable;
  private readonly estimates: Float32Array[];
  /** For each group, the true guesses to go of some words. Words are places in `words`. */
  private readonly known: Map<number, number>[];

  constructor(
    setup: SearchSetup,
    private readonly groups: readonly Group[],
    private readonly words: WordIds,
  ) {
    this.searcher = new Searcher(setup);
    this.estimates = estimatedGuesses(
      groups.map(({ position }) => position),
      words,
    );
    this.known = groups.map(() => new Map());
    this.table = {
      costs: Array.from(words, () => new Float32Array(groups.length)),
      unserved: new Float32Array(groups.length),
    };
    for (const at of groups.keys()) this.price(at);
  }

  /** A group's estimates err much alike, so they move by the mean error seen. */
  private price(at: number): void {
    const { [at]: estimates } = this.estimates;
    const { [at]: known } = this.known;
    const { probability } = this.groups[at];
    const errors = [...known].map(([place, guesses]) => guesses - estimates[place]).filter(Number.isFinite);
    const shift = errors.reduce((sum, error) => sum + error / errors.length, 0);
    const { costs, unserved } = this.table;
    let best = Number.POSITIVE_INFINITY;
    for (let place = 0; place < costs.length; place++) {
      costs[place][at] = (estimates[place] + shift) * probability;
      best = Math.min(best, estimates[place] + shift);
    }
    for (const [place, guesses] of known) costs[place][at] = guesses * probability;
    unserved[at] = (best + EXCEPTION_PRICE) * probability;
  }

  /** Those of some words that may serve a group, most promising first. */
  private promising(at: number, places: Iterable<number>): number[] {
    const { costs } = this.table;
    return [...places]
      .filter((place) => Number.isFinite(costs[place][at]))
      .sort((a, b) => costs[a][at] - costs[b][at]);
  }

  /** Searches until a group's most promising word has its true cost. Returns whether that took any search. */
  private correct(at: number, chosen: readonly number[]): boolean {
    const { searcher, words } = this;
    const { [at]: group } = this.groups;
    const { [at]: known } = this.known;
    for (let hasSearched = false; ; hasSearched = true) {
      const [place] = this.promising(at, chosen);
      if (place === undefined || known.has(place)) return hasSearched;
      const found = runLocally(
        searcher,
        cheapest(group, words.subarray(place, place + 1)),
        SHEET_TRIAL_BUDGET,
      );
      if (found.word === undefined) known.set(place, Number.POSITIVE_INFINITY);
      else if (group.least.objective === 'losses') known.set(place, this.estimates[at][place]);
      else known.set(place, found.cost / totalWeight(searcher.setup, group.position.candidates));
      this.price(at);
    }
  }

  choose(size: number, report: Report): number[] {
    let chosen: number[] = [];
    let best = { chosen, price: Number.POSITIVE_INFINITY };
    for (let round = 1, isOpen = true; round <= ROUNDS && isOpen; round++) {
      chosen = chooseCover(this.table, size, chosen);
      isOpen = false;
      for (const at of this.groups.keys()) {
        if (this.correct(at, chosen)) isOpen = true;
        report(at + 1, this.groups.length, `round ${round}`);
      }
      const price = coverPrice(this.table, chosen);
      if (price < best.price) best = { chosen, price };
    }
    return best.chosen;
  }

  /** The search for a group's best word among some, or by default among all. */
  bestFor(at: number, places: Iterable<number> = this.words.keys()) {
    const words = Uint32Array.from(this.promising(at, places), (place) => this.words[place]);
    return cheapest(this.groups[at], words);
  }
}
