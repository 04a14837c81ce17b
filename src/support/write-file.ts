import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Draft } from './draft.js';
import { InputError, plainCause } from './errors.js';
import { quotedPath } from './text.js';

/** Where a path's links lead, even if no file is there yet: a rename would replace such a link. */
export function fileBehind(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  return fileBehind(resolve(realpathSync.native(dirname(path)), readlinkSync(path)));
}

export const writeFailure = (path: string, error: unknown): Error =>
  new Error(`Cannot write ${quotedPath(path)}: ${plainCause(error)}.`, { cause: error });

/** The drafts that `asSoleWriter` holds, by their files. */
const claims = new Map<string, Draft>();

function newDraft(file: string): Draft {
  ensureWritableFolder(dirname(file));
  return new Draft(file);
}

/**
 * Has `fill` write a draft for each path, and only then replaces the files, in order. Readers see an old file or the
 * whole new one, even if this process is killed or has a twin. A link stays a link, and a file keeps its mode and owner.
 */
export function replaceFiles(paths: readonly string[], fill: (drafts: string[]) => void): void {
  const drafts: Draft[] = [];
  try {
    for (const file of paths.map(fileBehind)) drafts.push(claims.get(file) ?? newDraft(file));
    fill(drafts.map(({ path }) => path));
    for (const draft of drafts) draft.publish();
  } finally {
    for (const draft of drafts) draft.close();
  }
}

export function writeFileAtomic(path: string, content: string | Uint8Array): void {
  try {
    // With this flag, a draft that a later writer has removed is not made again.
    replaceFiles([path], ([draft]) => writeFileSync(draft, content, { flag: 'r+' }));
  } catch (error) {
    throw writeFailure(path, error);
  }
}

/**
 * Runs `change`, which reads the file and may write it once. That write fails with ENOENT if another such change has
 * begun meanwhile. Each makes its draft and then removes all others before it reads, so of two that overlap, at most
 * one still has a draft to publish, wherever either was suspended.
 */
export function asSoleWriter<Result>(file: string, change: () => Result): Result {
  let draft: Draft;
  try {
    draft = newDraft(file);
  } catch (error) {
    throw writeFailure(file, error);
  }
  claims.set(file, draft);
  try {
    draft.removeOthers();
    return change();
  } finally {
    claims.delete(file);
    draft.close();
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
      `Cannot write to ${quotedPath(folder)}: ${plainCause(error)}. Give ${flag} another path.`,
    );
  }
}

/** Checks an output file before long work starts. */
export function prepareOutputFile(path: string, flag: string): void {
  try {
    if (path === '' || statSync(path, { throwIfNoEntry: false })?.isFile() === false)
      throw new Error('it is not a plain file');
    ensureWritableFolder(dirname(fileBehind(path)));
  } catch (error) {
    throw new InputError(
      `Cannot write ${quotedPath(path)}: ${plainCause(error)}. Give ${flag} another path.`,
    );
  }
}
