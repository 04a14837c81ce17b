import { readTextFile, sourceName } from '../../support/read-text.js';
import type { WordSource } from '../word-list.js';
import { jsonSource, looksLikeJson } from './json-list.js';
import { textSource } from './text-list.js';

/** Reads a list of words however it was saved: lines, running text, a table or JSON. */
export function readWordFile(path: string, flag: string): WordSource {
  const text = readTextFile(path, flag);
  return looksLikeJson(text) ? jsonSource(text, sourceName(path)) : textSource(text, sourceName(path));
}
