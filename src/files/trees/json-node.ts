// Finds the guess and the branches in a node of a tree, whatever its keys are called.
import { tidySquares } from '../../game/tile-symbols.js';
import { isDigits, isEquation, letterCount } from '../../game/word.js';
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

/** Those under a name for a guess, or else those of the game's length. */
function possibleGuesses(entries: Entry[], length: number): string[] {
  const beside = entries.filter(([key]) => !isTiles(key, length) && !isNameFor(['tiles'], key));
  const words = (some: Entry[]) => some.map(([, item]) => item).filter(isWord);
  const named = words(beside.filter(([key]) => namesGuess(key)));
  return named.length > 0 ? named : words(beside).filter((word) => letterCount(word) === length);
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
function partsUnderWord(entries: Entry[], length: number): NodeParts | undefined {
  if (entries.length !== 1) return undefined;
  const [[guess, inner]] = entries;
  const branches = isObject(inner) ? Object.entries(inner) : [];
  const isGuess = isWord(guess) && letterCount(guess) === length && !namesGuess(guess);
  return isGuess && branches.every(([key]) => mayBeTiles(key, length)) ? { guess, branches } : undefined;
}

/** Undefined if the value has no guess, or several. A word alone is the end of a game. */
export function nodeParts(value: unknown, length: number): NodeParts | undefined {
  if (isWord(value)) return { guess: value, branches: [] };
  if (!isObject(value)) return undefined;
  const entries = Object.entries(value);
  const [guess, other] = possibleGuesses(entries, length);
  if (guess) return other ? undefined : { guess, branches: findBranches(entries, length) };
  // { "tree": { ... } }
  const wrapped = Object.values(value).filter(isObject);
  return (
    partsUnderWord(entries, length) ?? (wrapped.length === 1 ? nodeParts(wrapped[0], length) : undefined)
  );
}
