// A board in a file: pasted rows, or a table with a header, such as our own CSV.
import { decodeText, readBytes, sourceName, type TextOptions } from './read-text.js';
import { cellIn, FileTable } from './table.js';

/** The text of a board, for `parseBoard`. Of a table it has only the guesses and their tiles. */
export function readBoardText(path: string, flag: string, options: TextOptions = {}): string {
  const name = sourceName(path);
  const { text } = decodeText(readBytes(path, flag), name, options);
  const table = FileTable.orNone(text, { name, notes: [] });
  const [guesses] = table?.named('guess', 'word') ?? [];
  const [tiles] = table?.named('tiles') ?? [];
  if (!table || !guesses || !tiles) return text;
  return Array.from(table.rows(), (row) => `${cellIn(row, guesses)}:${cellIn(row, tiles)}`).join('\n');
}
