import {
  isDigits,
  isWord,
  type Language,
  MAX_LENGTH,
  MIN_LENGTH,
  normalizeWord,
  splitLetters,
  tileLetters,
  tileWord,
} from '../rules/word.js';
import { InputError } from '../support/errors.js';
import { counted, quoted } from '../support/text.js';

/** What a player knows of a word, with no board. */
export interface Clues {
  /** Undefined for a blank. */
  shape: readonly (string | undefined)[];
  /** The fewest copies of a letter, those in the shape included. */
  has: ReadonlyMap<string, number>;
  /** Letters that fill no blank. */
  not: ReadonlySet<string>;
  /** Places count from 0. */
  notAt: readonly { at: number; letter: string }[];
}

/** Each flag's values, as they were typed. */
export interface ClueTexts {
  has?: readonly string[];
  not?: readonly string[];
  notAt?: readonly string[];
}

const BLANKS = ['_', '.', '?', '*'];
const SEPARATORS = /[\s,;]+/g;

const isLetter = (symbol: string): boolean => isWord(symbol) || isDigits(symbol);

/** Letters as the tiles see them. */
const tileSymbols = (text: string, language: Language): string[] =>
  splitLetters(normalizeWord(text, language), language).map((symbol) =>
    isWord(symbol) ? tileWord(symbol, language) : symbol,
  );

const copiesIn = (letters: Clues['shape'], letter: string): number =>
  letters.filter((other) => other === letter).length;

export function parseShape(text: string, language: Language, length?: number): Clues['shape'] {
  const symbols = tileSymbols(text.replace(/\s+/g, '').replaceAll('…', '...'), language);
  const odd = symbols.find((symbol) => !BLANKS.includes(symbol) && !isLetter(symbol));
  if (odd) {
    throw new InputError(
      `The shape ${quoted(text)} has ${quoted(odd)}. Use letters, and _ for each unknown one, as in _o_ch.`,
    );
  }
  const size = symbols.length;
  if (length === undefined ? size < MIN_LENGTH || size > MAX_LENGTH : size !== length) {
    throw new InputError(
      `The shape ${quoted(text)} has ${counted(size, 'place')}. Give it ${length ?? `${MIN_LENGTH} to ${MAX_LENGTH}`}, with one _ for each unknown letter.`,
    );
  }
  return symbols.map((symbol) => (BLANKS.includes(symbol) ? undefined : symbol));
}

function parseLetters(text: string, flag: string, language: Language): string[] {
  const letters = tileSymbols(text.replace(SEPARATORS, ''), language);
  if (letters.every(isLetter)) return letters;
  throw new InputError(`${flag}: ${quoted(text)} is not just letters. Give them as in "rt".`);
}

function parsePlaces(text: string, length: number, language: Language): Clues['notAt'] {
  return text.split(/[\s,;]+(?=\d+:)/).flatMap((item) => {
    const [, place, letters] = /^\s*(\d+):(.+)$/.exec(item) ?? [];
    if (!place)
      throw new InputError(`\`notAt\`: ${quoted(item)} is not a place and letters. Write it as 1:o.`);
    const at = Number(place) - 1;
    if (at < 0 || at >= length)
      throw new InputError(`\`notAt\`: there is no place ${quoted(place)}. Count from 1 to ${length}.`);
    return parseLetters(letters, '`notAt`', language).map((letter) => ({ at, letter }));
  });
}

export function parseClues(
  shape: Clues['shape'],
  { has = [], not = [], notAt = [] }: ClueTexts,
  language: Language,
): Clues {
  // Two rows that each show an "r" may show the same one, so copies add up only within a value.
  const copies = new Map<string, number>();
  for (const letters of has.map((text) => parseLetters(text, '`has`', language))) {
    for (const letter of letters)
      copies.set(letter, Math.max(copies.get(letter) ?? 0, copiesIn(letters, letter)));
  }
  return {
    shape,
    has: copies,
    not: new Set(not.flatMap((text) => parseLetters(text, '`not`', language))),
    notAt: notAt.flatMap((text) => parsePlaces(text, shape.length, language)),
  };
}

export function fitsClues({ shape, has, not, notAt }: Clues, word: string, language: Language): boolean {
  const letters = tileLetters(word, language);
  return (
    letters.every((letter, at) => (shape[at] === undefined ? !not.has(letter) : letter === shape[at])) &&
    notAt.every(({ at, letter }) => letters[at] !== letter) &&
    [...has].every(([letter, copies]) => copiesIn(letters, letter) >= copies)
  );
}

/** A sentence on clues that no word of any list could fit. */
export function contradictionAmong({ shape, has, not, notAt }: Clues): string | undefined {
  const clash = notAt.find(({ at, letter }) => shape[at] === letter);
  if (clash)
    return `The shape has "${clash.letter}" as letter ${clash.at + 1}, and \`notAt\` rules that out. Drop one of them.`;
  const blanks = [...shape.keys()].filter((at) => shape[at] === undefined);
  let unplaced = 0;
  for (const [letter, copies] of has) {
    const missing = copies - copiesIn(shape, letter);
    if (missing <= 0) continue;
    unplaced += missing;
    if (not.has(letter))
      return `\`has\` asks for "${letter.repeat(copies)}", and \`not\` rules that out. Drop one of them.`;
    const open = blanks.filter((blank) => !notAt.some((ban) => ban.at === blank && ban.letter === letter));
    if (open.length < missing && missing <= blanks.length)
      return `\`has\` asks for "${letter.repeat(copies)}", and \`notAt\` leaves no room for that. Check the places.`;
  }
  if (unplaced <= blanks.length) return undefined;
  return `\`has\` asks for ${counted(unplaced, 'letter')} beyond those of the shape, which has ${counted(blanks.length, 'blank')}. Check both.`;
}
