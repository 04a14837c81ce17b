// Which second words add the most bits to a first one. docs/strategies.md argues the bounds.
import { kernelFor } from '../../kernel/ranking-kernel.js';
import type { Lexicon, WordId, WordIds } from '../../lexicon/lexicon.js';
import { type Position, partition } from '../../solver/position.js';

/** A group that holds fewer bits is bounded about as well by those as by a word's tiles, and far sooner. */
const FEW_BITS = 4;

/** Logarithms would be most of the work, and weights are mostly small whole numbers. */
const WHOLE_TERMS = Float64Array.from(
  { length: 1 << 16 },
  (_, weight) => weight && weight * Math.log2(weight),
);

const term = (weight: number): number =>
  weight <= 0 ? 0 : (weight & 0xffff) === weight ? WHOLE_TERMS[weight] : weight * Math.log2(weight);

/** The bits in knowing whether the answer is in a part, times the weight of the whole. */
const split = (whole: number, part: number): number =>
  part === 0 ? 0 : term(whole) - term(part) - term(whole - part);

/** The candidates that share a pattern of the first word. Its bits are multiplied by its weight. */
interface Group {
  members: WordIds;
  weight: number;
  /** Of telling all its members apart. */
  allBits: number;
  /** The most that each tile can tell. Absent for a group of few bits. */
  tileBits?: Float64Array;
}

type Bounds = { fewBits: number; tileBits: Float64Array };

/** The second words that are still in the running, and the most that each may add. */
type Rivals = { ids: WordId[]; bounds: number[] };

/** Numbers the first, second and later copies of each letter, as they occur in the words. */
function copiesIn({ letters, length }: Lexicon) {
  const numbers = new Map<number, number>();
  const firstCopies: number[] = [];
  const copies = Uint32Array.from(letters, (letter, index) => {
    let key = letter * length;
    for (let at = index - (index % length); at < index; at++) if (letters[at] === letter) key++;
    if (!numbers.has(key)) {
      numbers.set(key, numbers.size);
      firstCopies.push(numbers.get(letter * length) ?? 0);
    }
    return numbers.get(key) ?? 0;
  });
  return { copies, firstCopies: Uint32Array.from(firstCopies) };
}

/** A tile is a copy of a letter in a place, and has the number copy × length + place. */
export class Partners {
  /** Of telling all candidates apart, which no pair exceeds. */
  readonly mostBits: number;
  private readonly length: number;
  private readonly weights: Float64Array;
  private readonly wholeWeight: number;
  /** `length` a word. */
  private readonly copies: Uint32Array;
  private readonly firstCopies: Uint32Array;
  /** The weight of the words that have each copy. */
  private readonly having: Float64Array;

  constructor(private readonly start: Position) {
    const { lexicon } = start.game;
    this.length = lexicon.length;
    this.weights = lexicon.weights ?? new Float64Array(lexicon.words.length).fill(1);
    ({ copies: this.copies, firstCopies: this.firstCopies } = copiesIn(lexicon));
    this.having = new Float64Array(this.firstCopies.length);
    const { weight, allBits } = this.groupOf(start.candidates);
    this.wholeWeight = weight;
    this.mostBits = allBits / weight;
  }

  /** Those of `words` that add more than `needed` bits to the first, in their order, and what each adds. */
  of(first: string, words: WordIds, needed: number): { id: WordId; bits: number }[] {
    const { lexicon } = this.start.game;
    const groups = Array.from(partition(lexicon, first, this.start.candidates).values(), (members) =>
      this.groupOf(members),
    )
      .filter(({ members }) => members.length > 1)
      .sort((a, b) => b.allBits - a.allBits);
    const least = needed * this.wholeWeight;
    const field = this.withinReach(words, this.boundsOn(groups), least);
    // Most words drop out after the first few groups.
    for (const group of groups) if (field.ids.length > 0) this.tighten(field, group, least);
    return field.ids.map((id, at) => ({ id, bits: field.bounds[at] / this.wholeWeight }));
  }

  /** Gives the groups of many bits their tiles' bounds, and sums the bounds of all. */
  private boundsOn(groups: readonly Group[]): Bounds {
    const sum = { fewBits: 0, tileBits: new Float64Array(this.having.length * this.length) };
    for (const group of groups) {
      if (group.allBits <= FEW_BITS * group.weight) sum.fewBits += group.allBits;
      else {
        const own = this.tileBitsOf(group);
        for (let tile = 0; tile < own.length; tile++) sum.tileBits[tile] += own[tile];
        group.tileBits = own;
      }
    }
    return sum;
  }

  private withinReach(words: WordIds, { fewBits, tileBits }: Bounds, least: number): Rivals {
    const field: Rivals = { ids: [], bounds: [] };
    for (let at = 0; at < words.length; at++) {
      const bound = fewBits + this.sumOver(words[at], tileBits);
      if (bound <= least) continue;
      field.ids.push(words[at]);
      field.bounds.push(bound);
    }
    return field;
  }

  /** Puts each word's true bits on a group in the place of their bound. */
  private tighten(
    { ids, bounds }: Rivals,
    { members, weight, allBits, tileBits }: Group,
    least: number,
  ): void {
    const { lexicon } = this.start.game;
    const chances = lexicon.weights && Float64Array.from(members, (id) => this.weights[id] / weight);
    const { bits } = kernelFor(lexicon).measure(new Uint32Array(ids), members, chances);
    let kept = 0;
    for (let at = 0; at < ids.length; at++) {
      const bound = bounds[at] + weight * bits[at] - (tileBits ? this.sumOver(ids[at], tileBits) : allBits);
      if (bound <= least) continue;
      ids[kept] = ids[at];
      bounds[kept++] = bound;
    }
    ids.length = kept;
  }

  private groupOf(members: WordIds): Group {
    let [weight, terms] = [0, 0];
    for (let at = 0; at < members.length; at++) {
      weight += this.weights[members[at]];
      terms += term(this.weights[members[at]]);
    }
    return { members, weight, allBits: term(weight) - terms };
  }

  /** A tile asks whether the answer has so many copies of its letter, and whether it has the letter in its place. */
  private tileBitsOf({ members, weight }: Group): Float64Array {
    const { length, weights, copies, firstCopies, having } = this;
    // Until their turn comes, the first copies' tiles hold the weight of the words with that letter in that place.
    const bits = new Float64Array(having.length * length);
    having.fill(0);
    for (let at = 0; at < members.length; at++) {
      const id = members[at];
      for (let place = 0; place < length; place++) {
        const copy = copies[id * length + place];
        having[copy] += weights[id];
        bits[firstCopies[copy] * length + place] += weights[id];
      }
    }
    for (let copy = having.length - 1; copy >= 0; copy--) {
      const first = firstCopies[copy];
      if (having[first] === 0) continue;
      const ofCopies = split(weight, having[copy]);
      // A green implies a first copy, so there the second question is put only to the words that have one.
      const asked = copy === first ? having[copy] : weight;
      for (let place = 0; place < length; place++)
        bits[copy * length + place] = ofCopies + split(asked, bits[first * length + place]);
    }
    return bits;
  }

  private sumOver(id: WordId, tileBits: Float64Array): number {
    const { length, copies } = this;
    let sum = 0;
    for (let place = 0; place < length; place++)
      sum += tileBits[copies[id * length + place] * length + place];
    return sum;
  }
}
