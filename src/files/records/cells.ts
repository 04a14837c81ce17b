// What a cell holds, by its looks alone.
import { tileShare } from '../../notation/tile-symbols.js';
import { isEquation, isWord, letterCount, MIN_LENGTH } from '../../rules/word.js';

export type CellTest = (cell: string) => boolean;

const YES = ['true', 'yes', 'y', '1', 'on', '✓', '✔', '✅'];
const NO = ['false', 'no', 'n', '0', 'off', '✗', '❌'];
/** What a spreadsheet writes for a checkbox, in English, German, French, Spanish, Italian and Dutch. */
const TICKED = ['true', 'wahr', 'vrai', 'verdadero', 'vero', 'waar'];
const UNTICKED = ['false', 'falsch', 'faux', 'falso', 'onwaar'];
const CHECKBOX = new Set([...TICKED, ...UNTICKED]);
/** What programs write in place of a value. */
const MISSING = ['-', '–', '—', 'na', 'n/a', '#n/a', 'null', 'none', 'nan'];

const LETTERS_ONLY = /^[a-z]+$/i;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
const INVISIBLE = /\p{Cf}/gu;
/** Numbering, bullets, quotes and brackets. */
const BEFORE_A_WORD = /^(?:\d+[.)]|[\s'"`‘’“”«»[(*•])+/;
const AFTER_A_WORD = /[\s'"`‘’“”«»\]).*:]{1,20}$/;
const NUMBER = /^[#+-]?(?:[.,]?\d[\d.,]*(?:e[+-]?\d+)?|inf(?:inity)?)$/i;
const NUMBER_SPACING = /[\s'’_]|%$/g;
/** `1700`, `#1,700`, `1.700`, or `1700.0` from a program that has only fractions. */
const WHOLE_NUMBER = /^['=#]?\+?(\d{1,9}|\d{1,3}(?:[,.'’\s]\d{3}){1,2})(?:[.,]00?)?:?$/;
const EXPONENT = /^\d(?:\.\d+)?e\+?0?\d$/i;
/** All but the signs that are tiles as they stand: powers, Thai, Lao and jamo. */
const MAY_HAVE_PLAINER_FORMS = /[^²³\u0e00-\u0eff\u3130-\u318f]+/g;
/** Millions of replacements in one call would take many times the text's memory. */
const SOME_LINES = /[\s\S]{1,100000}.{0,1000}/g;

/** Wide brackets and digits, no-break spaces and the like, as ordinary ones. */
export const plainForms = (text: string): string =>
  text.replace(SOME_LINES, (lines) =>
    lines.replace(MAY_HAVE_PLAINER_FORMS, (part) => part.normalize('NFKC')),
  );

/** A word without the marks around it. */
export function bareWord(cell = ''): string {
  if (LETTERS_ONLY.test(cell) || isEquation(cell)) return cell;
  return cell.replace(INVISIBLE, '').replace(BEFORE_A_WORD, '').replace(AFTER_A_WORD, '');
}

export const holdsWord: CellTest = (cell) => isWord(bareWord(cell).toLowerCase());

/** As a title is, and a list's words seldom are. */
export const isCapitalised = (cell = ''): boolean => CAPITALISED.test(cell);

/** The length of each word in the cells, where one cell may have several. */
export const wordLengths = (cells: string[]): number[] =>
  cells
    .join(' ')
    .split(/\s+/)
    .filter(holdsWord)
    .map(bareWord)
    .map((word) => letterCount(word));

export const hasOneWordLength = (cells: string[]): boolean => new Set(wordLengths(cells)).size === 1;

export const bareNumber = (cell = ''): string => cell.normalize('NFKC').replace(NUMBER_SPACING, '');

/** In any country's style. */
export const holdsNumber: CellTest = (cell) => NUMBER.test(bareNumber(cell));

export function wholeNumber(cell = ''): number | undefined {
  if (EXPONENT.test(cell)) return Number.isInteger(Number(cell)) ? Number(cell) : undefined;
  const digits = WHOLE_NUMBER.exec(cell)?.[1].replace(/\D/g, '');
  return digits === undefined ? undefined : Number(digits);
}

export const isMissing: CellTest = (cell) => cell === '' || MISSING.includes(cell.toLowerCase());

/** Undefined if the cell says neither. */
export function yesOrNo(cell = ''): boolean | undefined {
  const text = cell.toLowerCase();
  if (YES.includes(text) || TICKED.includes(text)) return true;
  if (NO.includes(text) || UNTICKED.includes(text)) return false;
}

/** Letters that pass for a word, though a spreadsheet wrote them. */
export const isCheckbox: CellTest = (cell) => CHECKBOX.has(cell.toLowerCase());

export const BETWEEN_WORDS = /[\s,;|，、]+/;

/** In any cell, though a stray delimiter may have joined it to another. */
export const hasCheckbox = ({ cells }: { cells: string[] }): boolean =>
  cells.join().split(BETWEEN_WORDS).some(isCheckbox);

/** `bybbg`, `01002` or squares. */
export const holdsTiles: CellTest = (cell) => [...cell].length >= MIN_LENGTH && tileShare(cell) === 1;
