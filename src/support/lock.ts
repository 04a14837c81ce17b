import { dirname } from 'node:path';
import { steadyClock } from './dates.js';
import { pause } from './descriptors.js';
import { errorCode } from './errors.js';
import { lockfile } from './on-first-use.cjs';
import { ensureWritableFolder, fileBehind, writeFailure } from './write-file.js';

/** No change takes this long, so an older lock is that of a run that was killed. */
const STALE_MILLISECONDS = 5000;
const PATIENCE_MILLISECONDS = 4 * STALE_MILLISECONDS;
const RETRY_MILLISECONDS = 20;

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

/** Reads, changes and writes a file while other writers wait, so that no change is lost. Readers need no lock. */
export function whileLocked<Result>(path: string, change: () => Result): Result {
  let release: () => void;
  try {
    release = lock(fileBehind(path));
  } catch (error) {
    throw writeFailure(path, error);
  }
  try {
    return change();
  } finally {
    release();
  }
}
