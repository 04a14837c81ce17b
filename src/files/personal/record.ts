import { counted, withCommas } from '../../support/text.js';

/** The rows of the real game, whatever `--max-guesses` says. */
export const ROWS = 6;

/** A lost game is never finished, so it gets the best score that it could still have had. */
export const LOST = ROWS + 1;

/** A person's own games. */
export interface PersonalRecord {
  /** Wins in 1 to 6 guesses, then losses. */
  counts: number[];
  notes: string[];
}

export interface Score {
  /** From 1 to `LOST`. */
  score: number;
  puzzle?: number;
  /** Default 1. */
  games?: number;
}

/** Counts scores. A puzzle counts once, with its first score. */
export function recordOf(scores: readonly Score[], name: string): PersonalRecord {
  const counts = new Array<number>(LOST).fill(0);
  const firstScores = new Map<number, number>();
  const disputed: number[] = [];
  let repeats = 0;
  for (const { score, puzzle, games = 1 } of scores) {
    if (puzzle !== undefined && firstScores.has(puzzle)) {
      if (firstScores.get(puzzle) === score) repeats++;
      else disputed.push(puzzle);
      continue;
    }
    if (puzzle !== undefined) firstScores.set(puzzle, score);
    counts[score - 1] += games;
  }
  const notes: string[] = [];
  if (repeats > 0) notes.push(`${name}: skipped ${counted(repeats, 'repeat')} of a puzzle already counted.`);
  if (disputed.length > 0) {
    notes.push(
      `${name}: skipped ${counted(disputed.length, 'second score')} for a puzzle, such as number ${withCommas(disputed[0])}. The first score counts, so remove those of other people.`,
    );
  }
  return { counts, notes };
}
