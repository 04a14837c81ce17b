import { dirname } from 'node:path';
import { steadyClock } from './dates.js';
import { pause } from './descriptors.js';
import { errorCode } from './errors.js';
import { lockfile } from './on-first-use.cjs';
import { asSoleWriter, ensureWritableFolder, fileBehind, writeFailure } from './write-file.js';

/** No change takes this long, so an older lock is that of a run that was killed or suspended. */
const STALE_MILLISECONDS = 5000;
const PATIENCE_MILLISECONDS = 4 * STALE_MILLISECONDS;
const RETRY_MILLISECONDS = 20;
const MOST_TRIES = 5;

/** Node lets a write past `ulimit -f` fail. The library ends the process for it, unless somebody else listens. */
function outliveSizeLimit(): void {}

/** The library waits only in its asynchronous form, and a game is saved while the process exits. */
function lock(file: string): () => void {
  process.off('SIGXFSZ', outliveSizeLimit).on('SIGXFSZ', outliveSizeLimit);
  ensureWritableFolder(dirname(file));
  for (
    const deadline = steadyClock() + PATIENCE_MILLISECONDS;
    steadyClock() < deadline;
    pause(RETRY_MILLISECONDS)
  ) {
    try {
      return lockfile().lockSync(file, { realpath: false, stale: STALE_MILLISECONDS });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw error;
    }
  }
  throw new Error('another run holds its lock. If none is running, delete the folder of its name with .lock');
}

/**
 * Reads, changes and writes a file while other writers wait, so that no change is lost. Readers need no lock.
 * If the lock went stale and another writer took it, `change` starts again, on what that one wrote.
 */
export function whileLocked<Result>(path: string, change: () => Result): Result {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    let file: string;
    let release: () => void;
    try {
      file = fileBehind(path);
      release = lock(file);
    } catch (error) {
      throw writeFailure(path, error);
    }
    try {
      return asSoleWriter(file, change);
    } catch (error) {
      if (!(error instanceof Error && errorCode(error.cause) === 'ENOENT')) throw error;
    } finally {
      release();
    }
  }
  throw writeFailure(path, 'other runs keep changing it. Try again when they have ended');
}
