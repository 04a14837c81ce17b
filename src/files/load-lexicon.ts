import { builtInWords, defaultList, listFolder, WORDLE_LENGTH } from '../lexicon/built-in.js';
import { type Day, type History, withHistory } from '../lexicon/history.js';
import {
  alphabetical,
  encodeLetters,
  firstSpellings,
  type Lexicon,
  type ListName,
  type Prior,
  type WordIds,
  wordId,
} from '../lexicon/lexicon.js';
import { borrowedCountsNote, ownWeights, subtitleWeights, uncountedNote } from '../lexicon/prior.js';
import {
  joinLists,
  selectWords,
  sourceOfWords,
  type WordList,
  type WordSource,
} from '../lexicon/word-list.js';
import { type Language, parseWord } from '../rules/word.js';
import { localDate } from '../support/dates.js';
import { InputError } from '../support/errors.js';
import { languageName, listed } from '../support/text.js';
import type { Played } from './journal.js';
import { storedHistory, storedToday, type Today } from './today.js';

/** Which words a game is played with. */
export interface WordOptions<Words = readonly string[], Days = readonly Day[], Puzzle = string | number>
  extends Language {
  /** Default `nyt`, or `english` for words that are not five letters long. `today` is what `update` stored. */
  list?: ListName;
  /** The possible answers. Without `guesses` or `list`, they are the accepted guesses too. */
  answers?: Words;
  /** The accepted guesses. Answers are always accepted. */
  guesses?: Words;
  /** Words that cannot be the answer but can be guessed. */
  exclude?: Words;
  /** Suggest only words of the answer list. */
  answersOnly?: boolean;
  /** Suggest only listed answers and everyday words. */
  everyday?: boolean;
  /** Word length, 3 to 12. Default: the list's only length, else 5. */
  length?: number;
  /** How likely each answer is. Default `history` with a history or the list `today`, and otherwise `uniform`. */
  prior?: Prior;
  /** Past answers with their dates. Default: those that `update` stored. */
  history?: Days;
  /** The puzzle's day: `YYYY-MM-DD`, its number or `yesterday`. Answers of that day or later are never used. Default: today. */
  date?: Puzzle;
}

type Lists = readonly string[] | WordSource | readonly WordSource[];

/** The options as files give them too. */
export type WordSources = WordOptions<Lists, readonly Day[] | History, string> & Played;

export const chosenPrior = ({ prior, history, list }: WordOptions<unknown, unknown>): Prior =>
  prior ?? (history || list === 'today' ? 'history' : 'uniform');

/** The journal adds to the stored history alone. */
export const usesStoredHistory = (options: WordOptions<unknown, unknown>): boolean =>
  !options.history && chosenPrior(options) === 'history';

function requireToday(): Today {
  const today = storedToday();
  if (today) return today;
  throw new InputError(
    `Today's words and past answers are not stored yet. Run "wordle-solver update" first.`,
  );
}

/** The history that the options give, or else the stored one. */
export function chosenHistory(sources: WordSources, today = sources.today): History {
  const { history, played, journalNotes: notes = [], language } = sources;
  if (history && 'days' in history) return history;
  if (history) {
    const days = history.map(({ date, word }) => ({
      date,
      word: parseWord(word, `The history, ${date}`, undefined, { language }),
    }));
    return { name: 'The history', days, notes: [] };
  }
  return { ...storedHistory(today ?? requireToday()), played, notes };
}

const asSources = (lists: Lists, name: string): readonly WordSource[] =>
  'name' in lists
    ? [lists]
    : lists.every((item) => typeof item === 'string')
      ? [sourceOfWords(name, lists)]
      : lists;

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

type Spell = (word: string) => string;

function twinsNote(lists: (WordList | undefined)[], spell: Spell): string[] {
  const twins = new Set(lists.flatMap((list) => list?.words.filter((word) => spell(word) !== word) ?? []));
  const pairs = [...twins].map((word) => `${word} as ${spell(word)}`);
  return pairs.length === 0
    ? []
    : [`Words with the same tiles are one word, in its first spelling: ${listed(pairs, 3)}.`];
}

function weigh(words: readonly string[], length: number, own: WordList | undefined, spell: Spell) {
  const counts = new Map<string, number>();
  for (const [word, count] of own?.counts() ?? [])
    counts.set(spell(word), (counts.get(spell(word)) ?? 0) + count);
  if (own && counts.size > 0)
    return {
      weights: ownWeights(words, counts),
      hasOwnCounts: true,
      notes: uncountedNote([...new Set(own.words.map(spell))], counts),
    };
  return {
    weights: subtitleWeights(words, length),
    notes: own ? [borrowedCountsNote(own.words, length)] : [],
  };
}

function englishNote({ language = 'en' }: Language): string[] {
  if (language === 'en') return [];
  return [
    `The built-in words are English, and \`language\` only sets their letter case. To play in ${languageName(language)}, give its words with \`answers\`.`,
  ];
}

function listedLexicon(options: WordSources, today?: Today): Lexicon {
  const ownAnswers =
    options.answers && joinLists(asSources(options.answers, 'The answer list'), options.length, options);
  const ownGuesses =
    options.guesses &&
    joinLists(asSources(options.guesses, 'The guess list'), ownAnswers?.length ?? options.length, options);
  const length = ownAnswers?.length ?? ownGuesses?.length ?? options.length ?? WORDLE_LENGTH;
  const list = options.list ?? defaultList(length);
  const isSwitched = !options.list && !ownAnswers && list !== 'nyt';
  const choice = {
    notes: [
      ...(isSwitched ? [`The words have ${length} letters, so the ${list} list is used.`] : []),
      ...(ownAnswers ? [] : englishNote(options)),
    ],
  };

  let answers = ownAnswers?.words ?? builtInWords(list, 'answers', length);
  let common = ownAnswers ? [] : builtInWords(list, 'common', length);
  if (today) listFolder(list, length);
  let words =
    ownGuesses?.words ??
    today?.guesses ??
    (ownAnswers && !options.list ? answers : builtInWords(list, 'guesses', length));
  if (today) common = common.filter((word) => wordId({ words: today.guesses }, word) !== undefined);
  const spell = firstSpellings(options);
  if (ownAnswers || ownGuesses) {
    words = alphabetical(new Set([...answers, ...words].map(spell)));
    answers = among(words, answers.map(spell));
    common = among(words, common.map(spell));
  }

  const answerIds = idsInOrder(words, answers);
  const isAnswer = new Uint8Array(words.length);
  for (let at = 0; at < answerIds.length; at++) isAnswer[answerIds[at]] = 1;
  const prior = options.prior === 'frequency' ? weigh(words, length, ownAnswers, spell) : undefined;
  const twins = { notes: twinsNote([ownAnswers, ownGuesses], spell) };
  return {
    language: options.language,
    ignoreAccents: options.ignoreAccents,
    list: ownAnswers ? undefined : list,
    isCustom: Boolean(ownAnswers || ownGuesses || today),
    length,
    words,
    ...encodeLetters(words, length, options),
    answers: answerIds,
    isAnswer,
    common: idsInOrder(words, common),
    suggests: options.answersOnly ? 'answers' : options.everyday ? 'everyday' : 'all',
    excluded: new Set(),
    weights: prior?.weights,
    hasOwnCounts: prior?.hasOwnCounts,
    notes: [...new Set([choice, ownAnswers, ownGuesses, twins, prior].flatMap((part) => part?.notes ?? []))],
  };
}

function withExclusions(lexicon: Lexicon, sources: readonly WordSource[]): Lexicon {
  const notes = [...lexicon.notes];
  const ids = sources.flatMap((source) => {
    const list = selectWords(source, lexicon.length, lexicon);
    const found = list.words.flatMap((word) => wordId(lexicon, word) ?? []);
    notes.push(...list.notes);
    if (!found.some((id) => lexicon.isAnswer[id]))
      notes.push(
        `${source.name} ${found.length > 0 ? 'excludes no listed answer' : "excludes nothing: it has none of the game's words"}.`,
      );
    return found;
  });
  return {
    ...lexicon,
    isCustom: true,
    excluded: new Set(ids.sort((a, b) => a - b)),
    notes: [...new Set(notes)],
  };
}

export function loadLexicon(options: WordSources = {}): Lexicon {
  const prior = chosenPrior(options);
  if (options.history && prior !== 'history')
    throw new InputError(
      `A history sets the prior, so it cannot go with \`prior: ${prior}\`. Leave one out.`,
    );
  const today = options.list === 'today' ? (options.today ?? requireToday()) : undefined;
  let lexicon = listedLexicon(options, today);
  if (prior === 'history')
    lexicon = withHistory(lexicon, chosenHistory(options, today), options.date ?? localDate());
  return options.exclude
    ? withExclusions(lexicon, asSources(options.exclude, 'The list of exclusions'))
    : lexicon;
}
