// The files of a call: how they are read, and that none is overwritten.

import { existsSync, fstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../support/errors.js';
import { quotedPath } from '../support/text.js';
import { type Call, flagGroup, type NamedFile } from './definition.js';
import { repeated } from './flag-values.js';

const [STDIN, STDOUT] = [0, 1];

/** What tells whether a file's counts are read. */
type Counts = { answers?: unknown; prior?: string; personal?: unknown };

/** They go to the reader as they are. */
export const READING = flagGroup(
  'Your files:',
  {
    column: { takes: '<name|n>', help: 'the column or JSON key that holds the words', parse: repeated },
    countColumn: { takes: '<name|n>', help: 'the column that holds the counts', parse: repeated },
    encoding: { takes: '<name>', help: 'such as windows-1251; default: detected' },
  },
  ({ texts, answers, prior, personal }: Call & Counts) => [
    {
      flags: ['column', 'countColumn', 'encoding'],
      when: texts.length === 0,
      because: 'no file of yours is read',
    },
    {
      flags: ['column'],
      when: texts.every(({ kind }) => kind !== 'table'),
      because: 'no file here has a column of words',
    },
    {
      flags: ['countColumn'],
      when: !personal && !(answers && prior === 'frequency'),
      because: 'counts are for --answers with --prior frequency',
    },
  ],
);

/** Where a path leads once its missing folders are made, as they are for `new/../words.txt`. */
const destination = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(destination(dirname(path)), basename(path));

/** The same for every name of a plain file. Whatever is wrong with a path is reported where it is used. */
function fileIdentity(file: string | number): string | undefined {
  try {
    const options = { bigint: true } as const;
    const stats = typeof file === 'number' ? fstatSync(file, options) : statSync(destination(file), options);
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

export function refuseOverwriting(files: readonly NamedFile[]): void {
  const outputs = files.filter(({ kind }) => kind === 'output');
  for (const input of files.filter(({ kind }) => kind !== 'output')) {
    const identity = fileIdentity(input.path === '-' ? STDIN : input.path);
    if (!identity) continue;
    const output = outputs.find(({ path }) => fileIdentity(path) === identity);
    if (output)
      throw new InputError(
        `${quotedPath(output.path)} is read as ${input.flag}, and would be overwritten. Give ${output.flag} another path.`,
      );
    if (fileIdentity(STDOUT) === identity)
      throw new InputError(
        `Standard output goes to the file that is read as ${input.flag}. Send it to another file.`,
      );
  }
}
