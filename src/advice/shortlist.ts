import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checksum, fingerprint } from '../lexicon/fingerprint.js';
import { isEveryday, type WordIds, wordsWithIds } from '../lexicon/lexicon.js';
import { costOfPlaying, isBetter, type WordCost } from '../search/costs.js';
import { runLocally } from '../search/race.js';
import { NO_WIN, tableBytes } from '../search/searcher.js';
import type { Position } from '../solver/position.js';
import { mustGuessCandidate } from '../solver/ranking.js';
import { ensureWritableFolder, writeFileAtomic } from '../support/write-file.js';
import type { Opening } from './book.js';
import type { Engine, Report } from './engine.js';

/** So many everyday openers with the lowest bounds are tried, and as many others. */
const SHORTLIST = 3;
const FORMAT_VERSION = 1;

const NOTE =
  'Under this prior the first word is the best of a shortlist. "wordle-solver openers" can prove one the long way.';

/** With fewer candidates, a search of all openers is within reach. */
const MANY_CANDIDATES = 500;
/** The real game's table is half of this. */
const MOST_TABLE_BYTES = 100_000_000;

/** The book has no empty board under a prior, and a history's is another one each day. */
export function needsShortlist(position: Position): boolean {
  const {
    game: { lexicon },
    board,
    candidates,
  } = position;
  if (board.length > 0 || !lexicon.weights || mustGuessCandidate([position])) return false;
  return (
    (lexicon.past !== undefined || candidates.length >= MANY_CANDIDATES) &&
    tableBytes(position) <= MOST_TABLE_BYTES
  );
}

/** Steps of work that prove the cost of a good opener. */
const OPENER_BUDGET = 1_200_000_000;

function searchShortlist({ searcher, position: start }: Engine, report: Report): Opening {
  const { lexicon } = start.game;
  report(0, 2 * SHORTLIST);
  // By the weight of their collisions, which foretells a cost better than bits do.
  const { words } = searcher.contenders(start, 'losses', NO_WIN);
  let done = 0;
  const bestOf = (ids: WordIds, best?: WordCost) => {
    for (const word of wordsWithIds(lexicon, ids.subarray(0, SHORTLIST))) {
      report(done++, 2 * SHORTLIST, word);
      const prospect = runLocally(searcher, costOfPlaying(searcher, start, word), OPENER_BUDGET);
      if (!best || isBetter(prospect, best)) best = { ...prospect, proven: false };
    }
    return best;
  };
  const everyday = bestOf(words.filter((id) => isEveryday(lexicon, id)));
  const optimal = bestOf(
    words.filter((id) => !isEveryday(lexicon, id)),
    everyday,
  );
  return { optimal, everyday, note: NOTE };
}

/** The last result stays in the cache, in a file for each mode. */
export async function fromShortlist(engine: Engine): Promise<Opening> {
  const {
    position: start,
    effort: { cacheFolder, observer },
  } = engine;
  const { lexicon, hard, maxGuesses } = start.game;
  const path =
    cacheFolder && join(cacheFolder, `first_word-v${FORMAT_VERSION}-${hard ? 'hard' : 'easy'}.txt`);
  const checkOf = (json: string) => checksum(fingerprint(lexicon), String(maxGuesses), json);
  try {
    const [check, json] = readFileSync(path ?? '', 'utf8').split('\n');
    if (check === checkOf(json)) return JSON.parse(json);
  } catch {
    // A cache that is missing or damaged is made again.
  }
  const opening = await observer.watch('Finding the first word', (report) => searchShortlist(engine, report));
  try {
    const json = JSON.stringify(opening);
    if (!path) return opening;
    ensureWritableFolder(cacheFolder);
    writeFileAtomic(path, `${checkOf(json)}\n${json}\n`);
  } catch {
    // The openers cache in the same folder has said so.
  }
  return opening;
}
