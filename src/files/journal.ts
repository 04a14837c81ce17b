// The journal as this program writes it. Reading it takes the whole reader, which only journal-file.ts loads.
import { type PlayedGame, wordsPlayed } from '../game/played-game.js';
import type { Day } from '../lexicon/history.js';
import { ownPath } from '../support/paths.js';
import type { Today } from './today.js';

/** What the journal adds to the stored history. */
export interface Played {
  /** The store, where it had to be read to tell what it lacks. */
  today?: Today;
  played?: readonly Day[];
  journalNotes?: readonly string[];
}

export const SAMPLE_LINE = '2026-05-01 crane moist input';

export const journalPath = (): string => ownPath('journal');

/** A lost game without its answer keeps its tiles, so that it can still be reviewed. */
export function journalLine(game: PlayedGame): string {
  const { date, rows, answer, won, mode = 'easy' } = game;
  const moves = answer
    ? wordsPlayed(game)
    : rows.map(({ word, tiles }) => (tiles ? `${word}:${tiles}` : word));
  const loss = answer ? `answer=${answer}` : 'lost';
  return [date, ...moves, !won && loss, mode !== 'easy' && mode].filter(Boolean).join(' ');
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
