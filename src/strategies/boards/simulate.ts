import { WorkerPool } from '../../support/worker-pool.js';
import { type Interval, intervalOf } from '../simulation/interval.js';
import type { BoardsGame, BoardsJob } from './games.js';

const GAMES_A_BATCH = 25;

export interface BoardsSummary {
  name: string;
  opener: string;
  games: number;
  total: number;
  mean: number;
  /** `distribution[0]` counts the games in which all boards took one guess. */
  distribution: number[];
  failures: number;
  interval: Interval | null;
}

interface RunOptions {
  threads: number;
  signal?: AbortSignal;
  onProgress?(gamesDone: number): void;
}

/** Rejects if the signal aborts. */
export async function simulateBoards(
  job: BoardsJob,
  games: number,
  { threads, signal, onProgress }: RunOptions,
): Promise<BoardsGame[]> {
  const batches = Math.ceil(games / GAMES_A_BATCH);
  const pool = new WorkerPool('boards', job, Math.min(threads, batches), signal);
  let done = 0;
  async function play(batch: number): Promise<BoardsGame[]> {
    const played = await pool.run<BoardsGame[]>('play', [
      batch * GAMES_A_BATCH,
      Math.min((batch + 1) * GAMES_A_BATCH, games),
    ]);
    done += played.length;
    onProgress?.(done);
    return played;
  }
  try {
    return (await Promise.all(Array.from({ length: batches }, (_, batch) => play(batch)))).flat();
  } finally {
    await pool.close();
  }
}

export function summarizeBoards(
  { strategy, opener, rules }: BoardsJob,
  played: readonly BoardsGame[],
): BoardsSummary {
  const lengths = played.map(({ guesses }) => guesses.length);
  const games = lengths.length;
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const mean = total / games;
  const distribution = new Array<number>(lengths.reduce((a, b) => Math.max(a, b))).fill(0);
  for (const length of lengths) distribution[length - 1]++;
  const squares = lengths.reduce((sum, length) => sum + (length - mean) ** 2, 0);
  const failures = lengths.filter((length) => length > rules.maxGuesses).length;
  return {
    name: strategy,
    opener,
    games,
    total,
    mean,
    distribution,
    failures,
    interval: intervalOf(mean, games, squares, games - 1),
  };
}
