import { checkValue, wholeFrom } from '../support/checks.js';
import { quoted } from '../support/text.js';
import { type Action, CodedGame } from './coded-game.js';
import { UNUSED } from './encoding.js';
import { checkOneEach, InvalidWordError } from './errors.js';
import { Games } from './games.js';
import {
  type ActionSpace,
  actionSpace,
  type FlatObservation,
  type ObservationSpace,
  observationSpace,
} from './observation.js';
import { chosenGame, type EnvOptions } from './options.js';
import { chosenReward } from './rewards.js';

const MAX_GAMES = 2 ** 20;

/** The state of all games, one after another in each array. Every call overwrites it: copy what you keep. */
export interface VectorBatch {
  /** For a game that just ended, it is the empty board of the next. */
  readonly observation: FlatObservation;
  readonly rewards: Float32Array;
  readonly terminated: Uint8Array;
  /** Always 0. */
  readonly truncated: Uint8Array;
  /** About the guess just played, also where it ended its game. */
  readonly info: {
    readonly tiles: Int8Array;
    /** Guesses used. */
    readonly turns: Uint8Array;
    readonly won: Uint8Array;
    /** The secret's index in the guess list where a game ended, else -1. */
    readonly secrets: Int32Array;
  };
}

const newBatch = ({ observation, count, coded: { length } }: Games): VectorBatch => ({
  observation,
  rewards: new Float32Array(count),
  terminated: new Uint8Array(count),
  truncated: new Uint8Array(count),
  info: {
    tiles: new Int8Array(count * length),
    turns: new Uint8Array(count),
    won: new Uint8Array(count),
    secrets: new Int32Array(count),
  },
});

export interface VectorOptions extends EnvOptions {
  /** Games played side by side. */
  count: number;
}

export interface VectorResetOptions {
  /** Game `i` gets the secrets and samples of a `WordleEnv` with the seed `seed + i`. */
  seed?: number;
  /** The first secret of each game. Later ones are drawn. */
  secrets?: ArrayLike<Action>;
}

/** Many games a call, on flat arrays. A game that ends starts again within the same step. */
export class VectorEnv {
  readonly count: number;
  readonly words: readonly string[];
  readonly letters: readonly string[];
  /** Of one game. */
  readonly observationSpace: ObservationSpace;
  readonly actionSpace: ActionSpace;
  readonly #games: Games;
  readonly #batch: VectorBatch;

  constructor(options: VectorOptions) {
    this.count = checkValue('count', options?.count, wholeFrom(1, MAX_GAMES));
    const coded = new CodedGame(chosenGame(options));
    this.words = coded.words;
    this.letters = coded.letters;
    this.observationSpace = observationSpace(coded);
    this.actionSpace = actionSpace(coded);
    this.#games = new Games(coded, this.count, chosenReward(options.reward));
    this.#batch = newBatch(this.#games);
  }

  reset({ seed, secrets }: VectorResetOptions = {}): VectorBatch {
    this.#games.reset({ seed, secrets });
    const { rewards, terminated, info } = this.#batch;
    for (const array of [rewards, terminated, info.won, info.turns]) array.fill(0);
    for (const array of [info.tiles, info.secrets]) array.fill(UNUSED);
    return this.#batch;
  }

  /** Plays one index into the guess list in each game. If one is refused, no game changes. */
  step(actions: ArrayLike<number>): VectorBatch {
    this.#checkActions(actions);
    for (let game = 0; game < this.count; game++) {
      this.#games.play(game, actions[game]);
      this.#report(game);
    }
    return this.#batch;
  }

  /** 1 for each word that may be played now in one game. Pass `mask` to reuse an array. */
  actionMask(game: number, mask?: Uint8Array): Uint8Array {
    checkValue('game', game, wholeFrom(0, this.count - 1));
    return this.#games.legal.mask(game, mask);
  }

  /** A random legal action for each game. Pass `actions` to reuse an array. */
  sampleActions(actions: Int32Array = new Int32Array(this.count)): Int32Array {
    this.#games.checkUnderWay(0);
    checkOneEach(actions, 'actions', this.count);
    for (let game = 0; game < this.count; game++) actions[game] = this.#games.sample(game);
    return actions;
  }

  #checkActions(actions: ArrayLike<number>): void {
    const games = this.#games;
    const {
      words,
      game: { mode },
    } = games.coded;
    checkOneEach(actions, 'actions', this.count);
    for (let game = 0; game < this.count; game++) {
      games.checkUnderWay(game);
      const word = actions[game];
      if (word !== (word | 0) || word < 0 || word >= words.length) {
        const fix = `Use an index from 0 to ${words.length - 1}.`;
        const described = typeof word === 'number' ? word : `a value of type ${typeof word}`;
        throw new InvalidWordError(`Game ${game}: ${described} is not a word's index. ${fix}`);
      }
      if (!games.legal.allows(game, word)) {
        const message = `Game ${game}: ${mode} mode refuses ${quoted(words[word])}. See actionMask(${game}).`;
        throw new InvalidWordError(message, 'hard-mode');
      }
    }
  }

  #report(game: number): void {
    const { rewards, terminated, info } = this.#batch;
    const games = this.#games;
    const { won, turn, tiles } = games.transition;
    for (let at = 0; at < tiles.length; at++) info.tiles[game * tiles.length + at] = tiles[at];
    rewards[game] = games.rewards[game];
    terminated[game] = games.terminated[game];
    info.won[game] = Number(won);
    info.turns[game] = turn;
    info.secrets[game] = terminated[game] ? games.secrets[game] : UNUSED;
    if (terminated[game]) games.start(game);
  }
}
