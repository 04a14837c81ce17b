import { InputError } from '../../support/errors.js';
import type { Entry, WordSource } from '../word-list.js';
import { countReader } from './counts.js';
import { isCountHeader, isWordHeader } from './headers.js';

const FIX = 'Give an array of words, such as ["crane", "slate"].';

export const looksLikeJson = (text: string): boolean => /^\s*(?:\{|\[\s*(?:["[{\]\d]|$))/.test(text);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function wordAndCount(item: unknown): unknown[] {
  if (Array.isArray(item)) return item;
  if (!isObject(item)) return [item];
  const keys = Object.keys(item);
  return [keys.find(isWordHeader), keys.find(isCountHeader)].map((key) => key && item[key]);
}

/** An array, an object around one array, or an object of counts by word. */
function itemsOf(document: unknown): unknown[] {
  if (!isObject(document) || Array.isArray(document)) return [document].flat();
  const arrays = Object.values(document).filter(Array.isArray);
  if (arrays.length === 1) return arrays[0];
  return Object.entries(document).map(([word, count]) => (isObject(count) ? undefined : [word, count]));
}

function parse(text: string, name: string): unknown {
  try {
    return JSON.parse(text.replace(/,\s*([\]}])\s*$/, '$1'));
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new InputError(`${name} starts as JSON but is broken or cut short${line}. ${FIX}`);
  }
}

export function jsonSource(text: string, name: string): WordSource {
  const entries = itemsOf(parse(text, name)).map((item, at): Entry => {
    const [word, count] = wordAndCount(item);
    if (typeof word !== 'string') throw new InputError(`${name}: item ${at + 1} is not a word. ${FIX}`);
    return { text: word, count: count === undefined || count === null ? undefined : String(count) };
  });
  const hasCounts = entries.some((entry) => entry.count !== undefined);
  return { name, entries, notes: [], readCounts: hasCounts ? countReader(name, ',') : undefined };
}
