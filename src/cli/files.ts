// The files of a call: how they are read, and that none is overwritten.

import { existsSync, fstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../support/errors.js';
import { OWN_FILES, type OwnFile, ownPath } from '../support/paths.js';
import { quotedPath } from '../support/text.js';
import { fileBehind } from '../support/write-file.js';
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

/** For the commands that read a record of games. */
export const OUTCOME_COLUMN = {
  takes: '<name|n|none>',
  help: 'the column of a record that says which games were lost',
  parse: repeated,
} as const;

/** Where a path leads once its missing folders are made, as they are for `new/../words.txt`. */
const destination = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(destination(dirname(path)), basename(path));

/**
 * The same for every name of a plain file, even of one that is yet to be made.
 * Whatever is wrong with a path is reported where it is used.
 */
function fileIdentity(file: string | number): string | undefined {
  try {
    const options = { bigint: true, throwIfNoEntry: false } as const;
    const place = typeof file === 'number' ? undefined : destination(fileBehind(file));
    const stats = place ? statSync(place, options) : fstatSync(Number(file), options);
    if (!stats) return place;
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** No output may go to an input, or to a file that this program keeps. */
export function refuseOverwriting(files: readonly NamedFile[]): void {
  const outputs = files.filter(({ kind }) => kind === 'output');
  const stdout = fileIdentity(STDOUT);
  if (outputs.length === 0 && !stdout) return;
  const guarded = [
    ...files
      .filter(({ kind, path }) => kind !== 'output' && (path === '-' || existsSync(path)))
      .map(({ path, flag }) => ({ file: path === '-' ? STDIN : path, role: `is read as ${flag}` })),
    ...(Object.keys(OWN_FILES) as OwnFile[]).map((own) => ({
      file: ownPath(own),
      role: `holds your ${own}`,
    })),
  ];
  for (const { file, role } of guarded) {
    const identity = fileIdentity(file);
    if (!identity) continue;
    const output = outputs.find(({ path }) => fileIdentity(path) === identity);
    if (output)
      throw new InputError(
        `${quotedPath(output.path)} ${role}, and would be overwritten. Give ${output.flag} another path.`,
      );
    if (stdout === identity)
      throw new InputError(`Standard output goes to the file that ${role}. Send it to another file.`);
  }
}
