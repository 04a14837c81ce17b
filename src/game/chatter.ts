// What surrounds the rows of a pasted game. A line that might be a mistyped row is left for the parser to
// refuse. Every call comes through here, so no expression uses the Unicode tables, which load slowly.
import { chatLine } from './chat-lines.js';
import { looksLikePattern, tileShare } from './tile-symbols.js';

const LINK =
  /(?:https?:\/\/|\bwww\.[a-z]{2})\S+|(?<!\S)[\w.-]+\.(?:com|org|net|io|app|dev|ooo|games?|at|br|ch|co|de|es|fi|fr|it|me|nl|pl|ru|se|uk)(?:\/\S*)?(?!\S)/gi;
/** `4/6*`, `X/6`, `5\/6`, `91/99`. Digits below 3 alone may be the tiles of several boards. */
const SCORE = /(?<![\w/])(?![012]+\/[012]+(?!\d))(?:\d\d?|100|[x?-]) ?\\?\/ ?\d{1,3}(?![\w/])\*?/i;
const LABELLED =
  /^(?:wordle ?bot|hard mode|(?:(?:current |max )?streak|skill|luck|score|time|played|(?:words )?(?:left|remaining)):? (?![012]{3})[\d:%]{1,5}|\d{1,3},\d{3}|(?:daily )?\w+dle (?![012]{5})[\d,.'’ ]+)$| #\d+$/i;
const BULLET = /^\s*[-*+•–·] (?=\S{3})/;
/** As above our own CSV: `guess,pattern`. */
const COLUMN_HEADER = /^\W*(?:guess|word)\W+(?:pattern|tiles|result|feedback|colou?rs)\W*$/i;
const COLOUR = /\b(?:gr[ae]y|green|yellow|black)s?\b/i;
const LETTER = /[a-z\u00c0-\u1fff\u3040-\ud7ff]/i;

const splitTokens = (line: string): string[] => line.split(/[ ,;:="]+/).filter((token) => token !== '');

function holdsTiles(line: string): boolean {
  const tokens = splitTokens(line.replace(/#\d+/g, ''));
  const isTiles = (token: string, at: number) =>
    /^[\d.]+$/.test(token) && /\d/.test(token)
      ? /^[012.]{3,}$/.test(token) && token.length === tokens[at - 1]?.length
      : [...token].length > 2 && (looksLikePattern(token) || /^[^.]*\.[a-z]*\.|[.\-_/][byg]{3}/i.test(token));
  return (
    tokens.some(isTiles) || tokens.filter((token) => tileShare(token) === 1 && !/\d/.test(token)).length > 2
  );
}

/** A remark, and not a word or two that may lack their tiles, nor a game written as words alone. */
function isProse(line: string): boolean {
  const words = splitTokens(line.replace(/\(?\d[\d,]{0,8} (?:words? )?(?:left|remaining)\)?/i, '')).filter(
    (token) => LETTER.test(token),
  );
  if (holdsTiles(line) || COLOUR.test(line) || /\S[:=]\D/.test(line.replace(/: /g, ' '))) return false;
  if (words.length === 0) return !/\d/.test(line) || LETTER.test(line);
  return /!$/.test(line) || (words.length > 2 && new Set(words.map((word) => word.length)).size > 1);
}

function withoutHeader(line: string): string {
  const score = SCORE.exec(line);
  if (!score) return LABELLED.test(line) && !holdsTiles(line) ? '' : line;
  const [before, after] = [line.slice(0, score.index), line.slice(score.index + score[0].length).trim()];
  const isRow = holdsTiles(before.replace(/\b\w+dle #?[\d,.]+/i, '')) || /\w[:=][a-z]/i.test(before);
  const isRemark = !holdsTiles(after) && (!LETTER.test(after) || /^\(.*\)$/.test(after) || SCORE.test(after));
  return `${isRow ? before : ''} ${isRemark ? '' : after}`.trim();
}

/** Drops headers, footers, links, `#` comments, the marks of a chat, and remarks beside a game. */
export function withoutChatter(text: string): string {
  // Typed rows, the usual case, have none, and so compile none of the expressions above.
  if (text.split(/[\s,]+/).every((token) => /^(?:[a-z]+:[byg]+)?$/.test(token))) return text;
  const lines = text
    .replace(/.+/g, (line) => chatLine(line).text.replace(BULLET, '').replace(COLUMN_HEADER, ''))
    .replace(/\|\||>!|!<|\*\*|`|^> /gm, ' ')
    .replace(/[^\S\n]+/g, ' ')
    .replace(LINK, '')
    .split('\n')
    .map((line) => (/^ ?#/.test(line) ? '' : withoutHeader(line.trim())));
  return (lines.some(holdsTiles) ? lines.filter((line) => !isProse(line)) : lines).join('\n');
}
