// What surrounds the rows of a pasted game. A line that might be a mistyped row is left for the parser to
// refuse. Every call comes through here, so no expression uses the Unicode tables, which load slowly.
import { chatLine } from './chat-lines.js';
import { looksLikePattern, tileShare } from './tile-symbols.js';

const ADDRESS = /(?:https?:\/\/|\bwww\.[a-z]{2})\S+/gi;
/** An address without `https://`, known by its ending. */
const SITE =
  /(?<!\S)[\w.-]+\.(?:com|org|net|io|app|dev|ooo|games?|at|br|ch|co|de|es|fi|fr|it|me|nl|pl|ru|se|uk)(?:\/\S*)?(?!\S)/gi;
/** `4/6*`, `X/6`, `5\/6`, `91/99`. Digits below 3 alone may be the tiles of several boards. */
const SCORE = /(?<![\w/])(?![012]+\/[012]+(?!\d))(?:\d\d?|100|[x?-]) ?\\?\/ ?\d{1,3}(?![\w/])\*?/i;
/** Headers and footers that have no score. As above, digits below 3 alone may be tiles. */
const LABELS = [
  /^(?:wordle ?bot|hard mode)$/i,
  /^(?:(?:current |max )?streak|skill|luck|score|time|played):? (?![012]{3})[\d:%]{1,5}$/i,
  /^(?:words )?(?:left|remaining):? (?![012]{3})[\d:%]{1,5}$/i,
  // A puzzle's number: `1,234`, `Daily Quordle 123`, `Framed #12`.
  /^\d{1,3},\d{3}$/,
  /^(?:daily )?\w+dle (?![012]{5})[\d,.'’ ]+$/i,
  / #\d+$/,
];
const GAME_AND_NUMBER = /\b\w+dle #?[\d,.]+/i;
const WORDS_LEFT = /\(?\d[\d,]{0,8} (?:words? )?(?:left|remaining)\)?/i;
/** Spoilers, bold, code and quotations. */
const MARKUP = /\|\||>!|!<|\*\*|`|^> /gm;
const BULLET = /^\s*[-*+•–·] (?=\S{3})/;
/** As above our own CSV: `guess,pattern`. */
const COLUMN_HEADER = /^\W*(?:guess|word)\W+(?:pattern|tiles|result|feedback|colou?rs)\W*$/i;
const COLOUR = /\b(?:gr[ae]y|green|yellow|black)s?\b/i;
const LETTER = /[a-z\u00c0-\u1fff\u3040-\ud7ff]/i;

const splitTokens = (line: string): string[] => line.split(/[ ,;:="]+/).filter((token) => token !== '');

/** A number is tiles only after a word of its length. */
function isTiles(token: string, previous = ''): boolean {
  const isNumber = /^[\d.]+$/.test(token) && /\d/.test(token);
  if (isNumber) return /^[012.]{3,}$/.test(token) && token.length === previous.length;
  if ([...token].length < 3) return false;
  // Also `.r..E`, and tiles that are joined to their word, as in `crane-bbygb`.
  return looksLikePattern(token) || /^[^.]*\.[a-z]*\./i.test(token) || /[.\-_/][byg]{3}/i.test(token);
}

function holdsTiles(line: string): boolean {
  const tokens = splitTokens(line.replace(/#\d+/g, ''));
  const spacedTiles = tokens.filter((token) => tileShare(token) === 1 && !/\d/.test(token));
  return spacedTiles.length > 2 || tokens.some((token, at) => isTiles(token, tokens[at - 1]));
}

/** A remark, and not a word or two that may lack their tiles, nor a game written as words alone. */
function isProse(line: string): boolean {
  const hasPair = /\S[:=]\D/.test(line.replace(/: /g, ' '));
  if (hasPair || holdsTiles(line) || COLOUR.test(line)) return false;
  const words = splitTokens(line.replace(WORDS_LEFT, '')).filter((token) => LETTER.test(token));
  if (words.length === 0) return !/\d/.test(line) || LETTER.test(line);
  const lengths = new Set(words.map((word) => word.length));
  return line.endsWith('!') || (words.length > 2 && lengths.size > 1);
}

function withoutHeader(line: string): string {
  const score = SCORE.exec(line);
  if (!score) return LABELS.some((label) => label.test(line)) && !holdsTiles(line) ? '' : line;
  const before = line.slice(0, score.index);
  const after = line.slice(score.index + score[0].length).trim();
  const isRow = holdsTiles(before.replace(GAME_AND_NUMBER, '')) || /\w[:=][a-z]/i.test(before);
  const isRemark = !holdsTiles(after) && (!LETTER.test(after) || /^\(.*\)$/.test(after) || SCORE.test(after));
  return `${isRow ? before : ''} ${isRemark ? '' : after}`.trim();
}

/** A row of a shared grid, perhaps with the words that were left after it. */
const GRID_ROW = /^((?:[⬛⬜]|🟨|🟩|🟦|🟧){3,})(?: \(?(\d[\d,.]*)\)?)?$/u;
/** What a player puts between a row and a remark on it. */
const REMARK_MARK = /(?: (?:[→–]|--?|[-=]>|\/\/)|:|,) | \(|→/;

/** Its squares. A number with a digit for each of them is the row's word. */
export function gridRowIn(line: string): string | undefined {
  const [, squares = '', number = ''] = GRID_ROW.exec(line) ?? [];
  return squares && !(/^\d+$/.test(number) && number.length === [...squares].length) ? squares : undefined;
}

/** `crane` of `CRANE → my usual start`. A sentence may start with a word of that length too, but has a capital alone. */
export function wordBeforeRemark(line: string, length: number): string | undefined {
  const [, word = '', rest = ''] = /^(?:\d\d?[.):] )?([^\s\d:=,(→]+)(.*)$/.exec(line) ?? [];
  if (!LETTER.test(word) || [...word].length !== length || /[.!?]/.test(word)) return undefined;
  const isMarked = rest === '' || (rest.search(REMARK_MARK) === 0 && rest[0] !== ',');
  const [next = ''] = splitTokens(rest.replace(REMARK_MARK, ' '));
  return (/^[A-Z][a-z]/.test(word) && !isMarked) || isTiles(next, word) ? undefined : word;
}

/** A grid may have a line for each of its words, with a remark. Its counts of the words left go. */
function withGridWords(lines: string[]): string[] {
  const grid = lines.flatMap((line) => gridRowIn(line) ?? []);
  if (grid.length === 0) return lines;
  const wordIn = (line: string) => wordBeforeRemark(line, [...grid[0]].length);
  if (lines.some((line) => holdsTiles(line) && !gridRowIn(line) && !wordIn(line))) return lines;
  const words = lines.flatMap((line) => wordIn(line) ?? []);
  return words.length === grid.length
    ? words.map((word, at) => `${word} ${grid[at]}`)
    : lines.map((line) => gridRowIn(line) ?? line);
}

/** A whole row, without the remark that follows it. One word alone may be a row that lacks its tiles. */
function withoutRemark(line: string): string {
  for (const { index } of line.matchAll(new RegExp(REMARK_MARK, 'g'))) {
    const [row, remark] = [line.slice(0, index), line.slice(index).replace(REMARK_MARK, '')];
    const tokens = splitTokens(row).filter((token) => token.length > 2);
    if (tokens.length < 2 || !holdsTiles(row) || holdsTiles(remark) || /\S[:=]\S/.test(remark)) continue;
    const lengths = new Set(splitTokens(remark).map((token) => token.length));
    if (LETTER.test(remark) && (lengths.size > 1 || !tokens.some(({ length }) => lengths.has(length))))
      return row;
  }
  return line;
}

/** Drops what a chat, a list or a table puts around a row. */
export const withoutMarkup = (text: string): string =>
  text
    .replace(/.+/g, (line) => chatLine(line).text.replace(BULLET, '').replace(COLUMN_HEADER, ''))
    .replace(MARKUP, ' ')
    .replace(/[^\S\n]+/g, ' ');

/** Drops headers, footers, links, `#` comments, the marks of a chat, and remarks beside a game. */
export function withoutChatter(text: string): string {
  // Typed rows, the usual case, have none, and so compile none of the expressions above.
  if (text.split(/[\s,]+/).every((token) => /^(?:[a-z]+:[byg]+)?$/.test(token))) return text;
  const lines = withoutMarkup(text)
    .replace(SITE, '')
    .replace(ADDRESS, '')
    .split('\n')
    .map((line) => (/^ ?#/.test(line) ? '' : withoutHeader(line.trim())));
  if (!lines.some(holdsTiles)) return lines.join('\n');
  return withGridWords(lines)
    .map(withoutRemark)
    .filter((line) => !isProse(line))
    .join('\n');
}
