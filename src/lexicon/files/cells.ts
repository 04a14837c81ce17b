import { parse } from 'csv-parse/sync';

/** A line that is neither blank nor a comment. */
export interface Line {
  number: number;
  text: string;
}

export const SPACES = ' ';
const DELIMITERS = ['\t', ';', ',', '|'];
// A first column named "#" is no comment.
const COMMENT = /^\s*"?(?:#(?![,;\t]\w)|\/\/)/;

function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** A quoted cell may hold line breaks. A quote that is never closed is taken as a stray one. */
function endOfRecord(text: string, start: number): number {
  const first = endOfLine(text, start);
  if (!/(?:^|[,;\t])"(?:[^",;\t]|"")(?:[^"]|"")*$/.test(text.slice(start, first))) return first;
  const closing = /^(?:[^"]|"")*"(?=[,;\t\n]|$)/.exec(text.slice(first, first + 2000));
  return closing ? endOfLine(text, first + closing[0].length) : first;
}

/** Lazy, so that an oversized list is refused before all of it is read. */
export function* linesOf(text: string): Generator<Line> {
  const hasQuotes = text.includes('"');
  for (let start = 0, number = 1; start < text.length; ) {
    const end = hasQuotes ? endOfRecord(text, start) : endOfLine(text, start);
    const line = text.slice(start, end);
    if (/[^\s,;"|]/.test(line) && !COMMENT.test(line) && !/^"?sep=/i.test(line)) {
      yield {
        number,
        text: line.includes('#') && !line.includes('"') ? line.replace(/(?<=[^,;\t])#(?!\d).*/, '') : line,
      };
    }
    number += hasQuotes ? line.split('\n').length : 1;
    start = end + 1;
  }
}

/** The delimiter that most lines have. Semicolons and tabs go before commas, which numbers may hold. */
export function delimiterOf(lines: readonly Line[]): string {
  const unquoted = lines.map((line) => line.text.replace(/"[^"]*"/g, '_').trim());
  const isCommon = (delimiter: string) => {
    const between = delimiter === ',' ? /\D,|,\D|^,|,$|^\d+,\d+,/ : new RegExp(`[${delimiter}]`);
    return unquoted.filter((text) => between.test(text)).length * 2 >= lines.length;
  };
  return DELIMITERS.find(isCommon) ?? SPACES;
}

export function cellsOf({ text }: Line, delimiter: string): string[] {
  if (delimiter === SPACES)
    return text
      .trim()
      .split(/\s+/)
      .map((cell) => cell.replaceAll('"', ''));
  if (text.includes('"')) {
    try {
      return parse(text, { delimiter, relax_quotes: true, ltrim: true, record_delimiter: '\0' })[0].map(
        (cell) => cell.trim(),
      );
    } catch {
      // A stray quote: the plain split below still finds the cells.
    }
  }
  return text.split(delimiter).map((cell) => cell.replaceAll('"', '').trim());
}

/** What is left of a token without the quotes, brackets, bullets and numbering around it. */
export function bareWord(token: string): string {
  if (/^[a-zA-Z]+$/.test(token)) return token;
  return token
    .replace(/[\u00ad\u200b-\u200f\u2060]/g, '')
    .replace(/^(?:\d+[.)]|[\s'"`‘’“”«»[(*•])+|[\s'"`‘’“”«»\]).*:]+$/g, '');
}

export const hasLetter = (text: string): boolean => /[a-z]/i.test(text) || /\p{L}/u.test(text);

/** The would-be words of running text. Lazy, since a whole list may be one line. */
export function* eachToken({ text }: Line): Generator<string> {
  for (const [token] of text.matchAll(/[^\s,;|，、]+/g)) {
    const word = bareWord(token);
    if (hasLetter(word)) yield word;
  }
}

export const tokensOf = (line: Line): string[] => [...eachToken(line)];
