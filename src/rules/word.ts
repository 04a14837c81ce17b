import { InputError } from '../support/errors.js';
import { counted, quoted } from '../support/text.js';

export const MIN_LENGTH = 3;
export const MAX_LENGTH = 12;

// Tried first everywhere: the Unicode tables behind the other expressions are slow to load.
export const PLAIN_LETTERS = /^[a-z]+$/;
const LETTER = /\P{M}\p{M}*/gu;
const WORD = /^(?:\p{L}\p{M}*)+$/u;

/** How a game treats its letters. A lexicon is one, and so are the options that it is loaded with. */
export interface Language {
  /** A code such as `tr`, whose rules set the letter case. */
  readonly language?: string;
  /** Tiles compare letters without their accents or final forms. */
  readonly ignoreAccents?: boolean;
}

/** A word as it is kept and printed: in lower case, and composed. */
export function normalizeWord(text: string, { language }: Language = {}): string {
  const lower = language ? text.toLocaleLowerCase(language) : text.toLowerCase();
  return PLAIN_LETTERS.test(lower) ? lower : lower.normalize('NFC');
}

export function capitalize(letter: string, { language }: Language): string {
  const upper = language ? letter.toLocaleUpperCase(language) : letter.toUpperCase();
  // "ß" would become two letters.
  return letterCount(upper) > 1 ? letter : upper;
}

/** Whether normalized text is made of letters alone, in any alphabet. */
export function isWord(text: string): boolean {
  return PLAIN_LETTERS.test(text) || WORD.test(text);
}

export const isDigits = (text: string): boolean => /^\d+$/.test(text);

/** As in Nerdle and Mathler: `2+5=7`, `(1+2)*3`. It need not be true, or have two sides. */
export const isEquation = (text: string): boolean =>
  /^[-(]*\d[\d+\-*/=^()²³×÷]*$/.test(text) && /[\d)²³]$/.test(text) && /\d[)²³]*[+\-*/=^×÷]/.test(text);

/** No score, date or row of digit tiles looks like this, as `4/6` and `12345=01200` do. */
export const isPlainlyEquation = (token: string): boolean =>
  isEquation(token) && /[+*^×÷]|[-/²³].*=/.test(token);

/** In some games the tiles hold digits and signs. A word never mixes them with letters: that is a typo. */
export const isSymbols = (text: string): boolean => isDigits(text) || isEquation(text);

const speaks = ({ language = '' }: Language, code: string): boolean => language.split('-')[0] === code;

/** Whether the language itself says what a tile is. */
export const hasOwnTiles = (language: Language): boolean => speaks(language, 'ko') || speaks(language, 'th');

// Unicode has a consonant twice, to open a syllable and to close it. A tile does not.
const OPENING_JAMO = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
const VOWEL_JAMO = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
const CLOSING_JAMO = 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';

function jamoIn(syllable: string): string {
  const [opening, vowel, closing] = [...syllable.normalize('NFD')].map((part) => part.charCodeAt(0));
  return (
    OPENING_JAMO[opening - 0x1100] +
    VOWEL_JAMO[vowel - 0x1161] +
    (closing ? CLOSING_JAMO[closing - 0x11a8] : '')
  );
}

/** A word with its letters side by side. Korean stacks them in syllables. */
export const spelledOut = (word: string, language: Language): string =>
  speaks(language, 'ko') ? word.replace(/[가-힣]/g, jamoIn) : word;

/** A letter is a character with the accents that follow it. */
export function splitLetters(word: string, language: Language = {}): string[] {
  return PLAIN_LETTERS.test(word) ? word.split('') : (spelledOut(word, language).match(LETTER) ?? []);
}

const FINAL_FORMS: Record<string, string> = { ς: 'σ', ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' };
const bareLetters = new Map<string, string>();

/** The language's own alphabet decides what is an accent: to Spanish, ñ is a letter and á is not. */
function bareLetter(letter: string, language = 'en'): string {
  let bare = bareLetters.get(language + letter);
  if (bare === undefined) {
    const { compare } = new Intl.Collator([language, 'en'], { sensitivity: 'base' });
    const base = letter.normalize('NFD').replace(/\p{M}/gu, '').normalize();
    bare =
      [...'abcdefghijklmnopqrstuvwxyz', FINAL_FORMS[base] ?? base].find(
        (other) => compare(other, letter) === 0,
      ) ?? letter;
    bareLetters.set(language + letter, bare);
  }
  return bare;
}

/** A normalized word as the tiles see it. The two sigmas share a capital, and so always a tile. */
export function tileWord(word: string, language: Language = {}): string {
  if (PLAIN_LETTERS.test(word)) return word;
  const letters = spelledOut(word, language);
  if (!language.ignoreAccents) return letters.replaceAll('ς', 'σ');
  // To a Thai dictionary the vowels above and below are letters, but they have no tile.
  if (speaks(language, 'th')) return letters.replace(/\p{M}/gu, '');
  return letters.replace(LETTER, (letter) => bareLetter(letter, language.language));
}

export const tileLetters = (word: string, language: Language): string[] =>
  splitLetters(tileWord(word, language));

export function letterCount(word: string, language: Language = {}): number {
  return PLAIN_LETTERS.test(word) ? word.length : splitLetters(word, language).length;
}

/** Validates a word that a user gave. `where` opens the message, such as `Row 2`. */
export function parseWord(text: string, where: string, length?: number, language?: Language): string {
  const word = normalizeWord(text.trim(), language);
  if (!isWord(word) && !isSymbols(word))
    throw new InputError(`${where}: ${quoted(text)} is not a word. Use letters only.`);
  const actual = letterCount(word, language);
  const fits = length === undefined ? actual >= MIN_LENGTH && actual <= MAX_LENGTH : actual === length;
  if (!fits) {
    const wanted = length ?? `${MIN_LENGTH} to ${MAX_LENGTH}`;
    throw new InputError(
      `${where}: ${quoted(word)} has ${counted(actual, 'letter')}. Use a word of ${wanted} letters.`,
    );
  }
  return word;
}

/** The length of game that a word asks for. It is validated as by `parseWord`. */
export const wordLength = (text: string, where: string, options: Language & { length?: number }): number =>
  letterCount(parseWord(text, where, options.length, options), options);
