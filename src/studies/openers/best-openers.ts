import { SearchThreads } from '../../search/pool.js';
import { NO_WIN, type SearchSetup } from '../../search/searcher.js';
import { type Report, type Run, threadCount } from '../../support/run.js';
import type { OpenerCost, OpenerLog } from './opener-log.js';

export interface BestOpeners {
  /** Lowest total first; of equal totals, the word given first. `NO_WIN` is a total too. */
  best: OpenerCost[];
  /** The words that have a total, or are proven to be outside the top. */
  settled: number;
}

function strongestByWord(costs: readonly OpenerCost[]): Map<string, OpenerCost> {
  const strength = ({ isExact, total }: OpenerCost) => (isExact ? Number.POSITIVE_INFINITY : total);
  const strongest = new Map<string, OpenerCost>();
  for (const cost of costs) {
    const rival = strongest.get(cost.word);
    if (!rival || strength(cost) > strength(rival)) strongest.set(cost.word, cost);
  }
  return strongest;
}

/** Proves the best of `words`, which come most promising first so that the rest can be cut off early. */
export async function bestOpeners(
  setup: SearchSetup,
  words: readonly string[],
  top: number,
  log: OpenerLog | undefined,
  run: Run,
): Promise<BestOpeners> {
  const [threads, signal] = [threadCount(run), run.signal];
  const known = strongestByWord(log?.read() ?? []);
  const places = new Map(words.map((word, place) => [word, place]));
  const rank = (word: string) => places.get(word) ?? 0;
  const best: OpenerCost[] = [];
  let settled = 0;
  let pool: SearchThreads | undefined;

  function admit(cost: OpenerCost): void {
    best.push(cost);
    best.sort((a, b) => a.total - b.total || rank(a.word) - rank(b.word)).splice(top);
  }

  /** A word makes the top by beating its last word, or by equalling it from an earlier place. */
  function limitFor(word: string): number {
    if (best.length < top) return NO_WIN;
    const last = best[top - 1];
    return Math.min(last.total + (rank(word) < rank(last.word) ? 1 : 0), NO_WIN);
  }

  async function settle(word: string, report: Report): Promise<void> {
    const limit = limitFor(word);
    const earlier = known.get(word);
    if (!earlier || (!earlier.isExact && earlier.total < limit)) {
      pool ??= new SearchThreads(setup, threads, signal);
      const total = await pool.opener({ word, limit });
      if (total === undefined) return;
      const cost = { word, total, isExact: total < limit || total >= NO_WIN };
      log?.append(cost);
      if (cost.isExact) admit(cost);
    }
    settled++;
    report(settled, words.length, best[0] && `best so far: ${best[0].word}`);
  }

  for (const cost of known.values()) if (cost.isExact && places.has(cost.word)) admit(cost);
  const waiting = words.values();
  const work = async (report: Report) => {
    for (const word of waiting) if (!signal?.aborted) await settle(word, report);
  };
  try {
    const onAllThreads = (report: Report) => Promise.all(Array.from({ length: threads }, () => work(report)));
    await run.track('Proving', onAllThreads, { canStop: true });
  } finally {
    await pool?.close();
  }
  return { best, settled };
}
