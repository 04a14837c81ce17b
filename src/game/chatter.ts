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
  return (lines.some(holdsTiles) ? lines.filter((line) => !isProse(line)) : lines).join('\n');
}
