// JSON, and the arrays in a program, as rows.
import { InputError } from '../../support/errors.js';
import { distinct, most, preferring } from '../../support/lists.js';
import { isNameFor, WORD_ROLES } from '../columns/column-names.js';
import { hasOneWordLength, holdsWord } from './cells.js';
import { holdsDate } from './dates.js';
import { isObject, parseJson, withoutCommentLines } from './json.js';
import type { Records } from './rows.js';
import { arraysInCode, isSourceCode } from './source-code.js';

const FIX = 'Give an array of words, such as ["crane", "slate"].';
/** An object with more keys is a table by key, and neither a wrapper nor one record. */
const MOST_KEYS_OF_A_WRAPPER = 10;
const RECORDS_THAT_GIVE_KEYS = 1000;
const MAX_KEYS = 100;

const OBJECT_START = /^\s*\{(?!\s*')/;
/** Not `[crane, slate]`, nor a chat's `[26/12/2026, 09:01]`. */
const ARRAY_START = /^\s*\[\s*(?:["[{\]]|\d+\s*(?:,|\]\s*$)|$)/;

/** Picks one of the arrays by their names, and gives its place. */
export type ChooseArray = (names: string[]) => number;

const cellText = (value: unknown): string => (isObject(value) ? '' : String(value ?? '').trim());

const isWordItem = (value: unknown): boolean => typeof value === 'string' && holdsWord(value);

/** `{ "2026-03-04": "crane" }` */
const isMapOfDays = (value: unknown): value is Record<string, unknown> =>
  isObject(value) &&
  most(
    Object.keys(value).slice(0, MAX_KEYS),
    (key) => holdsDate(key) && (isObject(value[key]) || isWordItem(value[key])),
  );

const namesList = ([key, item]: [string, unknown]): boolean =>
  isNameFor(WORD_ROLES, key) && Array.isArray(item);

const holdsList = (value: unknown): boolean =>
  isObject(value) &&
  !Array.isArray(value) &&
  (isMapOfDays(value) || Object.entries(value).some((entry) => namesList(entry) || holdsList(entry[1])));

/** `{ "words": [...] }`. Other arrays of the same length are the words' dates or counts. */
function wrappedItems(wrapper: Record<string, unknown>, choose: ChooseArray): unknown[] | undefined {
  const hasNamedList = Object.entries(wrapper).some(namesList);
  const arrays = Object.entries(wrapper).flatMap(([key, items]) => {
    if (Array.isArray(items)) return { key, items };
    return !hasNamedList && isMapOfDays(items) ? { key, items: itemsByKey(Object.entries(items)) } : [];
  });
  const lists = arrays.filter(({ items }) => isObject(items[0]) || isWordItem(items[0]));
  if (lists.length === 0 || arrays.length > MOST_KEYS_OF_A_WRAPPER) return undefined;
  if (lists.length > 1) return lists[choose(lists.map(({ key }) => key))].items;
  const [{ items: list }] = lists;
  const columns = arrays.filter(({ items }) => items.length === list.length);
  if (columns.length === 1 || isObject(list[0])) return lists[choose([lists[0].key])].items;
  return list.map((_, at) => Object.fromEntries(columns.map(({ key, items }) => [key, items[at]])));
}

/** `{ "word": "crane", "date": ... }` */
function isOneRecord(entries: [string, unknown][]): boolean {
  const namesWord = ([key, item]: [string, unknown]) => isNameFor(WORD_ROLES, key) && isWordItem(item);
  return entries.length < MOST_KEYS_OF_A_WRAPPER && entries.some(namesWord);
}

/** `{ "crane": 12 }` or `{ "2026-03-04": { ... } }`: each key is the first cell of a record. */
function itemsByKey(entries: [string, unknown][]): unknown[] {
  const keyName = most(entries, ([key]) => holdsWord(key)) ? 'word' : 'key';
  return entries.map(([key, item]) => ({ [keyName]: key, ...(isObject(item) ? item : { value: item }) }));
}

/** `[{ "words": [...] }]`, but not an array with one day's record. */
function isLoneWrapper(items: unknown[]): items is [Record<string, unknown>] {
  const [only] = items;
  if (items.length !== 1 || !isObject(only) || Array.isArray(only)) return false;
  const keys = Object.keys(only);
  const namesItsWords = Object.entries(only).some(namesList);
  return (
    !keys.some((key) => isNameFor(['date'], key)) && (namesItsWords || !Object.values(only).some(isWordItem))
  );
}

/** Finds the records inside any wrapping. */
function itemsIn(value: unknown, choose: ChooseArray): unknown[] {
  if (Array.isArray(value)) return (isLoneWrapper(value) && wrappedItems(value[0], choose)) || value;
  if (!isObject(value)) return [value];
  const entries = Object.entries(value);
  if (most(entries, ([key]) => /^\d/.test(key))) return itemsByKey(entries);
  const wrapped = wrappedItems(value, choose);
  if (wrapped) return wrapped;
  if (isOneRecord(entries)) return [value];
  const nested = entries.filter(([, item]) => isObject(item) && Object.keys(item).length > 0);
  if (nested.length === 0 || (entries.length > MOST_KEYS_OF_A_WRAPPER && nested.length > 1))
    return itemsByKey(entries);
  const parts = preferring(nested, ([, item]) => holdsList(item));
  if (parts.length === 1) return itemsIn(parts[0][1], choose);
  // The records of a table by key share their fields, or its keys are words of one length. The parts of a file do not.
  const fields = parts.flatMap(([, item]) => Object.keys(item as object));
  if (distinct(fields).length < fields.length || hasOneWordLength(parts.map(([key]) => key)))
    return itemsByKey(entries);
  return itemsIn(parts[choose(parts.map(([key]) => key))][1], choose);
}

/** Undefined for text that is not JSON. */
export function jsonIn(text: string, name: string, fix = FIX): unknown {
  const json = withoutCommentLines(text);
  return OBJECT_START.test(json) || ARRAY_START.test(json) ? parseJson(json, name, fix) : undefined;
}

/** Undefined for text that is neither JSON nor a program. */
export function jsonRecords(text: string, name: string, choose: ChooseArray): Records | undefined {
  const value = jsonIn(text, name) ?? (isSourceCode(text) ? arraysInCode(text) : undefined);
  if (value === undefined) return undefined;
  const items = itemsIn(value, choose);
  const odd = items.findIndex((item) => item !== null && typeof item !== typeof items[0]);
  if (odd >= 0) throw new InputError(`${name}: item ${odd + 1} is not a word. ${FIX}`);
  const records = items.slice(0, RECORDS_THAT_GIVE_KEYS).filter(isObject);
  const keys = distinct(records.flatMap(Object.keys)).slice(0, MAX_KEYS);
  // A game's guesses may be an array. Any other nested value is left out.
  const gameKeys = keys.filter((key) => isNameFor(['guess', 'game', 'tiles'], key));
  const flat = (value: unknown, key: string) =>
    Array.isArray(value) && gameKeys.includes(key) ? value.map(cellText).join(' ') : value;
  function* rows() {
    for (const item of items)
      yield { cells: (isObject(item) ? keys.map((key) => flat(item[key], key)) : [item]).map(cellText) };
  }
  // The places in an array are no names.
  return { rows, keys: keys.map((key) => (/^\d+$/.test(key) ? '' : key)) };
}
