import { readSync, writeSync } from 'node:fs';
import { errorCode } from './errors.js';

/** Blocks the thread. */
export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Waits out a non-blocking pipe whose other end is slow. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      pause(1);
    }
  }
}

/** The bytes read; 0 at the end. */
export function readChunk(descriptor: number, chunk: Buffer): number {
  try {
    return patiently(() => readSync(descriptor, chunk));
  } catch (error) {
    // How Windows ends a pipe.
    if (errorCode(error) === 'EOF') return 0;
    throw error;
  }
}

export function writeAll(descriptor: number, bytes: Buffer): void {
  for (let done = 0; done < bytes.length; ) done += patiently(() => writeSync(descriptor, bytes, done));
}
