// Fitting under `ulimit -v`. It limits addresses, which Node reserves far beyond the memory that it uses:
// 10 GB for each kernel, unless flags at its start say otherwise, and most of a gigabyte for each thread.
import { readFileSync } from 'node:fs';

const MOST_KERNEL_BYTES = 2 ** 30;
/** A thread with its kernels, and a share of the main thread. */
const THREAD_BYTES = 4e9;

function addressLimit(): number {
  try {
    const limit = /^Max address space +(\d+)/m.exec(readFileSync('/proc/self/limits', 'utf8'));
    return limit ? Number(limit[1]) : Infinity;
  } catch {
    return Infinity;
  }
}

/** The flags that Node must start with. There are none without a limit. */
export function flagsForLimit(): string[] {
  const limit = addressLimit();
  const pages = Math.min(limit / 16, MOST_KERNEL_BYTES) >> 16;
  return limit === Infinity ? [] : ['--disable-wasm-trap-handler', `--wasm-max-mem-pages=${pages}`];
}

/** Node aborts when a new thread finds no room, so none may be started on the off chance. */
export const threadsThatFit = (): number => Math.max(1, Math.floor(addressLimit() / THREAD_BYTES));
