// The journal as this program writes it. files/journal-file.ts reads every other spelling, and is slow to load.
import type { Day } from '../lexicon/history.js';
import { isDate } from '../support/dates.js';
import { homePath } from '../support/paths.js';

/** A finished daily game. */
export interface JournalGame {
  date?: string;
  guesses: string[];
  answer: string;
  hard: boolean;
}

/** What the journal adds to the stored history. */
export interface Played {
  played?: readonly Day[];
  journalNotes?: readonly string[];
}

export const journalPath = (): string => homePath('data', 'journal.txt');

export const isWon = ({ guesses, answer }: JournalGame): boolean => guesses.at(-1) === answer;

export const journalLine = (game: JournalGame): string =>
  [game.date, ...game.guesses, !isWon(game) && `answer=${game.answer}`, game.hard && 'hard']
    .filter(Boolean)
    .join(' ');

const PLAIN_LINE =
  /^\ufeff?(\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))(?:[ ,;\t]+([a-z]{5})){1,6}(?:[ ,;\t]+answer=([a-z]{5}))?(?:[ ,;\t]+hard)?[\s,;]*$/i;

/** The day of a line that is spelled as `journalLine` spells it, but for its separators and capitals. */
export function dayOnLine(line: string): Day | undefined {
  const match = PLAIN_LINE.exec(line);
  // The calendar is slow, and only a month's last days need it.
  if (match && (match[1].slice(8) < '29' || isDate(match[1])))
    return { date: match[1], word: (match[3] ?? match[2]).toLowerCase() };
}

/** Of two games on one day, the first was that day's puzzle. */
export function firstOfEachDay<Game extends { date?: string | null }>(
  games: readonly Game[],
): (Game & { date: string })[] {
  const seen = new Set<string>();
  return games.filter(
    (game): game is Game & { date: string } =>
      typeof game.date === 'string' && seen.size < seen.add(game.date).size,
  );
}
