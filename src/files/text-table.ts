import { parse } from 'csv-parse/sync';
import { COUNT_NAME } from './counts.js';
import { dateIn, looksLikeDate, MONTH } from './dates.js';
import { holdsWord, isOneLength, most, type Records, type Row, type Test, wordLengths } from './fields.js';

type Line = { line: number; text: string };

const [SPACES, MAX_HEADING_ROWS, SAMPLE_ROWS] = [' ', 10, 50];
// A column named "#" is no comment, and "#1659" may be a puzzle's number.
const COMMENT = /^\s*"?(?:#(?![,;\t]\w|\d)|\/\/|sep=|```).*|^([^"]*?[^,;\t"])#(?![\d,;\t]).*/i;
const NUMBERED = /^[ \t"]*#\d.*/gm;
// A quoted field may hold line breaks. A quote that is never closed is taken as a stray one.
const LINE = /(?:[^\n"]*(?<![^\n,;\t])"(?:[^"\n,;\t]|"")(?:[^"]|""){0,2000}"(?![^\n,;\t])){0,100}[^\n]*\n?/g;
const SPACING = /[\s";|]+|,(?!\d)|(?<=\D|[-/.]\d{1,4}),/;
const TOKEN = RegExp(`${MONTH} 20\\d\\d\\b|[^\\s,;|，、]+`, 'gi'); // "March 2025" heads a month's answers.
const CSV = { relax_quotes: true, ltrim: true, record_delimiter: '\0', skip_records_with_error: true };

function* linesOf(text: string): Generator<Line> {
  let line = 1;
  for (const [found] of text.matchAll(text.includes('"') ? LINE : /[^\n]*\n?/g)) {
    const kept = found.replace(COMMENT, '$1').trimEnd();
    if (/[^\s,;"|:=-]/.test(kept)) yield { line, text: kept };
    line += found.includes('"') ? found.split('\n').length - 1 : 1;
  }
}

/** Makes a line's date one field, without its time. A weekday before a comma stays: it may be a column. */
function withJoinedDate(text: string): string {
  const [whole = '', weekday = '', date = ''] = dateIn(text);
  const joined = date.replaceAll('. ', '.').replace(/,? (?:of )?/g, '-');
  return text.replace(whole, weekday.includes(',') ? weekday + joined : joined);
}

function fieldsOf(text: string, delimiter: string): string[] {
  const whole = text.replace(/(?<=^\D+ \d{1,3})(?: \d{3})+$/, (count) => count.replaceAll(' ', ''));
  if (delimiter === SPACES) return whole.split(SPACING).filter((field) => /[^-–—:=•*>]/.test(field));
  // The parser is slow to start on each line, so it gets only those whose quotes enclose something special.
  const plain = text.split(delimiter);
  const isQuoted = text.includes('"') && plain.some((field) => !/^(?:\s*"[^"]*"\s*|[^"]*)$/.test(field));
  const [fields = plain] = isQuoted ? parse(text, { ...CSV, delimiter }) : [];
  return fields.map((field) => field.replaceAll('"', '').trim());
}

/** The delimiter that most lines have. Commas come late, since numbers and dates may hold them. */
function delimiterOf(lines: string[], isDated: boolean): string {
  const splits = (delimiter: string, text: string) =>
    RegExp(delimiter === ',' ? /\D,|,\D|^\S*,\S*$/ : `[${delimiter}]`).test(text.replace(/"[^"]*"/g, '_')) &&
    (!isDated || fieldsOf(text, delimiter).some(looksLikeDate));
  return [...'\t;,|'].find((delimiter) => !most(lines, (line) => !splits(delimiter, line.trim()))) ?? SPACES;
}

const widthOf = (row: Row): number => row.fields.filter(Boolean).length;
const namesCounts = (row: Row): boolean => row.fields.some((field) => COUNT_NAME.test(field));
/** Far enough down to be below any heading. */
const lowerHalf = <Item>(items: Item[]): Item[] => items.slice(items.length > 2 ? items.length / 2 : -1);

/** How many rows are above the data: all down to a header that names a column, or else those unlike the rest. */
function headingSize(rows: Row[], isSpaced: boolean, isName: Test, isValue: Test): number {
  const [top, body] = [rows.slice(0, MAX_HEADING_ROWS), lowerHalf(rows)];
  const isMark = [looksLikeDate, isValue].find((test) => most(body, ({ fields }) => fields.some(test)));
  const isMarked = (row: Row, at: number) => isMark?.(row.fields[at] ?? '');
  const [usual, isOneALine] = [body.flatMap(wordLengths), most(body, (row) => wordLengths(row).length === 1)];
  const isData = (row: Row) => {
    if (row.fields.some((_, at) => isMarked(row, at) && body.some((low) => isMarked(low, at)))) return true;
    const [text, lengths] = [row.fields.join(' ').trim(), wordLengths(row)];
    const isLike = isOneLength([row, ...body]) && !/^\p{Lu}\p{Ll}/u.test(text);
    if (isMark) return isLike && lengths[0] === usual[0] && !/[\d:]/.test(text) && !namesCounts(row);
    const fits = isOneALine ? isLike : !isOneLength(body) || most(lengths, (length) => length === usual[0]);
    return !/:$|^wordle$/i.test(text) && (lengths.length === 1 || fits);
  };
  const header = top.findIndex((row, at) => {
    const isAsWide = rows.slice(at + 1).some(({ fields }) => fields.length === row.fields.length);
    if (widthOf(row) < 2 || !row.fields.some(isName)) return false;
    if (isMark) return (isAsWide || !isSpaced) && !row.fields.some(isMark);
    const isList = isOneLength(rows.slice(at)) || top[at - 1]?.fields.filter(holdsWord).length > 1;
    return !isSpaced && !isList && (isAsWide || namesCounts(row));
  });
  const start = Math.max(0, top.findIndex(isData));
  const lone = top.findIndex((row) => widthOf(row) === 1 && row.fields.some(isName));
  return header + 1 || (lone === start ? start + 1 : start);
}

/** `isName` knows the names of columns, and `isValue` the fields that no header would hold. */
export function textRecords(whole: string, isName: Test, isValue: Test): Records {
  const opening = lowerHalf(whole.slice(0, 5000).match(/.*\w.*/g) ?? []);
  const text = most(opening, (line) => line.match(NUMBERED)) ? whole : whole.replace(NUMBERED, '');
  const first: Line[] = [];
  for (const line of linesOf(text))
    if (first.push({ ...line, text: line.text.slice(0, 2000) }) === SAMPLE_ROWS) break;
  // Only in a file of dates is "march 12" a date, and not a word with its count.
  const isDated = most(lowerHalf(first), (line) => dateIn(line.text)[0]);
  const tidy = (line: Line) => (isDated ? withJoinedDate(line.text) : line.text);
  const delimiter = delimiterOf(lowerHalf(first).map(tidy), isDated);
  const rowOf = (line: Line): Row => ({ line: line.line, fields: fieldsOf(tidy(line), delimiter) });
  const sample = first.map(rowOf);
  const heading = sample.splice(0, headingSize(sample, delimiter === SPACES, isName, isValue));
  const [header, top = []] = [first[heading.length - 1], heading.at(-1)?.fields];
  const isAsWide = sample.some(({ fields }) => fields.length === top.length);
  const names = isAsWide || (delimiter !== SPACES && top.length > 1 && top.some(isName)) ? top : [];
  function* rows(isLoose = false): Generator<Row> {
    for (const { line, text: own } of linesOf(text)) {
      if (line <= header?.line) continue;
      if (isLoose) for (const word of own.match(TOKEN) ?? []) yield { line, fields: [word] };
      else if (own !== header?.text) yield rowOf({ line, text: own });
    }
  }
  return { names, heading, sample, delimiter, rows };
}
