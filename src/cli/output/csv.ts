import { stringify } from 'csv-stringify/sync';
import { records, type Table } from '../../support/columns.js';
import { printable } from '../../support/text.js';

/** A leading apostrophe keeps a spreadsheet from running text as a formula. */
function asText(text: string): string {
  return printable(text).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
}

export const toCsv = (result: Table, header?: boolean): string =>
  stringify(records(result, header), { cast: { string: asText, boolean: String } });
