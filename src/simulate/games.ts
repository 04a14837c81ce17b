import type { Model } from '../evolve/model/model.js';
import type { WordId, WordIds } from '../lexicon/lexicon.js';
import type { Game } from '../solver/game.js';
import type { Guest } from './own-players/own-player.js';

/** A user's model, and the file that it is from. */
export type OwnModel = Model & { source: string };

/** One strategy's games, as plain data that a worker can be started with. */
export interface Job {
  game: Game;
  strategy: string;
  /** Plays in place of one of our strategies, under that name. */
  guest?: Guest;
  /** For the network. Default: the one that ships. */
  model?: OwnModel;
  /** The fixed first words. With none, the strategy picks its own. */
  openers: readonly string[];
  /** One board plays each of them, and several boards draw from them. Only a replay has a word twice. */
  secrets: WordIds;
  /** Games for each secret, on one board. */
  repeat: number;
  seed: number;
}

/** Plays a job's games on one thread, a batch at a time. */
export interface Simulator<Played> {
  /** Undefined when the strategy opens at random. */
  ownOpener(): string | undefined | Promise<string | undefined>;
  /** A batch holds secrets on one board, the numbers of games on several, and those of days in a replay. */
  play(opener: string | undefined, batch: Uint32Array): Played | Promise<Played>;
}

/** Every game played for one secret. Flat, because a run can hold millions. */
export interface SecretGames {
  secret: WordId;
  /** In a replay, where a secret can come again. */
  date?: string;
  /** The guesses of each game in turn. A game ends with the secret, unless it was given up. */
  guesses: WordIds;
  /** The length at which a game is given up. Without it, only the last game can be. */
  rows?: number;
}

export interface GameLog {
  played: SecretGames[];
  /** For each turn, the candidates that the games still going had before it, summed. */
  candidatesByTurn: number[];
}

/** All the games of one strategy on one board. */
export interface Simulation extends GameLog {
  name: string;
  /** The user's command or file that played. */
  source?: string;
  /** Fixed words have commas between them. Undefined when the first word varies. */
  opener?: string;
  hasChance: boolean;
  repeat: number;
}

export const emptyLog = (): GameLog => ({ played: [], candidatesByTurn: [] });

export function addCandidates({ candidatesByTurn }: GameLog, turn: number, count: number): void {
  if (turn === candidatesByTurn.length) candidatesByTurn.push(count);
  else candidatesByTurn[turn] += count;
}

/** Joins logs, with the games in the order of `secrets` whatever order they were played in. */
export function mergeLogs(logs: readonly GameLog[], secrets: WordIds): GameLog {
  const merged = emptyLog();
  const places = new Map(Array.from(secrets, (secret, place) => [secret, place]));
  merged.played = new Array(secrets.length);
  for (const { played, candidatesByTurn } of logs) {
    for (const games of played) merged.played[places.get(games.secret) ?? 0] = games;
    for (const [turn, count] of candidatesByTurn.entries()) addCandidates(merged, turn, count);
  }
  return merged;
}

/** Visits each game's span of `guesses`. Its score is its length, or one more if it was given up. */
export function forEachGame(
  { secret, guesses, rows }: SecretGames,
  visit: (start: number, end: number, score: number) => void,
): void {
  for (let start = 0, end = 1; end <= guesses.length; end++) {
    const isSolved = guesses[end - 1] === secret;
    if (!isSolved && end < guesses.length && end - start !== rows) continue;
    visit(start, end, isSolved ? end - start : end - start + 1);
    start = end;
  }
}
