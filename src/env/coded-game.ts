import type { Game } from '../game/game.js';
import { alphabetical, type Lexicon, playableIds, wordsWithIds } from '../lexicon/lexicon.js';
import { isSymbols, isWord, letterCount, MAX_LENGTH, normalizeWord, tileWord } from '../rules/word.js';
import { notExcluded } from '../solver/position.js';
import { InputError } from '../support/errors.js';
import type { Dice } from '../support/random.js';
import { counted, quoted } from '../support/text.js';
import { A_TO_Z, decodeWord, encodeWord } from './encoding.js';
import { InvalidWordError } from './errors.js';

/** A word, its letters' codes, or its index in the guess list. */
export type Action = string | ArrayLike<number> | number;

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

/** A game in the numbers that an agent sees: each word has an index, and each letter a code. */
export class CodedGame {
  /** The guess list, in alphabetical order. */
  readonly words: readonly string[];
  readonly letters: readonly string[];
  /** `length` letter codes a word. */
  readonly codes: Int16Array;
  readonly length: number;
  readonly maxGuesses: number;
  /** The words that can be drawn, as indexes. */
  readonly secrets: Int32Array;
  private readonly indexes: ReadonlyMap<string, number>;
  private indexesByCodes?: ReadonlyMap<string, number>;
  /** Absent when all secrets are equally likely. */
  private readonly weightTotals?: Float64Array;

  constructor(readonly game: Game) {
    const { lexicon } = game;
    const { weights } = lexicon;
    this.length = lexicon.length;
    this.maxGuesses = game.maxGuesses;
    this.words = Object.freeze(wordsWithIds(lexicon, playableIds(lexicon)));
    this.letters = lettersIn(lexicon);
    this.codes = Int16Array.from(encodeWord(tileWord(this.words.join(''), lexicon), this.letters));
    this.indexes = new Map(this.words.map((word, index) => [tileWord(word, lexicon), index]));

    const secretIds = notExcluded(lexicon, lexicon.answers);
    if (secretIds.length === 0) throw new InputError('Every answer is excluded. Exclude fewer words.');
    this.secrets = Int32Array.from(wordsWithIds(lexicon, secretIds), (word) => this.wordIndex(word));
    this.weightTotals = weights && runningTotals(Array.from(secretIds, (id) => weights[id]));
  }

  /** The action's place in the guess list. */
  wordIndex(action: Action): number {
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
    const { lexicon } = this.game;
    const word =
      typeof action === 'string' ? normalizeWord(action, lexicon) : decodeWord(action, this.letters);
    const index = this.indexes.get(tileWord(word, lexicon));
    if (index !== undefined) return index;
    throw new InvalidWordError(this.whyUnlisted(word));
  }

  /** The place of a full row of valid letter codes, without the cost of an error where it has none. */
  indexForCodes(codes: readonly number[]): number | undefined {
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

  /** The text may be a guess or a secret, and from a language model a sentence, a part of one, or nothing. */
  private whyUnlisted(text: string): string {
    const fix = `Use one word of ${this.length} letters.`;
    if (text === '') return `No word was given. ${fix}`;
    const letters = letterCount(text, this.game.lexicon);
    if (letters > MAX_LENGTH || !(isWord(text) || isSymbols(text)))
      return `${quoted(text)} is not a word that can be played. ${fix}`;
    return letters === this.length
      ? `${quoted(text)} is not in the word list. Use a listed word.`
      : `${quoted(text)} has ${counted(letters, 'letter')}. ${fix}`;
  }
}
