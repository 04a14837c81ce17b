import { InputError } from '../../support/errors.js';
import {
  givenColumn,
  holdsWord,
  most,
  preferring,
  type ReadOptions,
  SAMPLE_ROWS,
  soleColumn,
  type Table,
  WORD_NAME,
} from './table.js';

const FIX = 'Give an array of words, such as ["crane", "slate"].';
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*(?:["[{\]]|\d+\s*(?:,|\]\s*$)|$))/;
const CODE_START =
  /^[^#\n]{0,200}(?:=|\bdefault\b|\breturn\b)[\w\s.<>&!*]{0,40}[[({][\s[({]*(?:["'`#/]|\w+:|\d+,)/m;
// A comment, a name that is given a value, or an item of an array or an object.
const CODE_TOKEN =
  /(?:\/\/|#).*|\/\*[\s\S]*?\*\/|\b(\w{1,80})(?:(?:\s*:[^=\n"'{]{1,80}|\[\w*\])?\s*=|["']?:)|(?:["'`]([^"'`\n]*)["'`]|\b(\d+))(?=\s*[,\])}#/])/g;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const isItem = (value: unknown): boolean => isObject(value) || holdsWord(String(value));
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

/** Finds the records inside any wrapping. `column` is spent if it chose among several arrays. */
function itemsOf(value: unknown, name: string, options: ReadOptions): unknown[] {
  if (!isObject(value) || Array.isArray(value)) return [value].flat();
  const entries = Object.entries(value);
  const arrays = entries.flatMap(([name, items]) =>
    Array.isArray(items) && items.length ? [{ name, items }] : [],
  );
  const lists = preferring(arrays, ({ items }) => isItem(items[0]));
  const isColumns = arrays.length > 1 && arrays.every(({ items }) => items.length === arrays[0].items.length);
  if (isColumns && lists.length === 1)
    return arrays[0].items.map((_, at) =>
      Object.fromEntries(arrays.map(({ name, items }) => [name, items[at]])),
    );
  if (lists.length === 1) return lists[0].items;
  if (lists.some(({ items }) => isItem(items[0])) && !most(entries, ([key]) => /^\d/.test(key))) {
    const columns = lists.map(({ name }, at) => ({ at, name, fields: [] }));
    const { column } = options;
    options.column = undefined;
    if (column !== undefined) return lists[givenColumn(name, columns, column, '--column').at].items;
    soleColumn(name, columns, 'words', 'Choose one with --column');
  }
  const inner = entries.map(([, item]) => item).filter(isObject);
  if (inner.length === 1 && !Array.isArray(inner[0]) && !/^\d/.test(entries[0][0]))
    return itemsOf(inner[0], name, options);
  if (entries.some(([key, item]) => WORD_NAME.test(key) && typeof item === 'string') && entries.length < 10)
    return [value];
  const keyName = most(entries, ([key]) => holdsWord(key)) ? 'word' : 'key';
  return entries.map(([key, item]) => ({ [keyName]: key, ...(isObject(item) ? item : { value: item }) }));
}

/** JSON, JSON Lines, or arrays in source code. Undefined for other text. */
export function jsonTable(text: string, name: string, options: ReadOptions): Table | undefined {
  const isJson = JSON_START.test(text);
  if (!isJson && !CODE_START.test(text.slice(0, 5000))) return undefined;
  const items = itemsOf(isJson ? parse(text, name) : literalsOf(text), name, options);
  const odd = items.findIndex((item) => item !== null && typeof item !== typeof items[0]);
  if (odd >= 0) throw new InputError(`${name}: item ${odd + 1} is not a word. ${FIX}`);
  const keys = [...new Set(items.slice(0, 1000).filter(isObject).flatMap(Object.keys))].slice(0, 100);
  const rowOf = (item: unknown) => ({
    fields: (isObject(item) ? keys.map((key) => item[key]) : [item]).map(textOf),
  });
  function* rows() {
    for (const item of items) yield rowOf(item);
  }
  const names = keys.map((key) => key.replace(/^\d+$/, ''));
  return { name, names, heading: [], sample: items.slice(0, SAMPLE_ROWS).map(rowOf), rows, delimiter: ',' };
}
