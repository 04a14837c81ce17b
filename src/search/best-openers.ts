import type { Finding } from './opener-log.js';
import { SearchPool } from './pool.js';
import { NO_WIN, type SearchSetup } from './searcher.js';

export interface OpenerSearchOptions {
  top: number;
  threads: number;
  signal?: AbortSignal;
  /** Findings of earlier runs. */
  known: readonly Finding[];
  onFinding(finding: Finding): void;
  onProgress?(settled: number, leader?: Finding): void;
}

export interface BestOpeners {
  /** Lowest total first; of equal totals, the word given first. `NO_WIN` is a total too. */
  best: Finding[];
  /** The words that have a total, or are proven to be outside the top. */
  settled: number;
}

function strongestByWord(findings: readonly Finding[]): Map<string, Finding> {
  const strength = ({ isExact, total }: Finding) => (isExact ? Number.POSITIVE_INFINITY : total);
  const strongest = new Map<string, Finding>();
  for (const finding of findings) {
    const rival = strongest.get(finding.word);
    if (!rival || strength(finding) > strength(rival)) strongest.set(finding.word, finding);
  }
  return strongest;
}

/** Proves the best of `words`, which come most promising first so that the rest can be cut off early. */
export async function bestOpeners(
  setup: SearchSetup,
  words: readonly string[],
  options: OpenerSearchOptions,
): Promise<BestOpeners> {
  const { top, threads, signal } = options;
  const known = strongestByWord(options.known);
  const places = new Map(words.map((word, place) => [word, place]));
  const placeOf = (word: string) => places.get(word) ?? 0;
  const best: Finding[] = [];
  let settled = 0;
  let pool: SearchPool | undefined;

  function admit(finding: Finding): void {
    best.push(finding);
    best.sort((a, b) => a.total - b.total || placeOf(a.word) - placeOf(b.word)).splice(top);
  }

  /** A word makes the top by beating its last word, or by equalling it from an earlier place. */
  function limitFor(word: string): number {
    if (best.length < top) return NO_WIN;
    const last = best[top - 1];
    return Math.min(last.total + (placeOf(word) < placeOf(last.word) ? 1 : 0), NO_WIN);
  }

  async function settle(word: string): Promise<void> {
    const limit = limitFor(word);
    const earlier = known.get(word);
    if (!earlier || (!earlier.isExact && earlier.total < limit)) {
      pool ??= new SearchPool(setup, threads, signal);
      const total = await pool.opener({ word, limit });
      if (total === undefined) return;
      const finding = { word, total, isExact: total < limit || total >= NO_WIN };
      options.onFinding(finding);
      if (finding.isExact) admit(finding);
    }
    settled++;
    options.onProgress?.(settled, best[0]);
  }

  for (const finding of known.values()) if (finding.isExact && places.has(finding.word)) admit(finding);
  const waiting = words.values();
  const work = async () => {
    for (const word of waiting) if (!signal?.aborted) await settle(word);
  };
  try {
    await Promise.all(Array.from({ length: threads }, work));
  } finally {
    await pool?.close();
  }
  return { best, settled };
}
