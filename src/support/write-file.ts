import { accessSync, constants, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf, InputError } from './errors.js';
import { quotedPath } from './text.js';

/** Readers see the old file or the whole new one, even if this process is killed or has a twin. */
export function writeFileAtomic(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}-${Math.random().toString(36).slice(2, 8)}.tmp`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new Error(`Cannot write ${quotedPath(path)}: ${causeOf(error)}.`, { cause: error });
  }
}

/** Creates the folder if need be, and throws the system's error if it cannot be written. */
export function ensureWritableFolder(folder: string): void {
  // Not `recursive`, which never returns for a path under /proc.
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    if (!statSync(dirname(folder), { throwIfNoEntry: false })) ensureWritableFolder(dirname(folder));
    try {
      mkdirSync(folder);
    } catch (error) {
      if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw error;
    }
  }
  accessSync(folder, constants.W_OK);
}

/** Checks an output folder before long work starts. `flag` is the option that sets it. */
export function prepareOutputFolder(folder: string, flag: string): void {
  try {
    ensureWritableFolder(folder);
  } catch (error) {
    throw new InputError(
      `Cannot write to ${quotedPath(folder)}: ${causeOf(error)}. Give ${flag} another path.`,
    );
  }
}

/** Checks an output file before long work starts. */
export function prepareOutputFile(path: string, flag: string): void {
  prepareOutputFolder(dirname(path), flag);
  const existing = statSync(path, { throwIfNoEntry: false });
  if (path === '' || (existing && !existing.isFile())) {
    throw new InputError(
      `Cannot write ${quotedPath(path)}: it is not a plain file. Give ${flag} a file's name.`,
    );
  }
}
