import { InputError } from '../support/errors.js';
import { holdsWord, most, preferring, WORD_NAME } from './fields.js';

const FIX = 'Give an array of words, such as ["crane", "slate"].';
/** An object with more is a table by key, and neither a wrapper nor one record. */
const MAX_PARTS = 10;
const JSON_START = /^\s*(?:\{(?!\s*')|\[\s*(?:["[{\]]|\d+\s*(?:,|\]\s*$)|$))/;
const CODE_START =
  /^[^#\n]{0,200}(?:=|\bdefault\b|\breturn\b)[\w\s.<>&!*[\]]{0,40}[[({][\s[({]*(?:["'`#/]|\w+:|\d{3,},)|^\{\s*'/m;
// A comment, a name that is given a value, or an item of an array or an object.
const CODE_TOKEN =
  /(?:\/\/|#).*|\/\*[\s\S]*?\*\/|\b(\w{1,80})(?:(?:\s*:[^=\n"'{]{1,80}|\[\w*\])?\s*=|["']?:)|(?:["'`]([^"'`\n]*)["'`]|\b(\d+))(?=\s*[,\])}#/])/g;

const isObject = (value: unknown): value is Record<string, unknown> => value instanceof Object;
const textOf = (value: unknown): string => (isObject(value) ? '' : String(value ?? '').trim());

/** The literals of a program, under the names that they are assigned to. */
function literalsOf(code: string): Record<string, string[]> {
  const arrays: Record<string, string[]> = Object.create(null);
  let name = '';
  for (const [, assigned, text, digits] of code.matchAll(CODE_TOKEN)) {
    name = assigned ?? name;
    arrays[name] ??= [];
    if (text ?? digits) arrays[name].push(text ?? digits);
  }
  return Object.fromEntries(preferring(Object.entries(arrays), ([, items]) => items.length > 1));
}

function parse(text: string, name: string): unknown {
  const isLines = /^\s*[[{].*[\]}]\s*\n\s*[[{]/.test(text);
  const json = isLines ? `[${text.replace(/(?<=[\]}])(?=[ \t]*\n)/g, ',')}]` : text;
  try {
    return JSON.parse(json.replace(/,(?=\s*[\]}])|;(?=\s*$)/g, ''));
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position ? ` at line ${json.slice(0, Number(position)).split('\n').length}` : '';
    throw new InputError(`${name} starts as JSON but is broken or cut short${line}. ${FIX}`);
  }
}

/** Finds the records inside any wrapping. `choose` picks one of several arrays of words, by their names. */
function itemsOf(value: unknown, choose: (names: string[]) => number): unknown[] {
  if (!isObject(value) || Array.isArray(value)) return [value].flat();
  const entries = Object.entries(value);
  const arrays = entries.flatMap(([key, items]) => (Array.isArray(items) ? { key, items } : []));
  const lists = arrays.filter(({ items }) => isObject(items[0]) || holdsWord(textOf(items[0])));
  const isWrapper = arrays.length <= MAX_PARTS && !most(entries, ([key]) => /^\d/.test(key));
  if (isWrapper && lists.length > 1) return lists[choose(lists.map(({ key }) => key))].items;
  // Other arrays of the same length are the words' dates or counts.
  const list = lists.at(0)?.items;
  const beside = arrays.filter(({ items }) => items.length === list?.length && !isObject(list[0]));
  const recordAt = (at: number) => Object.fromEntries(beside.map(({ key, items }) => [key, items[at]]));
  if (isWrapper && list) return list.map((item, at) => (beside.length > 1 ? recordAt(at) : item));
  const isRecord = entries.some(([key, item]) => WORD_NAME.test(key) && holdsWord(textOf(item)));
  if (isRecord && entries.length < MAX_PARTS) return [value];
  const inner = entries.filter(([, item]) => isObject(item) && Object.keys(item).length > 0);
  if (isWrapper && inner.length === 1) return itemsOf(inner[0][1], choose);
  const keyName = most(entries, ([key]) => holdsWord(key)) ? 'word' : 'key';
  return entries.map(([key, item]) => ({ [keyName]: key, ...(isObject(item) ? item : { value: item }) }));
}

/** JSON, JSON Lines, or arrays in source code. Undefined for other text. */
export function jsonRecords(text: string, name: string, choose: (names: string[]) => number) {
  const json = text.replace(/^[ \t]*(?:\/\/|#|```).*/gm, '');
  const isJson = JSON_START.test(json);
  if (!isJson && !CODE_START.test(text.slice(0, 5000))) return undefined;
  const items = itemsOf(isJson ? parse(json, name) : literalsOf(text), choose);
  const odd = items.findIndex((item) => item !== null && typeof item !== typeof items[0]);
  if (odd >= 0) throw new InputError(`${name}: item ${odd + 1} is not a word. ${FIX}`);
  const keys = [...new Set(items.slice(0, 1000).filter(isObject).flatMap(Object.keys))].slice(0, 100);
  function* rowsOf(some: unknown[]) {
    for (const item of some)
      yield { fields: (isObject(item) ? keys.map((key) => item[key]) : [item]).map(textOf) };
  }
  const names = keys.map((key) => key.replace(/^\d+$/, ''));
  return { names, heading: [], sample: [...rowsOf(items.slice(0, 40))], rows: () => rowsOf(items) };
}
