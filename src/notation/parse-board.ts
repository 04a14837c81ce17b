import { type Board, isSolved, MAX_ROWS, type Row } from '../rules/board.js';
import {
  isDigits,
  isEquation,
  isPlainlyEquation,
  isSymbols,
  isWord,
  type Language,
  letterCount,
  normalizeWord,
  parseWord,
  spelledOut,
} from '../rules/word.js';
import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';
import { withoutChatter, withoutMarkup } from './chatter.js';
import {
  isFrench,
  isTilesOf,
  looksLikePattern,
  ownLetterTiles,
  parsePattern,
  plainTiles,
  refuseMixedColours,
  tidySquares,
  tileShare,
} from './tile-symbols.js';

/** A row as it was written: told apart into its two halves, but not yet validated. */
export interface WrittenRow extends Pick<Row, 'note'> {
  word: string;
  tiles: string;
}

const EXAMPLE = 'raise:bygbb';
/** More than the most rows of the most boards take, even in chat shortcodes. */
const MAX_TEXT_LENGTH = 1_000_000;
/** Before a row, and between its halves. */
const NUMBER_OR_ARROW = /^\d\d?[.):] | (?:[-–→|]|[-=]+>)(?= )/gm;

const tooManyRows = (): InputError =>
  new InputError(`The board has more than ${MAX_ROWS} rows. Give the rows of one game.`);

/** `parse.BBYBB.clint.BBYYB` and `parse-bbybb`. These marks are tiles too, so the first half must be no pattern. */
function splitChain(token: string): string[] {
  const parts = token.split(/[.\-_/|]/);
  const isChain =
    parts.length > 1 && parts[0].length > 2 && parts[1].length === parts[0].length && tileShare(parts[0]) < 1;
  return isChain && !token.includes(':') && looksLikePattern(parts[1])
    ? parts.filter((part) => part !== '')
    : [token];
}

/** An equation that is not plainly one is known by its tiles. */
function opensWithEquation(line: string): boolean {
  const [first, second = ''] = line.trim().split(/[\s,;:]+/, 2);
  if (isPlainlyEquation(second)) return isEquation(first) || isTilesOf(second, first);
  return isPlainlyEquation(first) || (isEquation(first) && isTilesOf(first, second));
}

/** In an equation `=`, `/` and `-` are signs, so only a colon or a space parts it from its tiles. */
const equationTokens = (lines: string[]): string[] =>
  lines
    .flatMap((line) =>
      (opensWithEquation(line) ? line : withoutChatter(line)).replace(/ ?: ?/g, ':').split(/[\s,;"]+/),
    )
    .filter((token) => token !== '');

/** A share grid with its words below it, or above: each word goes beside its tiles. */
function withGridPaired(tokens: string[]): string[] {
  const half = tokens.length / 2;
  const halves = [tokens.slice(0, half), tokens.slice(half)];
  const grid = halves.find((part) => part.every((token) => tileShare(token) === 1));
  const words = halves.find((part) =>
    part.every((token) => tileShare(token) < 1 && (isWord(token) || isPlainlyEquation(token))),
  );
  return Number.isInteger(half) && grid && words ? words.flatMap((word, at) => [word, grid[at]]) : tokens;
}

/** Splits text into rows and halves of rows, without the chatter around them. */
export function boardTokens(text: string): string[] {
  if (text.length > MAX_TEXT_LENGTH) throw tooManyRows();
  const tidy = tidySquares(text);
  const lines = /\d/.test(tidy) ? withoutMarkup(tidy).replace(NUMBER_OR_ARROW, '').split('\n') : [];
  if (lines.some(opensWithEquation)) return equationTokens(lines);
  return withoutChatter(tidy)
    .replace(/[^\S\n]+/g, ' ')
    .replace(NUMBER_OR_ARROW, '')
    .replace(/(?<=[ (]\d\d?),(?=\d{3}\b)/g, '')
    .replace(/ ?[:=] ?/g, ':')
    .replaceAll(' / ', '/')
    .split(/[\s,;"]+/)
    .filter((token) => token !== '')
    .flatMap(splitChain);
}

function missingHalf(token: string, where: string): InputError {
  return new InputError(
    tileShare(token) === 1
      ? `${where}: ${quoted(token)} is a pattern without its word. A share grid does not hold the words, so put each before its tiles, as in ${EXAMPLE}.`
      : `${where}: ${quoted(token)} has no pattern. Add its tiles, as in ${EXAMPLE} (b grey, y yellow, g green).`,
  );
}

function inOrder(first: string, second: string): WrittenRow {
  const isLikelier = tileShare(first) > tileShare(second) || (isDigits(second) && !/[\dbyg]/i.test(first));
  const isWordSecond =
    isWord(normalizeWord(second)) ||
    isPlainlyEquation(second) ||
    (isDigits(second) && !/[\da-z]/i.test(first));
  const isPatternFirst = looksLikePattern(first) && isLikelier && isWordSecond;
  return isPatternFirst ? { word: second, tiles: first } : { word: first, tiles: second };
}

function joinedRow(token: string, where: string): WrittenRow {
  const halves = token.split(':').filter((half) => half !== '');
  if (halves.length > 2) {
    throw new InputError(
      `${where}: ${quoted(token)} has more than one colon. Put a space or comma between rows.`,
    );
  }
  if (halves.length < 2) throw missingHalf(halves[0] ?? token, where);
  return inOrder(halves[0], halves[1]);
}

function pairedRow(first: string, second: string | undefined, where: string): WrittenRow {
  if (second === undefined || second.includes(':')) throw missingHalf(first, where);
  const row = inOrder(first, second);
  const isTwoWords = !looksLikePattern(row.tiles) && isWord(normalizeWord(row.tiles));
  const isTwoPatterns = tileShare(row.word) === 1 && (!isSymbols(row.word) || isDigits(row.tiles));
  if (isTwoWords || isTwoPatterns) throw missingHalf(first, where);
  return row;
}

/** A pattern that finds no word of its own, straight after a row, is most likely that row's on another board. */
function refuseSpacedPatterns(tokens: readonly string[], next: number, rows: readonly WrittenRow[]): void {
  const { word, tiles } = rows[rows.length - 1];
  const isPattern = (text = '') =>
    tileShare(text) === 1 && [...text].length === [...tiles].length && isDigits(text) === isDigits(tiles);
  const rest = tokens.slice(next).filter((token) => !token.includes(':'));
  if (isSymbols(word) || !isPattern(tokens[next]) || 2 * rest.filter(isPattern).length <= rest.length) return;
  throw new InputError(
    `Row ${rows.length} has several patterns. For several boards, put / between them and no spaces, as in ${quoted(`${word}:${tiles}/${tokens[next]}`)}.`,
  );
}

/** How many tokens from `next` on give the words left after a row, as `136` or `(12 words left)` do. */
function wordsLeftAt(tokens: readonly string[], next: number, { word }: WrittenRow): number {
  const count = /^[([]?([1-9][\d.'’]*)[)\]]?$/.exec(tokens[next] ?? '')?.[1];
  const mayBeHalfARow =
    count && count.length >= [...word].length && (isDigits(word) || looksLikePattern(count));
  if (!count || mayBeHalfARow) return 0;
  // "words" is the next guess if its tiles follow.
  const isUnit = (at: number) =>
    /^(?:words?|answers?|possible|left|remain(?:ing)?)[)\]]?$/i.test(tokens[at] ?? '') &&
    !(looksLikePattern(tokens[at + 1] ?? '') && [...tokens[at + 1]].length === tokens[at].length);
  let end = next + 1;
  while (isUnit(end)) end++;
  return end - next;
}

/** Settles the symbols that mean one thing in one notation and another in the next. The whole board decides. */
function inOneNotation(rows: WrittenRow[], language: Language): WrittenRow[] {
  const all = rows.map((row) => row.tiles).join('');
  if (/^[byg]*$/.test(all)) return rows;
  refuseMixedColours(all, `Row ${rows.findIndex((row) => row.tiles.includes('🟥')) + 1}`);
  const usesOwnLetters = rows.some(
    ({ word, tiles }) => tiles !== '' && tileShare(tiles) < 1 && ownLetterTiles(word, tiles, language),
  );
  return rows.map((row, at) => {
    const { word, tiles } = row;
    if (tiles === '') return row;
    if (isFrench(all)) return { word, tiles: tiles.replaceAll('🟦', '⬛') };
    const [own, plain] = [ownLetterTiles(word, tiles, language), plainTiles(tiles)];
    if (own === undefined || own === plain) return row;
    if (usesOwnLetters) return { word, tiles: own };
    // Nobody writes grey in two ways in one row, so beside dots a B, W or X is the word's own letter.
    const [read, other] = /[bwx]/i.test(tiles) && own.includes('b') ? [own, plain] : [plain, own];
    const note = `Row ${at + 1}: ${quoted(tiles)} is read as ${read}, but in another notation it is ${other}. If you meant that, write it so.`;
    return { word, tiles: read, note };
  });
}

/** Whether a token is a word that stands without tiles. */
function isWordAlone(token: string, next = ''): boolean {
  const isHalf = (text: string) => text !== '' && !text.includes(':') && tileShare(text) === 1;
  const isOwnLetters = /^[^:]*[._-][^:]*$/.test(next) && !isPlainlyEquation(next);
  return !token.includes(':') && !isHalf(token) && !isHalf(next) && !isOwnLetters;
}

/**
 * Pairs each word with its tiles. The rows follow `earlier` ones of the same game, and all come back.
 * With `allowsWordsAlone`, a row may have no tiles.
 */
export function writtenRows(
  text: string,
  language: Language = {},
  earlier: readonly WrittenRow[] = [],
  allowsWordsAlone = false,
): WrittenRow[] {
  const tokens = withGridPaired(boardTokens(text));
  const rows = [...earlier];
  for (let next = 0; next < tokens.length; ) {
    if (rows.length >= MAX_ROWS) throw tooManyRows();
    const where = `Row ${rows.length + 1}`;
    const token = tokens[next++];
    if (allowsWordsAlone && isWordAlone(token, tokens[next])) {
      rows.push({ word: token, tiles: '' });
      continue;
    }
    const row = token.includes(':') ? joinedRow(token, where) : pairedRow(token, tokens[next++], where);
    rows.push(row);
    next += wordsLeftAt(tokens, next, row);
    refuseSpacedPatterns(tokens, next, rows);
  }
  // Only here is the language known. What is no word stays as it was typed, for the message about it.
  const inLowerCase = (word: string) =>
    language.language && isWord(word) ? spelledOut(normalizeWord(word, language), language) : word;
  return inOneNotation(rows, language).map((row) => ({ ...row, word: inLowerCase(row.word) }));
}

/** Validates a row and adds it to the board. Words have `length` letters, or else as many as the first. */
function withRow(board: Board, { word, tiles, note }: WrittenRow, length?: number): Board {
  const where = `Row ${board.length + 1}`;
  if (isSolved(board)) {
    throw new InputError(
      `${where} comes after the win in row ${board.length}. Remove it, or correct the winning row.`,
    );
  }
  // A first word whose tiles number five is far more often mistyped than of another length.
  const expected = length ?? board.at(0)?.pattern.length ?? ([...tiles].length === 5 ? 5 : undefined);
  const guess = parseWord(word, where, expected);
  const row: Row = { guess, pattern: parsePattern(tiles, where, letterCount(guess)), ...(note && { note }) };
  return [...board, row];
}

export const toBoard = (rows: readonly WrittenRow[], length?: number): Board =>
  rows.reduce<Board>((board, row) => withRow(board, row, length), []);

/**
 * Reads a board in any notation of the command line, such as `raise:bygbb clone:bbbyb`.
 * @throws {InputError} naming the row, the cause and the fix.
 */
export function parseBoard(text: string, length?: number, language?: Language): Board {
  return toBoard(writtenRows(text, language), length);
}
