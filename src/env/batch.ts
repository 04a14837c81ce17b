import type { Board } from '../game/board.js';
import { brokenRule } from '../game/mode.js';
import { InputError } from '../support/errors.js';
import { checkOneEach, GameOverError, hardModeError, InvalidWordError } from './errors.js';
import { Games } from './games.js';
import { type Action, type Chance, chanceOf, type Observation, type Setup } from './setup.js';

export interface StepOptions {
  /** A game that is over starts again, and its action is ignored. Without this, the step is refused. */
  restart?: boolean;
  /** What a refused word costs. It uses no row. Without this, the step is refused. */
  penalty?: number;
  /** Penalties that cut a game short, so that no agent can be stuck in one. */
  maxRefusals?: number;
}

export interface Refusal {
  action: Action;
  code: InvalidWordError['code'];
}

const RESTART = 'restart';
type Move = number | Refusal | typeof RESTART;

const DEFAULT_MAX_REFUSALS = 10;

/** The games of `env --games`. As in Gymnasium's vectors, one that ends keeps its board until the next step. */
export class Batch {
  readonly games: Games;
  readonly rewards: Float64Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  /** What the last step did with each game. */
  private moves: Move[] = [];
  private readonly played: Int32Array;
  private readonly refusalCounts: Int32Array;
  private chance: Chance;

  constructor(
    readonly setup: Setup,
    readonly count: number,
  ) {
    this.games = new Games(setup, count);
    this.rewards = new Float64Array(count);
    this.terminated = new Uint8Array(count);
    this.truncated = new Uint8Array(count);
    this.played = new Int32Array(count * setup.maxGuesses);
    this.refusalCounts = new Int32Array(count);
    this.chance = chanceOf(count);
  }

  /** Game `i` gets the secrets of a `WordleEnv` with the seed `seed + i`. */
  reset(seed?: number, secrets?: readonly Action[]): void {
    if (secrets) checkOneEach(secrets, 'secrets', this.count);
    const chosen = secrets?.map((secret) => this.setup.indexOf(secret));
    if (seed !== undefined) this.chance = chanceOf(this.count, seed);
    this.moves = new Array(this.count).fill(RESTART);
    for (let game = 0; game < this.count; game++) this.start(game, chosen?.[game]);
  }

  /** If this throws, no game has changed. */
  step(actions: readonly Action[], options: StepOptions): void {
    const { restart, penalty = 0, maxRefusals = DEFAULT_MAX_REFUSALS } = options;
    checkOneEach(actions, 'actions', this.count);
    this.moves = actions.map((action, game) => {
      try {
        if (this.moves.length === 0 || (this.isOver(game) && !restart))
          throw new GameOverError('No game is under way. Start one with reset.');
        const move = this.isOver(game) ? RESTART : this.moveOf(game, action);
        if (typeof move === 'object' && options.penalty === undefined) throw this.errorOf(game, move);
        return move;
      } catch (error) {
        if (error instanceof InputError && this.count > 1) error.message = `Game ${game}: ${error.message}`;
        throw error;
      }
    });
    this.moves.forEach((move, game) => {
      if (move === RESTART) this.start(game);
      else if (typeof move === 'number') this.play(game, move);
      else {
        this.rewards[game] = 0 - penalty;
        this.truncated[game] = Number(++this.refusalCounts[game] >= maxRefusals);
      }
    });
  }

  isOver(game: number): boolean {
    return this.terminated[game] + this.truncated[game] > 0;
  }

  /** Whether the last step added a row. */
  hasMoved(game: number): boolean {
    return typeof this.moves[game] === 'number';
  }

  hasWon(game: number): boolean {
    return this.moves[game] === this.games.secrets[game];
  }

  secretOf(game: number): string {
    return this.setup.words[this.games.secrets[game]];
  }

  /** Of the last step. */
  refusalOf(game: number): Refusal | undefined {
    const move = this.moves[game];
    return typeof move === 'object' ? move : undefined;
  }

  /** Made only on demand: an untrained agent is refused at nearly every step. */
  errorOf(game: number, { action }: Refusal): InvalidWordError {
    try {
      const word = this.setup.words[this.setup.indexOf(action)];
      return hardModeError(word, brokenRule('hard', this.boardIn(game), word, this.setup));
    } catch (error) {
      if (error instanceof InvalidWordError) return error;
      throw error;
    }
  }

  boardIn(game: number): Board {
    const { words, maxGuesses } = this.setup;
    return this.rowsOf(this.games.observation.board, game, this.games.turns[game]).map((tiles, turn) => ({
      guess: words[this.played[game * maxGuesses + turn]],
      pattern: tiles.map((tile) => 'byg'[tile]).join(''),
    }));
  }

  observationOf(game: number): Observation {
    const { board, guesses, alphabet } = this.games.observation;
    const { maxGuesses, letters } = this.setup;
    return {
      board: this.rowsOf(board, game, maxGuesses),
      alphabet: [...alphabet.subarray(game * letters.length, (game + 1) * letters.length)],
      guesses: this.rowsOf(guesses, game, maxGuesses),
    };
  }

  private rowsOf(cells: Int8Array | Int16Array, game: number, rows: number): number[][] {
    const { maxGuesses, length } = this.setup;
    return Array.from({ length: rows }, (_, turn) => {
      const first = (game * maxGuesses + turn) * length;
      return [...cells.subarray(first, first + length)];
    });
  }

  private moveOf(game: number, action: Action): number | Refusal {
    const word = this.wordOf(action);
    if (word === undefined) return { action, code: 'invalid-word' };
    return this.games.allows(game, word) ? word : { action, code: 'hard-mode' };
  }

  /** Undefined for text or letters that are no listed word. Any other miss is the program's fault, and throws. */
  private wordOf(action: Action): number | undefined {
    const { setup } = this;
    const isCode = (code: number) => Number.isInteger(code) && code >= 0 && code < setup.letters.length;
    if (Array.isArray(action) && action.length === setup.length && action.every(isCode))
      return setup.indexOfCodes(action);
    try {
      return setup.indexOf(action);
    } catch (error) {
      if (typeof action === 'string' && error instanceof InvalidWordError) return undefined;
      throw error;
    }
  }

  private play(game: number, word: number): void {
    this.games.play(game, word);
    const { transition } = this.games;
    this.played[game * this.setup.maxGuesses + transition.turn - 1] = word;
    this.rewards[game] = this.setup.reward(transition);
    this.terminated[game] = Number(transition.won || transition.lost);
  }

  private start(game: number, secret = this.setup.drawSecret(this.chance.secrets, game)): void {
    this.games.start(game, secret);
    this.rewards[game] = this.terminated[game] = this.truncated[game] = this.refusalCounts[game] = 0;
  }
}
