import { readFileSync } from 'node:fs';
import { fingerprint } from '../lexicon/fingerprint.js';
import { isEveryday, type WordIds, wordsWithIds } from '../lexicon/lexicon.js';
import { costOfPlaying, isBetter, type WordCost } from '../search/costs.js';
import { runLocally } from '../search/race.js';
import { NO_WIN, tableBytes } from '../search/searcher.js';
import type { Position } from '../solver/position.js';
import { checksum } from '../support/cache.js';
import { wasmPath } from '../support/paths.js';
import type { Report } from '../support/run.js';
import { SIDE_BUDGET } from './budgets.js';
import type { Engine } from './engine.js';
import type { OptimalWords } from './optimal.js';

/** The first word is the best of so many everyday openers, and as many others. */
const SHORTLIST_SIZE = 3;

/** With fewer candidates, a search of all openers is within reach. */
const TOO_MANY_FOR_ALL_OPENERS = 500;
/** The real game's table is half of this. */
const SHORTLIST_TABLE_BYTES = 100_000_000;

/** The book has no empty board under a prior, and a history's is another one each day. */
export function suitsShortlist(start: Position): boolean {
  const { weights, past } = start.game.lexicon;
  const isLarge = past !== undefined || start.candidates.length >= TOO_MANY_FOR_ALL_OPENERS;
  return weights !== undefined && isLarge && tableBytes(start) <= SHORTLIST_TABLE_BYTES;
}

const NOTE = 'The first word is the best of a shortlist. `exact` searches every word, which can take hours.';

function searchShortlist({ searcher, position: start }: Engine, report: Report) {
  const { lexicon } = start.game;
  report(0, 2 * SHORTLIST_SIZE);
  // By the weight of their collisions, which foretells a cost better than bits do.
  const { words } = searcher.contenders(start, 'losses', NO_WIN);
  let done = 0;
  const cheapestAmong = (ids: WordIds, best?: WordCost) => {
    for (const word of wordsWithIds(lexicon, ids.subarray(0, SHORTLIST_SIZE))) {
      report(done++, 2 * SHORTLIST_SIZE, word);
      const expectsSureWin = !best || best.winChance === 1;
      const search = costOfPlaying(searcher, start, word, expectsSureWin);
      const prospect = runLocally(searcher, search, SIDE_BUDGET);
      if (!best || isBetter(prospect, best)) best = { ...prospect, proven: false };
    }
    return best;
  };
  const everyday = cheapestAmong(words.filter((id) => isEveryday(lexicon, id)));
  const optimal = cheapestAmong(
    words.filter((id) => !isEveryday(lexicon, id)),
    everyday,
  );
  return { optimal, everyday };
}

/** The first word of the engine's empty board. The last result of each mode stays in the cache. */
export async function fromShortlist(engine: Engine): Promise<OptimalWords> {
  const { run, position } = engine;
  const { lexicon, mode, maxGuesses } = position.game;
  const shelf = { name: `first_word-v3-${mode}`, ending: 'json', kept: 1 };
  // How far a budget goes depends on the memo and on the kernel.
  const search = checksum(lexicon.common, String(run.memo), readFileSync(wasmPath('search8')));
  const key = `${fingerprint(lexicon)}${search}-${maxGuesses}`;
  const stored = run.cache?.read(shelf, key);
  if (stored) return { ...JSON.parse(stored.toString()), notes: [NOTE] };
  const words = await run.track('Finding the first word', (report) => searchShortlist(engine, report));
  try {
    run.cache?.write(shelf, key, JSON.stringify(words));
  } catch {
    // The ranking, which has a file in the same folder, has said so.
  }
  return { ...words, notes: [NOTE] };
}
