import { WORDLE_LENGTH } from '../../../lexicon/built-in.js';
import { OpenersCache } from '../../../solver/openers-cache.js';
import { type Position, positionOf, rulesOf } from '../../../solver/position.js';
import { type Measure, mustGuessCandidate, type Ranking, rankGuesses } from '../../../solver/ranking.js';
import { causeOf } from '../../../support/errors.js';
import { quotedPath } from '../../../support/text.js';
import { cacheFolder } from '../../cache-folder.js';
import { printNotes } from '../../output/streams.js';
import type { SolveFlags } from './flags.js';

export interface CachedRanking {
  ranking: Ranking;
  notes: string[];
  /** Writes the cache, if that is due. */
  afterwards?: () => void;
}

/** Fewer guess and candidate pairs than this are ranked well within a second. */
const LONG_WORK = 300_000_000;

async function rankWithProgress(position: Position, rankBy: Measure, flags: SolveFlags): Promise<Ranking> {
  if (position.candidates.length * position.rules.lexicon.words.length < LONG_WORK)
    return rankGuesses(position, rankBy);
  const progress = (await import('../../output/progress.js')).startProgress('Ranking', flags);
  try {
    return rankGuesses(position, rankBy, progress.update);
  } finally {
    progress.stop();
  }
}

function unwritableNote(cache: OpenersCache, error: unknown): string {
  const cause = causeOf(error instanceof Error ? (error.cause ?? error) : error);
  return `Cannot write the openers cache in ${quotedPath(cache.folder)}: ${cause}. Set --cache-dir, or use --no-cache.`;
}

/** The ranking of a position. An empty board's comes from the openers cache, which a first run fills. */
export async function cachedRanking(position: Position, flags: SolveFlags): Promise<CachedRanking> {
  const { lexicon } = position.rules;
  const isOpening = position.board.length === 0 && !mustGuessCandidate(position);
  const isWanted = isOpening || (!lexicon.isCustom && lexicon.length === WORDLE_LENGTH);
  const folder = isWanted ? await cacheFolder(flags) : undefined;
  const cache = folder === undefined ? undefined : new OpenersCache(folder, lexicon);
  const stored = isOpening ? cache?.read(flags.rankBy) : undefined;
  const ranking = stored ?? (await rankWithProgress(position, flags.rankBy, flags));
  if (!cache || stored || (!isOpening && cache.exists())) return { ranking, notes: [] };
  try {
    cache.checkWritable();
  } catch (error) {
    return { ranking, notes: [unwritableNote(cache, error)] };
  }
  const afterwards = () => {
    try {
      cache.write(
        isOpening && flags.rankBy === 'bits' ? ranking : rankGuesses(positionOf(rulesOf(lexicon), [])),
      );
    } catch (error) {
      if (!flags.quiet) printNotes([unwritableNote(cache, error)]);
    }
  };
  return { ranking, notes: [], afterwards };
}
