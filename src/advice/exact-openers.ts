import { bestOpeners } from '../search/best-openers.js';
import { type Prospect, prospectOf, prospectsAfter } from '../search/costs.js';
import { OpenerLog } from '../search/opener-log.js';
import { checkSearchable, NO_WIN, setupFor, weightOf } from '../search/searcher.js';
import { oddWordNotes } from '../solver/notes.js';
import { rankOpeners } from '../solver/openers.js';
import type { Position, Rules } from '../solver/position.js';
import { type GuessScore, type Measure, rowsWhere, scoreWord } from '../solver/ranking.js';
import { counted, withCommas } from '../support/text.js';
import { prepareOutputFolder } from '../support/write-file.js';
import { type Effort, Engine, threadsOf } from './engine.js';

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
  rows: (GuessScore & Pick<Prospect, 'total' | 'expectedGuesses' | 'proven'>)[];
  /** The openers that the run settled. */
  covered: number;
  /** A sentence on what the run proved. */
  scope: string;
  notes: string[];
}

const rowOf = (score: GuessScore, { total, expectedGuesses, proven }: Prospect) => ({
  ...score,
  total,
  expectedGuesses,
  proven,
});

/** A few named words are proven one by one, each on all threads. */
export async function comparedOpeners(
  start: Position,
  words: readonly string[],
  effort: Effort,
): Promise<ExactOpeners> {
  const engine = new Engine(start, effort);
  checkSearchable(engine.searcher.setup, start);
  const rows = (await engine.prove(prospectsAfter(engine.searcher, start, words)))
    .map((prospect) => rowOf(scoreWord(start, prospect.word), prospect))
    .sort((a, b) => (a.expectedGuesses ?? NO_WIN) - (b.expectedGuesses ?? NO_WIN) || b.bits - a.bits);
  return {
    rows,
    covered: rows.filter(({ proven }) => proven).length,
    scope: 'The ranks are among the words named.',
    notes: words.flatMap((word) => oddWordNotes(start.rules, [], word)),
  };
}

function openLog(rules: Rules, folder: string, shard?: Shard): OpenerLog {
  prepareOutputFolder(folder, '--cache-dir');
  // A file for each shard: on a network drive, appends from several machines can overwrite each other.
  return new OpenerLog(folder, rules, shard ? `${shard.index}of${shard.count}` : 'all');
}

function scopeOf(settled: number, taken: number, all: number, shard?: Shard): string {
  if (settled < taken)
    return `Interrupted after ${withCommas(settled)} of ${counted(taken, 'opener')}: these are the best so far.`;
  if (shard)
    return `Proven among the ${counted(taken, 'opener')} of this shard. Run without --shard to merge the shards.`;
  return taken < all
    ? `Proven among the ${withCommas(taken)} most promising of ${counted(all, 'opener')}.`
    : `Proven among all ${counted(all, 'opener')}.`;
}

export async function provenOpeners(
  start: Position,
  question: OpenersQuestion,
  effort: Effort,
): Promise<ExactOpeners> {
  const { top, shard, shortlist = Number.POSITIVE_INFINITY } = question;
  const { observer, cacheFolder } = effort;
  const setup = setupFor(start, effort.memo);
  checkSearchable(setup, start);
  const log = cacheFolder === undefined ? undefined : openLog(start.rules, cacheFolder, shard);
  const ranking = rankOpeners(start, question);
  const taken = rowsWhere(ranking, shortlist).filter(
    (_, at) => !shard || at % shard.count === shard.index - 1,
  );
  const words = taken.map(({ word }) => word);
  const { best, settled } = await observer.watch('Proving', (report) =>
    observer.interruptible((signal) =>
      bestOpeners(setup, words, {
        top,
        threads: threadsOf(effort),
        signal,
        known: log?.read() ?? [],
        onCost: (cost) => log?.append(cost),
        onProgress: (done, leader) => report(done, words.length, leader && `best so far: ${leader.word}`),
      }),
    ),
  );
  const weight = weightOf(setup, start.candidates);
  return {
    rows: best.map(({ word, total }) => {
      const { rank: _, ...score } = taken[words.indexOf(word)];
      if (total >= NO_WIN) return { ...score, total: null, expectedGuesses: null, proven: true };
      return rowOf(
        score,
        prospectOf(start, word, { objective: 'guesses', cost: total, proven: true }, weight),
      );
    }),
    covered: settled,
    scope: scopeOf(settled, words.length, ranking.size, shard),
    notes: settled < words.length && log ? ['Progress is saved. Run the same command to go on.'] : [],
  };
}
