import { InputError } from '../support/errors.js';
import type { Action } from './coded-game.js';
import { checkOneEach, GameOverError, InvalidWordError } from './errors.js';
import type { Games } from './games.js';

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
  readonly truncated: Uint8Array;
  /** What the last step did with each game. */
  private moves: Move[] = [];
  private readonly refusalCounts: Int32Array;

  constructor(readonly games: Games) {
    this.truncated = new Uint8Array(games.count);
    this.refusalCounts = new Int32Array(games.count);
  }

  reset(seed?: number, secrets?: readonly Action[]): void {
    this.games.reset(seed, secrets);
    this.moves = new Array(this.games.count).fill(RESTART);
    this.truncated.fill(0);
    this.refusalCounts.fill(0);
  }

  /** If this throws, no game has changed. */
  step(actions: readonly Action[], options: StepOptions): void {
    const { games } = this;
    const { penalty = 0, maxRefusals = DEFAULT_MAX_REFUSALS } = options;
    checkOneEach(actions, 'actions', games.count);
    this.moves = actions.map((action, game) => {
      try {
        return this.chooseMove(game, action, options);
      } catch (error) {
        if (error instanceof InputError && games.count > 1) error.message = `Game ${game}: ${error.message}`;
        throw error;
      }
    });
    this.moves.forEach((move, game) => {
      if (move === RESTART) {
        games.start(game);
        this.truncated[game] = this.refusalCounts[game] = 0;
      } else if (typeof move === 'number') games.play(game, move);
      else {
        games.rewards[game] = 0 - penalty;
        this.truncated[game] = Number(++this.refusalCounts[game] >= maxRefusals);
      }
    });
  }

  /** A game that is yet to start is not over. */
  isOver(game: number): boolean {
    return this.moves.length > 0 && this.games.terminated[game] + this.truncated[game] > 0;
  }

  /** Whether the last step added a row. */
  hasMoved(game: number): boolean {
    return typeof this.moves[game] === 'number';
  }

  /** Of the last step. */
  refusal(game: number): Refusal | undefined {
    const move = this.moves[game];
    return typeof move === 'object' ? move : undefined;
  }

  /** Put into words only on demand: an untrained agent is refused at nearly every step. */
  explain(game: number, { action }: Refusal): string | undefined {
    try {
      this.games.accepted(game, action);
    } catch (error) {
      if (error instanceof InvalidWordError) return error.message;
      throw error;
    }
  }

  private chooseMove(game: number, action: Action, { restart, penalty }: StepOptions): Move {
    if (this.isOver(game) && restart) return RESTART;
    if (this.isOver(game) || this.moves.length === 0) throw new GameOverError();
    const word = this.listedWord(action);
    if (word !== undefined && this.games.legal.allows(game, word)) return word;
    if (penalty === undefined) return this.games.accepted(game, action);
    return { action, code: word === undefined ? 'invalid-word' : 'hard-mode' };
  }

  /** Undefined for text or letters that are no listed word. Any other miss is the program's fault, and throws. */
  private listedWord(action: Action): number | undefined {
    const { coded } = this.games;
    const isCode = (code: number) => Number.isInteger(code) && code >= 0 && code < coded.letters.length;
    if (Array.isArray(action) && action.length === coded.length && action.every(isCode))
      return coded.indexForCodes(action);
    try {
      return coded.wordIndex(action);
    } catch (error) {
      if (typeof action === 'string' && error instanceof InvalidWordError) return undefined;
      throw error;
    }
  }
}
