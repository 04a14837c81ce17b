// Text as rows: delimited text through csv-parse, and any other by its lines and spaces.
import { CsvError, type Info, type Options, parse } from 'csv-parse/sync';
import { InputError } from '../../support/errors.js';
import { most, take } from '../../support/lists.js';
import { findDate, holdsDate } from './dates.js';
import { type FileRow, lowerHalf, type Records } from './rows.js';

export const SPACES = ' ';
/** The first that most lines have is the file's. Commas come late, since numbers and dates may hold them. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_LINES = 50;
const SAMPLE_SIZE = 200_000;
/** A longer line is no row of a table, but words that run on. */
const LONGEST_ROW = 20_000;
const RECORDS_AT_ONCE = 1000;
const CSV: Options = {
  record_delimiter: '\n',
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: 1_000_000,
  info: true,
  to: RECORDS_AT_ONCE,
};

/** After a `#`, what makes it no comment: the header `#,word`, a number, and a spreadsheet's `#N/A` or `#DIV/0!`. */
const NO_COMMENT = /[,;\t]\w|\d|n\/a|[a-z/0]+[!?][,;\t]/;
/** Also `//`, Excel's `sep=;` and the fences of Markdown. */
const COMMENT_LINE = new RegExp(`^[ \\t"]*(?:#(?!${NO_COMMENT.source})|//|sep=|\`\`\`).*`, 'gim');
/** The group is what comes before it. `Puzzle #,Word` and `crane,#N/A` have none. */
const CLOSING_COMMENT = /^([^"\n]*?[^,;\t"\n])#(?![\d,;\t]).*/gm;
/** A comment too, unless most lines start so: then it is a puzzle's number. */
const NUMBER_SIGN_LINE = /^[ \t"]*#\d.*/gm;
/** Anything but the marks of an empty row or a ruled line. */
const CONTENT = /[^\s,;"|:=-]/;
/** It may hold delimiters and line breaks. */
const QUOTED_CELL = /(?<=^|[\s,;|])"(?:[^"]|""){0,2000}"(?=$|[\s,;|])/g;
/** Our own CSV has it before a minus, so that a spreadsheet takes the cell for text. */
const FORMULA_GUARD = /^'(?=-[^']+$)/;
/** A comma that is more than the mark in a number such as `1,200`, or a line that has no spaces. */
const COMMA_BETWEEN_CELLS = /\D,|,\D|^\S*,\S*$/;
const COMMA_AND_SPACE_LINE = /^.*?, .*/gm;
const COMMA_AFTER_A_DIGIT = /(?<=\d.*),/g;
/** Between the cells of text with no delimiter. */
const GAP = /[\s";|]+|,(?!\d)|(?<!\d),/;
const BULLET_OR_DASH = /^[-–—:=•*>()[\]]*$/;
/** `crane 1 200`: a word and its count. */
const SPACED_COUNT = /^(\D+ )(\d{1,3}(?: \d{3})+)$/;
const PIECE_OF_A_LONG_LINE = /.{1,2000}[^\s,;]{0,100}/g;

interface Line {
  line: number;
  text: string;
}

/** Those with some content. */
export function* linesIn(whole: string): Generator<Line> {
  for (let start = 0, line = 1; start < whole.length; line++) {
    const lineBreak = whole.indexOf('\n', start);
    const end = lineBreak < 0 ? whole.length : lineBreak;
    const text = whole.slice(start, end);
    if (CONTENT.test(text)) yield { line, text };
    start = end + 1;
  }
}

/** Some lines from below any title, by which the layout of the whole is judged. */
function typicalLines(text: string): string[] {
  const opening = text.slice(0, SAMPLE_SIZE).replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', ' '));
  // Where tabs part some cells, one at the end of a line is an empty cell.
  const hasTabs = /\S\t+\S/.test(opening);
  const lines = take(linesIn(opening), SAMPLE_LINES).map(({ text }) => (hasTabs ? text : text.trim()));
  return lowerHalf(lines.filter((line) => line.length <= LONGEST_ROW));
}

/** Every line keeps its number. */
export function withoutComments(whole: string): string {
  const uncommented = whole.replace(COMMENT_LINE, '');
  if (!uncommented.includes('#')) return uncommented;
  const text = uncommented.replace(CLOSING_COMMENT, '$1');
  const isNumbered = most(typicalLines(text), (line) => line.match(NUMBER_SIGN_LINE));
  return isNumbered ? text : text.replace(NUMBER_SIGN_LINE, '');
}

/** `Mar 4, 2025` without quotes is one cell. The comma after a weekday stays: that may be a column. */
function withoutCommasInDate(line: string): string {
  const date = findDate(line);
  return date ? line.replace(date, date.replace(COMMA_AFTER_A_DIGIT, '')) : line;
}

/** csv-parse cannot pause, so it reads a batch at a time. A quote that is never closed is taken for a stray one. */
function nextRecords(bytes: Buffer, delimiter: string): { record: string[]; info: Info }[] {
  // The library's types do not show what `info` does to its result.
  const read = (quote: string | null) => parse(bytes, { ...CSV, delimiter, quote }) as never;
  try {
    return read('"');
  } catch (error) {
    if (error instanceof CsvError && error.code !== 'CSV_MAX_RECORD_SIZE') return read(null);
    throw error;
  }
}

function* delimitedRows(text: string, delimiter: string, name: string): Generator<FileRow> {
  let rest = Buffer.from(text);
  let line = 1;
  try {
    while (rest.length > 0) {
      const records = nextRecords(rest, delimiter);
      const firstLine = line;
      for (const { record, info } of records) {
        const cells = record.map((cell) => cell.replaceAll('"', '').trim().replace(FORMULA_GUARD, ''));
        if (cells.some((cell) => CONTENT.test(cell))) yield { line, cells };
        line = firstLine + info.lines;
      }
      rest = rest.subarray(records.at(-1)?.info.bytes ?? rest.length);
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`${name} has a row of over 1 MB, at or after line ${line}. Look for a stray quote.`);
  }
}

const splitAtGaps = (text: string): string[] => text.split(GAP).filter((cell) => !BULLET_OR_DASH.test(cell));

function spacedCells(line: string, isDated: boolean): string[] {
  const date = isDated ? findDate(line) : undefined;
  if (!date)
    return splitAtGaps(line.replace(SPACED_COUNT, (_, word, count) => word + count.replaceAll(' ', '')));
  const start = line.indexOf(date);
  const after = line.slice(start + date.length).replace(/^[.,]/, '');
  return [...splitAtGaps(line.slice(0, start)), date, ...splitAtGaps(after)];
}

function* spacedRows(whole: string, isDated: boolean): Generator<FileRow> {
  for (const { line, text } of linesIn(whole)) {
    const pieces = text.length > LONGEST_ROW ? (text.match(PIECE_OF_A_LONG_LINE) ?? []) : [text.trim()];
    for (const piece of pieces) yield { line, cells: spacedCells(piece, isDated) };
  }
}

/** In a file of dates, a delimiter must also leave the date in a cell of its own. */
function isSplitBy(delimiter: string, line: string, isDated: boolean): boolean {
  const plain = isDated ? withoutCommasInDate(line) : line;
  const unquoted = plain.replace(QUOTED_CELL, '_');
  if (delimiter === ',' && !isDated ? !COMMA_BETWEEN_CELLS.test(unquoted) : !unquoted.includes(delimiter))
    return false;
  return !isDated || plain.split(delimiter).some((cell) => holdsDate(cell.replaceAll('"', '').trim()));
}

export function textRecords(whole: string, name: string): Records {
  const text = withoutComments(whole);
  const typical = typicalLines(text);
  // Only in a file of dates is "march 12" a date, and not a word with its count.
  const isDated = most(typical, findDate);
  const splitsHalf = (delimiter: string) => !most(typical, (line) => !isSplitBy(delimiter, line, isDated));
  const delimiter = typical.length > 0 ? DELIMITERS.find(splitsHalf) : undefined;
  if (!delimiter) return { delimiter: SPACES, rows: () => spacedRows(text, isDated) };
  const table = isDated && delimiter === ',' ? text.replace(COMMA_AND_SPACE_LINE, withoutCommasInDate) : text;
  return { delimiter, rows: () => delimitedRows(table, delimiter, name) };
}
