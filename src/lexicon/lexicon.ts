import type { Board, Row } from '../rules/board.js';
import { feedback } from '../rules/pattern.js';
import {
  type Language,
  PLAIN_LETTERS,
  parseWord,
  splitLetters,
  tileLetters,
  tileWord,
} from '../rules/word.js';
import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';

/** A word's place in `Lexicon.words`, so the order of ids is the order of the alphabet. */
export type WordId = number;
export type WordIds = Uint32Array;

/** `today` has the guesses that `update` stored, and the answers of `nyt`. */
export const LISTS = ['nyt', 'original', 'english', 'today'] as const;
export type ListName = (typeof LISTS)[number];

export const PRIORS = ['uniform', 'frequency', 'history'] as const;
export type Prior = (typeof PRIORS)[number];

/** What was known before a puzzle's day. */
export interface Past {
  readonly date: string;
  readonly lastUsed: ReadonlyMap<WordId, string>;
  /** 1 for each word of the answer list, by id. */
  readonly isListed: Uint8Array;
  /** How far the history is behind, and what a command line can do about it. It is not among the notes. */
  readonly stale?: { gap: string; remedy: string };
}

/** The words of one game. Plain data that never changes, so it can be sent to a worker as it is. */
export interface Lexicon extends Language {
  /** The built-in list that the answers come from, if they do. */
  readonly list?: ListName;
  /** Whether the user's own words or exclusions went into it. */
  readonly isCustom: boolean;
  readonly length: number;
  /** Every word that the game accepts, in alphabetical order and as its list spells it. No two have the same tiles. */
  readonly words: readonly string[];
  /** `length` codes a word, for the kernels. */
  readonly letters: Uint16Array;
  /** Codes of the letters as the tiles see them. Absent when each letter is its own character code. */
  readonly alphabet?: ReadonlyMap<string, number>;
  /** The answer list, excluded words too. A history adds the everyday words and the past answers. */
  readonly answers: WordIds;
  /** 1 for each word of the answer list, by id. */
  readonly isAnswer: Uint8Array;
  /** Everyday words off the answer list. */
  readonly common: WordIds;
  /** The words that the solver may suggest, beside the candidates. A player may play any. */
  readonly suggests: 'all' | 'everyday' | 'answers';
  readonly excluded: ReadonlySet<WordId>;
  /** How likely each word is, by id and up to a factor. Absent under the uniform prior. */
  readonly weights?: Float64Array;
  /** Whether the weights are counts that the user gave. */
  readonly hasOwnCounts?: boolean;
  /** Present under the history prior. */
  readonly past?: Past;
  /** What the user should know about how the lists were read. */
  readonly notes: readonly string[];
}

/** The code of a letter that no word of the lexicon has. */
const FOREIGN_LETTER = 0;
const MAX_LETTER_CODE = 0xffff;

export const withoutAccents = ({ language }: Language): Language => ({ language, ignoreAccents: true });

const isPlain = (text: string): boolean => !/[^a-z]/.test(text);

export function alphabetical(words: Iterable<string>): string[] {
  const sorted = [...words].sort();
  return isPlain(sorted.join('')) ? sorted : sorted.sort(new Intl.Collator('en').compare);
}

export function encodeLetters(
  words: readonly string[],
  length: number,
  language: Language,
): Pick<Lexicon, 'letters' | 'alphabet'> {
  const letters = new Uint16Array(words.length * length);
  const text = words.join('');
  if (isPlain(text)) {
    Buffer.from(letters.buffer).write(text, 'utf16le');
    return { letters };
  }
  const alphabet = new Map<string, number>();
  tileLetters(text, language).forEach((letter, at) => {
    const code = alphabet.get(letter) ?? alphabet.size + 1;
    alphabet.set(letter, code);
    letters[at] = code;
  });
  if (alphabet.size >= MAX_LETTER_CODE) {
    throw new InputError('The lists use more than 65,534 different letters. Give lists in one alphabet.');
  }
  return { letters, alphabet };
}

export function letterCode(lexicon: Lexicon, spelled: string): number {
  const letter = tileWord(spelled, lexicon);
  if (lexicon.alphabet) return lexicon.alphabet.get(letter) ?? FOREIGN_LETTER;
  return isPlain(letter) ? letter.charCodeAt(0) : FOREIGN_LETTER;
}

const idsByTiles = new WeakMap<readonly string[], Map<string, WordId>>();

/** The id of the word with the tiles of this normalized one, or undefined if the game does not accept it. */
export function wordId(
  lexicon: Pick<Lexicon, 'words' | 'alphabet' | keyof Language>,
  word: string,
): WordId | undefined {
  const { words } = lexicon;
  const tiles = tileWord(word, lexicon);
  if (!lexicon.alphabet) {
    const id = firstNotBefore(words, tiles);
    return words[id] === tiles ? id : undefined;
  }
  const ids = idsByTiles.get(words) ?? new Map(words.map((other, id) => [tileWord(other, lexicon), id]));
  idsByTiles.set(words, ids);
  return ids.get(tiles);
}

/** A word's letters, with each that the lists lack in its plain form, if they have that: á as a, ם as מ. */
function lettersAsListed(lexicon: Lexicon, word: string): string[] {
  const isKnown = (letter: string) => letterCode(lexicon, letter) !== FOREIGN_LETTER;
  return splitLetters(word).map((letter) => {
    const plain = isKnown(letter) ? letter : tileWord(letter, withoutAccents(lexicon));
    return isKnown(plain) ? plain : letter;
  });
}

/** A normalized word as the list spells it, if the list has it. A list without accents has "árbol" as "arbol". */
export function asListed(lexicon: Lexicon, word: string): string {
  const id = wordId(lexicon, word) ?? wordId(lexicon, lettersAsListed(lexicon, word).join(''));
  return lexicon.words[id ?? -1] ?? word;
}

function rowAsListed(lexicon: Lexicon, row: Row): Row {
  const [typed, letters] = [splitLetters(row.guess), lettersAsListed(lexicon, row.guess)];
  // No word has the letter as typed, so a colour on its tile shows that the game compares it in its plain form.
  const isColoured = letters.some((letter, at) => letter !== typed[at] && row.pattern[at] !== 'b');
  const guess = asListed(lexicon, isColoured ? letters.join('') : row.guess);
  if (tileWord(guess, lexicon) === tileWord(row.guess, lexicon)) return { ...row, guess };
  const lacking = [...new Set(typed.filter((letter, at) => letter !== letters[at]))].join(' or ');
  const note = `The word lists have no ${lacking}, so "${row.guess}" is read as "${guess}".`;
  return { ...row, guess, note: row.note ? `${row.note} ${note}` : note };
}

/** Tiles that were worked out from an answer, before the lists were known, are worked out again in their letters. */
export function rowsAsListed(lexicon: Lexicon, board: Board, answer?: string): Board {
  if (!lexicon.alphabet && isPlain(board.map(({ guess }) => guess).join('') + (answer ?? ''))) return board;
  const rows = board.map((row) => rowAsListed(lexicon, row));
  if (!answer || board.some(({ guess, pattern }) => feedback(guess, answer, lexicon) !== pattern))
    return rows;
  return rows.map((row) => ({ ...row, pattern: feedback(row.guess, asListed(lexicon, answer), lexicon) }));
}

/** Validates a word that a user typed for this game. It need not be on the list. */
export const typedWord = (lexicon: Lexicon, text: string, where: string): string =>
  asListed(lexicon, parseWord(text, where, lexicon.length, lexicon));

/** Gives each word the first spelling that it has met with the same tiles. */
export function firstSpellings(language: Language): (word: string) => string {
  const first = new Map<string, string>();
  return (word) => {
    if (!language.ignoreAccents && PLAIN_LETTERS.test(word)) return word;
    const tiles = tileWord(word, language);
    if (!first.has(tiles)) first.set(tiles, word);
    return first.get(tiles) ?? word;
  };
}

/** Binary search in plainly sorted text or numbers. */
function firstNotBefore<Item>(sorted: ArrayLike<Item>, wanted: Item): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function wordsWithIds({ words }: Lexicon, ids: ArrayLike<WordId>): string[] {
  // A plain loop: an iterator makes an object a word until the code is hot, which at start-up it is not.
  const result = new Array<string>(ids.length);
  for (let at = 0; at < ids.length; at++) result[at] = words[ids[at]];
  return result;
}

const knownIds = new WeakMap<Lexicon, WordIds>();

export function allIds(lexicon: Lexicon): WordIds {
  let ids = knownIds.get(lexicon);
  if (!ids) {
    ids = new Uint32Array(lexicon.words.length);
    for (let id = 0; id < ids.length; id++) ids[id] = id;
    knownIds.set(lexicon, ids);
  }
  return ids;
}

/** The listed answers and the everyday words, in alphabetical order. */
function everydayIds({ answers, common }: Lexicon): WordIds {
  const ids = new Uint32Array(answers.length + common.length);
  ids.set(answers);
  ids.set(common, answers.length);
  return ids.sort();
}

/** The words that the solver may suggest, before the mode and the candidates have their say. */
export function playableIds(lexicon: Lexicon): WordIds {
  if (lexicon.suggests === 'all') return allIds(lexicon);
  return lexicon.suggests === 'answers' ? lexicon.answers : everydayIds(lexicon);
}

/** Those of them that are everyday words. */
export const playableEverydayIds = (lexicon: Lexicon): WordIds =>
  lexicon.suggests === 'answers' ? lexicon.answers : everydayIds(lexicon);

/** A listed answer or an everyday word. */
export const isEveryday = ({ isAnswer, common }: Lexicon, id: WordId): boolean =>
  isAnswer[id] === 1 || common[firstNotBefore(common, id)] === id;

export const playableCount = (lexicon: Lexicon): number =>
  (lexicon.suggests === 'all' ? lexicon.words : playableIds(lexicon)).length;

export function idsWhere(flags: Uint8Array): WordIds {
  const ids: WordId[] = [];
  for (let id = flags.indexOf(1); id >= 0; id = flags.indexOf(1, id + 1)) ids.push(id);
  return new Uint32Array(ids);
}

/** The lexicon of a game that accepts just these words, which are in alphabetical order. */
export function withWordList(lexicon: Lexicon, words: readonly string[]): Lexicon {
  const oldIds = new Map(lexicon.words.map((word, id) => [word, id]));
  const sources = words.map((word) => oldIds.get(word) ?? -1);
  const newIds = new Map(sources.map((id, newId) => [id, newId]));
  const renumbered = (ids: Iterable<WordId>) => [...ids].flatMap((id) => newIds.get(id) ?? []);
  const flagsOf = (flags: Uint8Array) => Uint8Array.from(sources, (id) => flags[id] ?? 0);
  const { weights, past } = lexicon;
  return {
    ...lexicon,
    isCustom: true,
    words,
    alphabet: undefined,
    ...encodeLetters(words, lexicon.length, lexicon),
    answers: Uint32Array.from(renumbered(lexicon.answers)),
    isAnswer: flagsOf(lexicon.isAnswer),
    common: Uint32Array.from(renumbered(lexicon.common)),
    excluded: new Set(renumbered(lexicon.excluded)),
    weights: weights && Float64Array.from(sources, (id) => weights[id] ?? 1),
    past: past && {
      date: past.date,
      isListed: flagsOf(past.isListed),
      lastUsed: new Map([...past.lastUsed].flatMap(([id, date]) => renumbered([id]).map((to) => [to, date]))),
    },
  };
}

/** Validates a word that a flag names as a first guess. */
export function parseOpener(lexicon: Lexicon, text: string, flag: string): string {
  const word = typedWord(lexicon, text, flag);
  if (wordId(lexicon, word) !== undefined) return word;
  throw new InputError(
    `${flag}: ${quoted(word)} is not an accepted guess. Check the spelling, or give a list that has it with \`guesses\`.`,
  );
}
