import { isDigits } from '../../game/word.js';
import { readBytes, sourceName, textOf } from '../../support/read-text.js';
import { quoted } from '../../support/text.js';
import type { Entry, WordSource } from '../word-list.js';
import { columnsWith, countColumns, wordColumn, wordColumns } from './columns.js';
import { looksLikeNumber, readCounts } from './counts.js';
import { looksLikeDate } from './dates.js';
import { jsonTable } from './json-table.js';
import { bareWord, isNamed, type ReadOptions, soleColumn, type Table } from './table.js';
import { lengthsIn, textTable } from './text-table.js';

/** A spelling dictionary gives its size, and then words with flags: `crane/SM`. */
const withoutAffixFlags = (text: string): string =>
  /^\s*\d+\s*\n(?:.*\n){0,200}?[^\s\d/,;]+\/\w|^(?:[^\s\d/,;]+\/\w+\n){2}/.test(text.slice(0, 20_000))
    ? text.replace(/[/\t].*/g, '')
    : text;

/** The one way from a user's file to records. The options come back without a `column` that chose an array. */
export function tableOf(bytes: Buffer, name: string, given: ReadOptions) {
  const options = { ...given };
  const { text, notes } = textOf(bytes, name, options.encoding);
  const isName = (field: string) =>
    /^\D/.test(field) && [given.column, given.countColumn].some((wanted) => wanted && isNamed(field, wanted));
  const table = jsonTable(text, name, options) ?? textTable(withoutAffixFlags(text), name, isName);
  return { table, notes, options, ending: text.slice(-300) };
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
  const { table, notes, options, ending } = tableOf(bytes, name, given);
  for (const { line, fields } of table.heading)
    notes.push(`${name}: skipped line ${line}, ${quoted(fields.join(' ').trim())}, as a header.`);
  const isTable = !table.tokens || (options.column ?? options.countColumn) !== undefined || hasColumns(table);
  const word = isTable
    ? (wordColumn(table, options) ?? (table.tokens ? undefined : { at: 0, name: '', fields: [] }))
    : undefined;
  if (!word) return { name, notes, entries: { [Symbol.iterator]: () => tokensOf(table) } };
  const counts = countColumns(table, word, options);
  function* entries(at: number): Generator<Entry> {
    for (const { fields, line } of table.rows())
      if (bareWord(fields[at])) yield { text: bareWord(fields[at]), line, count: fields[counts[0]?.at] };
  }
  const source: WordSource = { name, notes, entries: { [Symbol.iterator]: () => entries(word.at) } };
  if (counts.length === 0) return source;
  source.readCounts = (kept) => {
    soleColumn(name, counts, 'counts', 'Choose one with --count-column');
    return readCounts(name, table.delimiter, kept);
  };
  return table.tokens && /\b(?:totals?|sum)\b[^\n]*[\s,;"]*$/i.test(ending) ? withoutTotal(source) : source;
}

export const readWordFile = (path: string, flag: string, options?: ReadOptions): WordSource =>
  wordsFromBytes(readBytes(path, flag), sourceName(path), options);
