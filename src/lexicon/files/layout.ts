import { isWord, lengthOf, normalizeWord } from '../../game/word.js';
import { bareWord, cellsOf, delimiterOf, type Line, SPACES, tokensOf } from './cells.js';
import { looksLikeNumber, marksNoCount } from './counts.js';
import { isCountHeader, isOtherNumberHeader, isWordHeader } from './headers.js';

export interface Columns {
  delimiter: string;
  word: number;
  count?: number;
}

/** How a text file holds its words. */
export interface Layout {
  /** The titles and header at its top. */
  heading: Line[];
  /** Absent for running text, where every token is a word. */
  columns?: Columns;
}

const MAX_HEADING_LINES = 6;

const isWordCell = (cell: string): boolean => isWord(normalizeWord(bareWord(cell)));
const most = <Item>(items: readonly Item[], test: (item: Item) => boolean) =>
  items.filter(test).length * 2 > items.length;
const lengthsIn = (lines: readonly Line[]) =>
  new Set(lines.flatMap(tokensOf).map((word) => lengthOf(normalizeWord(word))));
const hasDigit = (line: Line): boolean => /\d/.test(line.text);

const isAboveHeader = (body: readonly Line[]): boolean =>
  most(body, hasDigit) && !hasDigit(body[0]) && tokensOf(body[0]).length > 1;

function isHeader(line: Line, body: readonly Line[], delimiter: string): boolean {
  const cells = cellsOf(line, delimiter).filter((cell) => cell !== '');
  if (cells.some((cell) => looksLikeNumber(cell) || marksNoCount(cell))) return false;
  if (cells.length === 1 && isWordHeader(cells[0])) return true;
  // A table whose words are missing must not pass for a list of its column names.
  const isAllNames = cells.every((cell) => isWordHeader(cell) || /^counts?$/i.test(cell));
  if (isAllNames && body.every((row) => tokensOf(row).length === 0)) return true;
  if (body.length === 0 || isAboveHeader(body)) return false;
  const widths = body.map((row) => cellsOf(row, delimiter).length);
  const isAsWide = widths.some((width) => width === cellsOf(line, delimiter).length);
  if (cells.length < 2 || !isAsWide) return false;
  // "guess, crane, slate" is three words, but "words, count" over numbers is a header.
  if (most(body, hasDigit) && !hasDigit(line)) return true;
  const isRunningText = lengthsIn([line, ...body]).size === 1;
  return cells.some(isWordHeader) && !isRunningText && (delimiter !== SPACES || most(body, hasDigit));
}

/** A line of prose above a body of another shape. */
function isTitle(line: Line, body: readonly Line[], delimiter: string): boolean {
  if (body.length === 0) return false;
  const tokens = tokensOf(line);
  if (tokens.length === 0 || isAboveHeader(body) || /:[\s,;"]*$/.test(line.text)) return true;
  const filled = (row: Line) => cellsOf(row, delimiter).filter((cell) => cell !== '');
  const isPhrase = /\S +\S/.test(delimiter === SPACES ? line.text : (filled(line)[0] ?? ''));
  if (delimiter !== SPACES && most(body, (row) => filled(row).length > 1)) {
    const isLone = filled(line).length === 1 && (isPhrase || most(body, hasDigit));
    if (isLone || (isPhrase && !filled(line).some(isWordCell))) return true;
  }
  const hasOneLength = lengthsIn(body.slice(body.length > 2 ? body.length / 2 : -1)).size === 1;
  if (tokens.length === 1) return hasOneLength && /^wordle$/i.test(tokens[0]) && !lengthsIn(body).has(6);
  const isMixed = lengthsIn([line, body[body.length - 1]]).size > 1;
  const isOneALine = most(body, (row) => tokensOf(row).length === 1);
  const isSetApart = body[0].number > line.number + 1 && /^\s*\p{Lu}\p{Ll}/u.test(line.text);
  return isPhrase && (isMixed ? hasOneLength || isOneALine : isOneALine && isSetApart);
}

const isRowNumbering = (cells: readonly string[]): boolean =>
  cells.length > 1 &&
  cells.every((cell, at) => at === 0 || Number.parseInt(cell, 10) === Number.parseInt(cells[at - 1], 10) + 1);

function columnsOf(header: Line | undefined, body: readonly Line[], delimiter: string): Columns | undefined {
  const names = header ? cellsOf(header, delimiter) : [];
  const rows = body.map((line) => cellsOf(line, delimiter));
  const places = [...Array(Math.min(Math.max(0, ...rows.map((row) => row.length)), 100)).keys()];
  const column = (at: number) => rows.map((row) => row[at] ?? '');
  const wordPlaces = places.filter((at) => most(column(at), isWordCell));
  const numberPlaces = places.filter((at) => most(column(at), looksLikeNumber));
  const hasNames = names.filter((name) => name !== '').length > 1;
  const isTable =
    hasNames || (numberPlaces.length > 0 && (wordPlaces.length === 1 || lengthsIn(body).size > 1));
  const word = names.some(isWordHeader) && hasNames ? names.findIndex(isWordHeader) : wordPlaces[0];
  if (!isTable || word === undefined) return undefined;
  const isCount = (at: number) =>
    hasNames ? !isOtherNumberHeader(names[at] ?? '') : at > word || !isRowNumbering(column(at));
  const count =
    places.find((at) => isCountHeader(names[at] ?? '') && !isOtherNumberHeader(names[at])) ??
    numberPlaces.find(isCount);
  return { delimiter, word, count };
}

/** Works out a file's layout from its first lines. */
export function layoutOf(sample: readonly Line[]): Layout {
  const delimiter = delimiterOf(
    sample.slice(sample.length > 2 ? Math.min(MAX_HEADING_LINES, sample.length / 2) : -1),
  );
  let start = 0;
  let header: Line | undefined;
  while (!header && start < Math.min(sample.length, MAX_HEADING_LINES)) {
    const [line, ...body] = sample.slice(start);
    if (isHeader(line, body, delimiter)) header = line;
    else if (!isTitle(line, body, delimiter)) break;
    start++;
  }
  return { heading: sample.slice(0, start), columns: columnsOf(header, sample.slice(start), delimiter) };
}
