import { isDigits } from '../../game/word.js';
import { readBytes, sourceName, textOf } from '../../support/read-text.js';
import { quoted } from '../../support/text.js';
import type { Entry, WordSource } from '../word-list.js';
import {
  columnsOf,
  columnsWith,
  countColumn,
  givenColumn,
  givenWords,
  wordColumn,
  wordColumns,
} from './columns.js';
import { looksLikeNumber, readCounts } from './counts.js';
import { looksLikeDate } from './dates.js';
import { jsonTable } from './json-table.js';
import { bareWord, lengthsIn, type ReadOptions, type Table } from './table.js';
import { textTable } from './text-table.js';

/** A spelling dictionary gives its size, and then words with flags: `crane/SM`. */
const DICTIONARY = /^\s*\d+\s*\n(?:.*\n){0,200}?[^\s\d/,;]+\/\w|^(?:[^\s\d/,;]+\/\w+\n){2}/;

/** The one way from a user's file to records. */
export function tableOf(bytes: Buffer, name: string, options: ReadOptions) {
  const { text: whole, notes } = textOf(bytes, name, options);
  const file = { ...options, name, notes };
  const isDictionary = DICTIONARY.test(whole.slice(0, 20_000));
  const text = whole.replace(isDictionary ? /^\s*\d+|[/\t].*/g : /^```\w*$/gm, '');
  return { table: jsonTable(text, file) ?? textTable(text, file), notes, ending: text.slice(-300) };
}

/** Text has columns if it has a header, dates, or numbers beside its words. Otherwise every word counts. */
function hasColumns(table: Table): boolean {
  const words = wordColumns(table);
  const numbers = columnsWith(table, (field) => looksLikeNumber(field.replace(/^#/, '')));
  const hasNumbers = numbers.some(({ at }) => !words.some((word) => word.at === at));
  const isBeside = hasNumbers && (words.length === 1 || lengthsIn(table.sample).size > 1);
  return table.names.filter(Boolean).length > 1 || isBeside || columnsWith(table, looksLikeDate).length > 0;
}

function* tokensOf(table: Table): Generator<Entry> {
  const isOfDigits = lengthsIn(table.sample).size === 0 && wordColumns(table).length > 0;
  const hasLetter = (text: string) => /[a-z]/i.test(text) || /\p{L}/u.test(text);
  for (const token of table.tokens?.() ?? [])
    if ((isOfDigits ? isDigits : hasLetter)(token.text)) yield token;
}

/** A spreadsheet's closing "Total" row is told from the word "total" by being the sum of the rest. */
function withoutTotal(source: WordSource): WordSource {
  const entries = [...source.entries];
  try {
    const [last, ...rest] = source.readCounts?.(entries).reverse() ?? [];
    if (rest.length < 2 || Math.abs(rest.reduce((a, b) => a + b) - last) > last * 1e-3) return source;
  } catch {
    // Unreadable counts are reported if and when they are needed.
    return source;
  }
  const note = `${source.name}: skipped line ${entries.pop()?.line}, as the total of the counts.`;
  return { ...source, entries, notes: [...source.notes, note] };
}

/** Reads a list of words however it was saved. `name` is how messages name it. */
export function wordsFromBytes(bytes: Buffer, name: string, given: ReadOptions = {}): WordSource {
  const { table, notes, ending } = tableOf(bytes, name, given);
  for (const { line, fields } of table.heading)
    notes.push(`${name}: skipped line ${line}, ${quoted(fields.join(' ').trim())}, as a header.`);
  const givenWord = givenWords(table);
  const givenCount = givenColumn(table, 'countColumn', columnsOf(table), looksLikeNumber);
  const word =
    givenWord ?? (!table.tokens || givenCount || hasColumns(table) ? wordColumn(table) : undefined);
  if (!word && table.tokens) return { name, notes, entries: { [Symbol.iterator]: () => tokensOf(table) } };
  const count = word && countColumn(table, word, givenCount);
  function* entries(): Generator<Entry> {
    for (const { fields, line } of table.rows()) {
      const text = bareWord(fields[word?.at ?? 0]);
      if (text) yield { text, line, count: fields[count?.at ?? -1] };
    }
  }
  const source: WordSource = { name, notes, entries: { [Symbol.iterator]: entries } };
  if (!count || count.at < 0) return source;
  source.readCounts = (kept) => {
    count.check();
    return readCounts(name, table.delimiter, kept);
  };
  return table.tokens && /\b(?:totals?|sum)\b[^\n]*[\s,;"]*$/i.test(ending) ? withoutTotal(source) : source;
}

export const readWordFile = (path: string, flag: string, options?: ReadOptions): WordSource =>
  wordsFromBytes(readBytes(path, flag), sourceName(path), options);
