import { InputError } from '../support/errors.js';
import type { Board } from './board.js';
import type { Mode } from './mode.js';
import { boardTokens, parseBoard, toBoard, type WrittenRow } from './parse-board.js';
import { feedback } from './pattern.js';
import { BOARD_SEPARATOR, looksLikePattern, tileShare } from './tile-symbols.js';
import { isPlainlyEquation, type Language, parseWord, spelledOut, wordLength } from './word.js';

/** A game as somebody played it, with as much as its record tells. */
export interface PlayedGame {
  /** A share grid has only the tiles, a journal's line only the words, and a score neither. */
  rows: readonly Partial<WrittenRow>[];
  /** Only the daily puzzle has a day. */
  date?: string;
  mode?: Mode;
  answer?: string;
  /** Absent for a game that is not known to be over. */
  won?: boolean;
}

export const wordsPlayed = ({ rows }: PlayedGame): string[] => rows.flatMap(({ word }) => word ?? []);

/** A game whose every tile can be worked out. */
export type WholeGame = PlayedGame & { answer: string };

export const isWhole = <Game extends PlayedGame>(game: Game): game is Game & WholeGame =>
  game.answer !== undefined && game.rows.every(({ word }) => word !== undefined);

const blankRows: PlayedGame['rows'][] = [];

/** A game of which only the score is known. Such games share their rows, since a table may have very many. */
export function scoredGame({ guesses, won }: { guesses: number; won: boolean }): PlayedGame {
  blankRows[guesses] ??= new Array(guesses).fill({});
  return { rows: blankRows[guesses], won };
}

export const ONE_BOARD_ONLY = 'A review of several boards is not offered. Review a game of one board.';

/** A game as a player gives it: words, the last being the answer unless one is named, or rows with their tiles. */
export function playedGame(
  text: string,
  named?: string,
  options: Language & { length?: number } = {},
): { board: Board; answer?: string } {
  const tokens = boardTokens(text);
  if (tokens.length === 0)
    throw new InputError('There is no game to review. Give its words, as in: review crane moist input');
  const isForBoards = (tiles: string) =>
    tiles.includes(BOARD_SEPARATOR) && looksLikePattern(tiles) && !isPlainlyEquation(tiles);
  if (tokens.some((token) => isForBoards(token.replace(/.*:/, '')))) throw new InputError(ONE_BOARD_ONLY);
  const answerOf = (length: number) =>
    named === undefined ? undefined : parseWord(named, '`answer`', length, options);
  if (tokens.some((token) => token.includes(':') || tileShare(token) === 1)) {
    const board = parseBoard(text, options.length, options);
    return { board, answer: answerOf(board[0].pattern.length) };
  }
  const length = options.length ?? wordLength(tokens[0], 'Row 1', options);
  const words = tokens.map((token, at) => parseWord(token, `Row ${at + 1}`, length, options));
  const answer = answerOf(length) ?? words[words.length - 1];
  return {
    board: toBoard(
      words.map((word) => ({ word: spelledOut(word, options), tiles: feedback(word, answer, options) })),
    ),
    answer,
  };
}
