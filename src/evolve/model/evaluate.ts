import { GAMES_AT_ONCE, type Game, Playground } from './games.js';
import type { Model } from './model.js';
import { Network } from './network.js';

export interface Evaluation {
  games: number;
  /** From 0 to 1. */
  winRate: number;
  /** Over the games won; null if there are none. */
  meanGuesses: number | null;
}

/** Plays every secret, always choosing the closest word. */
export function playAll(network: Network, playground: Playground, secrets: readonly string[]): Game[] {
  const games: Game[] = [];
  for (let first = 0; first < secrets.length; first += GAMES_AT_ONCE) {
    const closest: number[] = [];
    const round = playground.play(secrets.slice(first, first + GAMES_AT_ONCE), ({ slot }) => {
      closest[slot] ??= network.closestWord(slot);
      return closest[slot];
    });
    games.push(...round.games);
  }
  return games;
}

export function evaluationOf(games: readonly Game[]): Evaluation {
  const wins = games.filter((game) => game.won);
  const guesses = wins.reduce((sum, game) => sum + game.moves.length, 0);
  return {
    games: games.length,
    winRate: wins.length / games.length,
    meanGuesses: wins.length > 0 ? guesses / wins.length : null,
  };
}

/** A secret that the model does not have as a word is a lost game. */
export function evaluate(model: Model, secrets: readonly string[], maxGuesses: number): Evaluation {
  const network = Network.of(model, GAMES_AT_ONCE * maxGuesses);
  const playground = new Playground(network, { maxGuesses, reward: 'sparse', otherSecrets: secrets });
  return evaluationOf(playAll(network, playground, secrets));
}
