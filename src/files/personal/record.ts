// A person's own games, whatever kind of file they came from.
import type { PlayedGame } from '../../game/played-game.js';
import { InputError } from '../../support/errors.js';
import { counted, listed, quoted, withCommas } from '../../support/text.js';
import { wholeNumber } from '../records/cells.js';

/** The rows of the real game, whatever `maxGuesses` says. */
export const ROWS = 6;

/** A lost game is never finished, so it gets the best score that it could still have had. */
export const LOST = ROWS + 1;

const MOST_PLAYERS_NAMED = 20;
/** What may follow a score: `/6`, and `*` for hard mode. */
const AFTER_A_SCORE = /(?: ?\/ ?6)?\*?$/;
const LOSS = /^(?:x|l|los[est]|fail(?:ed|ure)?|dnf|unsolved|not solved|gave up)$/;

/** One finished game of a record. */
export interface RecordedGame extends PlayedGame {
  /** A puzzle counts once. */
  puzzle?: number;
}

export interface PersonalRecord {
  /** Wins in 1 to 6 guesses, then losses. */
  counts: number[];
  /** Undefined for a record that has only the totals. */
  games?: RecordedGame[];
  /** As the game's own statistics state them. */
  streaks?: { streak: number; longestStreak: number };
  notes: string[];
}

export type Totals = Pick<PersonalRecord, 'counts' | 'streaks'>;

export const NO_GAMES: PersonalRecord = { counts: new Array(LOST).fill(0), games: [], notes: [] };

/** From 1 to `LOST`, or undefined if the cell is no score. */
export function parseScore(cell: string): number | undefined {
  const bare = cell.replace(AFTER_A_SCORE, '').toLowerCase();
  const score = LOSS.test(bare) ? LOST : wholeNumber(bare);
  return score !== undefined && score >= 1 && score <= LOST && !bare.startsWith('#') ? score : undefined;
}

export const holdsScore = (cell: string): boolean => parseScore(cell) !== undefined;

export const scoreOfGame = ({ rows, won }: PlayedGame): number => (won ? rows.length : LOST);

const playerKey = (player = ''): string => player.normalize('NFKC').trim().replace(/[.:]$/, '').toLowerCase();

/** The rows of the `chosen` player. With several players and no choice, the message lists them. */
export function onePlayersGames<Game extends { player?: string }>(
  games: Game[],
  name: string,
  chosen?: string,
): Game[] {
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
export function firstOfEachPuzzle(games: RecordedGame[], name: string, notes: string[]): RecordedGame[] {
  const firsts = new Map<number | RecordedGame, RecordedGame>();
  const disputed: number[] = [];
  let repeats = 0;
  for (const game of games) {
    const first = firsts.get(game.puzzle ?? game);
    if (!first) firsts.set(game.puzzle ?? game, game);
    else if (scoreOfGame(first) === scoreOfGame(game)) repeats++;
    else disputed.push(game.puzzle ?? 0);
  }
  if (repeats > 0) notes.push(`${name}: skipped ${counted(repeats, 'repeat')} of a puzzle already counted.`);
  if (disputed.length > 0) {
    notes.push(
      `${name}: skipped ${counted(disputed.length, 'second score')} for a puzzle, such as number ${withCommas(disputed[0])}. The first score counts, so remove those of other people.`,
    );
  }
  return [...firsts.values()];
}
