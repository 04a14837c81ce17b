import { checkValue, wholeFrom } from '../support/checks.js';
import { quoted } from '../support/text.js';
import { UNUSED } from './encoding.js';
import { checkOneEach, GameOverError, InvalidWordError } from './errors.js';
import { type FlatObservation, Games } from './games.js';
import { Masks, sampleLegal } from './legal-words.js';
import {
  type Action,
  type ActionSpace,
  actionSpaceOf,
  type Chance,
  chanceOf,
  type EnvOptions,
  type ObservationSpace,
  observationSpaceOf,
  Setup,
} from './setup.js';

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

const batchOf = ({ observation, setup: { length } }: Games, count: number): VectorBatch => ({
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
  readonly #setup: Setup;
  readonly #batch: VectorBatch;
  readonly #games: Games;
  readonly #masks: Masks;
  #chance: Chance;
  #isStarted = false;

  constructor(options: VectorOptions) {
    const count = checkValue('count', options?.count, wholeFrom(1, MAX_GAMES));
    const setup = new Setup(options);
    this.count = count;
    this.words = setup.words;
    this.letters = setup.letters;
    this.observationSpace = observationSpaceOf(setup);
    this.actionSpace = actionSpaceOf(setup);
    this.#setup = setup;
    this.#chance = chanceOf(count);
    this.#games = new Games(setup, count);
    this.#masks = new Masks(setup);
    this.#batch = batchOf(this.#games, count);
  }

  reset({ seed, secrets }: VectorResetOptions = {}): VectorBatch {
    const setup = this.#setup;
    if (secrets) checkOneEach(secrets, 'secrets', this.count);
    const chosen = secrets && Array.from(secrets, (secret) => setup.indexOf(secret));
    if (seed !== undefined) this.#chance = chanceOf(this.count, seed);
    this.#isStarted = true;
    const { rewards, terminated, info } = this.#batch;
    for (const array of [rewards, terminated, info.won, info.turns]) array.fill(0);
    for (const array of [info.tiles, info.secrets]) array.fill(UNUSED);
    for (let game = 0; game < this.count; game++) {
      this.#games.start(game, chosen?.[game] ?? setup.drawSecret(this.#chance.secrets, game));
    }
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
  actionMask(game: number, mask: Uint8Array = new Uint8Array(this.words.length)): Uint8Array {
    checkValue('game', game, wholeFrom(0, this.count - 1));
    return this.#masks.fill(this.#batch.observation, this.#games.hintRow(game), mask);
  }

  /** A random legal action for each game. Pass `actions` to reuse an array. */
  sampleActions(actions: Int32Array = new Int32Array(this.count)): Int32Array {
    this.#checkStarted();
    checkOneEach(actions, 'actions', this.count);
    const { observation } = this.#batch;
    for (let game = 0; game < this.count; game++) {
      actions[game] = sampleLegal(
        this.#setup,
        observation,
        this.#games.hintRow(game),
        this.#chance.actions,
        game,
      );
    }
    return actions;
  }

  #checkStarted(): void {
    if (!this.#isStarted) throw new GameOverError('No game is under way. Start them with reset.');
  }

  #checkActions(actions: ArrayLike<number>): void {
    this.#checkStarted();
    checkOneEach(actions, 'actions', this.count);
    const setup = this.#setup;
    for (let game = 0; game < this.count; game++) {
      const word = actions[game];
      if (word !== (word | 0) || word < 0 || word >= setup.words.length) {
        const fix = `Use an index from 0 to ${setup.words.length - 1}.`;
        throw new InvalidWordError(`Game ${game}: there is no word ${quoted(String(word))}. ${fix}`);
      }
      if (setup.hard && !this.#games.allows(game, word)) {
        const message = `Game ${game}: hard mode refuses ${quoted(setup.words[word])}. See actionMask(${game}).`;
        throw new InvalidWordError(message, 'hard-mode');
      }
    }
  }

  #report(game: number): void {
    const { rewards, terminated, info } = this.#batch;
    const { transition, secrets } = this.#games;
    const { won, lost, turn, tiles } = transition;
    for (let at = 0; at < tiles.length; at++) info.tiles[game * tiles.length + at] = tiles[at];
    rewards[game] = this.#setup.reward(transition);
    terminated[game] = Number(won || lost);
    info.won[game] = Number(won);
    info.turns[game] = turn;
    info.secrets[game] = won || lost ? secrets[game] : UNUSED;
    if (won || lost) this.#games.start(game, this.#setup.drawSecret(this.#chance.secrets, game));
  }
}
