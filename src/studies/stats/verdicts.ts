// Judges a record's games on workers, and keeps each verdict in the cache.
import { readFileSync } from 'node:fs';
import { journalLine } from '../../files/journal.js';
import type { WholeGame } from '../../game/played-game.js';
import { fingerprint } from '../../lexicon/fingerprint.js';
import { type History, sortedDays } from '../../lexicon/history.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import type { Board } from '../../rules/board.js';
import { checksum, type Shelf } from '../../support/cache.js';
import { wasmPath, workerPath } from '../../support/paths.js';
import { type Report, type Run, threadCount } from '../../support/run.js';
import { WorkerPool } from '../../support/worker-pool.js';
import type { Slip } from './habits.js';

/** What each day's rules are made from. */
export interface Words {
  /** Before any history. */
  lexicon: Lexicon;
  history?: History;
  /** The day of a game without one. */
  date: string;
}

export interface Judged {
  skill: number | null;
  luck: number | null;
  board: Board;
  slips: Slip[];
}

/** The latest games first, so that an interruption leaves those. Even one worker keeps this thread free for it. */
function judgeAll(games: readonly WholeGame[], words: Words, run: Run): Promise<(Judged | undefined)[]> {
  const { signal } = run;
  const threads = Math.min(threadCount(run), games.length);
  async function onWorkers(report: Report) {
    const pool = new WorkerPool('stats', words, threads, signal);
    const judged = new Array<Judged | undefined>(games.length).fill(undefined);
    let [next, done] = [games.length, 0];
    const work = async () => {
      while (next > 0) {
        const at = --next;
        judged[at] = await pool.run<Judged>('judgeGame', games[at]);
        report(++done, games.length);
      }
    };
    try {
      await Promise.all(Array.from({ length: threads }, work));
    } catch (error) {
      if (!signal?.aborted) throw error;
    } finally {
      await pool.close();
    }
    return judged;
  }
  return run.track('Judging games', onWorkers, { canStop: true });
}

const VERDICTS: Shelf = { name: 'verdicts-v2', ending: 'json', kept: 4 };

/** One file for each set of word lists and each build of the judge, whose budgets and rules are in its code. */
const fileKey = ({ lexicon }: Words): string =>
  fingerprint(lexicon) +
  checksum(
    lexicon.common,
    `${lexicon.language} ${Boolean(lexicon.ignoreAccents)}`,
    readFileSync(workerPath('stats')),
    readFileSync(wasmPath('search8')),
  );

/** Each game's words and mode, and under a history its day and the answers before it. */
function gameKeys(games: readonly WholeGame[], { lexicon, history, date: today }: Words): string[] {
  const days = history ? sortedDays(history, lexicon.length, lexicon) : [];
  const pasts = new Map<string, string>();
  return games.map((game) => {
    const { date = today } = game;
    if (history && !pasts.has(date)) {
      const before = days.filter((day) => day.date < date);
      pasts.set(date, checksum(date, before.map((day) => day.date + day.word).join()));
    }
    return `${journalLine(game)} ${pasts.get(date) ?? ''}`;
  });
}

/** Only games that are new to the cache are judged. An interruption leaves some without a verdict. */
export async function judgeGames(
  games: readonly WholeGame[],
  words: Words,
  run: Run,
): Promise<(Judged | undefined)[]> {
  const { cache } = run;
  if (!cache) return judgeAll(games, words, run);
  const file = fileKey(words);
  const known: Record<string, Judged | undefined> = JSON.parse(String(cache.read(VERDICTS, file) ?? '{}'));
  const keys = gameKeys(games, words);
  const missing = [...games.keys()].filter((at) => !known[keys[at]]);
  if (missing.length > 0) {
    const judged = await judgeAll(
      missing.map((at) => games[at]),
      words,
      run,
    );
    for (const [place, at] of missing.entries()) known[keys[at]] ??= judged[place];
    cache.writeIfAble(
      VERDICTS,
      file,
      JSON.stringify(Object.fromEntries(keys.map((key) => [key, known[key]]))),
    );
  }
  return keys.map((key) => known[key]);
}
