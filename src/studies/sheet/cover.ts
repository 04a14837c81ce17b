/** What each word costs in each situation, where a few words must serve them all. */
export interface CostTable {
  /** A row a word. Infinite where the word cannot be played. */
  costs: Float32Array[];
  /** The price of each situation that no chosen word can serve. */
  unserved: Float32Array;
}

/** A smaller gain is not worth another round of swaps. */
const LEAST_GAIN = 1e-5;

function priceWith({ unserved }: CostTable, others: Float32Array, own: Float32Array): number {
  let price = 0;
  for (let at = 0; at < own.length; at++) {
    const cost = Math.min(own[at], others[at]);
    price += cost === Number.POSITIVE_INFINITY ? unserved[at] : cost;
  }
  return price;
}

const leastCosts = ({ costs, unserved }: CostTable, words: readonly number[]): Float32Array =>
  unserved.map((_, at) => Math.min(...words.map((word) => costs[word][at])));

export function coverPrice(table: CostTable, words: readonly number[]): number {
  const least = leastCosts(table, words);
  return priceWith(table, least, least);
}

/** The word that does most beside `others`. A tie goes to `holder`, and then to the first. */
function bestBeside(table: CostTable, others: readonly number[], holder?: number): number {
  const { costs } = table;
  const least = leastCosts(table, others);
  let best = holder ?? -1;
  let price = holder === undefined ? Number.POSITIVE_INFINITY : priceWith(table, least, costs[holder]);
  for (let word = 0; word < costs.length; word++) {
    const own = priceWith(table, least, costs[word]);
    if (own >= price - LEAST_GAIN || others.includes(word)) continue;
    best = word;
    price = own;
  }
  return best;
}

/** Fills `start` up to `size` words, and then swaps one at a time until no swap gains. */
export function chooseCover(table: CostTable, size: number, start: readonly number[]): number[] {
  const chosen = [...start];
  while (chosen.length < Math.min(size, table.costs.length)) chosen.push(bestBeside(table, chosen));
  for (let at = 0, unchanged = 0; unchanged < chosen.length; at = (at + 1) % chosen.length) {
    const best = bestBeside(table, chosen.toSpliced(at, 1), chosen[at]);
    unchanged = best === chosen[at] ? unchanged + 1 : 1;
    chosen[at] = best;
  }
  return chosen;
}
