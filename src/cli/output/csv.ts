import { stringify } from 'csv-stringify/sync';
import { printable } from '../../support/text.js';
import type { Cell, Sheet } from './sheet.js';

/** A leading apostrophe keeps a spreadsheet from running text as a formula. */
function asText(text: string): string {
  return printable(text).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
}

export function toCsv({ columns, rows }: Sheet, header = true): string {
  const records: (readonly Cell[])[] = header ? [columns, ...rows] : [...rows];
  return stringify(records, { cast: { string: asText, boolean: String } });
}
