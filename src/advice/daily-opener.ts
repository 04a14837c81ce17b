import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checksum, fingerprint } from '../lexicon/fingerprint.js';
import { isEveryday, type WordId } from '../lexicon/lexicon.js';
import { type Least, optimumOf, prospectOf } from '../search/costs.js';
import { leaderOf, newRace, type Search } from '../search/race.js';
import { type Contenders, NO_WIN, type Objective, type Searcher, weightOf } from '../search/searcher.js';
import { bestGuess } from '../solver/picks.js';
import type { Position } from '../solver/position.js';
import { ensureWritableFolder, writeFileAtomic } from '../support/write-file.js';
import type { Opening } from './book.js';
import type { Engine } from './engine.js';

/** So many everyday openers with the lowest bounds are tried, and as many others. */
const SHORTLIST = 3;
const FORMAT_VERSION = 1;

const NOTE =
  'The first word is the best of a shortlist, since the chances change from day to day. "wordle-solver openers --exact" is the long way to a proof.';

function* searchShortlist(searcher: Searcher, start: Position): Search<Opening> {
  const { lexicon } = start.rules;
  const weight = weightOf(searcher.setup, start.candidates);
  const known = new Map<Objective, Contenders>();
  const shortlist = (objective: Objective, isWanted: (id: WordId) => boolean): Contenders => {
    const { words, bounds } = known.get(objective) ?? searcher.contenders(start, objective, NO_WIN);
    known.set(objective, { words, bounds });
    const places = Uint32Array.from(words.keys())
      .filter((at) => isWanted(words[at]))
      .subarray(0, SHORTLIST);
    return { words: places.map((at) => words[at]), bounds: places.map((at) => bounds[at]) };
  };
  const prospect = (least: Least) =>
    prospectOf(
      start,
      least.word === undefined ? bestGuess(start) : lexicon.words[least.word],
      { ...least, proven: false },
      weight,
    );

  const everyday = yield* optimumOf(searcher, start, (objective) =>
    shortlist(objective, (id) => isEveryday(lexicon, id)),
  );
  let optimal = everyday;
  if (everyday.word !== undefined) {
    // Another word must beat that one, which takes less work to refute than its cost takes to find.
    const others = shortlist(everyday.objective, (id) => !isEveryday(lexicon, id));
    const race = newRace(start, everyday.objective, others, everyday.cost);
    yield race;
    optimal = { ...everyday, ...leaderOf(race) };
  }
  return { optimal: prospect(optimal), everyday: prospect(everyday), note: NOTE };
}

/** The first words for a day's own prior. The last day's are kept in the cache, a file for each mode. */
export async function dailyOpener(engine: Engine): Promise<Opening> {
  const {
    position: start,
    effort: { cacheFolder },
  } = engine;
  const { lexicon, hard, maxGuesses } = start.rules;
  const path =
    cacheFolder && join(cacheFolder, `daily_opener-v${FORMAT_VERSION}-${hard ? 'hard' : 'easy'}.txt`);
  const checkOf = (json: string) => checksum(fingerprint(lexicon), String(maxGuesses), json);
  try {
    const [check, json] = readFileSync(path ?? '', 'utf8').split('\n');
    if (check === checkOf(json)) return JSON.parse(json);
  } catch {
    // A cache that is missing or damaged is made again.
  }
  const opening = await engine.prove(searchShortlist(engine.searcher, start));
  try {
    const json = JSON.stringify(opening);
    if (!path || engine.isInterrupted) return opening;
    ensureWritableFolder(cacheFolder);
    writeFileAtomic(path, `${checkOf(json)}\n${json}\n`);
  } catch {
    // The openers cache in the same folder has said so.
  }
  return opening;
}
