import { printable } from '../../support/text.js';
import { formatOf, type OutputFlags } from './format.js';
import { print, printAside, printNotes, write } from './streams.js';

export type Cell = string | number | boolean | null;

export interface Sheet {
  columns: readonly string[];
  rows: readonly (readonly Cell[])[];
}

/** One result, in every form a command can print it. Only the form asked for is computed. */
export interface Presentation {
  json(): unknown;
  /** The rows of TSV and CSV. */
  sheet(): Sheet;
  /** What a table would say around its rows, as plain lines. With TSV and CSV it goes to standard error. */
  summary(): readonly string[];
  /** The lines for a terminal. Async so that colours and tables can be loaded on demand. */
  screen(): readonly string[] | Promise<readonly string[]>;
  notes?: readonly string[];
}

/** Keeps a number a number in a sheet, without digits that nobody reads. */
export const rounded = (value: number, digits = 4): number => Number(value.toFixed(digits));

export function toTsv({ columns, rows }: Sheet, header = true): string {
  const line = (cells: readonly Cell[]) =>
    `${cells.map((cell) => printable(String(cell ?? ''))).join('\t')}\n`;
  return (header ? [columns, ...rows] : rows).map(line).join('');
}

/** Escapes the control characters that `JSON.stringify` lets through. */
export function toJson(document: unknown, indent = 2): string {
  const json = JSON.stringify(document, null, indent);
  return `${json.replace(/[^\n -~]+/g, printable)}\n`;
}

export async function present(result: Presentation, flags: OutputFlags): Promise<void> {
  const format = formatOf(flags);
  if (!flags.quiet) {
    printNotes(result.notes ?? []);
    if (format === 'tsv' || format === 'csv') printAside(result.summary());
  }
  if (format === 'table') print(await result.screen());
  else if (format === 'json') write(toJson(result.json()));
  else if (format === 'tsv') write(toTsv(result.sheet(), flags.header));
  else write((await import('./csv.js')).toCsv(result.sheet(), flags.header));
}
