import { type Lexicon, letterCode, type WordIds } from '../lexicon/lexicon.js';
import { splitLetters } from '../rules/word.js';
import type { Report } from '../support/run.js';
import { allocate, instantiate, type KernelExports } from './wasm.js';

interface RankingExports extends KernelExports {
  setPlaneBuffers(
    slotTable: number,
    positions: number,
    counts: number,
    digits: number,
    spare: number,
    tiles: number,
  ): void;
  setGroupBuffers(sizes: number, weights: number, steps: number, codes: number, length: number): void;
  loadCandidates(letters: number, ids: number, count: number, length: number): void;
  patterns(guess: number, out: number): void;
  measure(
    letters: number,
    guesses: number,
    guessCount: number,
    count: number,
    length: number,
    probabilities: number,
    bits: number,
    remaining: number,
    worst: number,
  ): void;
  addUp(sums: number, values: number, count: number): void;
  appendUnmarked(ids: number, count: number, marks: number, out: number, written: number): number;
  sortDescending(scores: number, count: number, tie: number, order: number, scratch: number): void;
}

/** One value a guess, in the order the guesses were given. */
export interface Measures {
  bits: Float64Array;
  remaining: Float64Array;
  worst: Float64Array;
}

/** Guess and candidate pairs between two reports of progress. */
const PAIRS_A_STEP = 100_000_000;

/** Long words' groups are counted in 16 bits. More candidates than that are weighed, all alike. */
const MAX_COUNTED = 0xffff;

function bufferSizes({ words, length, alphabet }: Lexicon) {
  const count = Math.ceil(words.length / 16) * 16 + 16;
  const patterns = 3 ** length;
  return {
    letters: count * length * 2,
    guess: length * 2,
    slotTable: 1 << 16,
    positions: count * length,
    counts: count * (Math.min(alphabet?.size ?? 26, 255) + 1),
    digits: count * 3,
    spare: count,
    tiles: count * length * 160,
    groupSizes: (patterns + 4) * 2,
    groupWeights: patterns * 16,
    steps: count * 32,
    codes: count * 4,
    candidates: count * 4,
    probabilities: count * 8,
    guesses: count * 4,
    bits: count * 8,
    remaining: count * 8,
    worst: count * 8,
  };
}

/** The typed face of the ranking kernel, for one lexicon. Its memory is linear in the words. */
class RankingKernel {
  private readonly wasm = instantiate<RankingExports>('ranking');
  private readonly at: ReturnType<typeof bufferSizes>;
  private readonly u16: Uint16Array;
  private readonly u32: Uint32Array;
  private readonly f64: Float64Array;

  constructor(private readonly lexicon: Lexicon) {
    const at = allocate(this.wasm, bufferSizes(lexicon));
    const { buffer } = this.wasm.memory;
    this.at = at;
    this.u16 = new Uint16Array(buffer);
    this.u32 = new Uint32Array(buffer);
    this.f64 = new Float64Array(buffer);
    this.u16.set(lexicon.letters, at.letters / 2);
    this.wasm.setPlaneBuffers(at.slotTable, at.positions, at.counts, at.digits, at.spare, at.tiles);
    this.wasm.setGroupBuffers(at.groupSizes, at.groupWeights, at.steps, at.codes, lexicon.length);
  }

  /** The code of the pattern that `guess` gets on each candidate. The guess need not be in the lexicon. */
  patterns(guess: string, candidates: WordIds): Uint32Array {
    const { at, lexicon } = this;
    this.load(candidates);
    this.u16.set(
      splitLetters(guess, lexicon).map((letter) => letterCode(lexicon, letter)),
      at.guess / 2,
    );
    this.wasm.patterns(at.guess, at.codes);
    return this.u32.slice(at.codes / 4, at.codes / 4 + candidates.length);
  }

  /** `probabilities` has one value a candidate; without it they are equally likely. */
  measure(guesses: WordIds, candidates: WordIds, probabilities?: Float64Array, report?: Report): Measures {
    const { at, lexicon } = this;
    this.load(candidates);
    this.u32.set(guesses, at.guesses / 4);
    const isPastCounters = lexicon.length > 5 && candidates.length > MAX_COUNTED;
    const chances =
      probabilities ??
      (isPastCounters ? new Float64Array(candidates.length).fill(1 / candidates.length) : undefined);
    if (chances) this.f64.set(chances, at.probabilities / 8);
    const weights = chances ? at.probabilities : 0;
    const step = Math.ceil(PAIRS_A_STEP / (candidates.length + 1));
    for (let first = 0; first < guesses.length; first += step) {
      if (first > 0) report?.(first, guesses.length);
      const count = Math.min(step, guesses.length - first);
      const [bits, remaining, worst] = [at.bits, at.remaining, at.worst].map(
        (address) => address + first * 8,
      );
      this.wasm.measure(
        at.letters,
        at.guesses + first * 4,
        count,
        candidates.length,
        lexicon.length,
        weights,
        bits,
        remaining,
        worst,
      );
    }
    const read = (address: number) => this.f64.slice(address / 8, address / 8 + guesses.length);
    return { bits: read(at.bits), remaining: read(at.remaining), worst: read(at.worst) };
  }

  /** Adds up arrays of one value a guess. A loop in JavaScript would end before it was optimised. */
  sum([first, ...others]: readonly Float64Array[]): Float64Array {
    const { bits, remaining } = this.at;
    this.f64.set(first, bits / 8);
    for (const values of others) {
      this.f64.set(values, remaining / 8);
      this.wasm.addUp(bits, remaining, values.length);
    }
    return this.f64.slice(bits / 8, bits / 8 + first.length);
  }

  /** The places of the scores, highest first. Scores within `tie` of each other keep their order. */
  sortDescending(scores: Float64Array, tie: number): Uint32Array {
    const { at } = this;
    this.f64.set(scores, at.bits / 8);
    this.wasm.sortDescending(at.bits, scores.length, tie, at.guesses, at.remaining);
    return this.u32.slice(at.guesses / 4, at.guesses / 4 + scores.length);
  }

  /** `favourites`, then the rest of the answer list, then any other playable words in alphabetical order. */
  favouritesFirst(favourites: WordIds): WordIds {
    const { at, wasm } = this;
    const { answers, common, suggests, words } = this.lexicon;
    new Uint8Array(wasm.memory.buffer, at.spare, words.length).fill(0);
    let count = 0;
    for (const ids of suggests === 'everyday' ? [favourites, answers, common] : [favourites, answers]) {
      this.u32.set(ids, at.candidates / 4);
      count = wasm.appendUnmarked(at.candidates, ids.length, at.spare, at.guesses, count);
    }
    if (suggests === 'all') count = wasm.appendUnmarked(0, words.length, at.spare, at.guesses, count);
    return this.u32.slice(at.guesses / 4, at.guesses / 4 + count);
  }

  private load(candidates: WordIds): void {
    this.u32.set(candidates, this.at.candidates / 4);
    this.wasm.loadCandidates(this.at.letters, this.at.candidates, candidates.length, this.lexicon.length);
  }
}

const kernels = new WeakMap<Lexicon, RankingKernel>();

export function kernelFor(lexicon: Lexicon): RankingKernel {
  const kernel = kernels.get(lexicon) ?? new RankingKernel(lexicon);
  kernels.set(lexicon, kernel);
  return kernel;
}
