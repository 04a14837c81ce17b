import { readLines } from './built-in.js';

let slurs: ReadonlySet<string> | undefined;

/** Whether a word in lower case is a slur or plainly offensive in English. No built-in answer is one. */
export function isSlur(word: string): boolean {
  slurs ??= new Set(readLines('slurs.txt'));
  return slurs.has(word);
}

/** A slur as its first letter and asterisks. Any other word comes back as it is. */
export const masked = (word: string): string => (isSlur(word) ? word[0].padEnd(word.length, '*') : word);
