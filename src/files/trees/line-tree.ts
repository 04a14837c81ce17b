// A strategy as lines: the guesses for each answer, or paths of guesses and tiles, as in Selby's notation.

import { type Lexicon, typedWord, wordId } from '../../lexicon/lexicon.js';
import { parsePattern, tidySquares } from '../../notation/tile-symbols.js';
import { type Board, formatBoard, MAX_ROWS } from '../../rules/board.js';
import { feedback, isWin, type Pattern } from '../../rules/pattern.js';
import { isDigits, isEquation, letterCount } from '../../rules/word.js';
import { InputError } from '../../support/errors.js';
import { most, take } from '../../support/lists.js';
import { quoted } from '../../support/text.js';
import { holdsTiles } from '../records/cells.js';
import { rowName } from '../records/rows.js';
import { linesIn, withoutComments } from '../records/text-rows.js';
import { cellIn, FileTable, inOrderOfPlay } from '../table.js';
import { type Branch, TREE_FORMS } from './stored-tree.js';

const MOST_TITLE_LINES = 1000;
/** They show whether the lines have tiles. */
const SAMPLE_LINES = 1000;
const TOKEN = /[^\s,;:|"'‘’“”()>→-]+/g;
/** Brackets and the minus are signs of an equation. */
const TOKEN_OF_EQUATIONS = /[^\s,;:|"'‘’“”>→]+/g;
/** Selby puts the number of the row after its tiles: `BBYBB2`. */
const ROW_NUMBER = /^(\D+)(\d+)$/;

interface Token {
  text: string;
  /** Where it starts in its line. */
  column: number;
}

interface Line {
  line: number;
  tokens: Token[];
}

/** The rows that a line plays, and the word that follows them. */
interface Path {
  line: number;
  board: Board;
  last: string;
  /** If the line has one. It may stop short of it. */
  answer?: string;
}

const withoutRowNumber = ({ text }: Token): string => text.replace(ROW_NUMBER, '$1');

/** Titles are left out. A game that is taken for one is not lost in silence: its branch is then missing. */
function* linesWithGames(text: string, name: string, lexicon: Lexicon): Generator<Line> {
  const hasGameLength = (token: Token) => letterCount(withoutRowNumber(token), lexicon) === lexicon.length;
  const anyToken = lexicon.words.some(isEquation) ? TOKEN_OF_EQUATIONS : TOKEN;
  let isTitle = true;
  for (const { line, text: whole } of linesIn(text)) {
    const tokens = Array.from(tidySquares(whole).matchAll(anyToken), (found) => ({
      text: found[0],
      column: found.index,
    }))
      // A count of guesses or of words, or the number of a row in a spreadsheet, says nothing new.
      .filter((token) => !isDigits(token.text) || token.text.length === lexicon.length);
    isTitle &&= !most(tokens, hasGameLength);
    if (isTitle && line > MOST_TITLE_LINES) break;
    if (tokens.length === 0 || isTitle) continue;
    if (tokens.length > 2 * MAX_ROWS)
      throw new InputError(`${name}, line ${line} has a game of over ${MAX_ROWS} guesses.`);
    yield { line, tokens };
  }
}

function gamePath(line: number, guesses: string[], answer: string, lexicon: Lexicon): Path[] {
  const board = guesses.slice(0, -1).map((guess) => ({ guess, pattern: feedback(guess, answer, lexicon) }));
  return guesses.length === 0 ? [] : [{ line, board, last: guesses[guesses.length - 1], answer }];
}

/** Under a header with `guess 1`, `guess 2` and so on. */
function* pathsInTable(table: FileTable, lexicon: Lexicon): Generator<Path> {
  const turns = inOrderOfPlay(table.named('turn'));
  const [answers] = table.named('answer');
  for (const row of table.rows()) {
    const word = (cell: string) => typedWord(lexicon, cell, `${table.name}, ${rowName(row, 0)}`);
    const guesses = turns
      .map((column) => cellIn(row, column))
      .filter(Boolean)
      .map(word);
    const answer = cellIn(row, answers);
    yield* gamePath(row.line ?? 0, guesses, answer ? word(answer) : guesses[guesses.length - 1], lexicon);
  }
}

/** The last word of a line is its answer. Our own CSV, even without its header, also starts with that. */
function* pathsInWords(
  lines: Iterable<Line>,
  sample: Line[],
  name: string,
  lexicon: Lexicon,
): Generator<Path> {
  const endsAsItStarts = ({ tokens }: Line) =>
    tokens.length > 1 && tokens[0].text.toLowerCase() === tokens.at(-1)?.text.toLowerCase();
  const startsWithAnswer = sample.length > 1 && sample.slice(0, 2).every(endsAsItStarts);
  for (const { line, tokens } of lines) {
    const words = tokens.map(({ text }) => typedWord(lexicon, text, `${name}, line ${line}`));
    const answer = words[startsWithAnswer ? 0 : words.length - 1];
    yield* gamePath(line, startsWithAnswer ? words.slice(1) : words, answer, lexicon);
  }
}

/** Puts back the start that a line shares with the one above. The number of a row outlasts an editor, and blanks may not. */
function withSharedStart(tokens: Token[], above: Token[]): Token[] {
  const numbered = tokens.slice(0, 2).findIndex(({ text }) => ROW_NUMBER.test(text));
  const shared =
    numbered < 0
      ? above.filter(({ column }) => column < tokens[0].column).length
      : 2 * Number(ROW_NUMBER.exec(tokens[numbered].text)?.[2]) - 1 - numbered;
  return [...above.slice(0, Math.max(shared, 0)), ...tokens];
}

function checkTiles(board: Board, answer: string, where: string, lexicon: Lexicon): void {
  for (const { guess, pattern } of board) {
    const right = feedback(guess, answer, lexicon);
    if (right === pattern) continue;
    throw new InputError(
      `${where}: on the answer "${answer}", "${guess}" gets ${right.toUpperCase()}, not ${pattern.toUpperCase()}. Correct the line.`,
    );
  }
}

/** Guesses and tiles in turn. Either every line is a whole game, or each leads to one more word of the tree. */
function* pathsWithTiles(lines: Iterable<Line>, name: string, lexicon: Lexicon): Generator<Path> {
  let tokens: Token[] = [];
  let hasWholeGames: boolean | undefined;
  for (const { line, tokens: own } of lines) {
    const where = `${name}, line ${line}`;
    tokens = withSharedStart(own, tokens);
    const guesses = tokens.filter((_, at) => at % 2 === 0).map(({ text }) => typedWord(lexicon, text, where));
    const patterns: Pattern[] = tokens
      .filter((_, at) => at % 2 === 1)
      .map((token) => parsePattern(withoutRowNumber(token), where, lexicon.length));
    const last = guesses[guesses.length - 1];
    const board = guesses.slice(0, -1).map((guess, at) => ({ guess, pattern: patterns[at] }));
    const isWon = patterns.length === guesses.length && isWin(patterns[patterns.length - 1]);
    if (!isWon && (hasWholeGames || patterns.length === guesses.length))
      throw new InputError(`${where}: the game does not end in a win. Complete the line.`);
    if (board.length > 0) hasWholeGames ??= isWon;
    if (isWon) checkTiles(board, last, where, lexicon);
    yield { line, board, last, answer: isWon ? last : undefined };
  }
}

function pathsIn(text: string, name: string, lexicon: Lexicon): Iterable<Path> {
  const table = FileTable.orNone(text, { name, notes: [], roles: ['turn'] });
  if (table?.named('turn').length) return pathsInTable(table, lexicon);
  const uncommented = withoutComments(text);
  const sample = take(linesWithGames(uncommented, name, lexicon), SAMPLE_LINES);
  const lines = linesWithGames(uncommented, name, lexicon);
  const second = sample.find(({ tokens }) => tokens.length > 1)?.tokens[1];
  const hasTiles =
    second &&
    holdsTiles(withoutRowNumber(second)) &&
    wordId(lexicon, second.text.toLowerCase()) === undefined;
  return hasTiles ? pathsWithTiles(lines, name, lexicon) : pathsInWords(lines, sample, name, lexicon);
}

function addPath(root: Branch, { line, board, last, answer }: Path, name: string): void {
  const where = `${name}, line ${line}`;
  const guesses = [...board.map(({ guess }) => guess), last];
  let branch = root;
  for (const [at, guess] of guesses.entries()) {
    if (branch.guess !== guess) {
      const game = answer ? `the game of "${answer}"` : 'it';
      const place = at > 0 ? `after ${formatBoard(board.slice(0, at))}` : 'first';
      throw new InputError(
        `${where}: ${game} plays "${guess}" ${place}, where line ${branch.line} plays "${branch.guess}". A strategy has one word for each board: correct one line.`,
      );
    }
    if (at === board.length) return;
    const { pattern } = board[at];
    if (isWin(pattern))
      throw new InputError(`${where}: the game goes on after its answer, ${quoted(guess)}. End it there.`);
    const next = branch.next.get(pattern) ?? { guess: guesses[at + 1], next: new Map(), line };
    branch.next.set(pattern, next);
    branch = next;
  }
}

export function treeInLines(text: string, name: string, lexicon: Lexicon): Branch {
  let root: Branch | undefined;
  try {
    for (const path of pathsIn(text, name, lexicon)) {
      root ??= { guess: path.board.at(0)?.guess ?? path.last, next: new Map(), line: path.line };
      addPath(root, path, name);
    }
  } catch (error) {
    // A fault before the first branch is likelier of another form than a slip.
    if (!(error instanceof InputError) || root?.next.size) throw error;
    throw new InputError(`${error.message}\n${TREE_FORMS}`);
  }
  if (root) return root;
  throw new InputError(`${name} has no game with words of ${lexicon.length} letters. ${TREE_FORMS}`);
}
