import { toBoard, type WrittenRow, writtenRows } from '../notation/parse-board.js';
import { shareHeaders } from '../notation/share-header.js';
import { BOARD_SEPARATOR, plainTiles } from '../notation/tile-symbols.js';
import type { Board } from '../rules/board.js';
import type { Mode } from '../rules/mode.js';
import { feedback, isWin } from '../rules/pattern.js';
import { type Language, parseWord, spelledOut, wordLength } from '../rules/word.js';
import { InputError } from '../support/errors.js';
import { counted } from '../support/text.js';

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

/** A game that was typed or pasted, so that it has its words. A row without tiles has them empty. */
export interface WrittenGame extends PlayedGame {
  rows: readonly WrittenRow[];
  /** The rows that its header says it took. */
  score?: number;
}

interface ReadOptions extends Language {
  /** The answer is known some other way, so rows may leave their tiles out. */
  allowsWordsAlone?: boolean;
  /** Rows of the same game, which these follow. */
  earlier?: readonly WrittenRow[];
}

/** Reads all that a paste tells: its rows, and from its header the day, the mode and the outcome. */
export function readPlayedGame(text: string, options: ReadOptions = {}): WrittenGame {
  const rows = writtenRows(text, options, options.earlier, options.allowsWordsAlone);
  const [header] = shareHeaders(text);
  return header
    ? { rows, date: header.date, mode: header.mode, won: header.won, score: header.guesses }
    : { rows };
}

/** The rows, with the tiles that `answer` gives where they have none. */
export function scoredRows(rows: readonly WrittenRow[], answer: string, language: Language): WrittenRow[] {
  const length = wordLength(answer, 'The answer', language);
  return rows.map((row, at) => {
    if (row.tiles !== '') return row;
    const word = parseWord(row.word, `Row ${at + 1}`, length, language);
    return { word: spelledOut(word, language), tiles: feedback(word, answer, language) };
  });
}

export const ONE_BOARD_ONLY = 'A review of several boards is not offered. Review a game of one board.';

/** A game of one board, with every tile. The answer is the one named, or else the last word, unless the game was lost. */
export function gameToReview(
  played: PlayedGame & { score?: number },
  named: string | undefined = played.answer,
  options: Language & { length?: number } = {},
): { board: Board; answer?: string } {
  const rows = played.rows.map(({ word = '', tiles = '', note }) => ({ word, tiles, note }));
  const last = rows.at(-1);
  if (!last)
    throw new InputError('There is no game to review. Give its words, as in: review crane moist input');
  if (rows.some(({ tiles }) => tiles.includes(BOARD_SEPARATOR))) throw new InputError(ONE_BOARD_ONLY);
  const isWon = last.tiles === '' ? played.won !== false : isWin(plainTiles(last.tiles));
  if (isWon && named === undefined && played.won && played.score && played.score !== rows.length)
    throw new InputError(
      `The header says ${counted(played.score, 'guess', 'guesses')}, but the game has ${counted(rows.length, 'row')}. Give every row, or leave out the header.`,
    );
  const length =
    options.length ??
    (rows[0].tiles ? toBoard([rows[0]])[0].pattern.length : wordLength(rows[0].word, 'Row 1', options));
  const answer = named === undefined ? undefined : parseWord(named, '`answer`', length, options);
  if (rows.every(({ tiles }) => tiles !== '')) return { board: toBoard(rows, length), answer };
  if (answer === undefined && !isWon)
    throw new InputError(
      'The game was not won, so its words alone do not give its tiles. Name its answer with `answer`.',
    );
  const secret = answer ?? parseWord(last.word, `Row ${rows.length}`, length, options);
  return { board: toBoard(scoredRows(rows, secret, options), length), answer: secret };
}
