import { loadLexicon, type WordOptions } from '../files/load-lexicon.js';
import { WORD_SCHEMAS } from '../files/word-schemas.js';
import { DEFAULT_MAX_GUESSES, MAX_ROWS } from '../game/board.js';
import { type Language, normalizeWord, splitLetters, tileWord } from '../game/word.js';
import { alphabetical, type Lexicon, playableIds, wordsWithIds } from '../lexicon/lexicon.js';
import { notExcluded } from '../solver/position.js';
import { checkOptions, checkValue, someOptions, wholeFrom } from '../support/checks.js';
import { InputError } from '../support/errors.js';
import { Dice } from '../support/random.js';
import { counted, quoted } from '../support/text.js';
import { A_TO_Z, CORRECT, decodeWord, encodeWord, UNUSED } from './encoding.js';
import { InvalidWordError } from './errors.js';
import { type RewardFunction, type RewardName, rewardFunctionOf } from './rewards.js';

export interface EnvOptions extends WordOptions {
  /** Each guess must use all hints so far. */
  hard?: boolean;
  /** Rows in a game. Default 6. */
  maxGuesses?: number;
  /** Default `sparse`. */
  reward?: RewardName | RewardFunction;
  /** @internal Words that the command line has loaded already. */
  lexicon?: Lexicon;
}

/** A word, its letters' codes, or its index in the guess list. */
export type Action = string | ArrayLike<number> | number;

const WORD_OPTIONS = someOptions<WordOptions>(WORD_SCHEMAS);
const SEED = wholeFrom(0, Number.MAX_SAFE_INTEGER);

const WEIGHT_STEPS = 2 ** 30;

/** a to z keep their codes in any list that uses one of them. Other letters follow. */
function lettersIn({ alphabet }: Lexicon): readonly string[] {
  if (!alphabet) return A_TO_Z;
  const others = alphabetical(alphabet.keys()).filter((letter) => !A_TO_Z.includes(letter));
  return Object.freeze(others.length < alphabet.size ? [...A_TO_Z, ...others] : others);
}

function runningTotals(values: readonly number[]): Float64Array {
  const totals = Float64Array.from(values);
  for (let at = 1; at < totals.length; at++) totals[at] += totals[at - 1];
  return totals;
}

/** The words and rules of an environment, in the forms that its steps need. */
export class Setup implements Language {
  readonly language?: string;
  readonly ignoreAccents?: boolean;
  /** The guess list, in alphabetical order. */
  readonly words: readonly string[];
  readonly letters: readonly string[];
  /** `length` letter codes a word. */
  readonly codes: Int16Array;
  readonly length: number;
  readonly maxGuesses: number;
  readonly hard: boolean;
  readonly reward: RewardFunction;
  readonly notes: readonly string[];
  private readonly indexes: ReadonlyMap<string, number>;
  private indexesByCodes?: ReadonlyMap<string, number>;
  private readonly secrets: Int32Array;
  /** Absent when all secrets are equally likely. */
  private readonly weightTotals?: Float64Array;

  constructor(options: EnvOptions) {
    const lexicon = options.lexicon ?? loadLexicon(checkOptions(options, WORD_OPTIONS));
    const { weights } = lexicon;
    this.language = lexicon.language;
    this.ignoreAccents = lexicon.ignoreAccents;
    this.length = lexicon.length;
    this.maxGuesses = checkValue(
      'maxGuesses',
      options.maxGuesses ?? DEFAULT_MAX_GUESSES,
      wholeFrom(1, MAX_ROWS),
    );
    this.hard = Boolean(options.hard);
    this.reward = rewardFunctionOf(options.reward);
    this.notes = lexicon.notes;
    this.words = Object.freeze(wordsWithIds(lexicon, playableIds(lexicon)));
    this.letters = lettersIn(lexicon);
    this.codes = Int16Array.from(encodeWord(tileWord(this.words.join(''), this), this.letters));
    this.indexes = new Map(this.words.map((word, index) => [tileWord(word, this), index]));

    const secretIds = notExcluded(lexicon, lexicon.answers);
    if (secretIds.length === 0) throw new InputError('Every answer is excluded. Exclude fewer words.');
    this.secrets = Int32Array.from(wordsWithIds(lexicon, secretIds), (word) => this.indexOf(word));
    this.weightTotals = weights && runningTotals(Array.from(secretIds, (id) => weights[id]));
  }

  /** The action's place in the guess list. */
  indexOf(action: Action): number {
    if (typeof action === 'number') {
      if (Number.isInteger(action) && action >= 0 && action < this.words.length) return action;
      throw new InvalidWordError(
        `There is no word ${action}. Use an index from 0 to ${this.words.length - 1}.`,
      );
    }
    if (typeof action !== 'string' && !Array.isArray(action) && !ArrayBuffer.isView(action)) {
      throw new InputError(
        `An action is a word, ${this.length} letter codes or an index into the guess list.`,
      );
    }
    const word = typeof action === 'string' ? normalizeWord(action, this) : decodeWord(action, this.letters);
    const index = this.indexes.get(tileWord(word, this));
    if (index !== undefined) return index;
    const { length } = splitLetters(word);
    throw new InvalidWordError(
      length === this.length
        ? `${quoted(word)} is not in the word list. Play a listed word.`
        : `${quoted(word)} has ${counted(length, 'letter')}. Play a word of ${this.length}.`,
    );
  }

  /** The place of a full row of valid letter codes, without the cost of an error where it has none. */
  indexOfCodes(codes: readonly number[]): number | undefined {
    const { length } = this;
    this.indexesByCodes ??= new Map(
      this.words.map((_, word) => [
        String.fromCharCode(...this.codes.subarray(word * length, (word + 1) * length)),
        word,
      ]),
    );
    return this.indexesByCodes.get(String.fromCharCode(...codes));
  }

  drawSecret(dice: Dice, index: number): number {
    const { secrets, weightTotals } = this;
    if (!weightTotals) return secrets[dice.below(index, secrets.length)];
    const point = (dice.below(index, WEIGHT_STEPS) / WEIGHT_STEPS) * weightTotals[secrets.length - 1];
    let low = 0;
    for (let high = secrets.length - 1; low < high; ) {
      const middle = (low + high) >>> 1;
      if (weightTotals[middle] <= point) low = middle + 1;
      else high = middle;
    }
    return secrets[low];
  }
}

/** Kept apart, so that sampling actions neither changes the secrets nor tells of them. */
export interface Chance {
  readonly secrets: Dice;
  readonly actions: Dice;
}

export function chanceOf(games: number, seed = Math.floor(Math.random() * 2 ** 48)): Chance {
  checkValue('seed', seed, SEED);
  return { secrets: new Dice(games, seed, 0), actions: new Dice(games, seed, 1) };
}

/** All that a player can see. Tiles are 0 absent, 1 present, 2 correct; -1 is unused everywhere. */
export interface Observation {
  /** Tiles, a row for each guess. */
  board: number[][];
  /** Each letter's best tile so far. */
  alphabet: number[];
  /** Letter codes, a row for each guess. */
  guesses: number[][];
}

/** An array of whole numbers from `low` to `high`, both included. */
export interface Box {
  readonly shape: readonly number[];
  readonly low: number;
  readonly high: number;
}

export type ObservationSpace = Readonly<Record<keyof Observation, Box>>;

/** An action as letter codes, and `n`, the number of actions as indexes. */
export interface ActionSpace extends Box {
  readonly n: number;
}

export const observationSpaceOf = ({ maxGuesses, length, letters }: Setup): ObservationSpace => ({
  board: { shape: [maxGuesses, length], low: UNUSED, high: CORRECT },
  alphabet: { shape: [letters.length], low: UNUSED, high: CORRECT },
  guesses: { shape: [maxGuesses, length], low: UNUSED, high: letters.length - 1 },
});

export const actionSpaceOf = ({ length, letters, words }: Setup): ActionSpace => ({
  shape: [length],
  low: 0,
  high: letters.length - 1,
  n: words.length,
});
