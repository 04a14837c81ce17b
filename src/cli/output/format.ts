import { type Command, Option } from 'commander';
import { terminalOn } from './streams.js';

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

export function formatOf(flags: OutputFlags): Format {
  if (flags.json) return 'json';
  return flags.format ?? (terminalOn('stdout') ? 'table' : 'tsv');
}
