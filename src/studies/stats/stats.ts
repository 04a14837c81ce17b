import { meanScore } from '../../advice/review-scores.js';
import { firstOfEachDay } from '../../files/journal.js';
import { type PersonalRecord, ROWS } from '../../files/personal/record.js';
import { isWhole, type PlayedGame, type WholeGame } from '../../game/played-game.js';
import { type Mode, modeFields, stricterMode } from '../../rules/mode.js';
import { dayNumber } from '../../support/dates.js';
import type { Run } from '../../support/run.js';
import { counted } from '../../support/text.js';
import { type Habit, habitsIn } from './habits.js';
import { judgeGames, type Words } from './verdicts.js';

/** One game. A share text tells only its day, its score and its mode. */
export interface Result {
  date: string | null;
  guesses: number;
  won: boolean;
  hard: boolean | null;
  ultraHard?: true;
  skill: number | null;
  luck: number | null;
}

interface Figures {
  games: number;
  wins: number;
  /** The guesses in a won game. */
  mean: number | null;
  /** The means of the games that have one. */
  skill: number | null;
  luck: number | null;
}

/** What `stats --json` prints. */
export interface Stats extends Figures {
  /** The wins in 1 to 6 guesses. */
  distribution: number[];
  /** The wins on consecutive days that end with the latest day played. */
  streak: number;
  longestStreak: number;
  lastDate: string | null;
  /** The games in order, in runs of about one size. */
  periods: (Figures & { from: string | null; to: string | null })[];
  habits: Habit[];
  results: Result[];
  notes: string[];
}

const MOST_PERIODS = 8;

const inOrder = <Entry extends { date?: string | null }>(games: readonly Entry[]): Entry[] =>
  games.toSorted((a, b) => Number((a.date ?? '') > (b.date ?? '')) - Number((a.date ?? '') < (b.date ?? '')));

function sumUp(results: readonly Result[]): Figures {
  const won = results.filter(({ won }) => won);
  return {
    games: results.length,
    wins: won.length,
    mean: won.length === 0 ? null : won.reduce((sum, { guesses }) => sum + guesses, 0) / won.length,
    skill: meanScore(results.flatMap(({ skill }) => skill ?? [])),
    luck: meanScore(results.flatMap(({ luck }) => luck ?? [])),
  };
}

function countStreaks(results: readonly Result[]): Pick<Stats, 'streak' | 'longestStreak' | 'lastDate'> {
  let [streak, longestStreak] = [0, 0];
  let lastDate: string | null = null;
  for (const { date, won } of firstOfEachDay(results)) {
    const follows = lastDate !== null && dayNumber(date) === dayNumber(lastDate) + 1;
    streak = won ? (follows ? streak + 1 : 1) : 0;
    longestStreak = Math.max(longestStreak, streak);
    lastDate = date;
  }
  return { streak, longestStreak, lastDate };
}

function splitIntoPeriods(results: readonly Result[]): Stats['periods'] {
  const length = Math.min(results.length, MOST_PERIODS);
  const startOf = (period: number) => Math.floor((period * results.length) / length);
  return Array.from({ length }, (_, at) => {
    const run = results.slice(startOf(at), startOf(at + 1));
    return { from: run[0].date, to: run[run.length - 1].date, ...sumUp(run) };
  });
}

function summarizeResults(results: Result[], notes: string[], habits: Habit[] = []): Stats {
  const distribution = new Array<number>(ROWS).fill(0);
  for (const { guesses, won } of results) if (won) distribution[guesses - 1]++;
  const periods = splitIntoPeriods(results);
  return { ...sumUp(results), distribution, ...countStreaks(results), periods, habits, results, notes };
}

export interface StatsOptions {
  /** Later games are left out. */
  date?: string;
  /** Takes every game that has its words as played in this mode at least. */
  mode: Mode;
  /** Asked for only if some game has its words. */
  words(): Words | Promise<Words>;
}

/** A record of totals has no games to list, to put in order or to judge. */
function summarizeTotals({ counts, streaks, notes }: PersonalRecord): Stats {
  const distribution = counts.slice(0, ROWS);
  const wins = distribution.reduce((sum, count) => sum + count, 0);
  const guesses = distribution.reduce((sum, count, at) => sum + count * (at + 1), 0);
  const figures = { games: wins + counts[ROWS], wins, mean: wins === 0 ? null : guesses / wins };
  return { ...summarizeResults([], notes), ...figures, distribution, ...streaks };
}

export interface Summary {
  stats: Stats;
  /** The game of each of its results. */
  games: PlayedGame[];
}

/** All the figures that a record gives. Each game with its words is judged by the rules of its own day and mode. */
export async function recordStats(record: PersonalRecord, options: StatsOptions, run: Run): Promise<Summary> {
  if (!record.games) return { stats: summarizeTotals(record), games: [] };
  const notes = [...record.notes];
  const games = inOrder(record.games).filter(({ date }) => !date || !options.date || date <= options.date);
  const later = record.games.length - games.length;
  if (later > 0) notes.push(`Left out ${counted(later, 'game')} after ${options.date}.`);

  const results: Result[] = [];
  const toJudge: { game: WholeGame; result: Result }[] = [];
  for (const played of games) {
    const { date = null, rows, won = false, mode } = played;
    const game = isWhole(played) && { ...played, mode: stricterMode(mode ?? 'easy', options.mode) };
    const known = game ? game.mode : mode;
    const result = {
      date,
      guesses: rows.length,
      won,
      ...(known ? modeFields(known) : { hard: null }),
      skill: null,
      luck: null,
    };
    results.push(result);
    if (game) toJudge.push({ game, result });
  }
  if (toJudge.length === 0) return { stats: summarizeResults(results, notes), games };

  const words = await options.words();
  notes.push(...words.lexicon.notes, ...(words.history?.notes ?? []));
  const judged = await judgeGames(
    toJudge.map(({ game }) => game),
    words,
    run,
  );
  for (const [at, { result }] of toJudge.entries()) {
    result.skill = judged[at]?.skill ?? null;
    result.luck = judged[at]?.luck ?? null;
  }
  const done = judged.flatMap((entry, at) => (entry ? { ...entry, date: toJudge[at].result.date } : []));
  if (done.length < toJudge.length)
    notes.push(`Interrupted: skill, luck and habits are those of ${counted(done.length, 'recent game')}.`);
  return { stats: summarizeResults(results, notes, habitsIn(done)), games };
}

/** Which figures a record cannot give, and why, as sentences. */
export function missingFigures({ games, streaks }: PersonalRecord): string[] {
  if (!games)
    return [
      `This record has only totals, so it gives no ${streaks ? '' : 'streak, '}trend, skill, luck or habit.`,
    ];
  const missing: string[] = [];
  if (!games.some(({ date }) => date)) missing.push('This record has no days, so it gives no streak.');
  const wordless = games.filter((game) => !isWhole(game)).length;
  if (wordless === games.length) missing.push('Without the words played, there is no skill, luck or habit.');
  else if (wordless > 0)
    missing.push(
      `Skill, luck and habits leave out ${counted(wordless, 'game')} whose answer or words are not known.`,
    );
  return missing;
}
