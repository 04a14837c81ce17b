import { parseWord } from '../../../game/word.js';
import { bestOpeners } from '../../../search/best-openers.js';
import { checkSearchable } from '../../../search/limits.js';
import { type Finding, OpenerLog } from '../../../search/opener-log.js';
import { prospectsAfter } from '../../../search/optimal.js';
import { NO_WIN, Searcher, setupFor } from '../../../search/searcher.js';
import { oddWordNotes } from '../../../solver/notes.js';
import { rankOpeners } from '../../../solver/openers.js';
import { type Position, positionOf, type Rules, uniformRules } from '../../../solver/position.js';
import { rowsWhere } from '../../../solver/ranking.js';
import { scoreWord } from '../../../solver/score.js';
import { causeOf } from '../../../support/errors.js';
import { counted, quotedPath, withCommas } from '../../../support/text.js';
import { prepareOutputFolder } from '../../../support/write-file.js';
import { cacheFolder } from '../../cache-folder.js';
import { runExactly } from '../../exact-run.js';
import { withInterrupt } from '../../interrupt.js';
import type { Presentation } from '../../output/present.js';
import { startProgress } from '../../output/progress.js';
import { UNIFORM_NOTE } from '../../search-options.js';
import { threadsOf } from '../../wordle-options.js';
import { type ExactOpeners, exactPresentation } from './exact-presentation.js';
import type { OpenersFlags } from './flags.js';

/** A few named words are proven one by one, each on all threads. */
async function compared(
  start: Position,
  texts: readonly string[],
  flags: OpenersFlags,
): Promise<ExactOpeners> {
  const words = [...new Set(texts.map((text) => parseWord(text, '--compare', start.rules.lexicon.length)))];
  const searcher = new Searcher(setupFor(start, flags.memo));
  const { result } = await runExactly(searcher, prospectsAfter(searcher, start, words), flags);
  const rows = result
    .map(({ word, total, proven }) => ({ ...scoreWord(start, word), total, proven }))
    .sort((a, b) => (a.total ?? NO_WIN) - (b.total ?? NO_WIN) || b.bits - a.bits);
  return {
    rows,
    covered: rows.filter(({ proven }) => proven).length,
    scope: 'The ranks are among the words named.',
    notes: words.flatMap((word) => oddWordNotes(start.rules, [], word)),
  };
}

async function openLog(rules: Rules, flags: OpenersFlags): Promise<OpenerLog | undefined> {
  const folder = await cacheFolder(flags);
  if (folder === undefined) return undefined;
  prepareOutputFolder(folder, '--cache-dir');
  // A file for each shard: on a network drive, appends from several machines can overwrite each other.
  const writer = flags.shard ? `${flags.shard.index}of${flags.shard.count}` : 'all';
  return new OpenerLog(folder, rules, writer);
}

function save(log: OpenerLog | undefined, finding: Finding): void {
  try {
    log?.append(finding);
  } catch (error) {
    throw new Error(
      `Cannot save progress to ${quotedPath(log?.path ?? '')}: ${causeOf(error)}. Mend that and run again to resume.`,
    );
  }
}

function scopeOf(settled: number, taken: number, all: number, { shard }: OpenersFlags): string {
  if (settled < taken)
    return `Interrupted after ${withCommas(settled)} of ${counted(taken, 'opener')}: these are the best so far.`;
  if (shard)
    return `Proven among the ${counted(taken, 'opener')} of this shard. Run without --shard to merge the shards.`;
  return taken < all
    ? `Proven among the ${withCommas(taken)} most promising of ${counted(all, 'opener')}.`
    : `Proven among all ${counted(all, 'opener')}.`;
}

async function best(start: Position, flags: OpenersFlags): Promise<ExactOpeners> {
  const { top, shard, shortlist = Number.POSITIVE_INFINITY } = flags;
  const log = await openLog(start.rules, flags);
  const ranking = rankOpeners(start, { rankBy: flags.rankBy, noRepeats: !flags.repeats });
  const taken = rowsWhere(ranking, shortlist).filter(
    (_, at) => !shard || at % shard.count === shard.index - 1,
  );
  const words = taken.map(({ word }) => word);
  const progress = startProgress('Proving', flags);
  const { best, settled } = await withInterrupt((signal) =>
    bestOpeners(setupFor(start, flags.memo), words, {
      top,
      threads: threadsOf(flags),
      signal,
      known: log?.read() ?? [],
      onFinding: (finding) => save(log, finding),
      onProgress: (done, leader) =>
        progress.update(done, words.length, leader && `best so far: ${leader.word}`),
    }),
  ).finally(progress.stop);
  const scores = new Map(taken.map(({ rank, ...score }) => [score.word, score]));
  return {
    rows: best.map(({ word, total }) => ({
      ...(scores.get(word) ?? scoreWord(start, word)),
      total: total < NO_WIN ? total : null,
      proven: true,
    })),
    covered: settled,
    scope: scopeOf(settled, words.length, ranking.size, flags),
    notes: settled < words.length && log ? ['Progress is saved. Run the same command to go on.'] : [],
  };
}

export async function exactOpeners(rules: Rules, flags: OpenersFlags): Promise<Presentation> {
  const start = positionOf(uniformRules(rules), []);
  checkSearchable(start);
  const result = await (flags.compare ? compared(start, flags.compare, flags) : best(start, flags));
  const notes = [...rules.lexicon.notes, ...(rules.lexicon.weights ? [UNIFORM_NOTE] : []), ...result.notes];
  return exactPresentation(start, { ...result, notes }, flags.quiet);
}
