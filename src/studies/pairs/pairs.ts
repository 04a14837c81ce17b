// The best two words to open with whatever the tiles.

import { Engine } from '../../advice/engine.js';
import { kernelFor } from '../../kernel/ranking-kernel.js';
import { wordId } from '../../lexicon/lexicon.js';
import { isWin } from '../../rules/pattern.js';
import { costAfter, trueWordCost, type WordCost, wordCost } from '../../search/costs.js';
import { PROOF, type Search } from '../../search/race.js';
import { NO_WIN, type Searcher, totalWeight } from '../../search/searcher.js';
import { chancesById, legalGuesses, type Position, positionsAfter } from '../../solver/position.js';
import { measureGuesses, TIE } from '../../solver/ranking.js';
import type { Report, Run } from '../../support/run.js';
import { filterWords, type WordFilter } from '../openers/first-words.js';
import { Partners } from './partners.js';

export interface Pair {
  /** The likelier answer is first, since nothing else about their order changes a game's length. */
  words: [string, string];
  /** Of their two patterns together. */
  bits: number;
}

/** `expectedGuesses` is null where the pair cannot win every game. */
export type ProvenPair = Pair & Pick<WordCost, 'total' | 'expectedGuesses' | 'proven'>;

export const MOST_PAIRS = 10_000;
export const DEFAULT_SHORTLIST = 50;
/** A shortlist is drawn from so many times its size. */
const POOL_FACTOR = 20;

const byBits = (a: Pair, b: Pair): number => (Math.abs(a.bits - b.bits) <= TIE ? 0 : b.bits - a.bits);

/** The `top` pairs with the most bits, and how many pairs there are. Of equal pairs, that with the better word is first. */
export function bestPairs(start: Position, top: number, filter: WordFilter, report?: Report) {
  const { lexicon } = start.game;
  const chances = chancesById(start);
  const partners = new Partners(start);
  const measured = measureGuesses(start, filterWords(lexicon, legalGuesses(start), filter));
  const order = kernelFor(lexicon).sortDescending(measured.bits, TIE);
  const ranked = order.map((at) => measured.guesses[at]);
  const ownBits = Float64Array.from(order, (at) => measured.bits[at]);
  let best: Pair[] = [];
  // The words that may still lead a pair of the top, and those that may follow the one in hand.
  let [leaders, followers] = [ranked.length, ranked.length];
  for (let at = 0; at < leaders; at++) {
    const least = best.length < top ? Number.NEGATIVE_INFINITY : best[top - 1].bits + TIE;
    if (least >= partners.mostBits) break;
    // A pair tells no more than its two words do apart.
    while (2 * ownBits[leaders - 1] <= least) leaders--;
    while (ownBits[at] + ownBits[followers - 1] <= least) followers--;
    report?.(at, leaders, best[0]?.words.join(' '));
    const first = ranked[at];
    const found = partners
      .of(lexicon.words[first], ranked.subarray(at + 1, followers), least - ownBits[at])
      .map(({ id, bits }): Pair => {
        const [one, other] = chances[id] > chances[first] ? [id, first] : [first, id];
        return { words: [lexicon.words[one], lexicon.words[other]], bits: ownBits[at] + bits };
      });
    if (found.length > 0) best = [...best, ...found].sort(byBits).slice(0, top);
  }
  return { best, pairs: (ranked.length * (ranked.length - 1)) / 2 };
}

/** The chance that two rows leave the answer behind a likelier word, less that of the guesses that an early win saves. */
function pairExcess(
  { game: { lexicon }, candidates }: Position,
  chances: Float64Array,
  { words }: Pair,
): number {
  const [first, second] = words.map((word) => kernelFor(lexicon).patterns(word, candidates));
  const likeliest = new Map<number, number>();
  candidates.forEach((id, at) => {
    const key = first[at] * 3 ** lexicon.length + second[at];
    likeliest.set(key, Math.max(likeliest.get(key) ?? 0, chances[id]));
  });
  const [one, other] = words.map((word) => chances[wordId(lexicon, word) ?? 0]);
  return [...likeliest.values()].reduce((rest, chance) => rest - chance, 1 - 2 * one - other);
}

/** As `bestPairs`, but the best of those by their excess, which foretells the guesses better than bits do. */
export function promisingPairs(start: Position, count: number, filter: WordFilter, report?: Report) {
  const { best, pairs } = bestPairs(start, Math.min(count * POOL_FACTOR, MOST_PAIRS), filter, report);
  const chances = chancesById(start);
  const judged = best.map((pair, at) => {
    report?.(at, best.length, 'shortlist');
    return { pair, excess: Math.round(pairExcess(start, chances, pair) / TIE) };
  });
  return {
    best: judged
      .sort((a, b) => a.excess - b.excess)
      .slice(0, count)
      .map(({ pair }) => pair),
    pairs,
  };
}

function* provePair(searcher: Searcher, start: Position, pair: Pair): Search<ProvenPair> {
  const [first, second] = pair.words;
  const weight = totalWeight(searcher.setup, start.candidates);
  const { lexicon } = start.game;
  const trueWeight = totalWeight(lexicon, start.candidates);
  let [cost, trueMean, proven] = [weight, 1, true];
  for (const [pattern, outcome] of positionsAfter(start, first)) {
    if (isWin(pattern) || cost >= NO_WIN) continue;
    const least = yield* costAfter(searcher, outcome, second);
    cost += least.cost;
    proven &&= least.proven;
    if (searcher.setup.isRounded && least.cost < NO_WIN) {
      const { expectedGuesses } = yield* trueWordCost(searcher, outcome, second, least);
      trueMean += (totalWeight(lexicon, outcome.candidates) * (expectedGuesses ?? 0)) / trueWeight;
    }
  }
  if (cost >= NO_WIN) return { ...pair, total: null, expectedGuesses: null, proven };
  if (searcher.setup.isRounded) return { ...pair, total: null, expectedGuesses: trueMean, proven };
  const { total, expectedGuesses } = wordCost(start, first, { objective: 'guesses', cost, proven }, weight);
  return { ...pair, total, expectedGuesses, proven };
}

/** The pairs with optimal play after them, fewest guesses first. An interruption leaves out those not yet proven. */
export async function provenPairs(start: Position, pairs: readonly Pair[], run: Run): Promise<ProvenPair[]> {
  const engine = new Engine(start, run);
  const rows: ProvenPair[] = [];
  function* proveEach(): Search<void> {
    for (const pair of pairs) {
      const row = yield* provePair(engine.searcher, start, pair);
      if (!row.proven) return;
      rows.push({ ...row, proven: !engine.searcher.setup.isRounded });
      rows.sort((a, b) => (a.expectedGuesses ?? NO_WIN) - (b.expectedGuesses ?? NO_WIN) || byBits(a, b));
    }
  }
  await engine.search(proveEach(), PROOF, (report) =>
    report(rows.length, pairs.length, rows[0]?.words.join(' ')),
  );
  return rows;
}
