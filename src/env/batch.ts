import { InputError } from '../support/errors.js';
import type { Action } from './coded-game.js';
import { UNUSED } from './encoding.js';
import { checkOneEach, GameOverError, InvalidWordError } from './errors.js';
import type { Deal, Games } from './games.js';
import { LOSS_REWARD } from './rewards.js';

export interface StepOptions {
  /** These games, or with true all that are over, start again and ignore their actions. */
  restart?: boolean | readonly number[];
  /** What a refused word costs. It uses no row. Without this, the step is refused. */
  penalty?: number;
  /** Penalties that lose a game, so that no agent can be stuck in one. */
  maxRefusals?: number;
}

export interface Refusal {
  action: Action;
  code: InvalidWordError['code'];
}

/** All that a game is: its dice, refusals, whether they lost it, its secret, and a word or -1 for each row. */
export type SavedGame = [
  dice: number,
  refusals: number,
  truncated: number,
  secret: number,
  ...words: number[],
];
export const SAVED_BEFORE_WORDS = 4;

const RESTART = 'restart';
type Move = number | Refusal | typeof RESTART;

const DEFAULT_MAX_REFUSALS = 10;

/** The games of `env --games`. As in Gymnasium's vectors, one that ends keeps its board until the next step. */
export class Batch {
  readonly truncated: Uint8Array;
  /** What the last step did with each game. It is empty until they start. */
  private moves: Move[] = [];
  private readonly refusalCounts: Int32Array;

  constructor(readonly games: Games) {
    this.truncated = new Uint8Array(games.count);
    this.refusalCounts = new Int32Array(games.count);
  }

  reset(deal: Deal): void {
    if (deal.games) this.checkStarted();
    this.games.reset(deal);
    for (const game of deal.games ?? this.truncated.keys()) this.forgetRefusals(game);
  }

  /** If this throws, no game has changed. */
  step(actions: readonly Action[], options: StepOptions): void {
    const { games } = this;
    const { restart, penalty = 0, maxRefusals = DEFAULT_MAX_REFUSALS } = options;
    checkOneEach(actions, 'actions', games.count);
    this.checkStarted();
    const listed = new Set(typeof restart === 'object' ? restart : []);
    this.moves = actions.map((action, game) => {
      if (restart === true ? this.isOver(game) : listed.has(game)) return RESTART;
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
        this.forgetRefusals(game);
      } else if (typeof move === 'number') games.play(game, move);
      else {
        // It terminates too, or a learner would add the value of playing on to the loss.
        const isLost = ++this.refusalCounts[game] >= maxRefusals;
        games.terminated[game] = this.truncated[game] = Number(isLost);
        games.rewards[game] = (isLost ? LOSS_REWARD : 0) - penalty;
      }
    });
  }

  /** A `SavedGame` for each game, end to end. */
  save(): Int32Array {
    const { count, secretDice, secrets, turns, played, coded } = this.games;
    const saved = new Int32Array(count * (SAVED_BEFORE_WORDS + coded.maxGuesses));
    for (let game = 0, at = 0; game < count; game++) {
      saved[at++] = secretDice.states[game];
      saved[at++] = this.refusalCounts[game];
      saved[at++] = this.truncated[game];
      saved[at++] = secrets[game];
      for (let turn = 0; turn < coded.maxGuesses; turn++)
        saved[at++] = turn < turns[game] ? played[game * coded.maxGuesses + turn] : UNUSED;
    }
    return saved;
  }

  restore(saved: readonly SavedGame[]): void {
    const { games } = this;
    checkOneEach(saved, 'saved', games.count);
    saved.forEach(([dice, refusals, truncated, secret, ...words], game) => {
      games.replay(
        game,
        secret,
        words.filter((word) => word !== UNUSED),
      );
      games.secretDice.states[game] = dice;
      games.terminated[game] |= truncated;
      this.moves[game] = RESTART;
      this.refusalCounts[game] = refusals;
      this.truncated[game] = truncated;
    });
  }

  isOver(game: number): boolean {
    return this.games.terminated[game] === 1;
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

  private checkStarted(): void {
    if (this.moves.length === 0) throw new GameOverError();
  }

  private forgetRefusals(game: number): void {
    this.moves[game] = RESTART;
    this.truncated[game] = this.refusalCounts[game] = 0;
  }

  private chooseMove(game: number, action: Action, { penalty }: StepOptions): Move {
    this.games.checkUnderWay(game);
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
