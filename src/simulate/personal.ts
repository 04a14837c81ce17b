import { type PersonalRecord, ROWS } from '../files/personal/record.js';
import { confidenceInterval } from './interval.js';
import type { StrategySummary } from './results/schema.js';

export const PERSONAL = 'personal';

/** The record in the shape of a strategy's results. Its games are a sample, so its mean has an interval. */
export function summarizeRecord({ counts }: PersonalRecord): StrategySummary {
  const powerSum = (power: number) => counts.reduce((sum, count, at) => sum + count * (at + 1) ** power, 0);
  const [games, total, squares] = [0, 1, 2].map(powerSum);
  return {
    name: PERSONAL,
    opener: null,
    games,
    total,
    mean: total / games,
    distribution: counts.slice(0, ROWS),
    failures: counts[ROWS],
    unsolved: counts[ROWS],
    interval: confidenceInterval(total / games, games, squares - total ** 2 / games, games - 1),
    weightedMean: null,
    trapShare: null,
    wordsLeft: [],
    hardest: [],
  };
}
