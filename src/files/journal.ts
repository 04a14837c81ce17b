// The journal as this program writes it. Reading it takes the whole reader, which only journal-file.ts loads.
import type { Mode } from '../game/mode.js';
import type { Day } from '../lexicon/history.js';
import { ownPath } from '../support/paths.js';
import type { Today } from './today.js';

/** A finished daily game. */
export interface JournalGame {
  date?: string;
  guesses: string[];
  answer: string;
  mode: Mode;
}

/** What the journal adds to the stored history. */
export interface Played {
  /** The store, where it had to be read to tell what it lacks. */
  today?: Today;
  played?: readonly Day[];
  journalNotes?: readonly string[];
}

export const SAMPLE_LINE = '2026-05-01 crane moist input';

export const journalPath = (): string => ownPath('journal');

export const isWon = ({ guesses, answer }: JournalGame): boolean => guesses.at(-1) === answer;

export const journalLine = (game: JournalGame): string =>
  [game.date, ...game.guesses, !isWon(game) && `answer=${game.answer}`, game.mode !== 'easy' && game.mode]
    .filter(Boolean)
    .join(' ');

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
