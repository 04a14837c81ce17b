import { parse } from 'csv-parse/sync';
import { looksLikeNumber, NO_COUNT } from './counts.js';
import { looksLikeDate, withJoinedDate } from './dates.js';
import {
  bareWord,
  holdsWord,
  lengthsIn,
  most,
  type Records,
  type Row,
  type Test,
  WORD_NAME,
  wordsOf,
} from './fields.js';

type Line = { line: number; text: string };

const SPACES = ' ';
const MAX_HEADING_ROWS = 10;
const SAMPLE_ROWS = 50;
const COUNTS = /^(?:counts?|freq)/i;
// A column named "#" is no comment, and "#1659" may be a puzzle's number.
const COMMENT = /^\s*"?(?:#(?![,;\t]\w|\d)|\/\/|sep=)/i;
const PUZZLE_NUMBER = /^\s*"?#\d/;
// A quoted field may hold line breaks. A quote that is never closed is taken as a stray one.
const LINE = /(?:[^\n"]*(?<![^\n,;\t])"(?:[^"\n,;\t]|"")(?:[^"]|""){0,2000}"(?![^\n,;\t])){0,100}[^\n]*\n?/g;

function* linesOf(text: string): Generator<Line> {
  let line = 1;
  const hasQuotes = text.includes('"');
  for (const [found] of text.matchAll(hasQuotes ? LINE : /[^\n]*\n?/g)) {
    const kept =
      found.includes('#') && !found.includes('"') ? found.replace(/(?<=[^,;\t])#(?![\d,;\t]).*/, '') : found;
    if (/[^\s,;"|]/.test(kept) && !COMMENT.test(found)) yield { line, text: kept };
    line += hasQuotes ? found.split('\n').length - 1 : 1;
  }
}

function fieldsOf(text: string, delimiter: string): string[] {
  if (delimiter === SPACES) {
    const joined = text.replace(/(?<=^\D+ \d{1,3})(?: \d{3})+\s*$/, (count) => count.replaceAll(' ', ''));
    return joined
      .split(/[\s";|]+|,(?!\d)|(?<=\D),|(?<=[-/.]\d{1,4}),/)
      .filter((field) => /[^-–—:=•*>]/.test(field));
  }
  const options = { delimiter, relax_quotes: true, ltrim: true, record_delimiter: '\0' };
  const plain = text.split(delimiter);
  try {
    // The parser is slow to start on each line, so it gets only those whose quotes enclose something special.
    if (text.includes('"') && plain.some((field) => !/^(?:"[^"]*"\s*|[^"]*)$/.test(field)))
      return parse(text.trimEnd(), options)[0].map((field) => field.trim());
  } catch {
    // A stray quote: the plain split below still finds the fields.
  }
  return plain.map((field) => field.replaceAll('"', '').trim());
}

/** The delimiter that most lines have. Commas come late, since numbers and dates may hold them. */
function delimiterOf(lines: Line[], isDated: boolean): string {
  const splits = (delimiter: string, { text }: Line) => {
    const between = delimiter === ',' ? /\D,|,\D|^\S*,\S*$/ : new RegExp(`[${delimiter}]`);
    const keepsDate = !isDated || fieldsOf(text, delimiter).some(looksLikeDate);
    return keepsDate && between.test(text.replace(/"[^"]*"/g, '_').trim());
  };
  const isCommon = (delimiter: string) => !most(lines, (line) => !splits(delimiter, line));
  return ['\t', ';', ',', '|'].find(isCommon) ?? SPACES;
}

const filled = (row: Row): string[] => row.fields.filter(Boolean);
/** Far enough down to be below any heading. */
const lowerHalf = <Item>(items: Item[]): Item[] => items.slice(items.length > 2 ? items.length / 2 : -1);

/** Among rows of words alone, a title is a line of prose above a body of another shape. */
function isTitle(row: Row, body: Row[]): boolean {
  const [words, lengths] = [wordsOf(row), lengthsIn(lowerHalf(body))];
  if (body.length === 0 || words.length === 0 || filled(row).at(-1)?.endsWith(':')) return body.length > 0;
  if (filled(row).length === 1 && /^wordle$/i.test(filled(row)[0]))
    return lengths.size === 1 && !lengths.has(6);
  const isOneALine = most(body, (other) => wordsOf(other).length === 1);
  const isSetApart = Number(body[0].line) > Number(row.line) + 1 && /^\p{Lu}\p{Ll}/u.test(words[0]);
  const isMixed = lengthsIn([row, ...body.slice(-1)]).size > 1;
  return words.length > 1 && (isMixed ? lengths.size === 1 || isOneALine : isOneALine && isSetApart);
}

/** The rows above the data. The last of them is the header, if it is as wide as the data. */
function headingOf(rows: Row[], delimiter: string, isName: Test, isValue: Test): Row[] {
  const body = lowerHalf(rows);
  const isMark = most(body, (row) => row.fields.some(looksLikeDate)) ? looksLikeDate : isValue;
  const hasMark = (row: Row) => row.fields.some(isMark) && filled(row).some((field) => !isName(field));
  const isMarked = most(body, (row) => row.fields.some((field) => isMark(field) && !NO_COUNT.test(field)));
  const isWide = most(body, (row) => filled(row).length > 1);
  const top = rows.slice(0, MAX_HEADING_ROWS);
  const named = top.findIndex((row, at) => {
    if (!row.fields.some(isName) || hasMark(row) || filled(row).length < 2) return false;
    const isAsWide = rows.slice(at + 1).some(({ fields }) => fields.length === row.fields.length);
    if (isMarked) return delimiter !== SPACES || isAsWide;
    const isList =
      lengthsIn(rows.slice(at)).size === 1 || (at > 0 && filled(rows[at - 1]).filter(holdsWord).length > 1);
    return (
      delimiter !== SPACES &&
      (isAsWide ? !isList : rows.length === 1 && row.fields.some((field) => COUNTS.test(field)))
    );
  });
  if (named >= 0) return rows.slice(0, named + 1);
  const isLoneName = (row?: Row) => row !== undefined && filled(row).length === 1 && isName(filled(row)[0]);
  const isData = (row: Row, at: number) => {
    if (isLoneName(row) && !isLoneName(rows[at - 1])) return false;
    const isProse = delimiter === SPACES || /\S +\S/.test(filled(row)[0]);
    if (!isMarked) return top.slice(0, at).some(isLoneName) || !isProse || !isTitle(row, rows.slice(at + 1));
    // A row that lacks its count or its date is told by its words, which are like those below.
    const isLikeData =
      wordsOf(row).length > 0 &&
      filled(row).every((field) => holdsWord(field) && !COUNTS.test(field) && !/^[A-Z][a-z]/.test(field));
    if (!hasMark(row)) return isLikeData && `${[...lengthsIn([row])]}` === `${[...lengthsIn(body)]}`;
    const isInLine = row.fields.some(
      (field, at) => isMark(field) && body.some(({ fields }) => isMark(fields[at] ?? '')),
    );
    return isInLine && (isWide || !isLoneName(rows[at + 1]));
  };
  return rows.slice(0, Math.max(0, top.findIndex(isData)));
}

/** `isName` knows more names of columns, and `isValue` more fields that no header would hold. */
export function textRecords(text: string, isName: Test, isValue?: Test): Records {
  let first: Line[] = [];
  for (const { line, text: whole } of linesOf(text)) {
    if (first.push({ line, text: whole.slice(0, 2000) }) === SAMPLE_ROWS) break;
  }
  const isNumbered = most(lowerHalf(first), (line) => PUZZLE_NUMBER.test(line.text));
  const isKept = (line: Line) => isNumbered || !PUZZLE_NUMBER.test(line.text);
  first = first.filter(isKept);
  // Only in a file of dates is "march 12" a date, and not a word with its count.
  const isDated = most(lowerHalf(first), (line) =>
    fieldsOf(withJoinedDate(line.text), SPACES).some(looksLikeDate),
  );
  const tidy = (line: Line): Line => (isDated ? { ...line, text: withJoinedDate(line.text) } : line);
  const delimiter = delimiterOf(lowerHalf(first).map(tidy), isDated);
  const rowOf = (line: Line): Row => ({ line: line.line, fields: fieldsOf(tidy(line).text, delimiter) });
  const rows = first.map(rowOf);
  const isAnyValue = (field: string) =>
    looksLikeNumber(field.replace(/^#/, '')) || NO_COUNT.test(field) || isValue?.(field);
  const heading = headingOf(rows, delimiter, (field) => WORD_NAME.test(field) || isName(field), isAnyValue);
  const [header, sample] = [heading.at(-1), rows.slice(heading.length)];
  const headerText = first[heading.length - 1]?.text.trim();
  function* body<Item>(read: (line: Line) => Iterable<Item>): Generator<Item> {
    for (const line of linesOf(text)) if (line.line > (header?.line ?? 0) && isKept(line)) yield* read(line);
  }
  function* tokensOf({ line, text }: Line) {
    for (const [token] of text.matchAll(/[^\s,;|，、]+/g)) yield { text: bareWord(token), line };
  }
  const top = header?.fields ?? [];
  const isHeader = top.some((field) => WORD_NAME.test(field)) && delimiter !== SPACES;
  const names = isHeader || sample.some(({ fields }) => fields.length === top.length) ? top : [];
  const records = () => body((line) => (line.text.trim() === headerText ? [] : [rowOf(line)]));
  return { names, heading, sample, delimiter, rows: records, tokens: () => body(tokensOf) };
}
