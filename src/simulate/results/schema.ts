import * as v from 'valibot';
import { isDate } from '../../support/dates.js';

// The shape of summary.json. Only `report` needs the validator, so everything else imports just the types.

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const date = v.custom<string>(isDate);
const fileName = v.nullable(v.string());

const settings = v.object({
  /** Null when the answers are the user's own. */
  list: v.nullable(v.string()),
  answers: fileName,
  guesses: fileName,
  exclude: fileName,
  secrets: fileName,
  personal: v.nullable(v.string()),
  answersOnly: v.boolean(),
  everyday: v.optional(v.literal(true)),
  length: count,
  prior: v.string(),
  hard: v.boolean(),
  ultraHard: v.optional(v.literal(true)),
  maxGuesses: v.pipe(count, v.minValue(1), v.maxValue(100)),
  opener: v.nullable(v.string()),
  /** The openers that each strategy played from in turn. */
  compare: v.optional(v.array(v.string())),
  repeat: count,
  seed: count,
  /** Only in a replay: its history, null for the stored one, and the first and last day played. */
  history: v.optional(fileName),
  from: v.optional(date),
  to: v.optional(date),
});

const hardWord = v.object({ word: v.string(), mean: amount, worst: count });

const playedDay = v.object({ date, answer: v.string(), guesses: v.array(v.string()) });

const strategySummary = v.object({
  name: v.string(),
  /** Only for a user's bot, tree or model: its command or file. */
  source: v.optional(v.string()),
  opener: v.nullable(v.string()),
  games: v.pipe(count, v.minValue(1)),
  total: count,
  mean: amount,
  /** Games solved in 1, 2, 3 and more guesses. */
  distribution: v.array(count),
  /** Games not solved by the last row. */
  failures: count,
  /** The failures that were never solved. Each counts as one guess more than it had. */
  unsolved: count,
  /** 95%. Null when the mean is exact, or rests on one game. */
  interval: v.nullable(v.tuple([amount, amount])),
  /** With each secret weighed by its prior. Null under the uniform prior, and in a replay. */
  weightedMean: v.nullable(amount),
  /** The share of the failures whose secret is in a trap family. */
  trapShare: v.nullable(share),
  /** The mean number of candidates before each guess, over the games that reach it. */
  wordsLeft: v.array(v.pipe(amount, v.minValue(1))),
  hardest: v.array(hardWord),
  /** Only in a replay: the first game of each day. */
  days: v.optional(v.array(playedDay)),
  /** Only for a single game: its rows. */
  board: v.optional(v.array(v.object({ guess: v.string(), pattern: v.string() }))),
});

const entry = { name: v.string(), opener: v.nullable(v.string()) };

const rival = v.object({
  ...entry,
  /** The guesses a game that it took beyond the leader's. */
  difference: amount,
  /** The puzzles on which the two differ. */
  differing: count,
  /** Every answer was played, and neither player has chance in it. */
  exact: v.boolean(),
  /** 95%. Null when the difference is exact, or the games show no spread. */
  interval: v.nullable(v.tuple([v.pipe(v.number(), v.finite()), amount])),
  /** The games show that the leader takes fewer guesses than this one. */
  clear: v.boolean(),
});

/** The entry with the lowest mean, of all the strategies or of one strategy's openers. */
const lead = v.object({
  ...entry,
  /** It is clear of every rival. */
  winner: v.boolean(),
  sample: v.boolean(),
  /** Each secret is weighed by its prior. */
  weighted: v.boolean(),
  rivals: v.pipe(v.array(rival), v.minLength(1)),
});

const opener = v.object({ word: v.string(), bits: v.number(), remaining: amount, worst: count });

const trap = v.object({
  shape: v.string(),
  words: v.array(v.string()),
  breaker: v.string(),
  lossChance: share,
});

export const summarySchema = v.object({
  format: v.string(),
  version: count,
  settings,
  /** How many different secrets were played. */
  secrets: count,
  strategies: v.pipe(v.array(strategySummary), v.minLength(1)),
  /** Earlier results lack it. */
  leads: v.optional(v.array(lead)),
  /** Among the answers, by expected words left. */
  openers: v.object({ best: v.array(opener), worst: v.array(opener) }),
  /** The largest families, and the share of the secrets that are in any. */
  traps: v.object({ largest: v.array(trap), share }),
  /** The size in bytes of each of the other files, which shows whether they belong to this summary. */
  files: v.record(v.string(), count),
});

export type SimulationSettings = v.InferOutput<typeof settings>;
export type HardWord = v.InferOutput<typeof hardWord>;
export type PlayedDay = v.InferOutput<typeof playedDay>;
export type StrategySummary = v.InferOutput<typeof strategySummary>;
export type Rival = v.InferOutput<typeof rival>;
export type Lead = v.InferOutput<typeof lead>;
export type SavedSummary = v.InferOutput<typeof summarySchema>;
export type Summary = Omit<SavedSummary, 'files'>;

/** The figures that a strategy has on any number of boards. */
export type Figures = Pick<
  StrategySummary,
  'name' | 'opener' | 'games' | 'total' | 'mean' | 'distribution' | 'failures' | 'interval'
>;

/** The shape of boards-summary.json, which nothing reads back. */
export interface BoardsSummary {
  format: string;
  version: number;
  settings: SimulationSettings & { boards: number; games: number };
  strategies: Figures[];
  leads: Lead[];
}
