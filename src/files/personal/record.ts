// A person's own games, whatever kind of file they came from.
import type { Mode } from '../../game/mode.js';
import { InputError } from '../../support/errors.js';
import { counted, listed, quoted, withCommas } from '../../support/text.js';
import type { JournalGame } from '../journal.js';
import { wholeNumber } from '../records/cells.js';

/** The rows of the real game, whatever `maxGuesses` says. */
export const ROWS = 6;

/** A lost game is never finished, so it gets the best score that it could still have had. */
export const LOST = ROWS + 1;

const MOST_PLAYERS_NAMED = 20;
/** What may follow a score: `/6`, and `*` for hard mode. */
const AFTER_A_SCORE = /(?: ?\/ ?6)?\*?$/;
const LOSSES = ['x', 'l', 'loss', 'lost', 'fail', 'failed', 'dnf'];

/** One game, with as much as its record tells. */
export interface Outcome {
  guesses: number;
  won: boolean;
  date?: string;
  mode?: Mode;
  /** If its guesses and its answer are known. */
  words?: JournalGame;
  player?: string;
  /** A puzzle counts once. */
  puzzle?: number;
}

export interface PersonalRecord {
  /** Wins in 1 to 6 guesses, then losses. */
  counts: number[];
  /** Undefined for a record that has only the totals. */
  outcomes?: Outcome[];
  /** As the game's own statistics state them. */
  streaks?: { streak: number; longestStreak: number };
  notes: string[];
}

export const NO_GAMES: PersonalRecord = { counts: new Array(LOST).fill(0), outcomes: [], notes: [] };

/** From 1 to `LOST`, or undefined if the cell is no score. */
export function parseScore(cell: string): number | undefined {
  const bare = cell.replace(AFTER_A_SCORE, '').toLowerCase();
  const score = LOSSES.includes(bare) ? LOST : wholeNumber(bare);
  return score !== undefined && score >= 1 && score <= LOST && !bare.startsWith('#') ? score : undefined;
}

export const holdsScore = (cell: string): boolean => parseScore(cell) !== undefined;

export const outcomeFromScore = (score: number): Outcome => ({
  guesses: Math.min(score, ROWS),
  won: score !== LOST,
});

const scoreFromOutcome = ({ guesses, won }: Outcome): number => (won ? guesses : LOST);

const playerKey = (player = ''): string => player.normalize('NFKC').trim().replace(/[.:]$/, '').toLowerCase();

/** The games of the `chosen` player. With several players and no choice, the message lists them. */
export function onePlayersGames<Game extends Outcome>(games: Game[], name: string, chosen?: string): Game[] {
  const players = new Map(games.flatMap(({ player }) => (player ? [[playerKey(player), player]] : [])));
  if (chosen === undefined && players.size < 2) return games;
  if (chosen !== undefined && players.has(playerKey(chosen)))
    return games.filter(({ player }) => playerKey(player) === playerKey(chosen));
  if (players.size === 0) throw new InputError(`${name} names no players. Leave out \`player\`.`);
  const names = listed(
    Array.from(players.values(), (player) => quoted(player)),
    MOST_PLAYERS_NAMED,
  );
  const cause =
    chosen === undefined ? `has the games of ${players.size} players` : `has no games of ${quoted(chosen)}`;
  throw new InputError(`${name} ${cause}. Give \`player\` one of ${names}.`);
}

/** A puzzle counts once, with its first score. */
function firstOfEachPuzzle(outcomes: Outcome[], name: string, notes: string[]): Outcome[] {
  const firsts = new Map<number | Outcome, Outcome>();
  const disputed: number[] = [];
  let repeats = 0;
  for (const outcome of outcomes) {
    const first = firsts.get(outcome.puzzle ?? outcome);
    if (!first) firsts.set(outcome.puzzle ?? outcome, outcome);
    else if (scoreFromOutcome(first) === scoreFromOutcome(outcome)) repeats++;
    else disputed.push(outcome.puzzle ?? 0);
  }
  if (repeats > 0) notes.push(`${name}: skipped ${counted(repeats, 'repeat')} of a puzzle already counted.`);
  if (disputed.length > 0) {
    notes.push(
      `${name}: skipped ${counted(disputed.length, 'second score')} for a puzzle, such as number ${withCommas(disputed[0])}. The first score counts, so remove those of other people.`,
    );
  }
  return [...firsts.values()];
}

/** Wins in 1 to 6 guesses, then losses. An outcome stands for one game, unless it says otherwise. */
export function countScores(outcomes: readonly (Outcome & { games?: number })[]): number[] {
  const counts = new Array<number>(LOST).fill(0);
  for (const outcome of outcomes) counts[scoreFromOutcome(outcome) - 1] += outcome.games ?? 1;
  return counts;
}

/** One player's record, from the games of a file. */
export function recordFromOutcomes(all: Outcome[], name: string, player?: string): PersonalRecord {
  const notes: string[] = [];
  const own = onePlayersGames(all, name, player);
  if (own.length < all.length)
    notes.push(`${name}: left out ${counted(all.length - own.length, 'game')} of other players.`);
  const outcomes = firstOfEachPuzzle(own, name, notes);
  return { counts: countScores(outcomes), outcomes, notes };
}
