import { Engine } from '../../advice/engine.js';
import { costsOfPlaying, roundingNotes, type WordCost, wordCost } from '../../search/costs.js';
import { PROOF } from '../../search/race.js';
import { checkSearchable, NO_WIN, type SearchSetup, setupFor, totalWeight } from '../../search/searcher.js';
import { oddWordNotes } from '../../solver/notes.js';
import type { Position } from '../../solver/position.js';
import { type GuessScore, type Measure, rowsWhere, scoreWord } from '../../solver/ranking.js';
import type { Cache } from '../../support/cache.js';
import type { Run } from '../../support/run.js';
import { counted, withCommas } from '../../support/text.js';
import { prepareOutputFolder } from '../../support/write-file.js';
import { bestOpeners } from './best-openers.js';
import { rankOpeners } from './first-words.js';
import { OpenerLog } from './opener-log.js';

/** Part `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

export interface OpenersQuestion {
  top: number;
  /** The order in which openers are tried. */
  rankBy: Measure;
  noRepeats?: boolean;
  everydayOnly?: boolean;
  shortlist?: number;
  shard?: Shard;
}

export interface ExactOpeners {
  /** Best first. `expectedGuesses` is null where the opener cannot win every game. */
  rows: (GuessScore & Pick<WordCost, 'total' | 'expectedGuesses' | 'proven'>)[];
  /** The openers that the run settled. */
  covered: number;
  /** A sentence on what the run proved. */
  scope: string;
  notes: string[];
}

const provenRow = (score: GuessScore, { total, expectedGuesses, proven }: WordCost) => ({
  ...score,
  total,
  expectedGuesses,
  proven,
});

/** A few named words are proven one by one, each on all threads. */
export async function comparedOpeners(
  start: Position,
  words: readonly string[],
  run: Run,
): Promise<ExactOpeners> {
  const engine = new Engine(start, run);
  checkSearchable(engine.searcher.setup, start);
  const rows = (await engine.search(costsOfPlaying(engine.searcher, start, words), PROOF))
    .map((prospect) => provenRow(scoreWord(start, prospect.word), prospect))
    .sort((a, b) => (a.expectedGuesses ?? NO_WIN) - (b.expectedGuesses ?? NO_WIN) || b.bits - a.bits);
  return {
    rows,
    covered: rows.filter(({ proven }) => proven).length,
    scope: 'The ranks are among the words named.',
    notes: [...words.flatMap((word) => oddWordNotes(start.game, [], word)), ...roundingNotes(start, rows)],
  };
}

function openLog(setup: SearchSetup, cache: Cache, shard?: Shard): OpenerLog {
  prepareOutputFolder(cache.folder, '`cacheDir`');
  // A file for each shard: on a network drive, appends from several machines can overwrite each other.
  return new OpenerLog(cache, setup, shard ? `${shard.index}of${shard.count}` : 'all');
}

function scopeSentence(
  settled: number,
  taken: number,
  all: number,
  { shard, noRepeats }: OpenersQuestion,
): string {
  const openers = (count: number) =>
    `${counted(count, 'opener')}${noRepeats ? ' with no repeated letter' : ''}`;
  if (settled < taken)
    return `Interrupted after ${withCommas(settled)} of ${openers(taken)}: these are the best so far.`;
  if (shard) return `Proven among the ${counted(taken, 'opener')} of this shard.`;
  return taken < all
    ? `Proven among the ${withCommas(taken)} most promising of ${openers(all)}.`
    : `Proven among all ${openers(all)}.`;
}

/** How to go on. Only a cache keeps what a run has found. */
function nextStep(isWhole: boolean, log?: OpenerLog, shard?: Shard): string[] {
  if (!log) return shard ? ['Without a cache nothing is saved, so this shard cannot be merged.'] : [];
  if (!isWhole) return ['Progress is saved. Run the same command to go on.'];
  return shard ? ['Run without `shard` to merge the shards.'] : [];
}

export async function provenOpeners(
  start: Position,
  question: OpenersQuestion,
  run: Run,
): Promise<ExactOpeners> {
  const { top, shard, shortlist = Number.POSITIVE_INFINITY } = question;
  const setup = setupFor(start, run.memo);
  checkSearchable(setup, start);
  const log = run.cache && openLog(setup, run.cache, shard);
  const ranking = rankOpeners(start, question);
  const taken = rowsWhere(ranking, shortlist).filter(
    (_, at) => !shard || at % shard.count === shard.index - 1,
  );
  const words = taken.map(({ word }) => word);
  const { best, settled } = await bestOpeners(setup, words, top, log, run);
  if (setup.isRounded && settled === words.length) {
    // Each is searched once more, for its figure by the true counts.
    const { rows } = await comparedOpeners(
      start,
      best.map(({ word }) => word),
      run,
    );
    const unproven = rows.map((row) => ({ ...row, proven: false }));
    const scope = `The best found among ${counted(settled, 'opener')}.`;
    return { rows: unproven, covered: settled, scope, notes: roundingNotes(start, unproven) };
  }
  const weight = totalWeight(setup, start.candidates);
  return {
    rows: best.map(({ word, total }) => {
      const { rank: _, ...score } = taken[words.indexOf(word)];
      if (total >= NO_WIN) return { ...score, total: null, expectedGuesses: null, proven: true };
      return provenRow(
        score,
        wordCost(start, word, { objective: 'guesses', cost: total, proven: !setup.isRounded }, weight),
      );
    }),
    covered: settled,
    scope: scopeSentence(settled, words.length, ranking.size, question),
    notes: nextStep(settled === words.length, log, shard),
  };
}
