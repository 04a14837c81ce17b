import { type Table, toTsv } from '../../support/columns.js';
import { printable } from '../../support/text.js';
import { flagGroup, type Values } from '../definition.js';
import { discreet } from './discretion.js';
import { withFlagNames } from './flag-names.js';
import { paragraphs, prose } from './layout.js';
import { asText, fitted, printAside, printNotes, terminalOn, write } from './streams.js';
import { drawTable } from './table.js';

const FORMATS = ['table', 'tsv', 'csv', 'json'] as const;
export type Format = (typeof FORMATS)[number];

export const OUTPUT = flagGroup(
  'Output:',
  {
    format: { takes: '<format>', help: 'default: table on a terminal, else tsv', choices: FORMATS },
    json: { help: 'short for --format json' },
    header: { isNegated: true, help: 'leave out the header of TSV and CSV' },
    quiet: { short: 'q', help: 'leave out the summary and notes' },
  },
  ({ json, format }) => [
    { flags: ['format'], when: json && format !== 'json', because: '--json holds' },
    {
      flags: ['header'],
      when: json || format === 'json' || format === 'table',
      because: 'only TSV and CSV lose their header',
    },
  ],
);

export type OutputFlags = Values<typeof OUTPUT.flags>;

export function chosenFormat(flags: OutputFlags): Format {
  if (flags.json) return 'json';
  return flags.format ?? (terminalOn('stdout') ? 'table' : 'tsv');
}

/** One result, in every form a command can print it. Only the form asked for is computed. */
export interface Presentation {
  json(): unknown;
  table(): Table;
  /** What stands around the table, as plain lines. With TSV and CSV it goes to standard error. */
  summary?(): readonly string[];
  /** The lines for a terminal. Default: the table, and then the summary unless the call is quiet. */
  screen?(): readonly string[] | Promise<readonly string[]>;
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

export async function render(
  result: Presentation,
  format: Format,
  { header, quiet }: OutputFlags,
): Promise<string> {
  if (format === 'json') return toJson(result.json());
  if (format === 'tsv') return toTsv(result.table(), header);
  if (format === 'csv') return (await import('./csv.js')).toCsv(result.table(), header);
  const lines =
    (await result.screen?.()) ??
    paragraphs(drawTable(result.table()), quiet ? [] : prose(result.summary?.() ?? []));
  return discreet(asText(lines.flatMap((line) => fitted(line, 'stdout'))));
}

export async function present(result: Presentation, flags: OutputFlags): Promise<void> {
  const format = chosenFormat(flags);
  if (!flags.quiet) {
    printNotes(result.notes ?? []);
    if (format === 'tsv' || format === 'csv') printAside(result.summary?.() ?? []);
  }
  write(await render(result, format, flags));
}

/** One of a stream of results, which in JSON is easier to read as a document a line. */
export async function presentNext(result: Presentation, flags: OutputFlags): Promise<void> {
  if (chosenFormat(flags) === 'json') write(toJson(result.json(), 0));
  else await present(result, flags);
}
