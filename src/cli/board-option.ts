import { Option } from 'commander';
import { MAX_BOARDS } from '../game/boards.js';
import { InputError } from '../support/errors.js';
import { readTextFile } from '../support/read-text.js';
import { wholeNumber } from './flag-values.js';

export interface BoardFlags {
  board?: string[];
}

export const boardOption = (): Option =>
  new Option('-b, --board <rows>', 'the rows played so far; - reads standard input').argParser(
    (rows: string, earlier: string[] = []) => [...earlier, rows],
  );

/** The text of all the rows given, in order. */
export function boardText({ board = [] }: BoardFlags): string {
  if (board.filter((rows) => rows === '-').length > 1) {
    throw new InputError('Standard input can be read only once. Give one "--board -".');
  }
  return board.map((rows) => (rows === '-' ? readTextFile('-', '--board') : rows)).join('\n');
}

export const boardsOption = (description: string): Option =>
  new Option('--boards <n>', description).argParser(wholeNumber(1, MAX_BOARDS));

/** Refuses what has no meaning on several boards. */
export function checkBoardFlags(
  boards: number,
  flags: { hard?: boolean; exact?: boolean; print?: string },
): void {
  if (boards === 1) return;
  if (flags.hard)
    throw new InputError('No word can use the hints of several boards at once. Leave out --hard.');
  if (flags.exact || flags.print === 'optimal') {
    throw new InputError(
      `There is no optimal pick on several boards. Leave out ${flags.exact ? '--exact' : '--print optimal'}.`,
    );
  }
}
