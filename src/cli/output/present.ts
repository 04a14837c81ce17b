import { type Command, Option } from 'commander';
import { printable } from '../../support/text.js';
import { withFlagNames } from './flag-names.js';
import { type Sheet, toTsv } from './sheet.js';
import { asText, printAside, printNotes, terminalOn, write } from './streams.js';

const FORMATS = ['table', 'tsv', 'csv', 'json'] as const;
export type Format = (typeof FORMATS)[number];

export interface OutputFlags {
  format?: Format;
  json?: boolean;
  header: boolean;
  quiet?: boolean;
}

export function addOutputOptions(command: Command): Command {
  return command
    .optionsGroup('Output:')
    .addOption(new Option('--format <format>', 'default: table on a terminal, else tsv').choices(FORMATS))
    .option('--json', 'short for --format json')
    .option('--no-header', 'leave out the header of TSV and CSV')
    .option('-q, --quiet', 'leave out the summary and notes');
}

export function chosenFormat(flags: OutputFlags): Format {
  if (flags.json) return 'json';
  return flags.format ?? (terminalOn('stdout') ? 'table' : 'tsv');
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

/** The fields of a document that hold messages. */
type Messages = { notes?: readonly string[]; noFit?: string };

/** Escapes the control characters that `JSON.stringify` lets through. */
export function toJson(document: unknown, indent = 2): string {
  const { notes, noFit } = document as Messages;
  const messages = { notes: notes?.map(withFlagNames), noFit: noFit && withFlagNames(noFit) };
  const json = JSON.stringify({ ...(document as object), ...messages }, null, indent);
  return `${json.replace(/[^\n -~]+/g, printable)}\n`;
}

export async function render(result: Presentation, format: Format, header = true): Promise<string> {
  if (format === 'table') return asText(await result.screen());
  if (format === 'json') return toJson(result.json());
  if (format === 'tsv') return toTsv(result.sheet(), header);
  return (await import('./csv.js')).toCsv(result.sheet(), header);
}

export async function present(result: Presentation, flags: OutputFlags): Promise<void> {
  const format = chosenFormat(flags);
  if (!flags.quiet) {
    printNotes(result.notes ?? []);
    if (format === 'tsv' || format === 'csv') printAside(result.summary());
  }
  write(await render(result, format, flags.header));
}
