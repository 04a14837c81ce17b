import { tileWord } from '../game/word.js';
import { type Day, type History, sortedDays, withHistory } from '../lexicon/history.js';
import { wordId, wordsWithIds } from '../lexicon/lexicon.js';
import type { Game } from '../solver/game.js';
import { dayNumber } from '../support/dates.js';
import { InputError } from '../support/errors.js';
import { Random } from '../support/random.js';
import { counted, listed } from '../support/text.js';
import type { Job, Simulator } from './games.js';
import { Walk } from './walk.js';

/** Real days, as a user asks for them. */
export interface Period {
  history: History;
  /** Whether the history sets the prior. Otherwise it only supplies the days. */
  isPrior: boolean;
  from: string;
  to?: string;
  /** The puzzle's day. */
  date: string;
}

/** The days to play, in order, and the history that weighs the words, if one does. */
export interface Replay {
  days: Day[];
  /** The rules before any history. */
  base: Game;
  prior?: History;
}

export type ReplayJob = Job & { replay: Replay };

/** One day's games. They are in words, since a past answer that the list lacks moves the later days' ids. */
export interface DayLog {
  guesses: string[];
  candidatesByTurn: number[];
}

export const rulesOn = ({ base, prior }: Replay, date: string): Game =>
  prior ? { ...base, lexicon: withHistory(base.lexicon, prior, date) } : base;

/** @throws {InputError} if no day can be played. */
export function replayOf(base: Game, period: Period): { replay: Replay; notes: string[] } {
  const { history, isPrior, from, to, date } = period;
  const { lexicon } = base;
  if (to && to < from) throw new InputError(`\`to: ${to}\` is before \`from: ${from}\`. Swap them.`);
  if (from >= date)
    throw new InputError(`Only days before the puzzle's day, ${date}, are played. Give an earlier \`from\`.`);
  const known = sortedDays(history, lexicon.length).filter((day) => day.date < date);
  const wanted = known.filter((day) => day.date >= from && (!to || day.date <= to));
  if (wanted.length === 0) {
    const fix =
      known.length > 0
        ? `Its days go from ${known[0].date} to ${known.at(-1)?.date}: give \`from\` one of them.`
        : `It has none of ${lexicon.length} letters before ${date}: check \`length\` and \`date\`.`;
    throw new InputError(`${history.name} has no answer from ${from} ${to ? `to ${to}` : 'on'}. ${fix}`);
  }
  // The history prior accepts every past answer.
  const isAccepted = (day: Day) =>
    wordId(lexicon, day.word) !== undefined ||
    (isPrior &&
      known.some(
        ({ date, word }) => tileWord(word, lexicon) === tileWord(day.word, lexicon) && date < day.date,
      ));
  const days = wanted.filter(isAccepted);
  const skipped = wanted.filter((day) => !isAccepted(day)).map(({ date, word }) => `${word} on ${date}`);
  if (days.length === 0) {
    throw new InputError(
      `The game accepts no answer of those days: ${listed(skipped, 5)}. Give their list with \`guesses\`.`,
    );
  }
  const notes = [...lexicon.notes, ...history.notes];
  if (skipped.length > 0) {
    notes.push(
      `Skipped ${counted(skipped.length, 'day')} whose answer is not an accepted guess: ${listed(skipped, 5)}.`,
    );
  }
  if (to && to >= date) notes.push(`Only days before the puzzle's day, ${date}, are played.`);
  return { replay: { days, base, prior: isPrior ? { ...history, days: known } : undefined }, notes };
}

/** A batch holds places in the list of days. */
export function replaySimulator(job: ReplayJob): Simulator<DayLog[]> {
  const { replay } = job;
  let last: { game: Game; walk: Walk } | undefined;

  async function walkOn({ date }: Day) {
    const game = rulesOn(replay, date);
    if (last?.game !== game)
      last = { game, walk: await Walk.load({ ...job, game }, { threads: 1, isLive: true }) };
    return last;
  }

  return {
    ownOpener: async () => (await walkOn(replay.days[0])).walk.ownOpener(),
    async play(opener, batch) {
      const logs: DayLog[] = [];
      for (const day of Array.from(batch, (at) => replay.days[at])) {
        const { game, walk } = await walkOn(day);
        // An answer that comes again gets other luck.
        const seed = Random.forStream(job.seed, dayNumber(day.date)).uint32();
        const secret = Uint32Array.of(wordId(game.lexicon, day.word) ?? 0);
        const { played, candidatesByTurn } = await walk.play(opener, secret, seed);
        logs.push({ guesses: wordsWithIds(game.lexicon, played[0].guesses), candidatesByTurn });
      }
      return logs;
    },
  };
}
