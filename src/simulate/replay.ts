import type { Game } from '../game/game.js';
import { type Day, type History, sortedDays, withHistory } from '../lexicon/history.js';
import { wordId } from '../lexicon/lexicon.js';
import { tileWord } from '../rules/word.js';
import { InputError } from '../support/errors.js';
import { counted, listed } from '../support/text.js';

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
  /** The game before any history. */
  base: Game;
  prior?: History;
}

export const gameOn = ({ base, prior }: Replay, date: string): Game =>
  prior ? { ...base, lexicon: withHistory(base.lexicon, prior, date) } : base;

/** @throws {InputError} if no day can be played. */
export function planReplay(base: Game, period: Period): { replay: Replay; notes: string[] } {
  const { history, isPrior, from, to, date } = period;
  const { lexicon } = base;
  if (to && to < from) throw new InputError(`\`to: ${to}\` is before \`from: ${from}\`. Swap them.`);
  if (from >= date)
    throw new InputError(`Only days before the puzzle's day, ${date}, are played. Give an earlier \`from\`.`);
  const known = sortedDays(history, lexicon.length, lexicon).filter((day) => day.date < date);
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
