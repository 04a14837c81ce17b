import { type Entry, sourceOfWords, type WordSource } from '../lexicon/word-list.js';
import { quoted } from '../support/text.js';
import { COUNT_NAME, checkedCounts, countsOf, looksLikeNumber } from './counts.js';
import { looksLikeDate } from './dates.js';
import { bareWord, isOneLength } from './fields.js';
import { readBytes, sourceName, textOf } from './read-text.js';
import { type Column, type ReadOptions, type Table, tableOf } from './table.js';

/** A spelling dictionary gives its size, and then words with flags: `crane/SM`. */
const DICTIONARY = /^\s*\d+\s*\n(?:.*\n){0,200}?[^\s\d/,;]+\/\w|^(?:[^\s\d/,;]+\/\w+\n){2}/;
const OTHER_NUMBER_NAME = /rank|^(?:id|key|no\.?|#)$|index|number|length|letters|date|year|day|puzzle|game/i;

/** Text has columns if it has a header, dates, or numbers beside its words. Otherwise every word counts. */
function hasColumns({ delimiter, names, sample, having, wordLike }: Table): boolean {
  if (!delimiter || names.filter(Boolean).length > 1 || having(looksLikeDate).length > 0) return true;
  const hasNumbers = having(looksLikeNumber).some((column) => !wordLike.includes(column));
  return hasNumbers && (wordLike.length === 1 || !isOneLength(sample));
}

/** Those with a usual header, or else those of numbers that are no ranks, row numbers or dates. */
function countColumns({ columns, having }: Table, word: Column): Column[] {
  const offsets = (fields: string[]) => new Set(fields.map((one, row) => Number.parseInt(one, 10) - row));
  const isCount = ({ at, name, fields }: Column) =>
    at !== word.at && (name ? !OTHER_NUMBER_NAME.test(name) : at > word.at || offsets(fields).size > 1);
  const named = columns.filter((column) => COUNT_NAME.test(column.name) && isCount(column));
  const numbers = having((field) => looksLikeNumber(field) && field[0] !== '#' && !looksLikeDate(field));
  return named.length > 0 ? named : numbers.filter(isCount);
}

/** Reads a list of words however it was saved. `name` is how messages name it. */
export function wordsFromBytes(bytes: Buffer, name: string, options: ReadOptions = {}): WordSource {
  const { text: whole, notes } = textOf(bytes, name, options);
  const text = DICTIONARY.test(whole.slice(0, 20_000)) ? whole.replace(/^\s*\d+|[/\t].*/g, '') : whole;
  const table = tableOf(text, { name, notes }, options);
  const { heading, rows, delimiter, given, sole, isWord } = table;
  for (const { line, fields } of heading)
    notes.push(`${name}: skipped line ${line}, ${quoted(fields.join(' ').trim())}, as a header.`);
  const [givenWord, givenCount] = [given('`column`', isWord), given('`countColumn`', looksLikeNumber)];
  const word = givenWord ?? sole(givenCount || hasColumns(table) ? table.words() : [], 'words');
  const counts = givenCount ? [givenCount] : word ? countColumns(table, word) : [];
  // Most lists are plain words of one length, a line each, and are read five times as fast this way.
  const isPlain = text.length < 3e6 && RegExp(`^(?:[a-z]{${text.indexOf('\n')}}\n)+$`).test(text);
  if (isPlain && !word && notes.length === 0) return sourceOfWords(name, text.match(/.+/g) ?? []);
  function* read(): Generator<Entry> {
    for (const { fields, line } of rows(!word)) {
      const text = bareWord(fields[word?.at ?? 0]);
      if (word ? text : isWord(text) || /\p{L}/u.test(text))
        yield { text, line, count: fields[counts[0]?.at] };
    }
  }
  const readCounts = (kept: readonly Entry[]) =>
    sole(counts, 'counts', 'Choose one with `countColumn`') && checkedCounts(name, kept, delimiter);
  // A spreadsheet's closing "Total" row is told from the word "total" by being the sum of the rest.
  const all = delimiter && /\b(?:totals?|sum)\b.*[\s,;"]*$/i.test(text.slice(-300)) ? [...read()] : [];
  const [last, ...rest] = countsOf(all, delimiter).reverse();
  const hasTotal = rest.length > 1 && Math.abs(rest.reduce((a, b) => a + b) / last - 1) < 1e-3;
  if (hasTotal) notes.push(`${name}: skipped line ${all.pop()?.line}, as the total of the counts.`);
  const entries = hasTotal ? all : { [Symbol.iterator]: read };
  return { name, notes, entries, readCounts: counts[0] && readCounts };
}

export const readWordFile = (path: string, flag: string, options?: ReadOptions): WordSource =>
  wordsFromBytes(readBytes(path, flag), sourceName(path), options);
