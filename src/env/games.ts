import type { Board } from '../rules/board.js';
import { brokenRule, limitsGuesses } from '../rules/mode.js';
import { colourTiles, GREEN, GREY, patternFromTiles } from '../rules/pattern.js';
import { checkValue, SEED } from '../support/checks.js';
import { Dice } from '../support/random.js';
import type { Action, CodedGame } from './coded-game.js';
import { UNUSED } from './encoding.js';
import { checkOneEach, GameOverError, modeError } from './errors.js';
import { LegalWords } from './legal-words.js';
import type { FlatObservation, Observation } from './observation.js';
import type { RewardFunction, Transition } from './rewards.js';

export interface Deal {
  /** Game `i` gets the seed `seed + i`. */
  seed?: number;
  /** A seed for each game. With null, a game draws on where it stood. */
  seeds?: readonly (number | null)[];
  secrets?: ArrayLike<Action>;
  /** The games to start. Default: all. */
  games?: readonly number[];
}

/**
 * Many games on flat arrays: every environment plays through this. Words are indexes into the guess list.
 * `start`, `play` and `sample` check nothing and allocate nothing.
 */
export class Games {
  readonly observation: FlatObservation;
  readonly legal: LegalWords;
  readonly secrets: Int32Array;
  readonly turns: Uint8Array;
  readonly rewards: Float64Array;
  /** Also 1 before the first game. */
  readonly terminated: Uint8Array;
  /** What the last call of `play` did. */
  readonly transition: Transition & { tiles: Int8Array };
  /** Each game's words, with room for one a row. */
  readonly played: Int32Array;
  readonly secretDice: Dice;
  /** Kept apart, so that sampling actions neither changes the secrets nor tells of them. */
  private readonly actionDice: Dice;
  /** A bit for each position that has been green. */
  private readonly placed: Uint16Array;
  private readonly spareCopies: Uint16Array;
  private readonly isLimited: boolean;

  constructor(
    readonly coded: CodedGame,
    readonly count: number,
    private readonly reward: RewardFunction,
  ) {
    const { maxGuesses, length, letters, game } = coded;
    this.observation = {
      board: new Int8Array(count * maxGuesses * length).fill(UNUSED),
      alphabet: new Int8Array(count * letters.length).fill(UNUSED),
      guesses: new Int16Array(count * maxGuesses * length).fill(UNUSED),
    };
    this.legal = new LegalWords(coded, this.observation, count);
    this.secrets = new Int32Array(count);
    this.turns = new Uint8Array(count);
    this.rewards = new Float64Array(count);
    this.terminated = new Uint8Array(count).fill(1);
    const tiles = new Int8Array(length);
    this.transition = { guess: '', tiles, turn: 0, won: false, lost: false, newlyFound: 0, newlyPlaced: 0 };
    this.played = new Int32Array(count * maxGuesses);
    this.placed = new Uint16Array(count);
    this.spareCopies = new Uint16Array(letters.length);
    this.isLimited = limitsGuesses(game.mode);
    const seed = Math.floor(Math.random() * 2 ** 48);
    this.secretDice = new Dice(count, seed, 0);
    this.actionDice = new Dice(count, seed, 1);
  }

  /** If this throws, no game has changed. */
  reset({ seed, seeds, secrets, games }: Deal): void {
    if (seed !== undefined) checkValue('seed', seed, SEED);
    if (seeds) checkOneEach(seeds, 'seeds', this.count);
    if (secrets) checkOneEach(secrets, 'secrets', this.count);
    const chosen = secrets && Array.from(secrets, (secret) => this.coded.wordIndex(secret));
    for (const game of games ?? this.secrets.keys()) {
      const own = seeds?.[game] ?? (seed === undefined ? undefined : seed + game);
      if (own !== undefined) for (const dice of [this.secretDice, this.actionDice]) dice.seed(game, own);
      this.start(game, chosen?.[game]);
    }
  }

  start(game: number, secret = this.coded.drawSecret(this.secretDice, game)): void {
    const { maxGuesses, length } = this.coded;
    const { board, guesses, alphabet } = this.observation;
    const letterCount = this.spareCopies.length;
    // Loops, because `fill` costs more than it saves on so few cells.
    const first = game * maxGuesses * length;
    for (let at = first, end = first + this.turns[game] * length; at < end; at++)
      board[at] = guesses[at] = UNUSED;
    for (let at = game * letterCount, end = at + letterCount; at < end; at++) alphabet[at] = UNUSED;
    this.secrets[game] = secret;
    this.turns[game] = this.placed[game] = this.rewards[game] = this.terminated[game] = 0;
    this.legal.clear(game);
  }

  play(game: number, word: number): void {
    this.addRow(game, word);
    this.rewards[game] = this.reward(this.transition);
  }

  /** Puts a game where these words lead, and pays nothing for them. */
  replay(game: number, secret: number, words: readonly number[]): void {
    this.start(game, secret);
    for (const word of words) this.addRow(game, word);
  }

  /** Each legal word is as likely as any other. The secret is always legal, so the loop ends. */
  sample(game: number): number {
    for (;;) {
      const word = this.actionDice.below(game, this.coded.words.length);
      if (this.legal.allows(game, word)) return word;
    }
  }

  /** The word that an action plays. It throws where the game refuses the action. */
  accepted(game: number, action: Action): number {
    const word = this.coded.wordIndex(action);
    if (this.legal.allows(game, word)) return word;
    const { mode, lexicon } = this.coded.game;
    const guess = this.coded.words[word];
    throw modeError(mode, guess, brokenRule(mode, this.board(game), guess, lexicon));
  }

  checkUnderWay(game: number): void {
    if (this.terminated[game]) throw new GameOverError();
  }

  wordsPlayed(game: number): number[] {
    const first = game * this.coded.maxGuesses;
    return Array.from(this.played.subarray(first, first + this.turns[game]));
  }

  hasWon(game: number): boolean {
    const turns = this.turns[game];
    return turns > 0 && this.played[game * this.coded.maxGuesses + turns - 1] === this.secrets[game];
  }

  secret(game: number): string {
    return this.coded.words[this.secrets[game]];
  }

  board(game: number): Board {
    const tiles = this.rows(this.observation.board, game);
    return this.wordsPlayed(game).map((word, turn) => ({
      guess: this.coded.words[word],
      pattern: patternFromTiles(tiles[turn]),
    }));
  }

  /** A copy of one game's part of `observation`. */
  observe(game: number): Observation {
    const { board, guesses, alphabet } = this.observation;
    const { letters } = this.coded;
    return {
      board: this.rows(board, game),
      alphabet: letters.map((_, letter) => alphabet[game * letters.length + letter]),
      guesses: this.rows(guesses, game),
    };
  }

  private rows(cells: Int8Array | Int16Array, game: number): number[][] {
    const { maxGuesses, length } = this.coded;
    return Array.from({ length: maxGuesses }, (_, turn) => {
      const row: number[] = [];
      for (let at = 0; at < length; at++) row.push(cells[(game * maxGuesses + turn) * length + at]);
      return row;
    });
  }

  /** Writes the row into the observation, and fills in the transition. */
  private addRow(game: number, word: number): void {
    const { codes, length, maxGuesses, words } = this.coded;
    const { board, guesses, alphabet } = this.observation;
    const { transition } = this;
    colourTiles(codes, word * length, this.secrets[game] * length, transition.tiles, this.spareCopies);
    const row = (game * maxGuesses + this.turns[game]) * length;
    const keys = game * this.spareCopies.length;
    let placed = this.placed[game];
    let newlyFound = 0;
    let newlyPlaced = 0;
    // Comparisons become numbers, since random tiles defeat branch prediction.
    for (let at = 0; at < length; at++) {
      const letter = codes[word * length + at];
      const tile = transition.tiles[at];
      const known = alphabet[keys + letter];
      const isGreen = Number(tile === GREEN);
      newlyFound += Number(tile > GREY) & Number(known <= GREY);
      newlyPlaced += isGreen & ~(placed >> at);
      placed |= isGreen << at;
      alphabet[keys + letter] = Math.max(known, tile);
      guesses[row + at] = letter;
      board[row + at] = tile;
    }
    if (this.isLimited) this.legal.addRow(game, row);
    this.placed[game] = placed;
    this.played[game * maxGuesses + this.turns[game]] = word;
    transition.guess = words[word];
    transition.turn = ++this.turns[game];
    transition.won = word === this.secrets[game];
    transition.lost = !transition.won && transition.turn === maxGuesses;
    transition.newlyFound = newlyFound;
    transition.newlyPlaced = newlyPlaced;
    this.terminated[game] = Number(transition.won || transition.lost);
  }
}
