import { quoted } from '../../support/text.js';
import type { Entry, WordSource } from '../word-list.js';
import { bareWord, cellsOf, eachToken, type Line, linesOf, SPACES } from './cells.js';
import { countReader } from './counts.js';
import { type Columns, type Layout, layoutOf } from './layout.js';

const SAMPLE_LINES = 40;
const SAMPLE_LINE_LENGTH = 2000;

function sampleOf(text: string): Line[] {
  const sample: Line[] = [];
  for (const line of linesOf(text)) {
    if (sample.push({ ...line, text: line.text.slice(0, SAMPLE_LINE_LENGTH) }) === SAMPLE_LINES) break;
  }
  return sample;
}

function tableEntry(line: Line, { delimiter, word, count }: Columns): Entry {
  const cells = cellsOf(line, delimiter);
  // In "crane 1 234", the count has spaces in it.
  const isSpacedCount =
    delimiter === SPACES && count === 1 && /^\d{1,3}( \d{3})+$/.test(cells.slice(1).join(' '));
  const written = isSpacedCount ? cells.slice(1).join('') : cells[count ?? -1];
  return { text: bareWord(cells[word] ?? ''), line: line.number, count: written };
}

function* entriesOf(text: string, { heading, columns }: Layout): Generator<Entry> {
  const lastOfHeading = heading.at(-1);
  for (const line of linesOf(text)) {
    if (line.number <= (lastOfHeading?.number ?? 0)) continue;
    if (!columns) {
      for (const token of eachToken(line)) yield { text: token, line: line.number };
    } else if (line.text !== lastOfHeading?.text) {
      const entry = tableEntry(line, columns);
      if (entry.text !== '') yield entry;
    }
  }
}

/** A spreadsheet's closing "Total" row. It is told from the word "total" by being the sum of the rest. */
function totalRow(text: string, { entries, readCounts }: WordSource): Entry | undefined {
  if (!readCounts || !/\b(?:totals?|sum)\b[^\n]*[\s,;"]*$/i.test(text.slice(-300))) return undefined;
  const all = [...entries];
  try {
    const counts = readCounts(all);
    const last = counts.pop() ?? 0;
    const isSum = counts.length > 1 && Math.abs(counts.reduce((a, b) => a + b) - last) <= last * 1e-3;
    return isSum ? all.at(-1) : undefined;
  } catch {
    // Unreadable counts are reported if and when they are needed.
    return undefined;
  }
}

/** Words in lines, in running text or in a table. */
export function textSource(text: string, name: string): WordSource {
  const layout = layoutOf(sampleOf(text));
  const { heading, columns } = layout;
  const source: WordSource = {
    name,
    entries: { [Symbol.iterator]: () => entriesOf(text, layout) },
    notes: heading.map(
      (line) =>
        `${name}: skipped line ${line.number}, ${quoted(line.text.trim().replaceAll('\t', ' '))}, as a header.`,
    ),
    readCounts: columns?.count === undefined ? undefined : countReader(name, columns.delimiter),
  };
  const total = totalRow(text, source);
  if (!total) return source;
  return {
    ...source,
    entries: [...source.entries].slice(0, -1),
    notes: [...source.notes, `${name}: skipped line ${total.line}, as the total of the counts.`],
  };
}
