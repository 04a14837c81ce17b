// Step 4 for a list: its words, and their counts.

import type { Entry, WordSource } from '../lexicon/word-list.js';
import { isWord } from '../rules/word.js';
import { InputError } from '../support/errors.js';
import { most } from '../support/lists.js';
import { quoted } from '../support/text.js';
import { checkedCounts, countColumns, mayBePlaces, parseCounts } from './columns/counts.js';
import { subheadingTest, withHeadingsMarked } from './columns/subheadings.js';
import { hasCheckboxes, isLabelColumn, wordColumns, wordLikeColumns, wordTest } from './columns/words.js';
import { decodeText, readBytes, sourceName } from './read-text.js';
import {
  BETWEEN_WORDS,
  bareWord,
  type CellTest,
  hasOneWordLength,
  holdsNumber,
  holdsWord,
  isCheckbox,
  wordLengths,
} from './records/cells.js';
import { holdsDate } from './records/dates.js';
import { type FileRow, rowText } from './records/rows.js';
import { SPACES } from './records/text-rows.js';
import { cellIn, columnLabel, type FileColumn, FileTable, type ReadOptions } from './table.js';

/** A spelling dictionary gives its size, and soon a word with flags: `crane/SM`. Or it starts with two such. */
const SPELLING_DICTIONARY = /^\s*\d+\s*\n(?:.*\n){0,200}?[^\s\d/,;]+\/\w|^(?:[^\s\d/,;]+\/\w+\n){2}/;
const DICTIONARY_SIZE_OR_FLAGS = /^\s*\d+|[/\t].*/g;
/** `Round 2:`, before the words of its line. */
const LABEL = /^[A-Z][a-z]+ #?\d+: /;
const ENDS_IN_A_TOTAL = /\b(?:totals?|sum)\b.*[\s,;"]*$/i;

function withoutDictionaryFlags(text: string): string {
  return SPELLING_DICTIONARY.test(text.slice(0, 20_000)) ? text.replace(DICTIONARY_SIZE_OR_FLAGS, '') : text;
}

/** Lines start with words of one length, and go on in words of any: `crane  large bird`. */
function isGlossary({ sample, columns: [first, ...others] }: FileTable): boolean {
  if (sample.length < 2 || !first?.cells.every(holdsWord) || !hasOneWordLength(first.cells)) return false;
  const [length] = wordLengths(first.cells);
  const isColumnPerLength = others.every(
    ({ cells }) => cells.length === sample.length && hasOneWordLength(cells),
  );
  const otherLengths = wordLengths(others.flatMap(({ cells }) => cells));
  return otherLengths.length > 1 && !isColumnPerLength && !most(otherLengths, (other) => other === length);
}

/** Text has columns if it has a header, or dates, numbers, labels or phrases beside its words. */
function hasColumns(table: FileTable): boolean {
  const { columns, delimiter, sample } = table;
  if (!delimiter || columns.filter(({ name }) => name).length > 1) return true;
  if (table.holding(holdsDate).length > 0) return true;
  const wordLike = wordLikeColumns(table);
  const isPhrase: CellTest = (cell) => wordLengths([cell]).length > 1;
  const isStatus = (column: FileColumn) =>
    column === wordLike[1] &&
    wordLike.length === 2 &&
    !hasOneWordLength(column.cells) &&
    new Set(column.cells).size * 3 <= column.cells.length * 2;
  const isLabels = (column: FileColumn) =>
    sample.length > 1 && wordLike.includes(column) && (isLabelColumn(column) || isStatus(column));
  if (wordLike.length > 0 && (table.holding(isPhrase).length > 0 || columns.some(isLabels))) return true;
  const hasNumbers = table.holding(holdsNumber).some((column) => !wordLike.includes(column));
  return hasNumbers && (wordLike.length === 1 || !hasOneWordLength(sample.flatMap(({ cells }) => cells)));
}

/** Undefined where every word of the text counts. */
function chooseWordColumn(table: FileTable, hasGivenCounts: boolean): FileColumn | undefined {
  const given = table.given('column', wordTest(table));
  if (given) return given;
  if (hasGivenCounts || hasColumns(table)) return table.sole(wordColumns(table), 'words');
  const { name, notes, columns, sample, delimiter } = table;
  if (isGlossary(table)) {
    notes.push(`${name}: took the first word of each line, and the rest for its description.`);
    return columns[0];
  }
  const [first, second, third] = table.holding(holdsWord);
  if (second && !third && sample.length > 2 && delimiter !== SPACES)
    notes.push(
      `${name}: took the words of ${columnLabel(first)} and of ${columnLabel(second)}. For one alone, give \`column\`.`,
    );
}

/** Without a column of words, every word counts. What is skipped but has letters is kept too, so that a note can name it. */
function* entriesIn(table: FileTable, words?: FileColumn, counts?: FileColumn): Generator<Entry> {
  const [isPlayable, isSubheading, hasBoxes] = [wordTest(table), subheadingTest(table), hasCheckboxes(table)];
  const isEntry = (text: string) =>
    !(hasBoxes && isCheckbox(text)) && (isWord(text) || isPlayable(text) || /\p{L}/u.test(text));
  let above: FileRow | undefined;
  for (const row of table.rows()) {
    const { line, cells } = row;
    const cell = words ? bareWord(cellIn(row, words)) : '';
    // The word "false" has a checkbox of its own beside it.
    const isAstray =
      hasBoxes && (!holdsWord(cell) || (isCheckbox(cell) && cells.filter(isCheckbox).length < 2));
    if (!hasBoxes && isSubheading(row, above)) yield { text: rowText(row), line };
    else if (words && !isAstray) {
      if (cell) yield { text: cell, line, count: cellIn(row, counts) };
    } else {
      const pieces = rowText(row).replace(LABEL, '').split(BETWEEN_WORDS).map(bareWord).filter(isEntry);
      for (const text of words && pieces.length > 1 ? [rowText(row)] : pieces) yield { text, line };
    }
    above = row;
  }
}

/** A spreadsheet's closing "Total" row is told from the word "total" by being the sum of the rest. */
function withoutTotal(entries: Entry[], table: FileTable): Entry[] {
  const counts = parseCounts(entries, table.delimiter);
  const last = counts.pop() ?? 0;
  const sum = counts.reduce((total, count) => total + count, 0);
  if (counts.length < 2 || !(Math.abs(sum / last - 1) < 0.001)) return entries;
  table.notes.push(`${table.name}: skipped line ${entries.at(-1)?.line}, as the total of the counts.`);
  return entries.slice(0, -1);
}

/** Reads a list of words however it was saved. `name` is how messages name it. */
export function wordsFromBytes(bytes: Buffer, name: string, options: ReadOptions = {}): WordSource {
  const { text, notes } = decodeText(bytes, name, options);
  const table = new FileTable(withHeadingsMarked(withoutDictionaryFlags(text)), { name, notes }, options);
  for (const row of table.heading)
    notes.push(`${name}: skipped line ${row.line}, ${quoted(rowText(row))}, as a header.`);

  const givenCounts = table.given('countColumn', holdsNumber);
  const words = chooseWordColumn(table, givenCounts !== undefined);
  if (!words) return { name, notes, entries: { [Symbol.iterator]: () => entriesIn(table) } };

  const counts = givenCounts ? [givenCounts] : countColumns(table, words);
  const entries = { [Symbol.iterator]: () => entriesIn(table, words, counts[0]) };
  if (counts.length === 0) return { name, notes, entries };

  const mayHaveTotal = table.delimiter !== undefined && ENDS_IN_A_TOTAL.test(text.slice(-300));
  const readCounts = (kept: readonly Entry[]) => {
    table.sole(counts, 'counts', 'Choose one with `countColumn`');
    const numbers = checkedCounts(name, kept, table.delimiter);
    const isSure = givenCounts || table.named('count').includes(counts[0]);
    if (isSure || !mayBePlaces(numbers)) return numbers;
    throw new InputError(
      `${name}: ${columnLabel(counts[0])} may hold counts, or ranks, where the lowest is the likeliest. For counts, give \`countColumn: ${counts[0].at + 1}\`; for ranks, give it the header "rank".`,
    );
  };
  return { name, notes, entries: mayHaveTotal ? withoutTotal([...entries], table) : entries, readCounts };
}

export const readWordFile = (path: string, flag: string, options?: ReadOptions): WordSource =>
  wordsFromBytes(readBytes(path, flag), sourceName(path), options);
