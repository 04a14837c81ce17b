// The files of a call. A flag or argument whose value is called <file> is read, unless it is one of OUTPUTS.
import { existsSync, fstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import type { ReadOptions } from '../files/table.js';
import { InputError } from '../support/errors.js';
import { quotedPath } from '../support/text.js';
import { repeated } from './flag-values.js';

const OUTPUTS = ['--out', '--export-words'];
const NAMES_A_FILE = /<(?:file|record|rows)/;
const [STDIN, STDOUT] = [0, 1];

/** The flags that `addReadOptions` adds. They go to the reader as they are. */
export type ReadFlags = ReadOptions;

export const addReadOptions = (command: Command): Command =>
  command
    .optionsGroup('Your files:')
    .option('--column <name|n>', 'the column or JSON key that holds the words', repeated)
    .option('--count-column <name|n>', 'the column that holds the counts', repeated)
    .option('--encoding <name>', 'such as windows-1251; default: detected');

export interface NamedFile {
  /** The flag that names it, or what the command calls it. */
  flag: string;
  path: string;
}

const folders = new WeakMap<Command, () => NamedFile[]>();

/** For a command that reads or writes files inside a folder that it is given. */
export function declareFiles(command: Command, flag: string, paths: () => string[]): void {
  folders.set(command, () => paths().map((path) => ({ flag, path })));
}

export const optionsOf = (command: Command) => [...(command.parent?.options ?? []), ...command.options];

export function filesOf(command: Command): Record<'inputs' | 'outputs', NamedFile[]> {
  const values = command.optsWithGlobals();
  const named = (flag: string, paths: string | string[] = []) =>
    [paths].flat().map((path) => ({ flag, path }));
  const files = [
    ...optionsOf(command)
      .filter(({ flags, long = '' }) => NAMES_A_FILE.test(flags) || OUTPUTS.includes(long))
      .flatMap((option) => named(`--${option.name()}`, values[option.attributeName()])),
    ...command.registeredArguments.flatMap((argument, at) =>
      argument.name() === 'file' ? named('the file argument', command.processedArgs[at]) : [],
    ),
    ...(folders.get(command)?.() ?? []),
  ].filter(({ flag, path }) => flag !== '--board' || path === '-');
  const isOutput = ({ flag }: NamedFile) => OUTPUTS.includes(flag);
  return { inputs: files.filter((file) => !isOutput(file)), outputs: files.filter(isOutput) };
}

/** Where a path leads once its missing folders are made, as they are for `new/../words.txt`. */
const destinationOf = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(destinationOf(dirname(path)), basename(path));

/** The same for every name of a plain file. Whatever is wrong with a path is reported where it is used. */
function identityOf(file: string | number): string | undefined {
  try {
    const options = { bigint: true } as const;
    const stats =
      typeof file === 'number' ? fstatSync(file, options) : statSync(destinationOf(file), options);
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

export function refuseOverwriting(inputs: readonly NamedFile[], outputs: readonly NamedFile[]): void {
  for (const input of inputs) {
    const identity = identityOf(input.path === '-' ? STDIN : input.path);
    if (!identity) continue;
    const output = outputs.find(({ path }) => identityOf(path) === identity);
    if (output)
      throw new InputError(
        `${quotedPath(output.path)} is read as ${input.flag}, and would be overwritten. Give ${output.flag} another path.`,
      );
    if (identityOf(STDOUT) === identity)
      throw new InputError(
        `Standard output goes to the file that is read as ${input.flag}. Send it to another file.`,
      );
  }
}
