import { isDigits } from '../../game/word.js';
import { readBytes, sourceName, textOf } from '../../support/read-text.js';
import { quoted } from '../../support/text.js';
import type { Entry, WordSource } from '../word-list.js';
import { looksLikeNumber, readCounts } from './counts.js';
import { looksLikeDate } from './dates.js';
import { bareWord, lengthsIn } from './fields.js';
import { type ReadOptions, Table } from './table.js';

/** Text has columns if it has a header, dates, or numbers beside its words. Otherwise every word counts. */
function hasColumns(table: Table): boolean {
  const [words, { names, sample }] = [table.wordLike(), table.records];
  const numbers = table.having((field) => looksLikeNumber(field.replace(/^#/, '')));
  const isBeside =
    numbers.some((one) => !words.includes(one)) && (words.length === 1 || lengthsIn(sample).size > 1);
  return names.filter(Boolean).length > 1 || isBeside || table.having(looksLikeDate).length > 0;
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
export function wordsFromBytes(bytes: Buffer, name: string, options: ReadOptions = {}): WordSource {
  const { text, notes } = textOf(bytes, name, options);
  const table = new Table({ name, text, notes }, options);
  const { heading, sample, rows, tokens, delimiter } = table.records;
  for (const { line, fields } of heading)
    notes.push(`${name}: skipped line ${line}, ${quoted(fields.join(' ').trim())}, as a header.`);
  const [givenWord, givenCount] = [table.givenWords(), table.given('countColumn', looksLikeNumber)];
  const word = givenWord ?? (!tokens || givenCount || hasColumns(table) ? table.words() : undefined);
  const counts = givenCount ? [givenCount] : word ? table.countLike(word) : [];
  const isOfDigits = lengthsIn(sample).size === 0 && table.wordLike().length > 0;
  function* looseEntries(): Generator<Entry> {
    for (const token of tokens?.() ?? [])
      if (isOfDigits ? isDigits(token.text) : /\p{L}/u.test(token.text)) yield token;
  }
  function* columnEntries(): Generator<Entry> {
    for (const { fields, line } of rows()) {
      const text = bareWord(fields[word?.at ?? 0]);
      if (text) yield { text, line, count: fields[counts[0]?.at] };
    }
  }
  const source: WordSource = {
    name,
    notes,
    entries: { [Symbol.iterator]: !word && tokens ? looseEntries : columnEntries },
  };
  if (!word || counts.length === 0) return source;
  source.readCounts = (kept) => {
    table.sole(counts, 'counts', 'Choose one with --count-column');
    return readCounts(name, delimiter, kept);
  };
  return tokens && /\b(?:totals?|sum)\b[^\n]*[\s,;"]*$/i.test(text.slice(-300))
    ? withoutTotal(source)
    : source;
}

export const readWordFile = (path: string, flag: string, options?: ReadOptions): WordSource =>
  wordsFromBytes(readBytes(path, flag), sourceName(path), options);
