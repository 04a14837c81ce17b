// Finds the guess and the branches in a node of a tree, whatever its keys are called.

import type { Lexicon } from '../../lexicon/lexicon.js';
import { tidySquares } from '../../notation/tile-symbols.js';
import { isDigits, isEquation, letterCount } from '../../rules/word.js';
import { isNameFor } from '../columns/column-names.js';
import { holdsTiles, holdsWord } from '../records/cells.js';
import { isObject } from '../records/json.js';

type Entry = [key: string, value: unknown];

export interface NodeParts {
  guess: string;
  /** Each under its tiles, in any notation. */
  branches: Entry[];
}

/** Tiles may be written as a list: `(0, 1, 2, 0, 0)`. */
export const tilesInKey = (key: string): string => tidySquares(key).replace(/[\s,()[\]]/g, '');

/** In a notation that boards have too. */
export const isTiles = (key: string, length: number): boolean =>
  holdsTiles(tilesInKey(key)) && [...tilesInKey(key)].length === length;

const namesGuess = (key: string): boolean => isNameFor(['guess', 'word'], key);

/** In a notation of the program's own: a symbol for each letter, or one number. */
const mayBeTiles = (key: string, length: number): boolean =>
  isDigits(key) || ([...tilesInKey(key)].length === length && !namesGuess(key));

const isWord = (value: unknown): value is string =>
  typeof value === 'string' &&
  (isDigits(value) || ((holdsWord(value) || isEquation(value)) && !holdsTiles(value)));

const hasGameLength = (word: string, lexicon: Lexicon): boolean =>
  letterCount(word, lexicon) === lexicon.length;

/** Those under a name for a guess, or else those of the game's length. */
function possibleGuesses(entries: Entry[], lexicon: Lexicon): string[] {
  const beside = entries.filter(([key]) => !isTiles(key, lexicon.length) && !isNameFor(['tiles'], key));
  const words = (some: Entry[]) => some.map(([, item]) => item).filter(isWord);
  const named = words(beside.filter(([key]) => namesGuess(key)));
  return named.length > 0 ? named : words(beside).filter((word) => hasGameLength(word, lexicon));
}

/** They stand beside the guess, or together in one value. An array of words is the candidates, and no branches. */
function findBranches(entries: Entry[], length: number): Entry[] {
  const isUnderTiles = ([key]: Entry) => isTiles(key, length);
  if (entries.some(isUnderTiles)) return entries.filter(isUnderTiles);
  const holders = entries
    .map(([, item]) => item)
    .filter(isObject)
    .filter((item) => !Array.isArray(item) || item.some(isObject))
    .map((item) => Object.entries(item).filter(([, branch]) => branch !== null));
  const mayBeBranch = ([key, item]: Entry) => mayBeTiles(key, length) && (isObject(item) || isWord(item));
  const known = holders.find((inner) => inner.some(isUnderTiles));
  return known ?? holders.find((inner) => inner.length > 0 && inner.every(mayBeBranch)) ?? [];
}

/** `{ "salet": { "bbbbb": ... } }` */
function partsUnderWord(entries: Entry[], lexicon: Lexicon): NodeParts | undefined {
  if (entries.length !== 1) return undefined;
  const [[guess, inner]] = entries;
  const branches = isObject(inner) ? Object.entries(inner) : [];
  const isGuess = isWord(guess) && hasGameLength(guess, lexicon) && !namesGuess(guess);
  return isGuess && branches.every(([key]) => mayBeTiles(key, lexicon.length))
    ? { guess, branches }
    : undefined;
}

/** Undefined if the value has no guess, or several. A word alone is the end of a game. */
export function nodeParts(value: unknown, lexicon: Lexicon): NodeParts | undefined {
  if (isWord(value)) return { guess: value, branches: [] };
  if (!isObject(value)) return undefined;
  const entries = Object.entries(value);
  const [guess, other] = possibleGuesses(entries, lexicon);
  if (guess) return other ? undefined : { guess, branches: findBranches(entries, lexicon.length) };
  // { "tree": { ... } }
  const wrapped = Object.values(value).filter(isObject);
  return (
    partsUnderWord(entries, lexicon) ?? (wrapped.length === 1 ? nodeParts(wrapped[0], lexicon) : undefined)
  );
}
