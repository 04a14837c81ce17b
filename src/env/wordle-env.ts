import { type Action, CodedGame } from './coded-game.js';
import { Games } from './games.js';
import {
  type ActionSpace,
  actionSpace,
  type Observation,
  type ObservationSpace,
  observationSpace,
} from './observation.js';
import { chosenGame, type EnvOptions } from './options.js';
import { type RenderOptions, renderGame } from './render.js';
import { chosenReward } from './rewards.js';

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
  readonly #games: Games;

  constructor(options: EnvOptions = {}) {
    const coded = new CodedGame(chosenGame(options));
    const reward = chosenReward(options.reward);
    // A copy, which the caller's function may keep.
    this.#games = new Games(coded, 1, (step) => reward({ ...step, tiles: Array.from(step.tiles) }));
    this.words = coded.words;
    this.letters = coded.letters;
    this.notes = coded.game.lexicon.notes;
    this.observationSpace = observationSpace(coded);
    this.actionSpace = actionSpace(coded);
  }

  reset({ seed, secret }: ResetOptions = {}): ResetResult {
    this.#games.reset({ seed, secrets: secret === undefined ? undefined : [secret] });
    return { observation: this.#games.observe(0), info: {} };
  }

  /** Plays a word. If this throws, nothing has changed. */
  step(action: Action): StepResult {
    const games = this.#games;
    games.checkUnderWay(0);
    const word = games.accepted(0, action);
    try {
      games.play(0, word);
    } catch (rewardError) {
      games.replay(0, games.secrets[0], games.wordsPlayed(0).slice(0, -1));
      throw rewardError;
    }
    const terminated = games.terminated[0] === 1;
    const info = terminated ? { won: games.hasWon(0), secret: games.secret(0) } : {};
    return { observation: games.observe(0), reward: games.rewards[0], terminated, truncated: false, info };
  }

  /** 1 for each word of the guess list that may be played now. */
  actionMask(): Uint8Array {
    return this.#games.legal.mask(0);
  }

  /** The index of a random word that may be played now. */
  sampleAction(): number {
    return this.#games.sample(0);
  }

  /** The board and the keyboard, as text. */
  render(options: RenderOptions = {}): string {
    return renderGame(this.#games, 0, options);
  }
}
