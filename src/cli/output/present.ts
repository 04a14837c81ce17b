import { printable } from '../../support/text.js';
import { type Format, formatOf, type OutputFlags } from './format.js';
import { asText, printAside, printNotes, write } from './streams.js';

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

export async function render(result: Presentation, format: Format, header = true): Promise<string> {
  if (format === 'table') return asText(await result.screen());
  if (format === 'json') return toJson(result.json());
  if (format === 'tsv') return toTsv(result.sheet(), header);
  return (await import('./csv.js')).toCsv(result.sheet(), header);
}

export async function present(result: Presentation, flags: OutputFlags): Promise<void> {
  const format = formatOf(flags);
  if (!flags.quiet) {
    printNotes(result.notes ?? []);
    if (format === 'tsv' || format === 'csv') printAside(result.summary());
  }
  write(await render(result, format, flags.header));
}
