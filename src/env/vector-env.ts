import { InputError } from '../support/errors.js';
import { counted, quoted } from '../support/text.js';
import { ABSENT, CORRECT, PRESENT, UNUSED } from './encoding.js';
import { checkWholeNumber, GameOverError, InvalidWordError } from './errors.js';
import { fillMask, isLegal, NO_HINTS, sampleLegal } from './legal-words.js';
import type { Transition } from './rewards.js';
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
  /** As `Observation`, flattened. For a game that just ended, it is the empty board of the next. */
  readonly observation: {
    readonly board: Int8Array;
    readonly alphabet: Int8Array;
    readonly guesses: Int16Array;
  };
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

const batchOf = ({ maxGuesses, length, letters }: Setup, count: number): VectorBatch => ({
  observation: {
    board: new Int8Array(count * maxGuesses * length),
    alphabet: new Int8Array(count * letters.length),
    guesses: new Int16Array(count * maxGuesses * length),
  },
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
  readonly #secrets: Int32Array;
  readonly #turns: Uint8Array;
  /** A bit for each position that has been green. */
  readonly #placed: Uint16Array;
  /** Scratch for one row, by letter: the secret's copies that no tile has used yet. */
  readonly #spareCopies: Uint8Array;
  readonly #transition: Transition & { tiles: Int8Array };
  #chance: Chance;
  #isStarted = false;

  constructor(options: VectorOptions) {
    const count = checkWholeNumber(options?.count, 'count', 1, MAX_GAMES);
    const setup = new Setup(options);
    this.count = count;
    this.words = setup.words;
    this.letters = setup.letters;
    this.observationSpace = observationSpaceOf(setup);
    this.actionSpace = actionSpaceOf(setup);
    this.#setup = setup;
    this.#chance = chanceOf(count);
    this.#batch = batchOf(setup, count);
    this.#secrets = new Int32Array(count);
    this.#turns = new Uint8Array(count);
    this.#placed = new Uint16Array(count);
    this.#spareCopies = new Uint8Array(setup.letters.length);
    const tiles = new Int8Array(setup.length);
    this.#transition = { guess: '', tiles, turn: 0, won: false, lost: false, newlyFound: 0, newlyPlaced: 0 };
  }

  reset({ seed, secrets }: VectorResetOptions = {}): VectorBatch {
    const setup = this.#setup;
    if (secrets) this.#checkLength(secrets, 'secrets');
    const chosen = secrets && Array.from(secrets, (secret) => setup.indexOf(secret));
    if (seed !== undefined) this.#chance = chanceOf(this.count, seed);
    this.#isStarted = true;
    const { observation, rewards, terminated, info } = this.#batch;
    for (const array of [rewards, terminated, info.won, info.turns]) array.fill(0);
    for (const array of [observation.board, observation.guesses, info.tiles, info.secrets])
      array.fill(UNUSED);
    for (let game = 0; game < this.count; game++) {
      this.#start(game, chosen?.[game] ?? setup.drawSecret(this.#chance.secrets, game));
    }
    return this.#batch;
  }

  /** Plays one index into the guess list in each game. If one is refused, no game changes. */
  step(actions: ArrayLike<number>): VectorBatch {
    this.#checkActions(actions);
    for (let game = 0; game < this.count; game++) {
      this.#score(actions[game], this.#secrets[game]);
      this.#record(game, actions[game]);
      this.#report(game);
    }
    return this.#batch;
  }

  /** 1 for each word that may be played now in one game. Pass `mask` to reuse an array. */
  actionMask(game: number, mask: Uint8Array = new Uint8Array(this.words.length)): Uint8Array {
    checkWholeNumber(game, 'game', 0, this.count - 1);
    return fillMask(this.#setup, this.#batch.observation, this.#hintRow(game), mask);
  }

  /** A random legal action for each game. Pass `actions` to reuse an array. */
  sampleActions(actions: Int32Array = new Int32Array(this.count)): Int32Array {
    this.#checkStarted();
    this.#checkLength(actions, 'actions');
    const { observation } = this.#batch;
    for (let game = 0; game < this.count; game++) {
      actions[game] = sampleLegal(this.#setup, observation, this.#hintRow(game), this.#chance.actions, game);
    }
    return actions;
  }

  #checkStarted(): void {
    if (!this.#isStarted) throw new GameOverError('No game is under way. Start them with reset.');
  }

  #checkLength(values: ArrayLike<unknown>, name: string): void {
    if (values?.length !== this.count) {
      throw new InputError(`"${name}" must have ${counted(this.count, 'value')}, one for each game.`);
    }
  }

  #checkActions(actions: ArrayLike<number>): void {
    this.#checkStarted();
    this.#checkLength(actions, 'actions');
    const setup = this.#setup;
    for (let game = 0; game < this.count; game++) {
      const word = actions[game];
      if (word !== (word | 0) || word < 0 || word >= setup.words.length) {
        const fix = `Use an index from 0 to ${setup.words.length - 1}.`;
        throw new InvalidWordError(`Game ${game}: there is no word ${quoted(String(word))}. ${fix}`);
      }
      if (setup.hard && !isLegal(setup, word, this.#batch.observation, this.#hintRow(game))) {
        const message = `Game ${game}: hard mode refuses ${quoted(setup.words[word])}. See actionMask(${game}).`;
        throw new InvalidWordError(message, 'hard-mode');
      }
    }
  }

  #hintRow(game: number): number {
    const { hard, maxGuesses, length } = this.#setup;
    return hard && this.#turns[game] > 0 ? (game * maxGuesses + this.#turns[game] - 1) * length : NO_HINTS;
  }

  /**
   * Sets the transition's tiles. `feedback` would take longer than all the rest of a step, and the kernels
   * score one guess at a time. Comparisons become numbers, since random tiles defeat branch prediction.
   */
  #score(word: number, secret: number): void {
    const { codes, length } = this.#setup;
    const { tiles } = this.#transition;
    const spare = this.#spareCopies;
    for (let at = 0; at < length; at++) {
      const hidden = codes[secret * length + at];
      const isGreen = Number(codes[word * length + at] === hidden);
      tiles[at] = isGreen * CORRECT;
      spare[hidden] += 1 - isGreen;
    }
    for (let at = 0; at < length; at++) {
      const letter = codes[word * length + at];
      const isYellow = Number(tiles[at] === ABSENT) & Number(spare[letter] > 0);
      tiles[at] += isYellow * PRESENT;
      spare[letter] -= isYellow;
    }
    for (let at = 0; at < length; at++) spare[codes[secret * length + at]] = 0;
  }

  /** Writes the scored row into the observation, and fills in the rest of the transition. */
  #record(game: number, word: number): void {
    const { codes, length, maxGuesses, words } = this.#setup;
    const { board, guesses, alphabet } = this.#batch.observation;
    const lastTiles = this.#batch.info.tiles;
    const transition = this.#transition;
    const row = (game * maxGuesses + this.#turns[game]) * length;
    const keys = game * this.#spareCopies.length;
    let placed = this.#placed[game];
    let newlyFound = 0;
    let newlyPlaced = 0;
    for (let at = 0; at < length; at++) {
      const letter = codes[word * length + at];
      const tile = transition.tiles[at];
      const known = alphabet[keys + letter];
      const isGreen = Number(tile === CORRECT);
      newlyFound += Number(tile > ABSENT) & Number(known <= ABSENT);
      newlyPlaced += isGreen & ~(placed >> at);
      placed |= isGreen << at;
      alphabet[keys + letter] = Math.max(known, tile);
      guesses[row + at] = letter;
      board[row + at] = tile;
      lastTiles[game * length + at] = tile;
    }
    this.#placed[game] = placed;
    transition.guess = words[word];
    transition.turn = ++this.#turns[game];
    transition.won = word === this.#secrets[game];
    transition.lost = !transition.won && transition.turn === maxGuesses;
    transition.newlyFound = newlyFound;
    transition.newlyPlaced = newlyPlaced;
  }

  #report(game: number): void {
    const { rewards, terminated, info } = this.#batch;
    const { won, lost, turn } = this.#transition;
    rewards[game] = this.#setup.reward(this.#transition);
    terminated[game] = Number(won || lost);
    info.won[game] = Number(won);
    info.turns[game] = turn;
    info.secrets[game] = won || lost ? this.#secrets[game] : UNUSED;
    if (won || lost) this.#start(game, this.#setup.drawSecret(this.#chance.secrets, game));
  }

  #start(game: number, secret: number): void {
    const { maxGuesses, length } = this.#setup;
    const { board, guesses, alphabet } = this.#batch.observation;
    const letterCount = this.#spareCopies.length;
    // Loops, because `fill` costs more than it saves on so few cells.
    const first = game * maxGuesses * length;
    for (let at = first, end = first + this.#turns[game] * length; at < end; at++)
      board[at] = guesses[at] = UNUSED;
    for (let at = game * letterCount, end = at + letterCount; at < end; at++) alphabet[at] = UNUSED;
    this.#secrets[game] = secret;
    this.#turns[game] = 0;
    this.#placed[game] = 0;
  }
}
