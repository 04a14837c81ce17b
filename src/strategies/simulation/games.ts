import type { WordId, WordIds } from '../../lexicon/lexicon.js';

/** Every game played for one secret. Flat, because a run can hold millions. */
export interface SecretGames {
  secret: WordId;
  /** The guesses of each game in turn. A game ends with the secret, unless it is the last and was given up. */
  guesses: WordIds;
}

/** Plain data, so a worker can hand it back. */
export interface GameLog {
  played: SecretGames[];
  /** For each turn, the candidates that the games still going had before it, summed. */
  candidatesByTurn: number[];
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

/** The place just after the game that starts at `start`. */
export function endOfGame(secret: WordId, guesses: WordIds, start: number): number {
  let end = start + 1;
  while (end < guesses.length && guesses[end - 1] !== secret) end++;
  return end;
}

/** The number of guesses, or one more than that for a game that was given up. */
export function scoreOfGame(secret: WordId, guesses: WordIds, start: number, end: number): number {
  return guesses[end - 1] === secret ? end - start : end - start + 1;
}
