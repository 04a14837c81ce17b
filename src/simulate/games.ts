import type { WordId, WordIds } from '../lexicon/lexicon.js';

/** What a player has to find. */
export interface Puzzle {
  /** One for each board. */
  secrets: WordId[];
  /** In a replay, where a secret can come again. */
  date?: string;
}

/** Every game played on one puzzle. Flat, because a run can hold millions. */
export interface PlayedPuzzle extends Puzzle {
  /** The guesses of each game in turn. A game ends with the last secret, unless it was given up. */
  guesses: WordIds;
  /** The length at which a game is given up. Only the last game can be given up sooner. */
  rows: number;
}

export interface GameLog {
  played: PlayedPuzzle[];
  /** For each row, the candidates that the games still going had before it, summed. */
  candidatesByRow: number[];
}

/** All the games of one player. */
export interface Simulation extends GameLog {
  name: string;
  /** The user's command or file that played. */
  source?: string;
  /** Fixed words have commas between them. Undefined when the first word varies. */
  opener?: string;
  hasChance: boolean;
  repeat: number;
}

export function addCandidates({ candidatesByRow }: GameLog, row: number, count: number): void {
  if (row === candidatesByRow.length) candidatesByRow.push(count);
  else candidatesByRow[row] += count;
}

/** Visits each one-board game's span of `guesses`. Its score is its length, or one more if it was given up. */
export function forEachGame(
  { secrets: [secret], guesses, rows }: PlayedPuzzle,
  visit: (start: number, end: number, score: number) => void,
): void {
  for (let start = 0, end = 1; end <= guesses.length; end++) {
    const isSolved = guesses[end - 1] === secret;
    if (!isSolved && end < guesses.length && end - start !== rows) continue;
    visit(start, end, isSolved ? end - start : end - start + 1);
    start = end;
  }
}
