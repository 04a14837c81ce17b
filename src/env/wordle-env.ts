import { isSolved, type Row } from '../game/board.js';
import { brokenRule } from '../game/mode.js';
import { feedback } from '../game/pattern.js';
import { tileWord } from '../game/word.js';
import { ABSENT, CORRECT, encodeWord, UNUSED } from './encoding.js';
import { GameOverError, hardModeError } from './errors.js';
import { type Cells, Masks, NO_HINTS, sampleLegal } from './legal-words.js';
import { type RenderOptions, renderGame } from './render.js';
import {
  type Action,
  type ActionSpace,
  actionSpaceOf,
  chanceOf,
  type EnvOptions,
  type Observation,
  type ObservationSpace,
  observationSpaceOf,
  Setup,
} from './setup.js';

export interface ResetOptions {
  /** Fixes this game's secret, those of later games, and the sampled actions. */
  seed?: number;
  /** Any word of the guess list. */
  secret?: Action;
}

/** Empty until the game ends. */
export interface Info {
  won?: boolean;
  secret?: string;
}

export interface ResetResult {
  observation: Observation;
  info: Info;
}

export interface StepResult extends ResetResult {
  reward: number;
  /** The game is won, or its rows ran out. */
  terminated: boolean;
  /** Always false: the row limit is a rule of the game, not a time limit. */
  truncated: boolean;
}

interface CodedRow extends Row, Cells {
  readonly guesses: readonly number[];
  readonly board: readonly number[];
}

const NO_CELLS: Cells = { guesses: [], board: [] };

/** One game of Wordle at a time, with Gymnasium's conventions. */
export class WordleEnv {
  /** The guess list. An action may be an index into it. */
  readonly words: readonly string[];
  /** The letter of each code: a to z, unless the list has others. */
  readonly letters: readonly string[];
  /** What was left out in reading the lists. */
  readonly notes: readonly string[];
  readonly observationSpace: ObservationSpace;
  readonly actionSpace: ActionSpace;
  // Truly private, so that printing or serialising the environment gives nothing away.
  readonly #setup: Setup;
  readonly #masks: Masks;
  #chance = chanceOf(1);
  #secret?: string;
  #rows: readonly CodedRow[] = [];

  constructor(options: EnvOptions = {}) {
    this.#setup = new Setup(options);
    this.#masks = new Masks(this.#setup);
    this.words = this.#setup.words;
    this.letters = this.#setup.letters;
    this.notes = this.#setup.notes;
    this.observationSpace = observationSpaceOf(this.#setup);
    this.actionSpace = actionSpaceOf(this.#setup);
  }

  reset({ seed, secret }: ResetOptions = {}): ResetResult {
    const chance = seed === undefined ? this.#chance : chanceOf(1, seed);
    const index =
      secret === undefined ? this.#setup.drawSecret(chance.secrets, 0) : this.#setup.indexOf(secret);
    this.#chance = chance;
    this.#secret = this.words[index];
    this.#rows = [];
    return { observation: this.#observe(this.#rows), info: {} };
  }

  /** Plays a word. If this throws, nothing has changed. */
  step(action: Action): StepResult {
    const secret = this.#secret;
    if (secret === undefined) throw new GameOverError('No game is under way. Start one with reset.');
    const row = this.#score(this.words[this.#setup.indexOf(action)], secret);
    const before = this.#rows;
    const rows = [...before, row];
    const won = isSolved([row]);
    const terminated = won || rows.length === this.#setup.maxGuesses;
    const reward = this.#setup.reward({
      guess: row.guess,
      tiles: [...row.board],
      turn: rows.length,
      won,
      lost: terminated && !won,
      newlyFound: lettersFound(rows) - lettersFound(before),
      newlyPlaced: row.board.filter(
        (tile, at) => tile === CORRECT && !before.some(({ board }) => board[at] === CORRECT),
      ).length,
    });
    this.#rows = rows;
    if (terminated) this.#secret = undefined;
    const info = terminated ? { won, secret } : {};
    return { observation: this.#observe(rows), reward, terminated, truncated: false, info };
  }

  /** 1 for each word of the guess list that may be played now. */
  actionMask(): Uint8Array {
    return this.#masks.fill(...this.#hints(), new Uint8Array(this.words.length));
  }

  /** The index of a random word that may be played now. */
  sampleAction(): number {
    return sampleLegal(this.#setup, ...this.#hints(), this.#chance.actions, 0);
  }

  /** The board and the keyboard, as text. */
  render(options: RenderOptions = {}): string {
    return renderGame(this.#observe(this.#rows), this.#setup, options);
  }

  #score(guess: string, secret: string): CodedRow {
    const violation = this.#setup.hard && brokenRule('hard', this.#rows, guess, this.#setup);
    if (violation) throw hardModeError(guess, violation);
    const pattern = feedback(guess, secret, this.#setup);
    const board = [...pattern].map((tile) => 'byg'.indexOf(tile));
    return { guess, pattern, board, guesses: encodeWord(tileWord(guess, this.#setup), this.letters) };
  }

  #hints(): [cells: Cells, row: number] {
    const last = this.#rows.at(-1);
    return this.#setup.hard && last ? [last, 0] : [NO_CELLS, NO_HINTS];
  }

  #observe(rows: readonly CodedRow[]): Observation {
    const { maxGuesses, length } = this.#setup;
    const observation: Observation = { board: [], alphabet: this.letters.map(() => UNUSED), guesses: [] };
    for (let turn = 0; turn < maxGuesses; turn++) {
      observation.board.push(rows[turn]?.board.slice() ?? new Array(length).fill(UNUSED));
      observation.guesses.push(rows[turn]?.guesses.slice() ?? new Array(length).fill(UNUSED));
      rows[turn]?.guesses.forEach((letter, at) => {
        observation.alphabet[letter] = Math.max(observation.alphabet[letter], rows[turn].board[at]);
      });
    }
    return observation;
  }
}

function lettersFound(rows: readonly CodedRow[]): number {
  const found = new Set<number>();
  for (const { guesses, board } of rows) {
    for (let at = 0; at < board.length; at++) if (board[at] !== ABSENT) found.add(guesses[at]);
  }
  return found.size;
}
