import { MAX_LENGTH, MIN_LENGTH } from '../game/word.js';
import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';
import { builtInWords, defaultList, WORDLE_LENGTH } from './built-in.js';
import {
  alphabetical,
  BUILT_IN_LISTS,
  encodeLetters,
  type Lexicon,
  type ListName,
  PRIORS,
  type Prior,
  type WordIds,
} from './lexicon.js';
import { borrowedCountsNote, ownWeights, subtitleWeights, uncountedNote } from './prior.js';
import { requireWords, selectWords, sourceOfWords, type WordList, type WordSource } from './word-list.js';

/** Which words a game is played with. */
export interface WordOptions<Words = readonly string[]> {
  /** Built-in words. Default `nyt`, or `english` for words that are not five letters long. */
  list?: ListName;
  /** The possible answers. Without `guesses` or `list`, they are the accepted guesses too. */
  answers?: Words;
  /** The accepted guesses. Answers are always accepted. */
  guesses?: Words;
  /** Words that cannot be the answer but can be guessed. */
  exclude?: Words;
  /** Suggest only words of the answer list. */
  answersOnly?: boolean;
  /** Word length, 3 to 12. Default: the list's only length, else 5. */
  length?: number;
  /** How likely each answer is. Default `uniform`. */
  prior?: Prior;
}

function checkOptions({ list, prior, length }: WordOptions<unknown>): void {
  if (list !== undefined && !BUILT_IN_LISTS.includes(list)) {
    throw new InputError(
      `There is no list ${quoted(String(list))}. Use one of ${BUILT_IN_LISTS.join(', ')}.`,
    );
  }
  if (prior !== undefined && !PRIORS.includes(prior)) {
    throw new InputError(`There is no prior ${quoted(String(prior))}. Use one of ${PRIORS.join(', ')}.`);
  }
  if (length !== undefined && !(Number.isInteger(length) && length >= MIN_LENGTH && length <= MAX_LENGTH)) {
    throw new InputError(`The length ${length} is out of range. Use ${MIN_LENGTH} to ${MAX_LENGTH}.`);
  }
}

const asSource = (words: readonly string[] | WordSource, name: string): WordSource =>
  'entries' in words && 'name' in words ? words : sourceOfWords(name, words);

/** The ids of `subset`, which is in the same order as `words` and has none of its own. */
function idsInOrder(words: readonly string[], subset: readonly string[]): WordIds {
  const ids = new Uint32Array(subset.length);
  for (let at = 0, id = 0; at < subset.length; at++) ids[at] = id = words.indexOf(subset[at], id);
  return ids;
}

function among(words: readonly string[], wanted: readonly string[]): string[] {
  const set = new Set(wanted);
  return words.filter((word) => set.has(word));
}

function weigh(words: readonly string[], length: number, own: WordList | undefined) {
  const counts = own?.counts();
  if (own && counts) return { weights: ownWeights(words, counts), notes: uncountedNote(own.words, counts) };
  return {
    weights: subtitleWeights(words, length),
    notes: own ? [borrowedCountsNote(own.words, length)] : [],
  };
}

export function loadLexicon(options: WordOptions<readonly string[] | WordSource> = {}): Lexicon {
  checkOptions(options);
  const ownAnswers =
    options.answers && requireWords(asSource(options.answers, 'The answer list'), options.length);
  const ownGuesses =
    options.guesses &&
    requireWords(asSource(options.guesses, 'The guess list'), ownAnswers?.length ?? options.length);
  const length = ownAnswers?.length ?? ownGuesses?.length ?? options.length ?? WORDLE_LENGTH;
  const list = options.list ?? defaultList(length);
  const isSwitched = !options.list && !ownAnswers && list !== 'nyt';
  const choice = {
    notes: isSwitched ? [`The words have ${length} letters, so the ${list} list is used.`] : [],
  };
  const exclusions = options.exclude && selectWords(asSource(options.exclude, 'The exclusions'), length);

  let answers = ownAnswers?.words ?? builtInWords(list, 'answers', length);
  let common = ownAnswers ? [] : builtInWords(list, 'common', length);
  let words =
    ownGuesses?.words ?? (ownAnswers && !options.list ? answers : builtInWords(list, 'guesses', length));
  if (ownAnswers || ownGuesses) {
    words = alphabetical(new Set([...words, ...answers]));
    answers = among(words, answers);
    common = among(words, common);
  }

  const answerIds = idsInOrder(words, answers);
  const isAnswer = new Uint8Array(words.length);
  for (let at = 0; at < answerIds.length; at++) isAnswer[answerIds[at]] = 1;
  const prior = options.prior === 'frequency' ? weigh(words, length, ownAnswers) : undefined;
  return {
    list: ownAnswers ? undefined : list,
    isCustom: Boolean(ownAnswers || ownGuesses || exclusions),
    length,
    words,
    ...encodeLetters(words, length),
    answers: answerIds,
    isAnswer,
    common: idsInOrder(words, common),
    answersOnly: options.answersOnly ?? false,
    excluded: new Set(exclusions && idsInOrder(words, among(words, exclusions.words))),
    weights: prior?.weights,
    notes: [
      ...new Set([choice, ownAnswers, ownGuesses, exclusions, prior].flatMap((part) => part?.notes ?? [])),
    ],
  };
}
