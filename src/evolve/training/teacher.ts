import { loadLexicon } from '../../files/load-lexicon.js';
import { kernelFor } from '../../kernel/ranking-kernel.js';
import { allIds, type Lexicon, type WordIds } from '../../lexicon/lexicon.js';
import type { Round, Stop } from '../model/games.js';
import type { Learner } from '../model/learner.js';
import type { Network } from '../model/network.js';

/**
 * The worth of a sure win. One guess is worth about two bits, and the rest breaks ties for candidates.
 * Near the last row, a quick win counts for less than telling the candidates apart in time.
 */
const winBits = (rowsLeft: number): number => (rowsLeft > 3 ? 2.2 : rowsLeft === 3 ? 1 : 0.2);
/** A word that is one bit worse is e^8 times less welcome. */
const STRICTNESS = 8;
/** In bits. */
const shortfallAllowed = (rowsLeft: number): number => (rowsLeft > 3 ? 0.6 : 0.3);
/** The solver's own opening gets only the best words, or the model would keep an early favourite. */
const OPENING_SHORTFALL = 0.01;
/** A word this far below the network's best score would get almost no share, so it is seldom measured. */
const SHORTLIST_MARGIN = 5;
const MAX_SHORTLISTED_CANDIDATES = 40;
const MAX_TRAP = 10;
const MAX_REMEMBERED = 2000;

/** What the solver would play on a board. */
interface Guidance {
  readonly candidates: WordIds;
  /** Places in the vocabulary, each with the logarithm of how welcome it is. */
  readonly words: readonly number[];
  readonly welcome: readonly number[];
}

/** Imitation. The teacher knows the candidates; the network only ever sees which words it liked. */
export class Teacher {
  private readonly lexicon: Lexicon;
  private readonly wordPlace: readonly number[];
  private readonly wordId: readonly number[];
  private readonly opening: Guidance;
  /** After the solver's opener, by its word and pattern. These boards come often, and cost the most to measure. */
  private readonly secondRows = new Map<number, Guidance>();

  constructor(
    private readonly network: Network,
    /** The playground's words. */
    private readonly playable: readonly string[],
    private readonly maxGuesses: number,
  ) {
    this.lexicon = loadLexicon({ answers: network.words });
    const places = new Map(network.words.map((word, place) => [word, place]));
    this.wordPlace = this.lexicon.words.map((word) => places.get(word) ?? 0);
    const ids = new Map(this.lexicon.words.map((word, id) => [word, id]));
    this.wordId = network.words.map((word) => ids.get(word) ?? 0);
    this.opening = this.guide(this.lexicon.answers, maxGuesses);
  }

  /** Teaches any welcome word, rather than all of them: each is favoured as far as the network leans to it. */
  teach({ stops }: Round, learner: Learner, rowWeights: readonly number[]): void {
    const guidance: Guidance[] = [];
    for (const stop of stops) {
      guidance[stop.slot] = stop.previous
        ? this.guidanceAfter(guidance[stop.previous.slot], stop)
        : this.opening;
      const { words, welcome } = guidance[stop.slot];
      const scores = this.network.scores(stop.slot);
      const leanings = words.map((word, at) => scores[word] + welcome[at]);
      const most = Math.max(...leanings);
      const shares = leanings.map((leaning) => Math.exp(leaning - most));
      const weight = rowWeights[Math.min(stop.played.length, rowWeights.length - 1)];
      const amount = (weight * Math.sqrt(stop.visits)) / shares.reduce((sum, share) => sum + share);
      for (let at = 0; at < words.length; at++) {
        if (shares[at] > 1e-3) learner.favour(stop.slot, words[at], shares[at] * amount);
      }
    }
  }

  private guidanceAfter({ candidates }: Guidance, { slot, played, pattern }: Stop): Guidance {
    const word = played[played.length - 1];
    const rowsLeft = this.maxGuesses - played.length;
    const fitting = () => {
      const patterns = kernelFor(this.lexicon).patterns(this.playable[word], candidates);
      return candidates.filter((_, at) => patterns[at] === pattern);
    };
    if (played.length > 1 || !this.opening.words.includes(word)) return this.guide(fitting(), rowsLeft, slot);
    if (this.secondRows.size > MAX_REMEMBERED) this.secondRows.clear();
    const key = pattern * this.wordPlace.length + word;
    const guidance = this.secondRows.get(key) ?? this.guide(fitting(), rowsLeft);
    this.secondRows.set(key, guidance);
    return guidance;
  }

  /** Measuring every word on every board would take longer than all the rest of a step. */
  private worthMeasuring(candidates: WordIds, rowsLeft: number, slot: number): WordIds {
    if (candidates.length <= MAX_TRAP) {
      const largestGroup = Math.min(...kernelFor(this.lexicon).measure(candidates, candidates).worst);
      // No other word can beat a candidate that tells all the others apart.
      if (largestGroup === 1) return candidates;
      // The way out of a trap such as _ATCH is a word that the network may not think of yet.
      if (largestGroup === candidates.length - 1 || rowsLeft === 2) return allIds(this.lexicon);
    }
    const scores = this.network.scores(slot);
    const floor = scores[this.network.closestWord(slot)] - SHORTLIST_MARGIN;
    const shortlist = candidates.length <= MAX_SHORTLISTED_CANDIDATES ? [...candidates] : [];
    const listed = new Set(shortlist);
    for (let word = 0; word < this.wordId.length; word++) {
      if (scores[word] > floor && !listed.has(this.wordId[word])) shortlist.push(this.wordId[word]);
    }
    return Uint32Array.from(shortlist);
  }

  /** A board of the solver's own opening has no slot: its guidance is the same for every model. */
  private guide(candidates: WordIds, rowsLeft: number, slot?: number): Guidance {
    if (rowsLeft === 1 || candidates.length <= 2) {
      const words = Array.from(candidates, (id) => this.wordPlace[id]);
      return { candidates, words, welcome: words.map(() => 0) };
    }
    const guesses =
      slot === undefined ? allIds(this.lexicon) : this.worthMeasuring(candidates, rowsLeft, slot);
    const worth = kernelFor(this.lexicon).measure(guesses, candidates).bits;
    const isCandidate = new Uint8Array(this.wordPlace.length);
    for (const id of candidates) isCandidate[id] = 1;
    const bonus = winBits(rowsLeft) / candidates.length;
    let best = 0;
    for (let at = 0; at < guesses.length; at++) {
      worth[at] += isCandidate[guesses[at]] * bonus;
      if (worth[at] > best) best = worth[at];
    }
    const allowed = slot === undefined ? OPENING_SHORTFALL : shortfallAllowed(rowsLeft);
    const words: number[] = [];
    const welcome: number[] = [];
    for (let at = 0; at < guesses.length; at++) {
      if (best - worth[at] > allowed) continue;
      words.push(this.wordPlace[guesses[at]]);
      welcome.push((worth[at] - best) * STRICTNESS);
    }
    return { candidates, words, welcome };
  }
}
