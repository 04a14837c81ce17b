/** Seeded random numbers, the same on every machine (the mulberry32 generator). */
export class Random {
  /** All the state there is: `new Random(saved.state)` goes on where `saved` stood. */
  state: number;

  constructor(state: number) {
    this.state = state >>> 0;
  }

  /** An independent stream for each list of keys, so that results do not depend on who does the work. */
  static forStream(seed: number, ...keys: number[]): Random {
    const random = new Random(0);
    for (const key of [seed, Math.floor(seed / 2 ** 32), ...keys]) {
      random.state = (random.state ^ key) >>> 0;
      random.state = random.uint32();
    }
    return random;
  }

  uint32(): number {
    this.state = (this.state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.uint32() / 2 ** 32;
  }

  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: Iterable<Item>): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}

/** A stream for each of many games, in one array (the xorshift generator). The environment's seeds rest on it. */
export class Dice {
  /** All the state there is. */
  readonly states: Int32Array;

  constructor(
    games: number,
    seed: number,
    private readonly purpose: number,
  ) {
    this.states = new Int32Array(games);
    for (let game = 0; game < games; game++) this.seed(game, seed + game);
  }

  seed(game: number, seed: number): void {
    // The xorshift generator never leaves 0.
    this.states[game] = Random.forStream(seed, this.purpose).uint32() || 1;
  }

  below(game: number, bound: number): number {
    let state = this.states[game];
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.states[game] = state;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  }
}
