import type { TextOptions } from '../files/read-text.js';
import { MAX_BOARDS } from '../notation/boards.js';
import { InputError } from '../support/errors.js';
import type { Call, Flag } from './definition.js';
import { repeated, wholeNumber } from './flag-values.js';
import { spare } from './output/discretion.js';

export const BOARD = {
  short: 'b',
  takes: '<rows>',
  help: 'the rows played so far; - reads standard input',
  parse: repeated,
  offers: [],
  path: 'text',
  files: (rows: string[]) => ({ kind: 'text', paths: rows.filter((row) => row === '-') }),
} as const satisfies Flag;

export const BOARD_COUNT = { takes: '<n>', parse: wholeNumber(1, MAX_BOARDS) } as const;

export function checkBoardCount({ forOneBoard }: Call, boards: number): void {
  if (boards > 1 && forOneBoard.length > 0)
    throw new InputError(`${forOneBoard[0]} is for one board, and this game has ${boards}. Leave it out.`);
}

/** The text of all the rows given, in order. */
export async function boardText({
  board = [],
  encoding,
  isShared,
}: TextOptions & { board?: string[] }): Promise<string> {
  if (board.filter((rows) => rows === '-').length > 1) {
    throw new InputError('Standard input can be read only once. Give one "--board -".');
  }
  if (!board.includes('-')) return board.join('\n');
  const { readBoardText } = await import('../files/read-board.js');
  const piped = spare(readBoardText('-', '--board', { encoding, isShared }));
  return board.map((rows) => (rows === '-' ? piped : rows)).join('\n');
}
