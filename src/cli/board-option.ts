import { Option } from 'commander';
import type { TextOptions } from '../files/read-text.js';
import { MAX_BOARDS } from '../game/boards.js';
import { InputError } from '../support/errors.js';
import { repeated, wholeNumber } from './flag-values.js';

export interface BoardFlags extends TextOptions {
  board?: string[];
}

export const boardOption = (): Option =>
  new Option('-b, --board <rows>', 'the rows played so far; - reads standard input').argParser(repeated);

/** The text of all the rows given, in order. */
export async function boardText({ board = [], encoding, isShared }: BoardFlags): Promise<string> {
  if (board.filter((rows) => rows === '-').length > 1) {
    throw new InputError('Standard input can be read only once. Give one "--board -".');
  }
  if (!board.includes('-')) return board.join('\n');
  const { readBoardText } = await import('../files/read-board.js');
  const piped = readBoardText('-', '--board', { encoding, isShared });
  return board.map((rows) => (rows === '-' ? piped : rows)).join('\n');
}

export const boardsOption = (description: string): Option =>
  new Option('--boards <n>', description).argParser(wholeNumber(1, MAX_BOARDS));

/** Refuses what has no meaning on several boards. */
export function checkBoardFlags(
  boards: number,
  flags: { hard?: boolean; exact?: boolean; print?: string; rankBy?: string; explain?: unknown },
): void {
  if (boards === 1) return;
  if (flags.hard)
    throw new InputError('No word can use the hints of several boards at once. Leave out --hard.');
  const searched =
    (flags.exact && '--exact') ||
    (flags.explain && '--explain') ||
    (flags.rankBy === 'guesses' && '--rank-by guesses') ||
    ((flags.print === 'optimal' || flags.print === 'everyday') && `--print ${flags.print}`);
  if (searched) throw new InputError(`There is no optimal pick on several boards. Leave out ${searched}.`);
}
