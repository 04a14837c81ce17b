// The files of a call. A flag or argument whose value is called <file> is read, unless it is one of OUTPUTS.
import type { Command } from 'commander';
import type { ReadOptions } from '../lexicon/files/table.js';
import { repeated } from './flag-values.js';

const OUTPUTS = ['--out', '--export-words'];
const NAMES_A_FILE = /[<[](?:file|record)/;

/** The flags that `addReadOptions` adds. They go to the reader as they are. */
export type ReadFlags = ReadOptions;

export const addReadOptions = (command: Command): Command =>
  command
    .optionsGroup('Your files:')
    .option('--column <name|n>', 'the column or JSON key that holds the words', repeated)
    .option('--count-column <name|n>', 'the column that holds the counts', repeated)
    .option('--encoding <name>', 'such as windows-1251; default: detected');

interface NamedFile {
  flag: string;
  path: string;
}

export const optionsOf = (command: Command) => [...(command.parent?.options ?? []), ...command.options];

function filesOf(command: Command): NamedFile[] {
  const values = command.optsWithGlobals();
  const named = (flag: string, paths: string | string[] = []) =>
    [paths].flat().map((path) => ({ flag, path }));
  return [
    ...optionsOf(command)
      .filter(({ flags, long = '' }) => NAMES_A_FILE.test(flags) || OUTPUTS.includes(long))
      .flatMap((option) => named(`--${option.name()}`, values[option.attributeName()])),
    ...command.registeredArguments.flatMap((argument, at) =>
      argument.name() === 'file' ? named('the command', command.processedArgs[at]) : [],
    ),
  ];
}

/** Runs before every command. */
export function checkFiles(command: Command): void {
  const inputs = filesOf(command).filter(({ flag }) => !OUTPUTS.includes(flag));
  command.setOptionValue('isShared', inputs.length > 1);
}
