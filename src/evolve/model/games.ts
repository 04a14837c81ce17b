import type { RewardName } from '../../env/rewards.js';
import { type VectorBatch, VectorEnv } from '../../env/vector-env.js';
import type { Model } from './model.js';
import { Network } from './network.js';

export const GAMES_AT_ONCE = 128;

/** A board that one or more games reached. They share its slot, so the network scores it once. */
export interface Stop {
  readonly slot: number;
  /** The words played so far, as places among the playground's words. */
  readonly played: readonly number[];
  /** The code of the last row's pattern. */
  readonly pattern: number;
  readonly previous?: Stop;
  visits: number;
}

export interface Episode {
  readonly moves: { stop: Stop; word: number; reward: number }[];
  won: boolean;
}

export interface Round {
  readonly games: readonly Episode[];
  /** Each after the one that it follows. */
  readonly stops: readonly Stop[];
}

interface Turn {
  readonly game: number;
  readonly stop: Stop;
  readonly word: number;
}

interface GameRules {
  readonly maxGuesses: number;
  readonly reward: RewardName;
  /** Secrets and openers that the network may not have as words. */
  readonly otherWords?: readonly string[];
}

/** Lets a network play in the environment, many games side by side. */
export class Playground {
  /** The vocabulary, then the other words. */
  readonly words: readonly string[];
  private readonly places: ReadonlyMap<string, number>;
  private readonly env: VectorEnv;
  /** The environment's action for each word. */
  private readonly wordActions: readonly number[];

  constructor(
    private readonly network: Network,
    private readonly rules: GameRules,
  ) {
    const { maxGuesses, reward, otherWords = [] } = rules;
    this.words = [...new Set([...network.words, ...otherWords])];
    this.places = new Map(this.words.map((word, place) => [word, place]));
    this.env = new VectorEnv({ count: GAMES_AT_ONCE, answers: this.words, maxGuesses, reward });
    const actions = new Map(this.env.words.map((word, action) => [word, action]));
    this.wordActions = this.words.map((word) => actions.get(word) ?? 0);
  }

  wordPlace(word: string): number {
    return this.places.get(word) ?? -1;
  }

  /** Plays up to `GAMES_AT_ONCE` secrets. The network keeps every stop's scores afterwards. */
  play(secrets: readonly string[], choose: (stop: Stop, game: number) => number): Round {
    const { network, env } = this;
    const batch = env.reset({ secrets: Array.from({ length: env.count }, (_, game) => secrets[game] ?? 0) });
    network.clear();
    const start: Stop = { slot: this.addBoard(batch, 0, 0), played: [], pattern: 0, visits: 0 };
    const round = { games: secrets.map((): Episode => ({ moves: [], won: false })), stops: [start] };
    const actions = new Int32Array(env.count);
    for (let waiting = secrets.map((_, game) => ({ game, stop: start })); waiting.length > 0; ) {
      network.score();
      for (const { stop } of waiting) for (const word of stop.played) network.bar(stop.slot, word);
      const turns = waiting.map(({ game, stop }) => ({ game, stop, word: choose(stop, game) }));
      for (const { game, word } of turns) actions[game] = this.wordActions[word];
      // Games that have ended start again in the environment; what they do there is ignored.
      env.step(actions);
      for (const { game, stop, word } of turns) {
        stop.visits++;
        round.games[game].moves.push({ stop, word, reward: batch.rewards[game] });
        round.games[game].won = batch.info.won[game] === 1;
      }
      waiting = this.moveOn(
        batch,
        turns.filter(({ game }) => !batch.terminated[game]),
        round.stops,
      );
    }
    return round;
  }

  /** Finds each game's next stop, and adds the new ones to `stops`. */
  private moveOn(batch: VectorBatch, turns: readonly Turn[], stops: Stop[]): Omit<Turn, 'word'>[] {
    const { words } = this;
    const { shape } = this.network;
    const reached = new Map<number, Stop>();
    return turns.map(({ game, stop: previous, word }) => {
      let pattern = 0;
      for (let at = shape.length - 1; at >= 0; at--)
        pattern = pattern * 3 + batch.info.tiles[game * shape.length + at];
      const key = (previous.slot * words.length + word) * 3 ** shape.length + pattern;
      let stop = reached.get(key);
      if (!stop) {
        const played = [...previous.played, word];
        stop = { slot: this.addBoard(batch, game, played.length), played, pattern, previous, visits: 0 };
        reached.set(key, stop);
        stops.push(stop);
      }
      return { game, stop };
    });
  }

  private addBoard({ observation: { guesses, board } }: VectorBatch, game: number, rows: number): number {
    const firstCell = game * this.rules.maxGuesses * this.network.shape.length;
    return this.network.add({ guesses, board, firstCell, rows });
  }
}

export interface Evaluation {
  games: number;
  /** From 0 to 1. */
  winRate: number;
  /** Over the games won; null if there are none. */
  meanGuesses: number | null;
}

/** Plays every secret, always choosing the closest word, unless `chooseOpener` gives a game its first. */
export function playAll(
  network: Network,
  playground: Playground,
  secrets: readonly string[],
  chooseOpener?: (game: number) => number,
): Episode[] {
  const games: Episode[] = [];
  for (let first = 0; first < secrets.length; first += GAMES_AT_ONCE) {
    const closest: number[] = [];
    const round = playground.play(secrets.slice(first, first + GAMES_AT_ONCE), ({ slot, previous }, game) => {
      if (chooseOpener && !previous) return chooseOpener(first + game);
      closest[slot] ??= network.closestWord(slot);
      return closest[slot];
    });
    games.push(...round.games);
  }
  return games;
}

export function summarizeGames(games: readonly Episode[]): Evaluation {
  const wins = games.filter((game) => game.won);
  const guesses = wins.reduce((sum, game) => sum + game.moves.length, 0);
  return {
    games: games.length,
    winRate: wins.length / games.length,
    meanGuesses: wins.length > 0 ? guesses / wins.length : null,
  };
}

/** A secret that the model does not have as a word is a lost game. */
export function evaluate(
  model: Model,
  secrets: readonly string[],
  maxGuesses: number,
  opener?: string,
): Evaluation {
  const network = Network.of(model, GAMES_AT_ONCE * maxGuesses);
  const otherWords = opener ? [...secrets, opener] : secrets;
  const playground = new Playground(network, { maxGuesses, reward: 'sparse', otherWords });
  return summarizeGames(
    playAll(network, playground, secrets, opener ? () => playground.wordPlace(opener) : undefined),
  );
}
