import { Option } from 'commander';
import { InputError } from '../support/errors.js';
import { readTextFile } from '../support/read-text.js';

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
