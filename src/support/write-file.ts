import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { errorCode, InputError, plainCause } from './errors.js';
import { atomically } from './on-first-use.cjs';
import { quotedPath } from './text.js';

/** No write takes this long, so such a draft's process id has passed to another program. */
const ABANDONED_MILLISECONDS = 24 * 60 * 60 * 1000;

const DRAFT_FILE = /\.(?<pid>\d+)-\w+\.tmp$/;

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

/** Removes the drafts of a file that killed runs left. */
function clearAbandonedDrafts(file: string): void {
  // Tidying must never stop the work: a twin may get there first, or the draft may be another user's.
  try {
    for (const name of readdirSync(dirname(file))) {
      const pid = DRAFT_FILE.exec(name)?.groups?.pid;
      if (!pid || name.replace(DRAFT_FILE, '') !== basename(file)) continue;
      const draft = join(dirname(file), name);
      const isOld = Date.now() - lstatSync(draft).mtimeMs > ABANDONED_MILLISECONDS;
      if (isOld || !isRunning(Number(pid))) rmSync(draft);
    }
  } catch {}
}

/** Where a path's links lead, even if no file is there yet: atomically would replace such a link. */
export function fileBehind(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  return fileBehind(resolve(realpathSync.native(dirname(path)), readlinkSync(path)));
}

export const writeFailure = (path: string, error: unknown): Error =>
  new Error(`Cannot write ${quotedPath(path)}: ${plainCause(error)}.`, { cause: error });

/**
 * Has `fill` write a draft for each path, and only then replaces the files, in order. Readers see an old file or the
 * whole new one, even if this process is killed or has a twin. A link stays a link, and a file keeps its mode and owner.
 */
export function replaceFiles(paths: readonly string[], fill: (drafts: string[]) => void): void {
  const file = fileBehind(paths[paths.length - 1]);
  clearAbandonedDrafts(file);
  atomically().writeFileSync(file, undefined, {
    tmpCreate: () => `${file}.${process.pid}-${Math.random().toString(36).slice(2, 8)}.tmp`,
    // Given the content, atomically would take a write that a full disk cut short for a whole one.
    tmpCreated: (draft) =>
      paths.length === 1
        ? fill([draft])
        : replaceFiles(paths.slice(0, -1), (drafts) => fill([...drafts, draft])),
  });
}

export function writeFileAtomic(path: string, content: string | Uint8Array): void {
  try {
    replaceFiles([path], ([draft]) => writeFileSync(draft, content));
  } catch (error) {
    throw writeFailure(path, error);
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
