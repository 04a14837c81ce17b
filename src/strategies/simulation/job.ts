import type { WordIds } from '../../lexicon/lexicon.js';
import type { Rules } from '../../solver/position.js';
import { type StrategyContext, strategyNamed } from '../players.js';
import type { GameLog } from './games.js';
import { Walk } from './walk.js';

/** One strategy's simulation, as plain data that a worker can be started with. */
export interface Job {
  rules: Rules;
  strategy: string;
  opener?: string;
  repeat: number;
  seed: number;
}

/** A share of a job's games. */
export interface Batch {
  opener?: string;
  secrets: WordIds;
}

/** Plays a job's games, here or on other threads. */
export interface Runner {
  /** How many batches it can play at once. */
  width: number;
  ownOpener(): Promise<string | undefined>;
  play(batch: Batch): Promise<GameLog>;
  close(): Promise<void>;
}

export async function localRunner(job: Job, context: Omit<StrategyContext, 'opener'>): Promise<Runner> {
  const entry = strategyNamed(job.strategy);
  const player = await entry.load(job.rules, { ...context, opener: job.opener });
  const walk = new Walk(job.rules, player, { ...job, stopsAtLastRow: entry.stopsAtLastRow });
  return {
    width: 1,
    ownOpener: async () => walk.ownOpener(),
    play: async ({ opener, secrets }) => walk.play(opener, secrets),
    close: async () => {},
  };
}
