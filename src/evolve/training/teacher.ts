import { kernelFor } from '../../kernel/ranking-kernel.js';
import { allIds, type Lexicon, type WordIds } from '../../lexicon/lexicon.js';
import { loadLexicon } from '../../lexicon/load.js';
import type { Round, Stop } from '../model/games.js';
import type { Learner } from '../model/learner.js';
import type { Network } from '../model/network.js';

/** The worth of a sure win. One guess is worth about two bits, and the rest breaks ties for candidates. */
const WIN_BITS = 2.2;
/** A word that is one bit worse is e^8 times less welcome. */
const STRICTNESS = 8;
/** In bits. The first two rows get only the best words, or the model would keep an early favourite. */
const shortfallAllowed = (turn: number): number => (turn < 2 ? 0.01 : 0.6);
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
  private readonly placeOf: readonly number[];
  private opening?: Guidance;
  /** After one row, by its word and pattern. These boards come often, and cost the most to measure. */
  private readonly secondRows = new Map<number, Guidance>();

  constructor(
    private readonly network: Network,
    private readonly maxGuesses: number,
  ) {
    this.lexicon = loadLexicon({ answers: network.words });
    const places = new Map(network.words.map((word, place) => [word, place]));
    this.placeOf = this.lexicon.words.map((word) => places.get(word) ?? 0);
  }

  /** Teaches any welcome word, rather than all of them: each is favoured as far as the network leans to it. */
  teach({ stops }: Round, learner: Learner): void {
    const guidance: Guidance[] = [];
    for (const stop of stops) {
      guidance[stop.slot] = stop.previous
        ? this.guidanceAfter(guidance[stop.previous.slot], stop)
        : this.openingGuidance();
      const { words, welcome } = guidance[stop.slot];
      const scores = this.network.scores(stop.slot);
      const leanings = words.map((word, at) => scores[word] + welcome[at]);
      const most = Math.max(...leanings);
      const shares = leanings.map((leaning) => Math.exp(leaning - most));
      const amount = Math.sqrt(stop.visits) / shares.reduce((sum, share) => sum + share);
      for (let at = 0; at < words.length; at++) {
        if (shares[at] > 1e-3) learner.favour(stop.slot, words[at], shares[at] * amount);
      }
    }
  }

  private openingGuidance(): Guidance {
    this.opening ??= this.guide(this.lexicon.answers, 0);
    return this.opening;
  }

  private guidanceAfter({ candidates }: Guidance, { played, pattern }: Stop): Guidance {
    const word = played[played.length - 1];
    const guideAnew = () => {
      const patterns = kernelFor(this.lexicon).patterns(this.network.words[word], candidates);
      return this.guide(
        candidates.filter((_, at) => patterns[at] === pattern),
        played.length,
      );
    };
    if (played.length > 1) return guideAnew();
    if (this.secondRows.size > MAX_REMEMBERED) this.secondRows.clear();
    const key = pattern * this.placeOf.length + word;
    const guidance = this.secondRows.get(key) ?? guideAnew();
    this.secondRows.set(key, guidance);
    return guidance;
  }

  /** No other word can beat a candidate that tells all the others apart, so no other need be measured. */
  private hasPerfectCandidate(candidates: WordIds): boolean {
    return kernelFor(this.lexicon).measure(candidates, candidates).worst.includes(1);
  }

  private guide(candidates: WordIds, turn: number): Guidance {
    const mustWin = turn === this.maxGuesses - 1;
    const guesses = mustWin || this.hasPerfectCandidate(candidates) ? candidates : allIds(this.lexicon);
    const worth = mustWin
      ? new Float64Array(guesses.length)
      : kernelFor(this.lexicon).measure(guesses, candidates).bits;
    if (guesses !== candidates) for (const id of candidates) worth[id] += WIN_BITS / candidates.length;
    let best = 0;
    for (const bits of worth) if (bits > best) best = bits;
    const words: number[] = [];
    const welcome: number[] = [];
    for (let at = 0; at < guesses.length; at++) {
      if (best - worth[at] > shortfallAllowed(turn)) continue;
      words.push(this.placeOf[guesses[at]]);
      welcome.push((worth[at] - best) * STRICTNESS);
    }
    return { candidates, words, welcome };
  }
}
